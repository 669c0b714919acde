//! Giving each rule of an exercise its verdict.
//!
//! `toolchain`, `build` and `run` give a program's answers, `examiner` finds a wrong one, and `shrink` shortens
//! its input. That is repeated until each rule has its verdict.

pub mod build;
pub mod examiner;
mod run;
mod shrink;
pub mod toolchain;

use std::path::Path;

use fliperama::maze::Symbols;

use self::build::{Program, Unbuilt};
use self::examiner::{Examiner, Failure};
use self::shrink::shrink;
use self::toolchain::Toolchains;
use crate::programs::cli::Fallible;
use crate::programs::exercise::model::{Exercise, Rule, Steps};

/// What is asked of a solution.
#[derive(Clone, Copy)]
pub struct Assignment {
    pub exercise: &'static Exercise,
    pub with_rulings: bool,
    pub symbols: Symbols,
}

pub struct Report {
    pub exercise: &'static Exercise,
    pub verdicts: Vec<(Rule, Verdict)>,
    pub failures: Vec<Failure>,
    /// How to run the program by hand, or why there is none.
    pub program: Result<String, Unbuilt>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    /// With its place among the failures.
    Failed(usize),
    /// Every command that would check it needs the rule of that failure.
    Blocked(usize),
    Unbuilt,
}

impl Assignment {
    /// An error means that this machine could not judge the folder.
    pub fn check_folder(self, folder: &Path, toolchains: &Toolchains) -> Fallible<Report> {
        let program = match Program::build(self.exercise, folder, toolchains)? {
            Ok(program) => program,
            Err(unbuilt) => return Ok(self.report(Err(unbuilt), Vec::new(), |_| Verdict::Unbuilt)),
        };
        let report = self.check(&program)?;
        // A crash counts only if our own program still runs.
        if report.failures.iter().any(|failure| !failure.run.has_succeeded()) {
            program.check_machine()?;
        }
        Ok(report)
    }

    pub fn check(self, program: &Program) -> Fallible<Report> {
        let mut examiner = Examiner::new(self.exercise, program, self.symbols);
        let scripts = self.exercise.scripts();
        let first_step = &examiner.follow(&scripts[0])[0];
        // A failure here costs every check, so a passing trouble of the machine must not decide it.
        if examiner.warm_up(first_step)?.is_some()
            && let Some(failure) = examiner.warm_up(first_step)?
        {
            let failure = examiner.with_calls_named(failure)?;
            return Ok(self.report(Ok(program.by_hand()), vec![failure], |_| Verdict::Blocked(0)));
        }

        // The rulings come second, so that a mistake against the assignment is not blamed on them.
        let rulings =
            self.exercise.rules(self.with_rulings).into_iter().filter(|it| it.is_ruling());
        let mut rulings = Vec::from_iter(rulings);
        let mut failures = Vec::new();
        let passed = loop {
            let cases: Vec<Steps> = scripts.iter().map(|script| examiner.follow(script)).collect();
            let cases = Vec::from_iter(cases.into_iter().filter(|case| !case.is_empty()));
            if let Some(failure) = examiner.first_failure(&cases)? {
                let failure = shrink(&mut examiner, failure)?;
                if failure.is_too_slow() {
                    let index = failures.len();
                    failures.push(failure);
                    return Ok(
                        self.report(Ok(program.by_hand()), failures, |_| Verdict::Blocked(index))
                    );
                }
                let failure = examiner.with_calls_named(failure)?;
                examiner.counted.retain(|&rule| rule != failure.mistake.rule);
                failures.push(failure);
            } else if rulings.is_empty() {
                break cases.concat();
            } else {
                examiner.counted.append(&mut rulings);
            }
        };

        let failed = Vec::from_iter(failures.iter().map(|failure| failure.mistake.rule));
        let verdict = |rule| {
            if passed.iter().any(|step| step.checks(rule)) {
                return Verdict::Passed;
            }
            let cases = scripts.iter().map(|it| (self.exercise.follow)(it, self.exercise.rules));
            let mut steps =
                cases.filter(|case| case.iter().any(|step| step.checks(rule))).flatten();
            let blocker =
                steps.find_map(|step| failed.iter().position(|it| step.needs.contains(it)));
            Verdict::Blocked(blocker.unwrap_or(0))
        };
        Ok(self.report(Ok(program.by_hand()), failures, verdict))
    }

    /// `otherwise` judges the rules that have no failure of their own.
    fn report(
        self,
        program: Result<String, Unbuilt>,
        failures: Vec<Failure>,
        otherwise: impl Fn(Rule) -> Verdict,
    ) -> Report {
        let verdict = |rule| match failures.iter().position(|it| it.mistake.rule == rule) {
            Some(index) => (rule, Verdict::Failed(index)),
            None => (rule, otherwise(rule)),
        };
        let verdicts = self.exercise.rules(self.with_rulings).into_iter().map(verdict).collect();
        Report { exercise: self.exercise, verdicts, failures, program }
    }
}

impl Report {
    pub fn passed_count(&self) -> usize {
        self.verdicts.iter().filter(|it| it.1 == Verdict::Passed).count()
    }

    pub fn has_passed(&self) -> bool {
        self.passed_count() == self.verdicts.len()
    }
}
