//! Running a solution on some commands, within its time limits, and reading its answers.

use std::io;
use std::rc::Rc;
use std::time::Duration;

use crate::programs::class::build::Built;
use crate::programs::class::run::{self, Ending, Run};
use crate::programs::cli::Fallible;
use crate::programs::exercise::model::{self, Exercise, Step};
use crate::programs::process::{self, Launch};

/// How long a program may take to start and to end, with no command at all.
const TIME_TO_START: Duration = Duration::from_secs(8);
/// The functions of most kits answer in microseconds.
const QUICK: Patience =
    Patience { at_first: Duration::from_millis(500), after_a_loop: Duration::from_millis(50) };
/// For a maze, and for a command, which may be in any language.
const SLOW: Patience =
    Patience { at_first: Duration::from_secs(3), after_a_loop: Duration::from_millis(250) };
/// After this many runs that were stuck, or this much time in the others, failures are shown as they
/// are found. Neither depends on how busy the machine is. A command may lose its answers when it is
/// stopped, so it needs more runs to show where it loops.
const MAX_STUCK_RUNS: usize = 5;
const MAX_STUCK_RUNS_OF_A_COMMAND: usize = 40;
const TIME_TO_SHRINK: Duration = Duration::from_secs(15);

/// How long an answer may take.
struct Patience {
    at_first: Duration,
    /// Once a program has been seen to loop, waiting as long each time would make marking slow.
    after_a_loop: Duration,
}

/// A solution that is ready to run.
#[derive(Clone, Copy)]
pub enum Program<'a> {
    Command(&'a str),
    /// It has our driver, which writes each answer at once.
    Built(&'a Built<'a>),
}

impl Program<'_> {
    fn launch(self, names_calls: bool) -> io::Result<Launch> {
        match self {
            Self::Command(line) => Ok(process::shell(line)),
            Self::Built(built) => built.launch(names_calls),
        }
    }
}

pub struct Runner<'a> {
    exercise: &'a Exercise,
    program: Program<'a>,
    /// How long the program took with no command.
    start: Duration,
    longest_answer: Duration,
    pub runs: usize,
    stuck_runs: usize,
    /// The time of the runs that were not stuck.
    time: Duration,
    /// Whether it has ever behaved unlike the untouched kit.
    pub does_something: bool,
    /// What the student's code printed in the first run that printed anything and ended well.
    pub printed: String,
}

/// One run, and the whole answers in its output.
pub struct Exchange {
    pub run: Run,
    pub answers: Vec<String>,
}

impl<'a> Runner<'a> {
    pub fn new(exercise: &'a Exercise, program: Program<'a>) -> Self {
        Self {
            exercise,
            program,
            start: Duration::ZERO,
            longest_answer: Duration::ZERO,
            runs: 0,
            stuck_runs: 0,
            time: Duration::ZERO,
            does_something: false,
            printed: String::new(),
        }
    }

    /// Times the program's start. If it does not even end, it gives that run.
    pub fn warm_up(&mut self) -> Fallible<Option<Run>> {
        let run = run::run(|| self.program.launch(false), "", 0, TIME_TO_START)?;
        self.start = run.time;
        let has_ended = matches!(run.ending, Ending::Exited(_));
        self.does_something = !has_ended;
        Ok((!has_ended).then_some(run))
    }

    pub fn loses_no_answer(&self) -> bool {
        matches!(self.program, Program::Built(_))
    }

    pub fn has_time_to_shrink(&self) -> bool {
        let most =
            if self.loses_no_answer() { MAX_STUCK_RUNS } else { MAX_STUCK_RUNS_OF_A_COMMAND };
        self.stuck_runs < most && self.time < TIME_TO_SHRINK
    }

    pub fn ask(&mut self, steps: &[Rc<Step>]) -> Fallible<Exchange> {
        let run = self.run(steps, false, self.time_limit())?;
        self.runs += 1;
        self.longest_answer = self.longest_answer.max(run.longest_silence);
        if run.ending == Ending::Stuck {
            self.stuck_runs += 1;
        } else {
            self.time += run.time;
        }
        let answers = answers_in(&run, self.exercise.lines_per_answer);
        let is_empty = |answer: &String| (self.exercise.is_empty_answer)(answer);
        self.does_something |= !run.has_succeeded() || !answers.iter().all(is_empty);
        if self.printed.is_empty() && run.has_succeeded() {
            self.printed.clone_from(&run.errors);
        }
        Ok(Exchange { run, answers })
    }

    /// Runs a crash again, to have the sanitizer say where it happened.
    pub fn with_calls_named(&self, steps: &[Rc<Step>]) -> Fallible<Run> {
        self.run(steps, true, TIME_TO_START)
    }

    fn run(&self, steps: &[Rc<Step>], names_calls: bool, limit: Duration) -> Fallible<Run> {
        let lines = steps.len() * self.exercise.lines_per_answer;
        run::run(|| self.program.launch(names_calls), &model::input(steps), lines, limit)
    }

    fn time_limit(&self) -> Duration {
        let is_quick = self.loses_no_answer() && self.exercise.lines_per_answer == 1;
        let Patience { at_first, after_a_loop } = if is_quick { QUICK } else { SLOW };
        let after_a_loop = at_first.min(after_a_loop + 3 * self.longest_answer);
        2 * self.start + if self.stuck_runs > 0 { after_a_loop } else { at_first }
    }
}

/// Blank lines are no answers, and neither is the half of one that a crash leaves.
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
