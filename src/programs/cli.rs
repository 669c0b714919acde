//! How every program starts, reports and ends.

use std::error::Error;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::sync::OnceLock;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use fliperama::words::{Explain, Lang, Message};
use indicatif::{ProgressBar, ProgressStyle};

use super::terminal::signals;
use super::{help, text};

pub type Failure = Box<dyn Explain>;
pub type Fallible<T = ()> = Result<T, Failure>;

/// A program's exit status. Unlike an `ExitCode`, it can be handed to Python.
pub type Status = u8;

/// Reads a command line, whose first word is the name for `--help` to show, and runs `program`.
pub fn start<Args: clap::Parser>(line: Vec<OsString>, program: fn(Args) -> Status) -> Status {
    // The help, and what is wrong with the other flags, need the language before the line is parsed.
    let words = line.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let words = Vec::from_iter(words.flat_map(|word| {
        word.strip_prefix("--lang=").map_or(vec![word], |name| vec!["--lang", name])
    }));
    let asked =
        words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].to_owned().into());
    let command = Args::command();
    let flag = command.get_arguments().find(|flag| flag.get_id() == "lang");
    let name = asked.or_else(|| flag?.get_default_values().first().cloned());
    LANG.get_or_init(|| name.and_then(|name| name.to_str().map(language)).unwrap_or(Lang::En));
    Args::try_parse_from(line).map_or_else(help::report, program)
}

static LANG: OnceLock<Lang> = OnceLock::new();

/// The language of `--lang`, or else the program's default.
pub fn lang() -> Lang {
    LANG.get().copied().unwrap_or(Lang::En)
}

/// The one of two texts that is in that language.
pub fn pick<T>(portuguese: T, english: T) -> T {
    lang().pick(portuguese, english)
}

fn language(name: &str) -> Lang {
    if name.starts_with("pt") { Lang::Pt } else { Lang::En }
}

/// An error with what was being done in front of it, as in "cannot read game.json: ...".
pub fn because(context: impl Into<Failure>, cause: impl Into<Failure>) -> Failure {
    let (context, cause) = (context.into(), cause.into());
    Message::new(|lang| format!("{}: {}", context.explain(lang), cause.explain(lang))).into()
}

/// For `map_err`: names the flag that an error is about.
pub fn about_flag<E: Into<Failure>>(flag: &str) -> impl FnOnce(E) -> Failure {
    move |error| because(verbatim(flag), error)
}

/// A text that is the same in both languages, such as a file's name or a flag.
pub fn verbatim(text: impl ToString) -> Message {
    Message::new(|_| text.to_string())
}

/// An error's text in both languages, which unlike most errors can be kept and cloned.
pub fn message_of(error: &dyn Explain) -> Message {
    Message::new(|lang| error.explain(lang))
}

/// Reads a flag's value with the library's own parser, and keeps its error in both languages.
pub fn parsed<T: std::str::FromStr<Err: Explain>>(text: &str) -> Result<T, Message> {
    text.parse().map_err(|error: T::Err| message_of(&error))
}

/// Reads the value of `--lang`.
pub fn languages() -> impl TypedValueParser<Value = Lang> {
    let portuguese = PossibleValue::new("pt")
        .aliases(["pt-BR", "pt-br"])
        .help(pick("Português do Brasil", "Brazilian Portuguese"));
    PossibleValuesParser::new([
        portuguese,
        PossibleValue::new("en").help(pick("Inglês", "English")),
    ])
    .map(|name| language(&name))
}

/// Turns a program's result into its exit status. A closed pipe is no error.
pub fn exit_with(result: Fallible) -> Status {
    let Err(error) = result else { return 0 };
    let from_system = (&*error as &dyn Error).downcast_ref::<io::Error>();
    if from_system.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return 0;
    }
    report_error(error);
    1
}

pub fn report_error(error: impl Into<Failure>) {
    warn(because(message!("erro", "error"), error));
}

/// As [`exit_with`], but a signal that has come then ends the program, unless it is `orderly`.
pub fn finish(result: Fallible, orderly: &[i32]) -> Status {
    let status = exit_with(result);
    signals::obey_unless(orderly);
    status
}

/// Writes a line to standard error. A file name in it cannot steer the terminal, and unlike
/// `eprintln!` it does not panic if standard error is closed.
pub fn warn(message: impl Into<Failure>) {
    _ = writeln!(io::stderr(), "{}", text::escaped(&message.into().explain(lang())));
}

/// A bar on standard error that counts `things`. It shows only on a terminal, once it is updated.
pub fn progress_bar(total: u64, things: Message) -> ProgressBar {
    let (things, left) = (things.explain(lang()), pick("faltam {eta}", "{eta} left"));
    let template = format!("[{{wide_bar}}] {{pos}}/{{len}} {things}, {left}");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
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
