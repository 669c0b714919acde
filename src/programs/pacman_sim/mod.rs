//! Plays Pac-Man without a screen.
//!
//! The `referee` plays every game. A `series` has it play each seed with each of the `entrants`, and
//! sums the games up in the `standings`. The other modules are the outputs, and none changes a game.
//! `students` turns a class into entrants.

mod conclusion;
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
mod students;
mod table;

use std::io::{self, Write};
use std::path::Path;

use crate::programs::cli::{self, Fallible, MachineFault, Status};
use crate::programs::files::{PageFile, RecordFiles};
use crate::programs::terminal::signals;
use conclusion::Conclusion;
use entrants::{Entrant, Roster, Unscored};
use lines::Lines;
use notices::Notices;
pub use options::Args;
use record_dir::RecordDir;
use referee::Referee;
use report_page::ReportPage;
use series::Series;
use standings::Standings;
use students::{Feedback, OutFolder};

pub fn main(args: Args) -> Status {
    // These two are the ordinary ways to finish a recording.
    let orderly = [signals::INTERRUPT, signals::TERMINATE];
    signals::finish(run(&args), if args.game.record.is_some() { &orderly } else { &[] })
}

fn run(args: &Args) -> Fallible {
    let roster = args.players.roster(args.students.class.is_some())?;
    let has_table = args.has_table(roster.entrants.len());
    let referee = args.referee(has_table)?;
    match &args.game.record {
        Some(_) if args.games > 1 || has_table => Err(message!(
            "uma gravação guarda um só jogo: --record pede --games 1 e um bot, mas --record-dir \
             guarda vários",
            "a record holds one game: --record needs --games 1 and one bot, but --record-dir keeps \
             any number"
        )
        .into()),
        Some(path) => record_one(args, &referee, &roster.entrants[0], path),
        None => play_series(args, &referee, roster, has_table),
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

fn play_series(args: &Args, referee: &Referee, mut roster: Roster, has_table: bool) -> Fallible {
    // All that can be refused is refused now, before the long work.
    let download = args.students.open()?;
    let out = args.students.out.as_deref().map(OutFolder::open).transpose()?;
    let mut report_files = Vec::new();
    report_files.extend(args.report.as_deref().map(PageFile::open_for_report).transpose()?);
    report_files.extend(out.as_ref().map(OutFolder::report_file).transpose()?);
    let record_dir = args.record_dir.as_ref().map(|path| RecordDir::open(path, args.resume));
    let record_dir = record_dir.transpose()?;
    let first_seed = args.first_seed(record_dir.as_ref())?;
    // With nothing to save, print or clean up, a signal may end the program at once.
    if record_dir.is_some() || has_table || roster.entrants.iter().any(Entrant::is_program) {
        signals::watch(|| {})?;
    }
    if let Some(download) = download {
        for entry in download.build(args.threads())? {
            roster.add_student(entry);
        }
    }

    let Roster { entrants, unscored } = &roster;
    let report = (!report_files.is_empty()).then(|| ReportPage::new(report_files, entrants.len()));
    let feedback = out.as_ref().map(|_| Feedback::new(entrants.len())).transpose()?;
    let lines = Lines { format: args.format(), names_bot: args.each };
    let series = Series {
        referee,
        entrants,
        first_seed,
        seeds: args.games,
        threads: args.threads(),
        lines: (args.each || !has_table).then_some(lines),
        record_dir: record_dir.as_ref(),
        report: report.as_ref(),
        feedback: feedback.as_ref(),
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
    let conclusion =
        Conclusion { args, has_table, series: &series, standings: &standings, unscored };
    let written = conclusion.write_files(out.as_ref());
    let printed = print(&conclusion.table());
    conclusion.show_histogram();
    let saved = record_dir.map_or(Ok(()), RecordDir::close);
    saved.and(written).and(played).and(check_machine(unscored)).and(printed)
}

/// A script must be able to tell that some students still have to be played.
fn check_machine(unscored: &[Unscored]) -> Fallible {
    match unscored.iter().filter(|student| student.refusal.is_the_machines_fault).count() {
        0 => Ok(()),
        count => Err(MachineFault(message!(
            "alunos sem pontuação por uma falha desta máquina: {count}",
            "students with no score through a fault of this machine: {count}"
        ))
        .into()),
    }
}

fn print(text: &str) -> Fallible {
    Ok(io::stdout().write_all(text.as_bytes())?)
}
