//! What an exercise is made of.
//!
//! An [`Exercise`] has *checks*, which make up the grade, and *scripts* of commands. Its [`Model`] follows
//! a script, and turns each command into a [`Step`]: the right answer, and the check that it tests.
//!
//! For example, `vinte-um` has a check for the face cards, which makes sense only if the sum is right:
//!
//! ```text
//! const SUM: Check = Check::new("pontos", || message!("...", "The total is the cards' sum."));
//! const FACES: Check =
//!     Check::new("figuras", || message!("...", "J, Q and K are worth 10.")).depends_on(&[SUM]);
//! ```
//!
//! Its model turns the command `pontos KP 7E` into this step:
//!
//! ```text
//! Step::new("pontos KP 7E", "17", FACES, |got| {
//!     let sentence = message!("...", "the total is {got}, but the hand is worth 17");
//!     (!is_near(got, 17.0, 0.01)).then(|| Mistake::new(FACES, sentence))
//! })
//! ```
//!
//! If a solution answers 20, `figuras` fails. From then on every command that tests `figuras`, or relies
//! on it, is left out, so that the one mistake fails no other check. If every answer is right,
//! `figuras` passes, because this step proves it.

use std::rc::Rc;

use fliperama::maze::Symbols;
use fliperama::words::{Lang, Message};

use super::chance::Chance;

/// Commands, one to a line. Those of a case do not depend on the cases before it.
pub type Script = Vec<String>;
pub type Steps = Vec<Rc<Step>>;

pub struct Exercise {
    pub name: &'static str,
    /// A kit adds the example and the checks.
    pub statement: fn(Lang) -> &'static str,
    pub example: &'static [&'static str],
    pub c: CKit,
    pub java: JavaKit,
    /// The most basic come first.
    pub checks: &'static [Check],
    /// An answer of several lines ends with a blank one, and is only one of many right answers.
    pub lines_per_answer: usize,
    /// Whether the untouched kit gives this answer.
    pub is_empty_answer: fn(&str) -> bool,
    /// The simplest come first, since the first failure is the one that is shown.
    pub cases: fn(&mut Chance) -> Vec<Script>,
    /// [`follow`] for its model.
    pub follow: fn(&[String], &[Check]) -> Steps,
    /// Scripts like this one with lower values, the boldest change first. They need not be valid.
    pub simpler: fn(&[String]) -> Vec<Script>,
}

pub struct CKit {
    pub driver: KitFile,
    pub header: KitFile,
    /// The file of empty functions that the student fills in.
    pub own: KitFile,
}

pub struct JavaKit {
    pub driver: KitFile,
    pub own: KitFile,
}

#[derive(Clone, Copy)]
pub struct KitFile {
    pub name: &'static str,
    pub text: &'static str,
}

/// Includes a file of the exercise's folder `kit`.
macro_rules! kit_file {
    ($name:literal) => {
        $crate::programs::exercise::model::KitFile {
            name: $name,
            text: include_str!(concat!("kit/", $name)),
        }
    };
}
pub(super) use kit_file;

impl Exercise {
    /// The assignment's checks, and our rulings too if they are asked for.
    pub fn checks(&self, with_rulings: bool) -> Vec<Check> {
        self.checks.iter().copied().filter(|check| with_rulings || !check.is_ruling).collect()
    }

    /// The same cases in every run.
    pub fn scripts(&self) -> Vec<Script> {
        (self.cases)(&mut Chance::new())
    }
}

#[derive(Clone, Copy)]
pub struct Check {
    pub name: &'static str,
    /// What a solution must do.
    pub rule: fn() -> Message,
    /// The checks on which every one of its commands relies.
    pub depends_on: &'static [Check],
    /// Whether the rule is our own choice, where the assignment is silent or contradicts itself.
    pub is_ruling: bool,
}

impl Check {
    pub const fn new(name: &'static str, rule: fn() -> Message) -> Self {
        Self { name, rule, depends_on: &[], is_ruling: false }
    }

    pub const fn ruling(name: &'static str, rule: fn() -> Message) -> Self {
        Self { is_ruling: true, ..Self::new(name, rule) }
    }

    pub const fn depends_on(self, checks: &'static [Check]) -> Self {
        Self { depends_on: checks, ..self }
    }
}

impl PartialEq for Check {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// One command, and how to judge its answer.
pub struct Step {
    pub command: String,
    pub expected: String,
    /// The check that the command is about, which a crash fails. It is never a ruling.
    pub tests: Check,
    /// The other checks without which the answer cannot be right. With a ruling among them, the
    /// assignment leaves the answer open.
    pub relies_on: Vec<Check>,
    /// The checks that a right answer shows to work. An answer that an empty function would give too
    /// proves nothing.
    pub proves: Vec<Check>,
    /// Whether the answer rests on the commands before it.
    pub is_continuation: bool,
    /// Whether it can leave damage that only a later answer shows, as a removal from a list can.
    pub may_hide_damage: bool,
    pub judge: Box<Judge>,
}

/// Finds the mistakes in an answer, the most basic first.
pub type Judge = dyn Fn(&Answer) -> Vec<Mistake>;

pub struct Answer<'a> {
    pub text: &'a str,
    /// The steps before it in the same run, and their answers.
    pub earlier_steps: &'a [Rc<Step>],
    pub earlier: &'a [String],
    pub symbols: Symbols,
}

pub struct Mistake {
    pub check: Check,
    /// It goes on from "after `command`, ".
    pub sentence: Message,
    pub drawing: Option<Message>,
    /// The checks whose failure would explain it. If one of them has failed, it is overlooked.
    pub excused_by: Vec<Check>,
    /// Whether the rest of the answer, and the rest of the case, can still be judged.
    pub is_isolated: bool,
}

impl Mistake {
    pub fn new(check: Check, sentence: Message) -> Self {
        Self {
            check,
            sentence,
            drawing: None,
            excused_by: Vec::new(),
            is_isolated: check.is_ruling,
        }
    }
}

impl Step {
    /// A step that proves the check that it tests. Its judge finds one mistake at most, and is not
    /// asked about the expected answer.
    pub fn new(
        command: &str,
        expected: &str,
        tests: Check,
        judge: impl Fn(&str) -> Option<Mistake> + 'static,
    ) -> Self {
        Self::with_judge(command, expected, tests, {
            let expected = expected.to_owned();
            move |answer| {
                if answer.text == expected {
                    Vec::new()
                } else {
                    Vec::from_iter(judge(answer.text))
                }
            }
        })
    }

    /// As [`Self::new`], with a judge that sees the earlier answers, and may find several mistakes.
    pub fn with_judge(
        command: &str,
        expected: &str,
        tests: Check,
        judge: impl Fn(&Answer) -> Vec<Mistake> + 'static,
    ) -> Self {
        Self {
            command: command.into(),
            expected: expected.into(),
            tests,
            relies_on: Vec::new(),
            proves: vec![tests],
            is_continuation: false,
            may_hide_damage: false,
            judge: Box::new(judge),
        }
    }

    /// Every check that the right answer needs.
    pub fn needs(&self) -> impl Iterator<Item = Check> {
        self.tests.depends_on.iter().chain(&self.relies_on).copied().chain([self.tests])
    }

    /// The ruling that decides its answer, if the assignment does not.
    pub fn ruling(&self) -> Option<Check> {
        self.relies_on.iter().copied().rfind(|check| check.is_ruling)
    }

    /// Whether any answer is right, because it relies on a ruling that is not among these checks.
    pub fn is_open(&self, checks: &[Check]) -> bool {
        self.needs().any(|check| check.is_ruling && !checks.contains(&check))
    }
}

/// What a right solution remembers between commands.
pub trait Model: Clone + Default {
    /// Carries out a command, unless it is not valid here.
    fn step(&mut self, command: &str) -> Option<Step>;
}

/// The steps of a script, without the commands that are invalid or need a check that is not among these.
/// Only the last may be open, since nobody knows what state a solution is in after it.
pub fn follow<M: Model>(script: &[String], checks: &[Check]) -> Steps {
    let mut model = M::default();
    let mut steps = Vec::new();
    for (index, command) in script.iter().enumerate() {
        let is_last = index + 1 == script.len();
        let mut next = model.clone();
        if let Some(step) = next.step(command)
            && step.needs().all(|check| checks.contains(&check) || check.is_ruling && is_last)
        {
            model = next;
            steps.push(Rc::new(step));
        }
    }
    steps
}

pub fn script(steps: &[Rc<Step>]) -> Script {
    steps.iter().map(|step| step.command.clone()).collect()
}

/// The commands as a program reads them.
pub fn input(steps: &[Rc<Step>]) -> String {
    steps.iter().map(|step| format!("{}\n", step.command)).collect()
}

pub fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}
