//! Plays consecutive seeds with every entrant, on several threads.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use fliperama::record::Session;
use fliperama::words::Message;
use indicatif::ProgressBar;

use super::entrants::Entrant;
use super::lines::Lines;
use super::notices::Notices;
use super::played::{Incidents, Played, Score};
use super::record_dir::RecordDir;
use super::referee::{Recording, Referee};
use super::replays::Cell;
use super::report_page::ReportPage;
use super::standings::Standings;
use super::students::Feedback;
use crate::programs::cli::{self, Fallible};
use crate::programs::parallel;
use crate::programs::terminal::signals;

pub struct Series<'a> {
    pub referee: &'a Referee,
    pub entrants: &'a [Entrant],
    pub first_seed: u64,
    pub seeds: u64,
    pub threads: usize,
    /// How each game is printed, if it is.
    pub lines: Option<Lines>,
    pub record_dir: Option<&'a RecordDir>,
    pub report: Option<&'a ReportPage>,
    pub feedback: Option<&'a Feedback>,
}

/// What a thread hands back of one game. It is small, since thousands of games may wait for an
/// earlier one.
pub struct Finished<'a> {
    pub entrant: &'a Entrant,
    pub score: Score,
    pub incidents: Incidents,
    pub line: String,
    /// For the report, the record without its notes.
    pub replay: Option<String>,
}

impl<'a> Series<'a> {
    /// Adds each seed that all entrants finish to `standings`, in order, until a signal or a failure
    /// comes.
    pub fn play(&self, standings: &mut Standings) -> Fallible {
        let games = self.seeds.saturating_mul(self.entrants.len() as u64);
        let progress = match games {
            0 | 1 => ProgressBar::hidden(),
            _ => cli::progress_bar(games, message!("jogos", "games")),
        };
        let mut notices = Notices::default();
        let mut games_of_seed = Vec::new();
        let take = |batch: Vec<Fallible<Option<Finished<'a>>>>| {
            progress.inc(batch.len() as u64);
            let mut lines = String::new();
            let mut flow = ControlFlow::Continue(());
            for game in batch {
                let Ok(Some(game)) = game else {
                    flow = ControlFlow::Break(game.map(drop));
                    break;
                };
                games_of_seed.push(game);
                if games_of_seed.len() < self.entrants.len() {
                    continue;
                }
                self.count_seed(&games_of_seed, standings);
                for game in games_of_seed.drain(..) {
                    lines += &game.line;
                    for notice in notices.about(game.entrant, game.score.seed, &game.incidents) {
                        progress.suspend(|| cli::warn(notice));
                    }
                }
            }
            match print_above(&progress, &lines) {
                Ok(()) => flow,
                Err(error) => ControlFlow::Break(Err(error.into())),
            }
        };
        let play = |number| self.play_game(number);
        let flow = parallel::in_order(games, self.batch(games), self.threads, play, take);
        progress.finish_and_clear();
        flow?.break_value().unwrap_or(Ok(()))
    }

    /// Says how far the series got, if it did not get to its end.
    pub fn interruption(&self, standings: &Standings) -> Option<Message> {
        let finished = standings.seeds();
        let asked = self.seeds;
        (finished < asked && !self.entrants.is_empty()).then(|| {
            message!(
                "interrompido depois de {finished} de {asked} sementes",
                "interrupted after {finished} of {asked} seeds"
            )
        })
    }

    /// Quick games go in batches, but never in so few that a thread is left idle.
    fn batch(&self, games: u64) -> u64 {
        if self.entrants.iter().any(Entrant::is_slow) || self.referee.recording != Recording::Never
        {
            return 1;
        }
        (games / (8 * self.threads as u64)).clamp(1, 256)
    }

    /// The games are numbered seed by seed, and within a seed in the order of the entrants. It gives
    /// `None` if a signal came first.
    fn play_game(&self, number: u64) -> Fallible<Option<Finished<'a>>> {
        if signals::has_come() {
            return Ok(None);
        }
        let entrants = self.entrants.len() as u64;
        let cell = Cell { column: number / entrants, entrant: (number % entrants) as usize };
        let entrant = &self.entrants[cell.entrant];
        let played = self.find_or_play(entrant, self.first_seed.wrapping_add(cell.column))?;
        let Some(score) = played.score() else { return Ok(None) };
        let line = self.lines.map(|lines| lines.of(entrant, &played)).unwrap_or_default();
        if let Some(feedback) = self.feedback {
            feedback.add_game(entrant, cell.column, &played)?;
        }
        let replay = match (self.report, played.session) {
            (Some(report), Session::Recorded(record)) => report.add_record(cell, record),
            _ => None,
        };
        Ok(Some(Finished { entrant, score, incidents: played.incidents, line, replay }))
    }

    fn find_or_play(&self, entrant: &Entrant, seed: u64) -> Fallible<Played> {
        let Some(record_dir) = self.record_dir else { return self.referee.play(entrant, seed) };
        if let Some(stored) = record_dir.find(self.referee, entrant, seed) {
            return Ok(stored);
        }
        let played = self.referee.play(entrant, seed)?;
        if let Some(record) = played.record() {
            record_dir.save(record, entrant)?;
        }
        Ok(played)
    }

    fn count_seed(&self, games: &[Finished], standings: &mut Standings) {
        standings.add(games.iter().map(|game| game.score));
        if let Some(report) = self.report {
            report.add_seed(standings, games);
        }
    }
}

fn print_above(progress: &ProgressBar, lines: &str) -> io::Result<()> {
    let print = || io::stdout().write_all(lines.as_bytes());
    if !lines.is_empty() && io::stdout().is_terminal() { progress.suspend(print) } else { print() }
}
