//! One run of a program on a whole input.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use fliperama::text::decode;
use fliperama::words::Message;

use crate::programs::cli::{self, Fallible};
use crate::programs::process::{self, Excess, Launch, MAX_LINE_BYTES, Process, Silence};
use crate::programs::terminal::signals;
use crate::programs::text;

/// Beyond these, output is a flood and not a debugging message here and there.
const SPARE_LINES: usize = 10_000;
const MAX_OUTPUT_BYTES: usize = 16 << 20;
/// All the time that one run may take, however often it answers.
pub const TIME_FOR_A_RUN: Duration = Duration::from_secs(25);
/// What the JVM prints when the system gives it no more memory. A full heap is another error.
const JVM_OUT_OF_MEMORY: &str = "There is insufficient memory for the Java Runtime Environment";
pub const SANITIZER_REPORT: &str = "ERROR: AddressSanitizer";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    /// It was silent for too long.
    Stuck,
    /// It kept answering, but used up [`TIME_FOR_A_RUN`].
    TooSlow,
    Flood,
    Excess(Excess),
}

pub struct Run {
    /// Each with its newline, if it had one.
    pub lines: Vec<String>,
    pub ending: Ending,
    pub errors: String,
    /// The time that it was charged, which leaves out its waits for a core.
    pub time: Duration,
    /// The longest that it took to write a line, or to end.
    pub longest_silence: Duration,
}

/// Runs a program that should print `lines` lines, and never be silent for longer than `silence`. It
/// fails only if this machine does.
pub fn run(
    launch: impl Fn() -> io::Result<Launch>,
    input: &str,
    lines: usize,
    silence: Duration,
) -> Fallible<Run> {
    let timed_out = |run: &Fallible<Run>| run.as_ref().is_ok_and(Run::has_timed_out);
    process::repeat_alone_if(timed_out, || run_once(launch()?, input, lines, silence))
}

fn run_once(launch: Launch, input: &str, lines: usize, silence: Duration) -> Fallible<Run> {
    let name = text::name(launch.command.get_program().as_ref());
    let mut process = Process::start(launch).map_err(|error| {
        cli::because(message!("não dá para executar {name}", "cannot run {name}"), error)
    })?;
    process.send(input);
    process.close_input();
    let mut run = read_to_the_end(&mut process, 2 * lines + SPARE_LINES, silence);
    run.errors = process.kill();

    if signals::has_come() {
        return Err(io::Error::from(io::ErrorKind::Interrupted).into());
    }
    if let Some(excess) = process.excess() {
        run.ending = Ending::Excess(excess);
    }
    if let Ending::Exited(status) = run.ending {
        let is_jvm_failure = !status.success()
            && run.lines.iter().chain([&run.errors]).any(|text| text.contains(JVM_OUT_OF_MEMORY));
        if is_jvm_failure || process.was_stopped_by_the_system(status) {
            return Err(message!(
                "o sistema encerrou o programa ({status}), talvez por falta de memória",
                "the system stopped the program ({status}), perhaps for lack of memory"
            )
            .into());
        }
    }
    Ok(run)
}

/// Gives the run without its standard error.
fn read_to_the_end(process: &mut Process, max_lines: usize, silence: Duration) -> Run {
    let mut output = Vec::new();
    let mut line_count = 0;
    let mut time = Duration::ZERO;
    let mut longest_silence = Duration::ZERO;
    let ending = loop {
        let mut left = silence;
        let mut read = process.read_line(&mut left, &mut signals::has_come);
        if read == Err(Silence::ClosedOutput) {
            let status = process.wait(&mut left, &mut signals::has_come);
            read = Err(status.map_or(Silence::TooSlow, Silence::Ended));
        }
        time += silence - left;
        if !left.is_zero() {
            longest_silence = longest_silence.max(silence - left);
        }
        let line = match read {
            Ok(line) => line,
            Err(Silence::Ended(status)) => break Ending::Exited(status),
            Err(Silence::TooSlow | Silence::ClosedOutput) => break Ending::Stuck,
        };
        line_count += 1;
        output.extend(&line);
        if line.len() == MAX_LINE_BYTES || output.len() > MAX_OUTPUT_BYTES || line_count > max_lines
        {
            break Ending::Flood;
        }
        if time > TIME_FOR_A_RUN {
            break Ending::TooSlow;
        }
    };
    let lines = decode(&output).split_inclusive('\n').map(String::from).collect();
    Run { lines, ending, errors: String::new(), time, longest_silence }
}

impl Run {
    pub fn has_timed_out(&self) -> bool {
        matches!(self.ending, Ending::Stuck | Ending::TooSlow)
    }

    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Whether it ended by itself. Its status may be any, since `void main` returns what it likes.
    pub fn is_orderly(&self) -> bool {
        // A shell turns a signal into such a status, and Windows gives a crash a negative one.
        let is_crash = |code| matches!(code, 132..=139 | ..-1);
        matches!(self.ending, Ending::Exited(status) if !status.code().is_none_or(is_crash))
            && !self.is_sanitized()
    }

    /// Whether the sanitizer stopped it.
    pub fn is_sanitized(&self) -> bool {
        self.errors.contains(SANITIZER_REPORT)
    }
}

impl Ending {
    pub fn message(self) -> Message {
        match self {
            Self::Exited(status) => cli::verbatim(status),
            Self::Stuck | Self::TooSlow => message!("o tempo acabou", "the time ran out"),
            Self::Flood => message!("escreveu demais", "it wrote too much"),
            Self::Excess(excess) => excess.message(),
        }
    }
}
