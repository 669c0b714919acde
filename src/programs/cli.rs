//! How every program speaks, reports and ends.

use std::error::Error;
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};

use fliperama::words::{Explain, Lang, Message};
use indicatif::{ProgressBar, ProgressStyle};

use super::text;

pub type Failure = Box<dyn Explain>;
pub type Fallible<T = ()> = Result<T, Failure>;

/// A program's exit status. Unlike an `ExitCode`, it can be handed to Python.
pub type Status = u8;

/// The status of a run that reached no verdict, which is not the fault of the program being judged.
pub const NO_VERDICT: Status = 2;

/// A failure of this machine while it ran somebody's program. It ends a run with [`NO_VERDICT`].
#[derive(Debug)]
pub struct MachineFault(pub Message);

impl Explain for MachineFault {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

impl Display for MachineFault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for MachineFault {}

static IS_PORTUGUESE: AtomicBool = AtomicBool::new(false);

/// The language of `--lang`, or else the program's default.
pub fn lang() -> Lang {
    if IS_PORTUGUESE.load(Ordering::Relaxed) { Lang::Pt } else { Lang::En }
}

pub fn set_lang(lang: Lang) {
    IS_PORTUGUESE.store(lang == Lang::Pt, Ordering::Relaxed);
}

/// An error with what was being done in front of it, as in "cannot read game.json: ...".
pub fn because(context: impl Into<Failure>, cause: impl Into<Failure>) -> Failure {
    let context: Failure = context.into();
    let cause: Failure = cause.into();
    message!("{context}: {cause}", "{context}: {cause}", context = context, cause = cause).into()
}

/// For `map_err`: names the flag that an error is about.
pub fn about_flag<E: Into<Failure>>(flag: &str) -> impl FnOnce(E) -> Failure {
    move |error| because(verbatim(flag), error)
}

/// A text that is the same in both languages, such as a file's name or a flag.
pub fn verbatim(text: impl ToString) -> Message {
    Message::new(|_| text.to_string())
}

/// Reads a flag's value with the library's own parser, and keeps its error in both languages.
pub fn parsed<T: FromStr<Err: Explain>>(text: &str) -> Result<T, Message> {
    text.parse().map_err(|error: T::Err| error.message())
}

/// Reads a flag's number, which has a smallest value and perhaps a largest.
pub fn number<T>(least: T, most: Option<T>) -> impl Fn(&str) -> Result<T, Message> + Clone
where
    T: Copy + Display + FromStr + PartialOrd,
{
    move |text| match (text.parse::<T>().ok(), most) {
        (Some(number), _) if number >= least && most.is_none_or(|most| number <= most) => {
            Ok(number)
        }
        (_, Some(most)) => Err(message!(
            "o valor vai de {least} a {most}",
            "the value must be from {least} to {most}"
        )),
        (Some(_), None) => Err(message!(
            "o valor deve ser pelo menos {least}",
            "the value must be at least {least}"
        )),
        (None, None) => Err(not_a_whole_number()),
    }
}

pub fn not_a_whole_number() -> Message {
    message!(
        "use um número inteiro, sem sinal, que não seja grande demais",
        "use a whole number with no sign, and not too large"
    )
}

/// Writes to standard output. A closed pipe is no error, so that the caller still gives its verdict.
pub fn print(text: &str) -> Fallible {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Turns a program's result into its exit status. A closed pipe is no error.
pub fn exit_with(result: Fallible) -> Status {
    let Err(error) = result else { return 0 };
    let from_system = (&*error as &dyn Error).downcast_ref::<io::Error>();
    if from_system.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return 0;
    }
    let status = if (&*error as &dyn Error).is::<MachineFault>() { NO_VERDICT } else { 1 };
    report_error(error);
    status
}

pub fn report_error(error: impl Into<Failure>) {
    warn(because(message!("erro", "error"), error));
}

/// Writes a line to standard error. A file name in it cannot steer the terminal, and unlike
/// `eprintln!` it does not panic if standard error is closed.
pub fn warn(message: impl Into<Failure>) {
    _ = writeln!(io::stderr(), "{}", text::escaped(&message.into().explain(lang())));
}

/// A bar on standard error that counts `things`. It shows only on a terminal, once it is updated.
pub fn progress_bar(total: u64, things: Message) -> ProgressBar {
    let template = message!(
        "[{{wide_bar}}] {{pos}}/{{len}} {things}, faltam {{eta}}",
        "[{{wide_bar}}] {{pos}}/{{len}} {things}, {{eta}} left",
        things = things
    );
    let style = ProgressStyle::with_template(template.text(lang())).expect("the template is valid");
    ProgressBar::new(total).with_style(style.progress_chars("#>-"))
}

/// A seed that differs on every call, and is short enough to copy off the screen.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// The seed asked for, or else a fresh one, which is shown on standard error.
pub fn seed_or_fresh(asked: Option<u64>) -> u64 {
    asked.unwrap_or_else(|| {
        let seed = fresh_seed();
        // Scripts read this line, so it is the same in both languages.
        warn(verbatim(format!("seed: {seed}")));
        seed
    })
}
