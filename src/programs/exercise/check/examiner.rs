//! Finding the first command that a solution gets wrong.
//!
//! Many cases go through one process, since starting Java takes longer than all of them.

use std::rc::Rc;

use fliperama::maze::Symbols;

use super::endings;
use super::judging::{Judged, judge};
use super::runner::{Exchange, Runner};
use crate::programs::class::run::{Ending, Run};
use crate::programs::cli::Fallible;
use crate::programs::exercise::answers;
use crate::programs::exercise::model::{Check, Exercise, Mistake, Step, Steps};

pub struct Examiner<'a> {
    pub exercise: &'a Exercise,
    pub runner: Runner<'a>,
    pub symbols: Symbols,
    /// The checks that are asked for and have not failed. A mistake against any other is overlooked.
    pub standing: Vec<Check>,
    /// What the answers of the last run proved.
    pub proved: Vec<Check>,
}

/// An input on which a solution fails.
pub struct Failure {
    pub steps: Steps,
    pub mistake: Mistake,
    /// The last answer, unless the program crashed or did not end.
    pub got: Option<String>,
    pub run: Run,
    /// How many steps were right. A crash can lose answers, so that more may have been.
    right: usize,
}

impl Failure {
    /// The program ended badly, somewhere after the `right` answers.
    pub fn of_ending(steps: &[Rc<Step>], run: Run, right: usize) -> Self {
        let last = steps.len() - 1;
        let mistake = Mistake::new(steps[last].tests, endings::sentence(&run, right > last));
        Self { steps: steps.to_vec(), mistake, got: None, run, right: right.min(last) }
    }

    /// Whether the program is right so far, but too slow to be examined to the end.
    pub fn is_too_slow(&self) -> bool {
        self.got.is_none() && self.run.ending == Ending::TooSlow
    }

    pub fn last(&self) -> &Step {
        self.steps.last().expect("no input has no step")
    }
}

impl Examiner<'_> {
    pub fn follow(&self, script: &[String]) -> Steps {
        (self.exercise.follow)(script, &self.standing)
    }

    /// The first failure among these cases, with as few of the earlier cases as it needs.
    pub fn first_failure(&mut self, cases: &[Steps]) -> Fallible<Option<Failure>> {
        let Some((case, failure)) = self.locate(cases)? else { return Ok(None) };
        if failure.is_too_slow() {
            return Ok(Some(failure));
        }
        let start = cases[..case].iter().map(Vec::len).sum::<usize>();
        let with_previous = case.checked_sub(1).map(|previous| start - cases[previous].len());
        for start in [Some(start), with_previous].into_iter().flatten().filter(|&start| start > 0) {
            if let Some(shorter) = self.attempt(&failure.steps[start..])? {
                return Ok(Some(shorter));
            }
        }
        Ok(Some(failure))
    }

    /// Runs the cases as one input, and gives the first that fails, with the input up to there.
    pub fn locate(&mut self, cases: &[Steps]) -> Fallible<Option<(usize, Failure)>> {
        let steps = cases.concat();
        let Some(mut failure) = self.attempt(&steps)? else { return Ok(None) };
        // A run that passes is quick and one that loops is not, so the search creeps up from below.
        let mut right = failure.right;
        let mut stride = 1;
        while right + 1 < failure.steps.len() && !failure.is_too_slow() {
            let end = right + stride.min((failure.steps.len() - right).div_ceil(6));
            match self.attempt(&steps[..end])? {
                None => {
                    right = end;
                    stride = steps.len().min(2 * stride);
                }
                Some(earlier) => {
                    right = right.max(earlier.right);
                    failure = earlier;
                }
            }
        }
        let mut end = 0;
        let case = cases.iter().position(|case| {
            end += case.len();
            end >= failure.steps.len()
        });
        Ok(case.map(|case| (case, failure)))
    }

    /// Runs the program once. The failure's input ends where the program is known to have gone wrong.
    fn attempt(&mut self, steps: &[Rc<Step>]) -> Fallible<Option<Failure>> {
        self.proved.clear();
        let Some(last) = steps.len().checked_sub(1) else { return Ok(None) };
        let Exchange { run, mut answers } = self.runner.ask(steps)?;
        let mut wrong = None;
        for Judged { index, proves, mistake, .. } in
            judge(steps, &answers, &self.standing, self.symbols)
        {
            self.proved.extend(proves);
            if let Some(mistake) = mistake {
                wrong = Some((index, mistake));
                break;
            }
        }

        let right = match wrong {
            // What a command prints as it breaks down is no answer.
            Some((index, mistake)) if index < last || run.is_orderly() => {
                let got = Some(answers.swap_remove(index));
                let steps = steps[..=index].to_vec();
                return Ok(Some(Failure { steps, mistake, got, run, right: index }));
            }
            Some((index, _)) => index,
            None => answers.len(),
        };
        // No single command is to blame for a slow run, so its input is cut after the first.
        if run.ending == Ending::TooSlow {
            return Ok(Some(Failure::of_ending(&steps[..1], run, 0)));
        }
        if !run.is_orderly() || right <= last {
            let end = if self.runner.loses_no_answer() { right.min(last) } else { last };
            return Ok(Some(Failure::of_ending(&steps[..=end], run, right)));
        }
        let Some(extra) = answers.get(steps.len()).map(|extra| answers::quoted(extra)) else {
            return Ok(None);
        };
        let sentence = message!(
            "o programa respondeu, e ainda escreveu {extra}; mensagens de depuração vão na saída de erro",
            "the program answered, and then also wrote {extra}; debugging messages go to standard error"
        );
        let mistake = Mistake::new(steps[last].tests, sentence);
        let got = Some(answers[last..=last + 1].join("\n"));
        Ok(Some(Failure { steps: steps.to_vec(), mistake, got, run, right: last }))
    }
}
