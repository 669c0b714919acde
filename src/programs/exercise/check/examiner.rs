//! Finding the first command that a solution gets wrong.
//!
//! Many cases go through one process, since starting Java takes longer than all of them.

use std::rc::Rc;
use std::time::Duration;

use fliperama::maze::Symbols;

use super::build::Program;
use super::run::{self, Ending, Run};
use crate::programs::cli::Fallible;
use crate::programs::exercise::answers;
use crate::programs::exercise::model::{self, Answer, Exercise, Mistake, Rule, Step, Steps};

/// How long the first run may take. How long it does take sets the limit of the others.
const TIME_TO_START: Duration = Duration::from_secs(8);
const LEAST_SILENCE: Duration = Duration::from_millis(250);
/// How much longer a program gets before a silence counts against it.
const PATIENCE: Duration = Duration::from_secs(3);
/// After this many runs that were stuck, or this much time in the others, failures are shown as they
/// are found. Neither depends on how busy the machine is.
const MAX_STUCK_RUNS: usize = 40;
const TIME_TO_SHRINK: Duration = Duration::from_secs(15);

pub struct Examiner<'a> {
    pub exercise: &'a Exercise,
    program: &'a Program<'a>,
    symbols: Symbols,
    /// The rules that count now. A mistake against any other is overlooked.
    pub counted: Vec<Rule>,
    silence: Duration,
    has_looped: bool,
    names_calls: bool,
    /// How many times the program has run.
    pub runs: usize,
    stuck_runs: usize,
    /// The time of the runs that were not stuck.
    time: Duration,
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
    /// Whether the program is right so far, but too slow to be examined to the end.
    pub fn is_too_slow(&self) -> bool {
        self.got.is_none() && self.run.ending == Ending::TooSlow
    }

    pub fn last(&self) -> &Step {
        self.steps.last().expect("no input has no step")
    }
}

impl<'a> Examiner<'a> {
    pub fn new(exercise: &'a Exercise, program: &'a Program<'a>, symbols: Symbols) -> Self {
        let counted = exercise.rules(false);
        Self {
            exercise,
            program,
            symbols,
            counted,
            silence: TIME_TO_START,
            has_looped: false,
            names_calls: false,
            runs: 0,
            stuck_runs: 0,
            time: Duration::ZERO,
        }
    }

    pub fn follow(&self, script: &[String]) -> Steps {
        (self.exercise.follow)(script, &self.counted)
    }

    pub fn has_time_to_shrink(&self) -> bool {
        self.stuck_runs < MAX_STUCK_RUNS && self.time < TIME_TO_SHRINK
    }

    /// Times the program on one command. It gives a failure if the program cannot be examined.
    pub fn warm_up(&mut self, first: &Rc<Step>) -> Fallible<Option<Failure>> {
        self.silence = TIME_TO_START;
        self.time = Duration::ZERO;
        let failure = self.attempt(std::slice::from_ref(first))?;
        self.silence = LEAST_SILENCE + 2 * self.time;
        Ok(failure.filter(|failure| failure.got.is_none()))
    }

    /// The first failure among these cases, with as few of the earlier cases as it needs.
    pub fn first_failure(&mut self, cases: &[Steps]) -> Fallible<Option<Failure>> {
        let Some((case, failure)) = self.locate(cases)? else { return Ok(None) };
        if failure.is_too_slow() {
            return Ok(Some(failure));
        }
        let start = cases[..case].iter().map(Vec::len).sum::<usize>();
        let with_previous = case.checked_sub(1).map(|it| start - cases[it].len());
        for start in [Some(start), with_previous].into_iter().flatten().filter(|&it| it > 0) {
            if let Some(shorter) = self.attempt(&failure.steps[start..])? {
                return Ok(Some(shorter));
            }
        }
        Ok(Some(failure))
    }

    /// Runs a crash again, to have the sanitizer say where it happened.
    pub fn with_calls_named(&mut self, failure: Failure) -> Fallible<Failure> {
        if !failure.run.is_sanitized() {
            return Ok(failure);
        }
        let silence = std::mem::replace(&mut self.silence, TIME_TO_START);
        self.names_calls = true;
        let again = self.attempt(&failure.steps)?;
        (self.silence, self.names_calls) = (silence, false);
        Ok(match again {
            Some(Failure { run, .. }) => Failure { run, ..failure },
            None => failure,
        })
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
                None => (right, stride) = (end, steps.len().min(2 * stride)),
                Some(earlier) => (right, failure) = (right.max(earlier.right), earlier),
            }
        }
        let mut end = 0;
        let case = cases.iter().position(|case| {
            end += case.len();
            end >= failure.steps.len()
        });
        Ok(case.map(|case| (case, failure)))
    }

    /// Runs the program once. A wrong answer cuts the input short, and a crash does not.
    pub fn attempt(&mut self, steps: &[Rc<Step>]) -> Fallible<Option<Failure>> {
        if steps.is_empty() {
            return Ok(None);
        }
        self.runs += 1;
        let run = self.run(steps)?;
        if run.ending == Ending::Stuck {
            self.stuck_runs += 1;
        } else {
            self.time += run.time;
        }
        let mut answers = answers_in(&run, self.exercise.lines_per_answer);
        let wrong = steps.iter().zip(&answers).enumerate().find_map(|(index, (step, text))| {
            let answer = Answer { text, earlier: &answers[..index], symbols: self.symbols };
            let mut mistakes = (step.judge)(&answer).into_iter();
            let mistake = mistakes.find(|mistake| self.counted.contains(&mistake.rule))?;
            Some((index, Mistake { rule: step.blame(Some(mistake.rule)), ..mistake }))
        });

        let last = steps.len() - 1;
        let is_orderly = run.is_orderly();
        let of_last = |sentence| Mistake::new(steps[last].blame(None), sentence);
        let (right, end, mistake, got) = match wrong {
            // What a program prints as it breaks down is no answer.
            Some((index, mistake)) if index < last || is_orderly => {
                (index, index, mistake, Some(answers.swap_remove(index)))
            }
            // Its input is cut after the first command, since no single command is to blame.
            _ if run.ending == Ending::TooSlow => {
                (0, 0, Mistake::new(steps[0].blame(None), run.sentence(false)), None)
            }
            _ if !is_orderly || answers.len() <= last => {
                let has_answered = wrong.is_none() && answers.len() > last;
                (answers.len().min(last), last, of_last(run.sentence(has_answered)), None)
            }
            _ if answers.len() == steps.len() => return Ok(None),
            _ => {
                let extra = answers::quoted(&answers[steps.len()]);
                let sentence = message!(
                    "o programa respondeu, e ainda escreveu {extra}",
                    "the program answered, and then also wrote {extra}"
                );
                (last, last, of_last(sentence), Some(answers[last..=last + 1].join("\n")))
            }
        };
        Ok(Some(Failure { steps: steps[..=end].to_vec(), mistake, got, run, right }))
    }

    /// Until a program has been seen to loop, a silence gets a second, longer chance. If that is
    /// enough, the program is only slow, and the limit is raised.
    fn run(&mut self, steps: &[Rc<Step>]) -> Fallible<Run> {
        let input = model::input(steps);
        let lines = steps.len() * self.exercise.lines_per_answer;
        let within =
            |silence| run::run(|| self.program.launch(self.names_calls), &input, lines, silence);
        let first = within(self.silence)?;
        if first.ending != Ending::Stuck || self.has_looped || self.silence >= TIME_TO_START {
            return Ok(first);
        }
        let second = within(self.silence + PATIENCE)?;
        match second.ending {
            Ending::Stuck => self.has_looped = true,
            _ => self.silence *= 2,
        }
        Ok(second)
    }
}

/// The whole answers in a run's output. Blank lines are none.
fn answers_in(run: &Run, lines_per_answer: usize) -> Vec<String> {
    let is_blank =
        |line: &String| line.trim_matches([' ', '\t', '\r', '\n', '\u{feff}']).is_empty();
    let mut answers = Vec::new();
    for block in run.lines.split(is_blank).filter(|block| !block.is_empty()) {
        let size = if block.len() % lines_per_answer == 0 { lines_per_answer } else { block.len() };
        answers.extend(block.chunks(size).map(|lines| match lines {
            [line] => line.trim().to_owned(),
            _ => lines.concat().replace('\r', "").trim_end_matches('\n').to_owned(),
        }));
    }
    let is_whole = |line: &String| is_blank(line) || lines_per_answer == 1 && line.ends_with('\n');
    if !run.is_orderly() && !run.lines.last().is_none_or(is_whole) {
        answers.pop();
    }
    answers
}
