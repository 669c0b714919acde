//! Giving each check of an exercise its verdict.
//!
//! `examiner` finds a wrong answer, `shrink` shortens its input, and `blame` chooses the check that fails.
//! That is repeated without the commands of the failed checks, until every answer is right. A check then
//! passes if one of those answers proves it, or if it passes its `second_try`.

mod blame;
mod endings;
mod examiner;
mod judging;
mod runner;
mod second_try;
mod shrink;

use std::collections::HashMap;
use std::rc::Rc;

use self::examiner::Examiner;
pub use self::examiner::Failure;
pub use self::runner::Program;
use self::runner::Runner;
use self::shrink::shrink;
use super::assignment::Assignment;
use super::model::{self, Check, Script, Steps};
use crate::programs::cli::Fallible;

/// How many of a script's open commands are asked, to see that they do not crash.
const OPEN_COMMANDS_OF_A_SCRIPT: usize = 2;

pub struct Report {
    pub outcomes: Vec<Outcome>,
    /// One for each check that failed, in the order in which they were found.
    pub failures: Vec<Blamed>,
    /// Whether the program ever behaved unlike the untouched kit.
    pub does_something: bool,
    /// What it wrote that was no answer.
    pub printed: String,
}

pub struct Outcome {
    pub check: Check,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    /// With its place among the failures.
    Failed(usize),
    /// It could not be run, because of that failure.
    Blocked(usize),
}

pub struct Blamed {
    pub check: Check,
    pub failure: Rc<Failure>,
    /// The command that did the damage, if it is not the last.
    pub earlier_command: Option<String>,
    /// What the program wrote besides its answers, or where the sanitizer stopped it.
    pub details: Vec<String>,
}

impl Report {
    pub fn passed_count(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.verdict == Verdict::Passed).count()
    }

    pub fn has_passed(&self) -> bool {
        self.passed_count() == self.outcomes.len()
    }

    pub fn is_too_slow(&self) -> bool {
        self.failures.iter().any(|blamed| blamed.failure.is_too_slow())
    }
}

/// An error means that this machine could not judge the program.
pub fn check(assignment: &Assignment, program: Program) -> Fallible<Report> {
    let exercise = assignment.exercise;
    let examiner = Examiner {
        exercise,
        runner: Runner::new(exercise, program),
        symbols: assignment.symbols(),
        standing: exercise.checks(false),
        proved: Vec::new(),
    };
    let mut session =
        Session { assignment, examiner, scripts: exercise.scripts(), failures: Vec::new() };
    let report = session.run()?;
    // A crash counts only if our own program still runs.
    if let Program::Built(built) = program
        && report.failures.iter().any(|blamed| !blamed.failure.run.has_succeeded())
    {
        built.compiler.check_running()?;
    }
    Ok(report)
}

struct Session<'a> {
    assignment: &'a Assignment,
    examiner: Examiner<'a>,
    scripts: Vec<Script>,
    /// All that were found, also those that a later one has explained.
    failures: Vec<Failure>,
}

impl Session<'_> {
    fn run(&mut self) -> Fallible<Report> {
        if let Some(run) = self.examiner.runner.warm_up()? {
            let first = &self.examiner.follow(&self.scripts[0])[..1];
            return self.report_nothing_but(Failure::of_ending(first, run, 0));
        }
        self.add_open_scripts();

        // The rulings come second, so that a mistake against the assignment is not blamed on them.
        let mut asked = self.assignment.exercise.checks(false);
        let mut failed = Vec::new();
        let mut provable = HashMap::new();
        loop {
            self.examiner.standing = without(&asked, &failed);
            let cases = self.cases(&self.examiner.standing);
            match self.examiner.first_failure(&cases)? {
                Some(failure) if failure.is_too_slow() => return self.report_nothing_but(failure),
                Some(failure) => self.failures.push(shrink(&mut self.examiner, failure)?),
                None if asked == self.assignment.checks() => break,
                None => asked = self.assignment.checks(),
            }
            failed = blame::failed_checks(&self.failures, |failed| {
                let standing = without(&self.assignment.exercise.checks(false), failed);
                let names: Vec<&str> = standing.iter().map(|check| check.name).collect();
                *provable.entry(names).or_insert_with(|| self.provable_count(&standing))
            });
        }

        let standing = self.examiner.standing.clone();
        let mut passed = std::mem::take(&mut self.examiner.proved);
        let blocked = without(&standing, &passed);
        if !blocked.is_empty() {
            let cases = self.cases(&asked);
            passed.extend(second_try::passing(&mut self.examiner, &blocked, cases)?);
        }
        if !self.examiner.runner.does_something {
            passed.clear();
        }
        self.report(&failed, &passed)
    }

    /// An open command is left out of a script unless it is the last, so this makes scripts that end in one.
    fn add_open_scripts(&mut self) {
        let exercise = self.assignment.exercise;
        let mut open_scripts = Vec::new();
        for script in &self.scripts {
            let steps = (exercise.follow)(script, exercise.checks);
            let open = (1..steps.len()).filter(|&end| steps[end - 1].ruling().is_some());
            open_scripts.extend(
                open.take(OPEN_COMMANDS_OF_A_SCRIPT).map(|end| model::script(&steps[..end])),
            );
        }
        self.scripts.extend(open_scripts);
    }

    fn cases(&self, checks: &[Check]) -> Vec<Steps> {
        let cases =
            self.scripts.iter().map(|script| (self.assignment.exercise.follow)(script, checks));
        cases.filter(|case| !case.is_empty()).collect()
    }

    /// How many of these checks can be proved without the commands of any other.
    fn provable_count(&self, checks: &[Check]) -> usize {
        let mut unproved = checks.to_vec();
        for script in &self.scripts {
            for step in (self.assignment.exercise.follow)(script, checks) {
                unproved.retain(|check| step.is_open(checks) || !step.proves.contains(check));
            }
            if unproved.is_empty() {
                break;
            }
        }
        checks.len() - unproved.len()
    }

    /// The report of a program that cannot be examined any further.
    fn report_nothing_but(&mut self, failure: Failure) -> Fallible<Report> {
        let failed = [failure.mistake.check];
        self.failures = vec![failure];
        self.report(&failed, &[])
    }

    fn report(&mut self, failed: &[Check], passed: &[Check]) -> Fallible<Report> {
        let failures = self.explain(failed)?;
        let all_cases =
            if failures.is_empty() { Vec::new() } else { self.cases(&self.assignment.checks()) };
        let place_of = |check: Check| failures.iter().position(|blamed| blamed.check == check);
        let verdict = |check: Check| match place_of(check) {
            Some(place) => Verdict::Failed(place),
            None if passed.contains(&check) => Verdict::Passed,
            None => {
                let own_cases = all_cases
                    .iter()
                    .filter(|case| case.iter().any(|step| step.proves.contains(&check)));
                let mut needed = own_cases.flatten().flat_map(|step| step.needs());
                Verdict::Blocked(needed.find_map(place_of).unwrap_or(0))
            }
        };
        let outcomes = self
            .assignment
            .checks()
            .into_iter()
            .map(|check| Outcome { check, verdict: verdict(check) });
        let runner = &mut self.examiner.runner;
        Ok(Report {
            outcomes: outcomes.collect(),
            failures,
            does_something: runner.does_something,
            printed: std::mem::take(&mut runner.printed),
        })
    }

    /// Finds for each failed check the failure that shows it best.
    fn explain(&mut self, failed: &[Check]) -> Fallible<Vec<Blamed>> {
        let failures: Vec<Rc<Failure>> = self.failures.drain(..).map(Rc::new).collect();
        let mut explained = Vec::new();
        for &check in failed {
            let damage_in = |failure: &Failure| {
                let step = blame::earlier_steps(failure).find(|step| step.tests == check)?;
                Some(step.command.clone())
            };
            let own = failures.iter().rfind(|failure| failure.mistake.check == check);
            let failure =
                own.or_else(|| failures.iter().find(|failure| damage_in(failure).is_some()));
            let failure = failure.expect("a check fails only as the cause of a failure");
            let details = if failure.run.is_sanitized() {
                endings::details(&self.examiner.runner.with_calls_named(&failure.steps)?)
            } else {
                endings::details(&failure.run)
            };
            let earlier_command = if own.is_some() { None } else { damage_in(failure) };
            explained.push(Blamed { check, failure: Rc::clone(failure), earlier_command, details });
        }
        Ok(explained)
    }
}

fn without(checks: &[Check], others: &[Check]) -> Vec<Check> {
    checks.iter().copied().filter(|check| !others.contains(check)).collect()
}
