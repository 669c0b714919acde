//! How every program starts, reports and ends.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};

use super::text;

pub type Fallible<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// The command line's flags. For `--help` or a bad flag, it prints the text and ends the program.
pub fn parse<Args: clap::Parser>() -> Args {
    Args::try_parse().unwrap_or_else(|error| {
        let message = error.to_string();
        if error.use_stderr() {
            warn(message.trim_end());
        } else {
            _ = write!(io::stdout(), "{}", text::escaped(&message));
        }
        std::process::exit(error.exit_code())
    })
}

/// Turns a client's result into its exit status. A closed pipe is no error.
pub fn exit_with(result: Fallible) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(format_args!("error: {error}"));
    ExitCode::FAILURE
}

/// Writes a line to standard error. A file name in it cannot steer the terminal, and unlike
/// `eprintln!` it does not panic if standard error is closed.
pub fn warn(message: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{}", text::escaped(&message.to_string()));
}

/// A bar on standard error that counts `things`. It shows only on a terminal, once it is updated.
pub fn progress_bar(total: u64, things: &str) -> ProgressBar {
    let template = format!("[{{wide_bar}}] {{pos}}/{{len}} {things}, {{eta}} left");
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
        warn(format_args!("seed: {seed}"));
        seed
    })
}
