//! How every client starts and ends.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

pub type Fallible<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// Turns a client's result into its exit status. A closed pipe is no error.
pub fn exit_with(result: Fallible) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(format_args!("error: {error}"));
    ExitCode::FAILURE
}

/// Writes a line to standard error; unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{message}");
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
