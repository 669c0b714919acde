//! One run of a program on a whole input, and what its ending means.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use fliperama::text::decode;
use fliperama::words::Message;

use crate::programs::cli::{self, Fallible};
use crate::programs::process::crash::Errors;
use crate::programs::process::{self, Excess, Launch, MAX_LINE_BYTES, Process, Silence};
use crate::programs::terminal::signals;
use crate::programs::text;

/// Beyond these, output is a flood and not a debugging message here and there.
const SPARE_LINES: usize = 10_000;
const MAX_OUTPUT_BYTES: usize = 16 << 20;
/// All the time that one run may take, however often it answers.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(25);
/// What the JVM prints when the system gives it no more memory. A full heap is another error.
const JVM_OUT_OF_MEMORY: &str = "There is insufficient memory for the Java Runtime Environment";
const SANITIZER_REPORT: &str = "ERROR: AddressSanitizer";
const SHOWN_FRAMES: usize = 10;

/// What a crash leaves in its status or on standard error, and what that means.
const CAUSES: [KnownCrash; 9] = [
    (&["use-after-free"], || {
        message!("usou um endereço depois do `free`", "it used an address after `free`")
    }),
    (&["double-free", "double free"], || {
        message!("deu `free` duas vezes no mesmo endereço", "it freed an address twice")
    }),
    (&["stack-overflow", "StackOverflow", "RecursionError"], || {
        message!("entrou em uma recursão sem fim", "it went into an endless recursion")
    }),
    (
        &["buffer-overflow", "buffer-underflow", "OutOfBounds", "out of bounds", "IndexError"],
        || {
            message!(
                "acessou uma posição fora de um vetor ou da memória alocada",
                "it went outside an array, or outside the memory that it allocated"
            )
        },
    ),
    (&["rss limit", "OutOfMemory"], || {
        message!(
            "esgotou a memória, talvez em um laço infinito",
            "it used up the memory, perhaps in an endless loop"
        )
    }),
    (&["NullPointer", "null pointer", "'NoneType'"], || {
        message!("seguiu uma referência nula", "it followed a null reference")
    }),
    (&["FPE", "by zero"], || message!("dividiu por zero", "it divided by zero")),
    (&["SEGV", "Segmentation", "0xc0000005"], || {
        message!(
            "seguiu um ponteiro nulo, inválido ou não inicializado",
            "it followed a pointer that is null, invalid or not initialized"
        )
    }),
    (&["Exception", "Traceback"], || message!("lançou uma exceção", "it threw an exception")),
];

/// Words that a crash leaves in standard error, and what they mean.
type KnownCrash = (&'static [&'static str], fn() -> Message);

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
    let ending = loop {
        let mut left = silence;
        let mut read = process.read_line(&mut left, &mut signals::has_come);
        if read == Err(Silence::ClosedOutput) {
            let status = process.wait(&mut left, &mut signals::has_come);
            read = Err(status.map_or(Silence::TooSlow, Silence::Ended));
        }
        time += silence - left;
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
    Run { lines, ending, errors: String::new(), time }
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

    /// What happened to a program that did not give its last answer, or did not end well after it.
    pub fn sentence(&self, has_answered: bool) -> Message {
        match self.ending {
            Ending::Flood => message!(
                "o programa não para de escrever: deve haver um laço infinito",
                "the program floods its output: it must be in an endless loop"
            ),
            Ending::Stuck if has_answered => message!(
                "o programa respondeu, mas não terminou no fim da entrada: deve haver um laço infinito",
                "the program answered, but did not stop at the end of its input: it must be in an endless loop"
            ),
            Ending::TooSlow => {
                let seconds = TIME_FOR_A_RUN.as_secs();
                message!(
                    "o programa responde, mas é lento demais: todos os casos juntos têm {seconds} segundos",
                    "the program answers, but is too slow: all the cases together have {seconds} seconds"
                )
            }
            Ending::Excess(excess) => message!(
                "o programa foi parado: {cause}",
                "the program was stopped: {cause}",
                cause = excess.message()
            ),
            Ending::Stuck => message!(
                "o tempo acabou sem resposta: deve haver um laço infinito",
                "the time ran out with no answer: the program must be in an endless loop"
            ),
            Ending::Exited(status) if status.success() => {
                message!("o programa terminou sem responder", "the program ended without an answer")
            }
            Ending::Exited(status) => {
                let evidence = format!("{status} {}", self.errors);
                let is_shown = |signs: &[&str]| signs.iter().any(|sign| evidence.contains(sign));
                let cause = match CAUSES.iter().find(|(signs, _)| is_shown(signs)) {
                    Some((_, cause)) => cause(),
                    None => cli::verbatim(status),
                };
                message!(
                    "o programa abortou: {cause}",
                    "the program crashed: {cause}",
                    cause = cause
                )
            }
        }
    }

    /// The end of standard error. Of a sanitizer's report it keeps only the student's own calls,
    /// which are also the same in every run.
    pub fn details(&self) -> Vec<String> {
        let Some((_, report)) = self.errors.split_once(SANITIZER_REPORT) else {
            return Errors::new(&self.errors).lines;
        };
        let lines = report.lines().map(str::trim).take_while(|line| !line.contains("allocated by"));
        let kept = lines.filter_map(|line| {
            if line.starts_with("freed by") {
                return Some("free:".into());
            }
            let (function, place) =
                line.strip_prefix('#')?.split_once(" in ")?.1.split_once(' ')?;
            let file = place.rsplit(['/', '\\']).next().filter(|file| file.contains(".c:"))?;
            let is_system = function.starts_with('_') || place.contains("../");
            (!is_system).then(|| format!("  {function} ({file})"))
        });
        std::iter::once("AddressSanitizer:".into()).chain(kept.take(SHOWN_FRAMES)).collect()
    }
}
