//! Pac-Man in the terminal.

mod best_scores;
#[path = "../common/mod.rs"]
mod common;
#[cfg(all(test, unix))]
mod panic_test;
mod round;
mod score_file;
mod sitting;

use std::process::ExitCode;

use clap::Parser;
use common::cli::{self, Fallible};
use common::lang::Lang;
use common::pace::Pace;
use common::pacman::options::GameOptions;
use common::terminal::Terminal;
use fliperama::pacman::STEPS_PER_SECOND;
use sitting::Sitting;

/// Pac-Man on random mazes. Arrows, WASD or hjkl move; ENTER pauses; ESC quits.
#[derive(Parser)]
#[command(name = "pacman_term", version)]
#[command(after_help = "A game with --maze, --autopilot or a changed --pace sets no best score.")]
struct Args {
    #[command(flatten)]
    game: GameOptions,
    /// Steps a second, from 1 to 1000
    #[arg(long, value_name = "N", default_value_t = STEPS_PER_SECOND)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Pace::FASTEST)))]
    pace: u32,
    /// Watch the autopilot play; an arrow takes over
    #[arg(long)]
    autopilot: bool,
    /// The language on screen
    #[arg(long, value_enum, default_value_t)]
    lang: Lang,
}

fn main() -> ExitCode {
    let status = cli::exit_with(run(&Args::parse()));
    common::signals::obey();
    status
}

fn run(args: &Args) -> Fallible {
    let mut sitting = Sitting::new(args)?;
    let played = sitting.play(&mut Terminal::open()?);
    sitting.finish().and(played)
}
