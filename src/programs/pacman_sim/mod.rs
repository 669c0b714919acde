//! Plays Pac-Man without a screen.
//!
//! The `referee` plays every game. A `series` has it play each seed with each of the `entrants`, and
//! sums the games up in the `standings`. The other modules are the outputs, and none changes a game.

mod description;
mod entrants;
mod figures;
mod histogram;
mod lines;
mod notices;
mod options;
mod played;
mod record_dir;
mod referee;
mod repeat;
mod replays;
mod report_page;
mod rows;
mod series;
mod standings;
mod table;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use crate::programs::cli::{self, Fallible, Status};
use crate::programs::files::RecordFiles;
use crate::programs::parallel;
use crate::programs::terminal::signals;
use entrants::{Entrant, Unscored};
use lines::Lines;
use notices::Notices;
pub use options::Args;
use options::Format;
use record_dir::RecordDir;
use referee::Referee;
use report_page::ReportPage;
use series::Series;
use standings::Standings;

pub fn main(args: Args) -> Status {
    // These two are the ordinary ways to finish a recording.
    let orderly = [signals::INTERRUPT, signals::TERMINATE];
    signals::finish(run(&args), if args.game.record.is_some() { &orderly } else { &[] })
}

fn run(args: &Args) -> Fallible {
    let entrants = args.players.entrants()?;
    let has_table = args.has_table(entrants.len());
    let referee = args.referee(has_table)?;
    match &args.game.record {
        Some(_) if args.games > 1 || has_table => Err(message!(
            "uma gravação guarda um só jogo: --record pede --games 1 e um bot, mas --record-dir \
             guarda vários",
            "a record holds one game: --record needs --games 1 and one bot, but --record-dir keeps \
             any number"
        )
        .into()),
        Some(path) => record_one(args, &referee, &entrants[0], path),
        None => play_series(args, &referee, &entrants, has_table),
    }
}

/// Unlike a game of a series, this one is printed even if a signal cuts it short.
fn record_one(args: &Args, referee: &Referee, entrant: &Entrant, path: &Path) -> Fallible {
    let mut files = RecordFiles::open(path)?;
    signals::watch(|| {})?;
    let played = referee.play(entrant, args.first_seed(None)?)?;
    let saved = played.record().map(|record| files.save_or_warn(record)).transpose();
    for notice in Notices::default().about(entrant, played.seed, &played.incidents) {
        cli::warn(notice);
    }
    let printed = print(&Lines { format: args.format(), names_bot: false }.of(entrant, &played));
    saved.and(printed)
}

fn play_series(args: &Args, referee: &Referee, entrants: &[Entrant], has_table: bool) -> Fallible {
    let report = args.report.as_ref().map(|path| ReportPage::open(path, entrants.len()));
    let report = report.transpose()?;
    let record_dir = args.record_dir.as_ref().map(|path| RecordDir::open(path, args.resume));
    let record_dir = record_dir.transpose()?;
    // With nothing to save, print or clean up, a signal may end the program at once.
    if record_dir.is_some() || has_table || entrants.iter().any(Entrant::is_program) {
        signals::watch(|| {})?;
    }
    let lines = Lines { format: args.format(), names_bot: args.each };
    let series = Series {
        referee,
        entrants,
        first_seed: args.first_seed(record_dir.as_ref())?,
        seeds: args.games,
        threads: args.threads.map_or_else(parallel::cores, usize::from),
        lines: (args.each || !has_table).then_some(lines),
        record_dir: record_dir.as_ref(),
        report: report.as_ref(),
    };
    if let Some(lines) = series.lines {
        print(&lines.heading())?;
    }
    let mut standings = Standings::new(entrants);
    let played = series.play(&mut standings);

    // Whatever stopped the series, the games that were finished are still summed up.
    if let Some(reused) = series.record_dir.filter(|_| args.resume).map(RecordDir::reused) {
        cli::warn(message!(
            "jogos aproveitados da pasta: {reused}",
            "games taken from the folder: {reused}"
        ));
    }
    if let Some(interruption) = series.interruption(&standings).filter(|_| played.is_ok()) {
        cli::warn(interruption);
    }
    let summed_up = sum_up(args, &series, &standings, &[], has_table);
    let saved = record_dir.map_or(Ok(()), RecordDir::close);
    saved.and(played).and(summed_up)
}

fn sum_up(
    args: &Args,
    series: &Series,
    standings: &Standings,
    unscored: &[Unscored],
    has_table: bool,
) -> Fallible {
    if standings.seeds() == 0 {
        return Ok(());
    }
    if !has_table {
        if standings.seeds() > 1 && io::stderr().is_terminal() {
            cli::warn(histogram::draw(&standings.of(&series.entrants[0]).statistics));
        }
        return Ok(());
    }
    let written = series.report.map_or(Ok(()), |report| report.write(series, standings, unscored));
    let places = standings.places();
    let printed = print(&match args.format() {
        Format::Text => {
            let gap = if args.each { "\n" } else { "" };
            let repeat = args.settings.to_repeat(places[0].entrant, series.first_seed);
            format!("{gap}{}{repeat}", table::text(&places, unscored))
        }
        _ if args.each => String::new(),
        Format::Json => rows::json(&places, unscored),
        Format::Csv(csv) => rows::csv(&places, unscored, csv),
    });
    written.and(printed)
}

fn print(text: &str) -> Fallible {
    Ok(io::stdout().write_all(text.as_bytes())?)
}
