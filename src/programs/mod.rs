//! The `fliperama` command: the three games at a terminal, and the tools around them.
//!
//! This is the only part of the crate that does I/O. It uses the rest through the public API alone,
//! as any client would.

// Inside the crate, the last arm of a match on a `non_exhaustive` enum looks unreachable.
#![allow(unreachable_patterns)]
// Only `internal` makes items of these modules public.
#![allow(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

/// A [`Message`](fliperama::words::Message) from a format string in each language.
macro_rules! message {
    ($portuguese:literal, $english:literal $(,)?) => {
        fliperama::words::Message::new(|lang| lang.pick(format!($portuguese), format!($english)))
    };
}

mod board_game;
mod bot;
mod cli;
mod exercise;
mod files;
mod help;
mod maze;
mod pacman;
mod pacman_sim;
mod parallel;
mod replay;
mod setting_flags;
mod summary;
mod terminal;
mod text;
mod vinte_um;
mod web;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::Path;

use clap::Command;

use cli::{Status, start};

/// What the Python package, the fuzzers and the tests need. It is not part of the stable API.
#[doc(hidden)]
pub mod internal {
    pub use super::files::{read_text, write_record};
    pub use super::terminal::screen::Terminal;
    pub use super::web::{PageFile, page_with_record};
}

/// A program: its name as an example and in the kits, what it does, and how to start it.
type Program = (&'static str, &'static str, fn(Vec<OsString>) -> Status);

const PROGRAMS: &[Program] = &[
    ("pacman_term", "Play Pac-Man", |line| start(line, pacman::main)),
    ("vinte_um", "Play Vinte e Um, a three-card blackjack", |line| start(line, vinte_um::main)),
    ("board_game", "Play the board game", |line| start(line, board_game::main)),
    ("replay", "Show a recorded game", |line| start(line, replay::main)),
    ("pacman_sim", "Let bots play Pac-Man", |line| start(line, pacman_sim::main)),
    ("maze", "Generate, check and draw mazes", |line| start(line, maze::main)),
    ("exercise", "Check a solution to one of the assignments", |line| start(line, exercise::main)),
    ("web", "Write the page that plays in a browser", |line| start(line, web::main)),
];

/// A program's name after `fliperama`.
fn subcommand(name: &str) -> String {
    name.trim_end_matches("_term").replace('_', "-")
}

/// Runs a command line, such as [`std::env::args_os`] gives, and returns its exit status.
///
/// The second word names the program. If the first word is the name of one of the examples, that is
/// the program instead. A program takes over the process's signals and may end it, so call this once,
/// and exit afterwards.
///
/// ```
/// let line = ["fliperama", "maze", "--seed", "7"];
/// assert_eq!(fliperama::programs::run(line.map(Into::into)), 0);
/// ```
pub fn run(line: impl IntoIterator<Item = OsString>) -> u8 {
    let mut line = Vec::from_iter(line);
    let first = line.first().and_then(|path| Path::new(path).file_stem()).unwrap_or_default();
    let second = line.get(1).map_or(OsStr::new(""), OsString::as_os_str);
    let is_second = |(name, ..): &&Program| second == *name || second == &*subcommand(name);
    let status = if let Some((_, _, start)) = PROGRAMS.iter().find(|it| first == it.0) {
        start(line)
    } else if let Some((name, _, start)) = PROGRAMS.iter().find(is_second) {
        line.splice(..2, [format!("fliperama {}", subcommand(name)).into()]);
        start(line)
    } else {
        list_programs(line)
    };
    // Only a Rust `main` would do this by itself.
    _ = io::stdout().flush();
    status
}

/// Answers a command line that names no program.
fn list_programs(mut line: Vec<OsString>) -> Status {
    line.resize(2, "--help".into());
    let command = Command::new("fliperama")
        .bin_name("fliperama")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Pac-Man, Vinte e Um and a board game. Each program has its own --help.")
        .subcommands(PROGRAMS.iter().map(|it| Command::new(subcommand(it.0)).about(it.1)))
        .subcommand_value_name("PROGRAM")
        .subcommand_help_heading("Programs")
        .subcommand_required(true)
        .disable_help_subcommand(true);
    command.try_get_matches_from(line).map_or_else(help::report, |_| 0)
}
