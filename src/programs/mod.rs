//! The `fliperama` command: the three games at a terminal, and the tools around them.
//!
//! This is the only part of the crate that does I/O. It uses the rest through the public API alone,
//! as any client would.

// Inside the crate, the last arm of a match on a `non_exhaustive` enum looks unreachable.
#![allow(unreachable_patterns)]
// Only `internal` makes items of these modules public.
#![allow(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

// The programs. None imports another.
mod board_game;
mod exercise;
mod maze;
mod pacman;
mod pacman_sim;
mod replay;
mod vinte_um;
mod web;

// The command line that chooses one.
mod command;

// What they share.
mod board_tables;
mod bot;
mod class;
mod cli;
mod files;
mod pacman_flags;
mod pacman_view;
mod parallel;
mod process;
mod setting_flags;
mod summary;
mod terminal;
mod text;

use std::ffi::OsString;
use std::io::{self, Write};

/// What the Python package, the fuzzers and the tests need. It is not part of the stable API.
#[doc(hidden)]
pub mod internal {
    pub use super::files::{PageFile, page_with_record, read_text, write_record};
    pub use super::terminal::screen::Terminal;
}

/// Runs a command line, such as [`std::env::args_os`] gives, and returns its exit status.
///
/// The first word is ignored. A program takes over the process's signals and may end it, so call this
/// once, and exit afterwards.
///
/// ```
/// let line = ["fliperama", "maze", "--seed", "7"];
/// assert_eq!(fliperama::programs::run(line.map(Into::into)), 0);
/// ```
pub fn run(line: impl IntoIterator<Item = OsString>) -> u8 {
    let line: Vec<OsString> = line.into_iter().collect();
    let status = command::run(&line);
    // Only a Rust `main` would do this by itself.
    _ = io::stdout().flush();
    status
}
