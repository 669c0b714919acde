//! Shows a recorded game.

#[path = "../common/mod.rs"]
mod common;
mod info;
mod player;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use common::cli::{self, Fallible};
use common::lang::Lang;
use common::record_loading;
use common::terminal::Terminal;
use common::{board_game, signals, vinte_um};
use fliperama::record::Record;
use info::Info;

/// Checks a record of any of the three games, and shows the game.
///
/// On a terminal Pac-Man is played back: ENTER pauses, the right arrow takes a single step, up and
/// down change the speed, R starts again, and ESC quits.
#[derive(Parser)]
#[command(name = "replay", version, verbatim_doc_comment)]
struct Args {
    /// A file written by --record; with --info, any number of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print only the final state, as the game's own --json does
    #[arg(long)]
    json: bool,
    /// Print a line of JSON for each file: its result, and whether it was a standard game
    #[arg(long)]
    info: bool,
    /// Load a record even if it has more than a billion monster moves (steps times monsters)
    #[arg(long)]
    no_limit: bool,
    /// The language on screen
    #[arg(long, value_enum, default_value_t)]
    lang: Lang,
}

fn main() -> ExitCode {
    let status = cli::exit_with(run(&cli::parse()));
    signals::obey();
    status
}

fn run(args: &Args) -> Fallible {
    match &args.files[..] {
        _ if args.info => print_info(args),
        [file] => show(file, args),
        _ => Err("only --info takes more than one file".into()),
    }
}

fn show(file: &Path, &Args { json, no_limit, lang, .. }: &Args) -> Fallible {
    let record = record_loading::record(file, no_limit)?;
    let info = Info::of(&record)?;
    info.notices().for_each(|notice| cli::warn(format_args!("note: {notice}")));

    let mut out = BufWriter::new(io::stdout());
    match &record {
        Record::Pacman(it) if !json && Terminal::is_available() => player::show(it, lang)?,
        Record::Pacman(it) if !json => player::print_end(it, lang, &mut out)?,
        Record::VinteUm(it) if !json => vinte_um::replay(it, lang, &mut out)?,
        Record::BoardGame(it) if !json => board_game::replay(it, lang, &mut out)?,
        _ => writeln!(out, "{}", info.end())?,
    }
    Ok(out.flush()?)
}

/// A bad file gets a line too, and does not stop the others.
fn print_info(args: &Args) -> Fallible {
    let mut failures = 0;
    for file in &args.files {
        let info = record_loading::record(file, args.no_limit).and_then(|record| Info::of(&record));
        if let Err(error) = &info {
            cli::warn(format_args!("error: {error}"));
            failures += 1;
        }
        writeln!(io::stdout(), "{}", info::json_line(file, info))?;
    }
    match failures {
        0 => Ok(()),
        _ => Err(format!("{failures} of {} files could not be read", args.files.len()).into()),
    }
}
