//! What an exercise is made of.
//!
//! An exercise has *rules*, each of which is one check, and *cases*, which are scripts of commands.
//! Its [`Model`] follows a script, and tells for each command which rules it depends on and what is
//! wrong with an answer. Leaving out the commands that depend on a rule is the one way in which both
//! our own rulings and a mistake that is already known are kept from deciding other checks.

use std::rc::Rc;

use fliperama::maze::Symbols;
use fliperama::words::{Explain, Lang, Message};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

/// Commands, one to a line. Those of a case do not depend on the cases before it.
pub type Script = Vec<String>;
pub type Steps = Vec<Rc<Step>>;
/// A file's name and its text.
pub type File = (&'static str, &'static str);

pub struct Exercise {
    pub name: &'static str,
    /// A kit adds the example and the rules.
    pub statement: fn(Lang) -> &'static str,
    pub example: &'static [&'static str],
    /// The finished files, the driver first, and last the one that the student fills in.
    pub c: [File; 3],
    pub java: [File; 2],
    pub rules: &'static [Rule],
    /// An answer of several lines ends with a blank one, and is only one of many right answers.
    pub lines_per_answer: usize,
    /// The simplest come first, since the first failure is the one that is shown.
    pub cases: fn(&mut Chance) -> Vec<Script>,
    /// [`follow`] for its model.
    pub follow: fn(&[String], &[Rule]) -> Steps,
    /// Scripts like this one with lower values, the boldest change first. They need not be valid.
    pub simpler: fn(&[String]) -> Vec<Script>,
}

/// Includes the files of a kit.
macro_rules! kit {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("kit/", $name)))),*] };
}
pub(super) use kit;

impl Exercise {
    /// The assignment's rules, and ours too if they are asked for.
    pub fn rules(&self, with_rulings: bool) -> Vec<Rule> {
        self.rules.iter().copied().filter(|rule| with_rulings || !rule.is_ruling()).collect()
    }

    /// The same cases in every run.
    pub fn scripts(&self) -> Vec<Script> {
        (self.cases)(&mut Chance(Xoshiro256PlusPlus::seed_from_u64(21)))
    }
}

#[derive(Clone, Copy)]
pub struct Rule {
    pub name: &'static str,
    text: fn() -> Message,
}

impl Rule {
    pub const fn new(name: &'static str, text: fn() -> Message) -> Self {
        Self { name, text }
    }

    /// Whether it is our own choice, where the assignment is silent or contradicts itself.
    pub fn is_ruling(self) -> bool {
        self.name.starts_with("decisao-")
    }

    pub fn text(self, lang: Lang) -> String {
        (self.text)().explain(lang)
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// One command, and how to judge its answer.
pub struct Step {
    pub command: String,
    pub expected: String,
    /// It is asked only while all of these count. A crash is blamed on the last.
    pub needs: Vec<Rule>,
    /// The other rules that it checks, for as long as they count.
    pub also: Vec<Rule>,
    pub judge: Box<Judge>,
}

/// Finds the mistakes in an answer, the most basic first.
pub type Judge = dyn Fn(&Answer) -> Vec<Mistake>;

pub struct Answer<'a> {
    pub text: &'a str,
    /// The answers before it in the same run.
    pub earlier: &'a [String],
    pub symbols: Symbols,
}

pub struct Mistake {
    pub rule: Rule,
    /// It goes on from "after `command`, ".
    pub sentence: Message,
    pub drawing: Option<Message>,
}

impl Mistake {
    pub fn new(rule: Rule, sentence: Message) -> Self {
        Self { rule, sentence, drawing: None }
    }
}

impl Step {
    /// A step whose judge gets the answer and the expected one, and finds one mistake at most.
    pub fn new(
        command: &str,
        expected: String,
        needs: Vec<Rule>,
        judge: impl Fn(&str, &str) -> Option<Mistake> + 'static,
    ) -> Self {
        let right = expected.clone();
        let judge = Box::new(move |answer: &Answer| match answer.text == right {
            true => Vec::new(),
            false => Vec::from_iter(judge(answer.text, &right)),
        });
        Self { command: command.into(), expected, needs, also: Vec::new(), judge }
    }

    pub fn checks(&self, rule: Rule) -> bool {
        self.needs.contains(&rule) || self.also.contains(&rule)
    }

    /// The rule to blame for what seems to break `suspect`. Where a ruling is needed, any mistake
    /// may be another reading of that point.
    pub fn blame(&self, suspect: Option<Rule>) -> Rule {
        let ruling = self.needs.iter().copied().rfind(|rule| rule.is_ruling());
        ruling.or(suspect).or(self.needs.last().copied()).expect("every step needs a rule")
    }
}

/// What a right solution remembers between commands.
pub trait Model: Clone + Default {
    /// Carries out a command, unless it is not valid here.
    fn step(&mut self, command: &str) -> Option<Step>;
}

/// The steps of a script, without the commands that are invalid or need a rule that does not count.
pub fn follow<M: Model>(script: &[String], counted: &[Rule]) -> Steps {
    let mut model = M::default();
    let step = |command: &String| {
        let mut next = model.clone();
        let step = next.step(command)?;
        step.needs.iter().all(|rule| counted.contains(rule)).then(|| {
            model = next;
            Rc::new(step)
        })
    };
    script.iter().filter_map(step).collect()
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

pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    /// A number from `least` to `most`.
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + (self.0.next_u64() % (most - least + 1) as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() - 1)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.between(0, last)));
    }
}
