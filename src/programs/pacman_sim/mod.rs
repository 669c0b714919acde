//! Plays Pac-Man without a screen.

mod histogram;
mod lines;
mod notices;
mod options;
mod player;
mod record_dir;
mod referee;
mod repeat;
mod report_page;
mod series;
mod standings;
mod table;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use crate::programs::cli::{self, Fallible, Status};
use crate::programs::files::{PageFile, RecordFiles};
use crate::programs::terminal::signals;
use crate::programs::{parallel, text};
use lines::Lines;
use notices::Notices;
pub use options::Args;
use options::Format;
use player::Entrant;
use record_dir::RecordDir;
use referee::Referee;
use report_page::Tournament;
use series::Series;
use standings::{Row, Standings};

pub fn main(args: Args) -> Status {
    // These two are the ordinary ways to finish a recording.
    let orderly = [signals::INTERRUPT, signals::TERMINATE];
    signals::finish(run(&args), if args.game.record.is_some() { &orderly } else { &[] })
}

fn run(args: &Args) -> Fallible {
    let entrants = args.players.entrants()?;
    let is_tournament = args.is_tournament(entrants.len());
    let referee = args.referee(is_tournament)?;
    match &args.game.record {
        Some(_) if args.games > 1 || is_tournament => Err(message!(
            "uma gravação guarda um só jogo: --record pede --games 1 e um bot, mas --record-dir \
             guarda vários",
            "a record holds one game: --record needs --games 1 and one bot, but --record-dir keeps \
             any number"
        )
        .into()),
        Some(path) => record_one(args, &referee, &entrants[0], path),
        None => play_many(args, &referee, &entrants, is_tournament),
    }
}

fn record_one(args: &Args, referee: &Referee, entrant: &Entrant, path: &Path) -> Fallible {
    let mut files = RecordFiles::open(path)?;
    signals::watch(|| {})?;
    let report = referee.play(entrant, args.first_seed(None)?)?;
    let saved = report.record().map(|record| files.save_or_warn(record)).transpose();
    Notices::default().about(entrant, &report).into_iter().for_each(cli::warn);
    let printed = print(&Lines { format: args.format(), names_bot: false }.of(entrant, &report));
    saved.and(printed)
}

fn play_many(
    args: &Args,
    referee: &Referee,
    entrants: &[Entrant],
    is_tournament: bool,
) -> Fallible {
    let page = args.report.as_deref().map(PageFile::open).transpose()?;
    let record_dir = args.record_dir.as_ref().map(|path| RecordDir::open(path, args.resume));
    let record_dir = record_dir.transpose()?;
    // With nothing to save, print or clean up, a signal may end the program at once.
    if record_dir.is_some() || is_tournament || entrants.iter().any(Entrant::is_command) {
        signals::watch(|| {})?;
    }
    let lines = Lines { format: args.format(), names_bot: args.each };
    let series = Series {
        referee,
        entrants,
        first_seed: args.first_seed(record_dir.as_ref())?,
        seeds: args.games,
        threads: args.threads.map_or_else(parallel::cores, usize::from),
        record_dir: record_dir.as_ref(),
        lines: (args.each || !is_tournament).then_some(lines),
    };
    series.lines.map_or(Ok(()), |lines| print(&lines.heading()))?;
    let mut standings = Standings::new(entrants.len());
    let mut page = page.map(|file| (file, Tournament::new(entrants.len())));
    // Whatever stops the series, the games that were finished are still summed up.
    let played = series.play(&mut standings, |_, report| {
        page.iter_mut().zip(report.record()).for_each(|((_, games), record)| games.add(record));
    });

    if let Some(resumed) = record_dir.as_ref().filter(|_| args.resume).map(RecordDir::resumed) {
        cli::warn(message!(
            "jogos aproveitados da pasta: {resumed}",
            "games taken from the folder: {resumed}"
        ));
    }
    let (finished, games) = (standings.of_first_entrant().games(), args.games);
    if finished < games && played.is_ok() {
        cli::warn(message!(
            "interrompido depois de {finished} de {games} sementes",
            "interrupted after {finished} of {games} seeds"
        ));
    }
    if !is_tournament && finished > 1 && io::stderr().is_terminal() {
        cli::warn(histogram::draw(standings.of_first_entrant()));
    }
    let rows = standings.rows(entrants);
    let table = (is_tournament && finished > 0).then(|| table(args, &rows, series.first_seed));
    let written = page.filter(|_| finished > 0).map_or(Ok(()), |(file, games)| {
        file.write(&games.to_page(rows.iter().map(|row| (row.entrant.number - 1, row))))
    });
    let printed = print(&table.unwrap_or_default());
    played.and(written).and(printed)
}

fn table(args: &Args, rows: &[Row], first_seed: u64) -> String {
    match args.format() {
        Format::Text => {
            let gap = if args.each { "\n" } else { "" };
            let repeat = args.settings.to_repeat(rows[0].entrant, first_seed);
            format!("{gap}{}{repeat}", table::text(rows))
        }
        _ if args.each => String::new(),
        Format::Json => rows.iter().map(|row| text::json(row) + "\n").collect(),
        Format::Csv(csv) => table::csv(rows, csv),
    }
}

fn print(text: &str) -> Fallible {
    Ok(io::stdout().write_all(text.as_bytes())?)
}
