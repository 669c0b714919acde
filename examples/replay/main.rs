//! Shows a recorded game.

#[path = "../common/mod.rs"]
mod common;
mod player;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use common::cli::{self, Fallible};
use common::lang::Lang;
use common::terminal::{self, Terminal};
use common::{board_game, files, pacman, vinte_um};
use fliperama::record::{MAX_BYTES, Record};

/// Checks a record of any of the three games, and shows the game.
///
/// On a terminal Pac-Man is played back: ENTER pauses, the right arrow takes a single step, up and
/// down change the speed, R starts again, and ESC quits.
#[derive(Parser)]
#[command(name = "replay", version)]
struct Args {
    /// A file written by --record
    file: PathBuf,
    /// Print only the final state, as the game's own --json does
    #[arg(long)]
    json: bool,
    /// The language on screen
    #[arg(long, value_enum, default_value_t)]
    lang: Lang,
}

fn main() -> ExitCode {
    let status = cli::exit_with(run(&Args::parse()));
    terminal::obey_signal();
    status
}

fn run(&Args { ref file, json, lang }: &Args) -> Fallible {
    let name = file.display();
    let bytes =
        files::read_at_most(file, MAX_BYTES).map_err(|e| format!("cannot read {name}: {e}"))?;
    let record = Record::from_json(bytes).map_err(|error| format!("{name}: {error}"))?;

    let mut out = BufWriter::new(io::stdout());
    match &record {
        Record::Pacman(it) if json => {
            writeln!(out, "{}", pacman::summary_json(it.seed(), it.game()))?
        }
        Record::VinteUm(it) if json => writeln!(out, "{}", vinte_um::summary_json(it.game()))?,
        Record::BoardGame(it) if json => writeln!(out, "{}", board_game::summary_json(it.game()))?,
        Record::Pacman(it) if Terminal::is_available() => player::show(it, lang)?,
        Record::Pacman(it) => player::print_end(it, lang, &mut out)?,
        Record::VinteUm(it) => vinte_um::replay(it, lang, &mut out)?,
        Record::BoardGame(it) => board_game::replay(it, lang, &mut out)?,
        _ => return Err(format!("{name}: this program cannot show that game").into()),
    }
    Ok(out.flush()?)
}
