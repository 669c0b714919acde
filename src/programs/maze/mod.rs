//! Generates mazes, checks maze files, and draws mazes and recorded games.

mod check;
mod format;

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ArgGroup;
use fliperama::maze::{Maze, Requirements, Symbols};
use fliperama::record::Record;
use fliperama::svg;

use crate::programs::cli::{self, Fallible, Status, lang};
use crate::programs::{files, text};
use check::Checker;
use format::Format;

/// How many phases `--path` draws if `--phase` does not choose one.
const MAX_PHASES: u32 = 12;

#[derive(clap::Args)]
#[command(long_about = lang().pick(
    "Sorteia labirintos de Pac-Man, confere arquivos de labirintos, e desenha labirintos e jogos.",
    "Generates Pac-Man mazes, checks maze files, and draws mazes and recorded games."
))]
#[command(group = ArgGroup::new("generating").multiple(true).conflicts_with_all(["checking", "drawing"]))]
#[command(group = ArgGroup::new("checking").multiple(true).requires("check").conflicts_with("drawing"))]
#[command(group = ArgGroup::new("drawing").multiple(true).requires("path"))]
pub struct Args {
    #[arg(help = lang().pick(
        "A semente do primeiro labirinto [padrão: uma nova, mostrada na saída de erros]",
        "The first maze's seed [default: a fresh one, shown on standard error]"
    ))]
    #[arg(long, value_name = "N", group = "generating")]
    seed: Option<u64>,
    #[arg(help = lang().pick("Colunas, de 15 a 256", "Columns, from 15 to 256"))]
    #[arg(long, value_name = "W", default_value_t = 40, group = "generating")]
    width: usize,
    #[arg(help = lang().pick("Linhas, de 15 a 256", "Rows, from 15 to 256"))]
    #[arg(long, value_name = "H", default_value_t = 40, group = "generating")]
    height: usize,
    #[arg(help = lang().pick(
        "Escreve os labirintos das sementes N, N+1, ..., com uma linha vazia entre eles",
        "Print the mazes of seeds N, N+1, ..., with an empty line between them"
    ))]
    #[arg(long, value_name = "K", default_value_t = 1, group = "generating")]
    #[arg(value_parser = cli::number(1_u64, None))]
    count: u64,
    #[arg(help = lang().pick(
        "Escreve o labirinto de FILE como foi entendido, ou lista os seus defeitos. Com vários \
         labirintos, escreve uma linha para cada um",
        "Print the maze in FILE as it was understood, or list its faults. With several mazes, \
         in one file or in many, print a line for each"
    ))]
    #[arg(long, value_name = "FILE", num_args = 1.., group = "checking")]
    check: Vec<PathBuf>,
    #[arg(help = lang().pick(
        "Com --check, exige também 40x40 casas, uma fruta especial e um monstro que chegue ao \
         Pac-Man, e aponta aberturas na borda que não são túneis",
        "With --check, also require 40x40 tiles, a special fruit and a monster that can reach \
         Pac-Man, and report gaps in the border that are not tunnels"
    ))]
    #[arg(long, group = "checking")]
    assignment: bool,
    #[arg(help = lang().pick(
        "Com --check, os caracteres de parede, fruta, fruta especial, Pac-Man e monstro, e o \
         do chão se não for um espaço [padrão: %.oPG]",
        "With --check, the characters of a wall, a fruit, a special fruit, Pac-Man and a \
         monster, and then that of floor if it is not a space [default: %.oPG]"
    ))]
    #[arg(long, value_name = "CHARS", group = "checking", allow_hyphen_values = true, value_parser = cli::parsed::<Symbols>)]
    symbols: Option<Symbols>,
    #[arg(help = lang().pick(
        "Com --check, escreve uma linha de JSON para cada labirinto",
        "With --check, print a line of JSON for each maze"
    ))]
    #[arg(long, group = "checking", conflicts_with = "format")]
    json: bool,
    #[arg(help = lang().pick(
        "Como escrever o labirinto [padrão: text]",
        "How to write the maze [default: text]"
    ))]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[arg(help = lang().pick(
        "Desenha em SVG o caminho do Pac-Man neste jogo gravado",
        "Draw Pac-Man's path in this recorded game, as SVG"
    ))]
    #[arg(long, value_name = "RECORD", group = "drawing")]
    path: Option<PathBuf>,
    #[arg(help = lang().pick(
        "Com --path, desenha só esta fase [padrão: as 12 primeiras]",
        "With --path, draw only this phase [default: the first 12]"
    ))]
    #[arg(long, value_name = "N", group = "drawing")]
    phase: Option<u32>,
    #[arg(help = lang().pick(
        "Com --path, abre a gravação mesmo que isso demore muito",
        "With --path, load the record even if that takes very long"
    ))]
    #[arg(long, group = "drawing")]
    no_limit: bool,
}

pub fn main(args: Args) -> Status {
    run(&args).unwrap_or_else(|error| cli::exit_with(Err(error)))
}

fn run(args: &Args) -> Fallible<Status> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut is_valid = true;
    if let Some(path) = &args.path {
        draw_path(args, path, &mut out)?;
    } else if args.check.is_empty() {
        generate(args, &mut out)?;
    } else {
        is_valid = check_files(args)?;
    }
    out.flush()?;
    Ok(Status::from(!is_valid))
}

fn generate(args: &Args, out: &mut impl Write) -> Fallible {
    let format = args.format.unwrap_or_default();
    if format == Format::Svg && args.count > 1 {
        return Err(message!(
            "uma figura tem um só labirinto, e por isso --format svg não combina com --count",
            "a picture holds one maze, so --format svg cannot be used with --count"
        )
        .into());
    }
    let first = cli::seed_or_fresh(args.seed);
    for index in 0..args.count {
        let maze = Maze::generate(args.width, args.height, first.wrapping_add(index))
            .map_err(cli::about_flag("--width, --height"))?;
        write!(out, "{}{}", if index == 0 { "" } else { "\n" }, format.write(&maze)?)?;
    }
    Ok(())
}

/// Returns whether every file is valid.
fn check_files(args: &Args) -> Fallible<bool> {
    let requirements =
        if args.assignment { Requirements::Assignment } else { Requirements::Playable };
    let mut checker =
        Checker { symbols: args.symbols.unwrap_or_default(), requirements, seen: HashMap::new() };
    let mut reports = args.check.iter().flat_map(|path| checker.check(path)).peekable();
    let first = reports.next().expect("there is one file");
    if reports.peek().is_none() && !args.json {
        first.errors().into_iter().for_each(cli::report_error);
        if let Some(maze) = first.maze() {
            cli::print(&args.format.unwrap_or_default().write(maze)?)?;
        }
        return Ok(first.maze().is_some());
    }
    if args.format.is_some() {
        return Err(message!(
            "--format escreve um só labirinto: passe a --check um arquivo com um só",
            "--format writes one maze, so give --check one file with one maze"
        )
        .into());
    }
    let mut are_valid = true;
    for report in [first].into_iter().chain(reports) {
        let line = if args.json { report.json() } else { report.line(lang()) };
        cli::print(&(line + "\n"))?;
        are_valid &= report.maze().is_some();
    }
    Ok(are_valid)
}

fn draw_path(args: &Args, path: &Path, out: &mut impl Write) -> Fallible {
    if args.format.is_some_and(|format| format != Format::Svg) {
        return Err(message!(
            "--path só desenha com --format svg",
            "--path can only be drawn with --format svg"
        )
        .into());
    }
    let name = text::name(path);
    let Record::Pacman(recorder) = files::read_record(path, args.no_limit)? else {
        return Err(message!(
            "{name} não é uma gravação de Pac-Man",
            "{name} is not a record of Pac-Man"
        )
        .into());
    };
    let first = recorder.initial_game().phase();
    let last = recorder.game().phase();
    let last_drawn = first.saturating_add(MAX_PHASES - 1);
    let phases = args.phase.map_or(first..=last_drawn, |phase| phase..=phase);
    let picture = svg::record_in(&recorder, phases, lang()).ok_or_else(|| {
        message!(
            "{name} não tem essa fase: a primeira é {first} e a última é {last}",
            "{name} has no such phase: its first is {first} and its last is {last}"
        )
    })?;
    if args.phase.is_none() && recorder.game().phases_cleared() > last_drawn - first {
        cli::warn(message!(
            "o jogo chegou à fase {last}, e a figura para na {last_drawn}; --phase N desenha outra",
            "the game reached phase {last}, and the picture ends at {last_drawn}; --phase N draws another"
        ));
    }
    Ok(write!(out, "{picture}")?)
}
