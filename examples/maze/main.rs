//! Prints random mazes, or checks a maze file.

#[path = "../common/mod.rs"]
mod common;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use common::cli::{self, Fallible};
use common::pacman::maze_file;
use fliperama::maze::Maze;

/// Prints random Pac-Man mazes, or checks a maze file.
#[derive(Parser)]
#[command(name = "maze", version)]
struct Args {
    /// The first maze's seed [default: a fresh one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Columns, from 15 to 256
    #[arg(long, value_name = "W", default_value_t = 40)]
    width: usize,
    /// Rows, from 15 to 256
    #[arg(long, value_name = "H", default_value_t = 40)]
    height: usize,
    /// Print the mazes of seeds N, N+1, ..., with an empty line between them
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Print the maze in FILE as it was understood, or say what is wrong with it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "width", "height", "count"])]
    check: Option<PathBuf>,
}

fn main() -> ExitCode {
    cli::exit_with(run(&cli::parse()))
}

fn run(args: &Args) -> Fallible {
    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(path) = &args.check {
        writeln!(out, "{}", maze_file::read(path)?)?;
    } else {
        let first = cli::seed_or_fresh(args.seed);
        for index in 0..args.count {
            let maze = Maze::generate(args.width, args.height, first.wrapping_add(index))?;
            writeln!(out, "{}{maze}", if index == 0 { "" } else { "\n" })?;
        }
    }
    Ok(out.flush()?)
}
