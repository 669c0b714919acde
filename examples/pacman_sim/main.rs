//! Plays Pac-Man without a screen.

#[path = "../common/mod.rs"]
mod common;
mod parallel;
mod player;
mod statistics;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, value_parser};
use common::cli::{self, Fallible};
use common::lang::Lang;
use common::pacman::options::GameOptions;
use common::pacman::{summary, summary_json};
use common::record_files::RecordFiles;
use common::signals;
use fliperama::pacman::{Config, Game};
use fliperama::record::{MAX_ACTIONS, Recorder};
use indicatif::{ProgressBar, ProgressStyle};
use player::PlayerOptions;
use statistics::Statistics;

/// Plays Pac-Man without a screen, and prints a line for each game.
#[derive(Parser)]
#[command(name = "pacman_sim", version)]
struct Args {
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    player: PlayerOptions,
    /// Play the games of seeds N, N+1, ...
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Threads to play on; the output is the same with any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print each game as {"seed","steps","score","phase","caught"}
    #[arg(long)]
    json: bool,
}

impl Args {
    fn line(&self, seed: u64, game: &Game) -> String {
        if self.json { summary_json(seed, game) } else { summary(seed, game, Lang::En) }
    }
}

fn main() -> ExitCode {
    let status = cli::exit_with(run(&cli::parse()));
    signals::obey_unless(&[signals::INTERRUPT, signals::TERMINATE]);
    status
}

fn run(args: &Args) -> Fallible {
    let config = args.game.config()?;
    match &args.game.record {
        Some(_) if args.games > 1 => {
            Err("a record holds one game: --record needs --games 1".into())
        }
        Some(path) => record_one(args, config, path),
        None => play_many(args, &config),
    }
}

fn record_one(args: &Args, config: Config, path: &Path) -> Fallible {
    let mut files = RecordFiles::open(path)?;
    signals::watch(|| {})?;
    let seed = cli::seed_or_fresh(args.game.seed);
    let (mut recorder, mut player) = (Recorder::new(config, seed), args.player.player(seed));
    while let Some(key) = player(recorder.game()) {
        if signals::has_come() {
            break;
        }
        if recorder.actions().len() == MAX_ACTIONS {
            cli::warn(format_args!("stopped: a record holds {MAX_ACTIONS} steps at most"));
            break;
        }
        recorder.step(key);
    }
    files.save_or_warn(&recorder)?;
    Ok(writeln!(io::stdout(), "{}", args.line(seed, recorder.game()))?)
}

fn play_many(args: &Args, config: &Config) -> Fallible {
    let first_seed = cli::seed_or_fresh(args.game.seed);
    let play = |index| {
        let seed = first_seed.wrapping_add(index);
        let (mut game, mut player) = (Game::new(config.clone(), seed), args.player.player(seed));
        while let Some(key) = player(&game) {
            game.step(key);
        }
        (args.line(seed, &game), game.score(), game.phase())
    };

    let is_watched = args.games > 1 && io::stderr().is_terminal();
    let progress = if is_watched { ProgressBar::new(args.games) } else { ProgressBar::hidden() };
    progress.set_style(
        ProgressStyle::with_template("[{wide_bar}] {pos}/{len} games, {eta} left")?
            .progress_chars("#>-"),
    );
    let mut statistics = Statistics::default();
    let report = |games: Vec<(String, u64, u32)>| {
        games.iter().for_each(|&(_, score, phase)| statistics.add(score, phase));
        progress.inc(games.len() as u64);
        let lines: String = games.iter().flat_map(|(line, ..)| [line, "\n"]).collect();
        let print = || io::stdout().write_all(lines.as_bytes());
        if io::stdout().is_terminal() { progress.suspend(print) } else { print() }
    };

    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = args.threads.map_or_else(cores, usize::from);
    // Quick games go in batches, but never in so few that a thread is left idle.
    let batch =
        if args.player.is_slow() { 1 } else { (args.games / (8 * threads as u64)).clamp(1, 256) };
    let outcome = parallel::in_order(args.games, batch, threads, play, report);
    progress.finish_and_clear();
    outcome?;
    if is_watched {
        cli::warn(statistics);
    }
    Ok(())
}
