//! Choosing which checks fail.
//!
//! The command that gives a wrong answer may only have tripped over damage that an earlier one did. Each
//! failure's input is as short as it can be, so any of its commands may be the cause. The checks that fail
//! are those that explain every failure and cost the student least. Leaving out all the commands of a
//! wrong function is one such explanation, so a mistake never costs more than an empty function does.

use super::examiner::Failure;
use crate::programs::exercise::model::{Check, Step};

/// Past this many failures the search ends, and each is blamed on its last command.
const MAX_FAILURES: usize = 30;

/// `provable` counts the checks that could still pass if these failed.
pub fn failed_checks(
    failures: &[Failure],
    mut provable: impl FnMut(&[Check]) -> usize,
) -> Vec<Check> {
    let mut failed = Vec::new();
    for failure in failures {
        if !failed.contains(&failure.mistake.check) {
            failed.push(failure.mistake.check);
        }
    }
    if failures.len() > MAX_FAILURES {
        return failed;
    }
    let causes: Vec<Vec<Check>> =
        failures.iter().map(|failure| causes(failure, failures)).collect();
    failed = without_needless(failed, &causes);

    for step in failures.iter().flat_map(earlier_steps) {
        if failed.contains(&step.tests) {
            continue;
        }
        let other = without_needless([&failed[..], &[step.tests]].concat(), &causes);
        if !other.contains(&step.tests) {
            continue;
        }
        let gain = provable(&other).cmp(&provable(&failed));
        if gain.is_gt() || gain.is_eq() && step.may_hide_damage {
            failed = other;
        }
    }
    failed
}

/// The commands before the last on which its answer rests, the latest first.
pub fn earlier_steps(failure: &Failure) -> impl Iterator<Item = &Step> {
    // With our rulings left out the solution was right, so only a ruling can explain such a failure.
    let steps = if failure.mistake.check.is_ruling { &[] } else { &failure.steps[..] };
    steps.windows(2).rev().take_while(|pair| pair[1].is_continuation).map(|pair| &*pair[0])
}

/// The checks of which any one, by failing, explains the failure.
fn causes(failure: &Failure, all: &[Failure]) -> Vec<Check> {
    let has_failed = |check: &Check| all.iter().any(|other| other.mistake.check == *check);
    let excuses = failure.mistake.excused_by.iter().copied().chain(failure.last().needs());
    let mut causes = vec![failure.mistake.check];
    causes.extend(excuses.filter(has_failed));
    causes.extend(earlier_steps(failure).map(|step| step.tests));
    causes
}

/// Drops each check without which every failure still has a cause, from the first on.
fn without_needless(mut failed: Vec<Check>, causes: &[Vec<Check>]) -> Vec<Check> {
    for check in failed.clone() {
        let is_other = |cause: &Check| *cause != check && failed.contains(cause);
        if causes.iter().all(|causes| causes.iter().any(is_other)) {
            failed.retain(|&other| other != check);
        }
    }
    failed
}
