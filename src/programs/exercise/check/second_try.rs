//! A second try for the checks that a failure has left without any command.
//!
//! A mistake in a basic check may show only now and then, as with one maze in fifty that has no Pac-Man.
//! So their commands are asked after all. A check passes if an answer proves it, and none breaks it.

use std::cmp::Reverse;
use std::rc::Rc;

use super::examiner::Examiner;
use super::judging::judge;
use super::runner::Exchange;
use crate::programs::class::run::Ending;
use crate::programs::cli::Fallible;
use crate::programs::exercise::model::{Check, Step, Steps};

/// A crash ends a run, and the cases after it need another.
const MAX_RUNS: usize = 12;
const MAX_STUCK_RUNS: usize = 3;

/// What the second try has shown so far.
#[derive(Default)]
struct Evidence {
    proved: Vec<Check>,
    broken: Vec<Check>,
}

/// `cases` have all of their commands. It gives those of the `blocked` checks that pass.
pub fn passing(
    examiner: &mut Examiner,
    blocked: &[Check],
    mut cases: Vec<Steps>,
) -> Fallible<Vec<Check>> {
    let proves = |case: &Steps, check: Check| {
        case.iter().any(|step| step.proves.contains(&check) || step.relies_on.contains(&check))
    };
    cases.retain(|case| blocked.iter().any(|&check| proves(case, check)));

    let mut evidence = Evidence::default();
    let mut stuck_runs = 0;
    for _ in 0..MAX_RUNS {
        if cases.is_empty() || stuck_runs == MAX_STUCK_RUNS {
            break;
        }
        // The runs may not reach every case, so those that can prove most come first.
        cases.sort_by_cached_key(|case| {
            let unproved = blocked.iter().filter(|check| !evidence.proved.contains(check));
            Reverse(unproved.filter(|&&check| proves(case, check)).count())
        });
        let steps = cases.concat();
        let Exchange { run, answers } = examiner.runner.ask(&steps)?;
        if run.ending == Ending::Stuck {
            stuck_runs += 1;
        }
        let settled = evidence.add(examiner, &steps, &answers);
        let mut start = 0;
        cases.retain(|case| {
            start += case.len();
            start - case.len() >= settled
        });
    }
    let has_passed =
        |check: &Check| evidence.proved.contains(check) && !evidence.broken.contains(check);
    Ok(blocked.iter().copied().filter(has_passed).collect())
}

impl Evidence {
    /// Gives how many of the steps need not be asked again.
    fn add(&mut self, examiner: &Examiner, steps: &[Rc<Step>], answers: &[String]) -> usize {
        // A program that cannot start a case anew, as with a global list, gets a new process for each.
        let fails_to_reset = |index: usize| {
            let is_continued = steps.get(index + 1).is_some_and(|next| next.is_continuation);
            let step = &steps[index];
            index > 0
                && !step.is_continuation
                && is_continued
                && !examiner.standing.contains(&step.tests)
        };
        let mut is_spoilt = false;
        for judged in judge(steps, answers, &examiner.standing, examiner.symbols) {
            is_spoilt = judged.spoils_case;
            if is_spoilt && fails_to_reset(judged.index) {
                return judged.index;
            }
            self.proved.extend(judged.proves);
            self.broken.extend(judged.mistake.map(|mistake| mistake.check));
        }
        // A crash after a wrong answer is part of that same mistake.
        if let Some(crashed) = steps.get(answers.len())
            && !(is_spoilt && crashed.is_continuation)
        {
            self.broken.push(crashed.tests);
        }
        answers.len() + 1
    }
}
