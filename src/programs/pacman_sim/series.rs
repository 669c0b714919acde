//! Plays consecutive seeds with every entrant, on several threads.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use fliperama::pacman::trial::Outcome;
use indicatif::ProgressBar;

use super::lines::Lines;
use super::notices::Notices;
use super::player::Entrant;
use super::record_dir::RecordDir;
use super::referee::{Referee, Report, Thinking};
use super::standings::Standings;
use crate::programs::cli::{self, Fallible};
use crate::programs::parallel;
use crate::programs::terminal::signals;

pub struct Series<'a> {
    pub referee: &'a Referee,
    pub entrants: &'a [Entrant<'a>],
    pub first_seed: u64,
    pub seeds: u64,
    pub threads: usize,
    pub record_dir: Option<&'a RecordDir>,
    /// How each game is printed, if it is.
    pub lines: Option<Lines>,
}

/// What a thread hands back of one game. Most runs need no more than its figures and its line, and
/// thousands of whole games could be waiting.
struct Played {
    outcome: Outcome,
    thinking: Thinking,
    line: String,
    report: Option<Box<Report>>,
}

impl Series<'_> {
    /// Adds each seed that all entrants finish to `standings`, in order, until a signal or a failure
    /// comes. If the referee keeps records, `watch` sees each of those games.
    pub fn play(
        &self,
        standings: &mut Standings,
        mut watch: impl FnMut(&Entrant, &Report),
    ) -> Fallible {
        let progress = match self.seeds.saturating_mul(self.entrants.len() as u64) {
            1 => ProgressBar::hidden(),
            games => cli::progress_bar(games, message!("jogos", "games")),
        };
        let mut notices = Notices::default();
        let take = |seeds: Vec<Fallible<Option<Vec<Played>>>>| {
            let (count, mut lines) = (seeds.len() * self.entrants.len(), String::new());
            let mut flow = ControlFlow::Continue(());
            for games in seeds {
                let Ok(Some(games)) = games else {
                    flow = ControlFlow::Break(games.map(drop));
                    break;
                };
                standings.add(games.iter().map(|game| (game.outcome, game.thinking)));
                for (entrant, game) in self.entrants.iter().zip(games) {
                    lines += &game.line;
                    let Some(report) = game.report else { continue };
                    for notice in notices.about(entrant, &report) {
                        progress.suspend(|| cli::warn(notice));
                    }
                    watch(entrant, &report);
                }
            }
            progress.inc(count as u64);
            let print = || io::stdout().write_all(lines.as_bytes());
            match if io::stdout().is_terminal() { progress.suspend(print) } else { print() } {
                Ok(()) => flow,
                Err(error) => ControlFlow::Break(Err(error.into())),
            }
        };
        let play = |index| self.play_seed(self.first_seed.wrapping_add(index));
        let flow = parallel::in_order(self.seeds, self.batch(), self.threads, play, take);
        progress.finish_and_clear();
        flow?.break_value().unwrap_or(Ok(()))
    }

    /// Quick games go in batches, but never in so few that a thread is left idle.
    fn batch(&self) -> u64 {
        match self.entrants.iter().any(Entrant::is_slow) || self.referee.keeps_records {
            true => 1,
            false => (self.seeds / (8 * self.threads as u64)).clamp(1, 256),
        }
    }

    /// A game for each entrant, or `None` if a signal came first.
    fn play_seed(&self, seed: u64) -> Fallible<Option<Vec<Played>>> {
        let entrants = self.entrants.iter().take_while(|_| !signals::has_come());
        let games =
            entrants.map(|entrant| self.play_game(entrant, seed)).collect::<Fallible<_>>()?;
        Ok((!signals::has_come()).then_some(games))
    }

    fn play_game(&self, entrant: &Entrant, seed: u64) -> Fallible<Played> {
        let stored = self.record_dir.and_then(|dir| dir.find(self.referee, entrant, seed));
        let report = match stored {
            Some(report) => report,
            None => {
                let report = self.referee.play(entrant, seed)?;
                if let Some((record_dir, record)) = self.record_dir.zip(report.record()) {
                    record_dir.save(record, entrant)?;
                }
                report
            }
        };
        let is_needed = self.referee.keeps_records || entrant.is_command();
        Ok(Played {
            outcome: report.outcome(),
            thinking: report.thinking,
            line: self.lines.map(|lines| lines.of(entrant, &report)).unwrap_or_default(),
            report: is_needed.then(|| report.into()),
        })
    }
}
