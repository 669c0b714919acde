//! A tournament as a page. web/src/report/tournament.ts describes what the page gets.

use std::collections::BTreeMap;
use std::sync::Mutex;

use fliperama::pacman::Game;
use fliperama::pacman::trial::Ending;
use fliperama::record::Recorder;
use fliperama::words::{self, Message};
use serde::Serialize;

use super::description;
use super::entrants::Unscored;
use super::figures::{Figures, Words};
use super::played::Score;
use super::replays::{Cell, Replays};
use super::rows::Row;
use super::series::{Finished, Series};
use super::standings::{Place, Standings};
use crate::programs::cli::{self, Fallible};
use crate::programs::files::{self, PageFile};
use crate::programs::text;

/// Past these sizes a browser would be slow to open the page, so later seeds are left out.
const MAX_GAMES: usize = 10_000;
const MAX_REPLAY_BYTES: usize = 24 << 20;
const MAX_NOTE_BYTES: usize = 24 << 20;

pub struct ReportPage {
    files: Vec<PageFile>,
    max_columns: usize,
    replays: Replays,
    replays_with_notes: Replays,
    counted: Mutex<Counted>,
}

/// What is kept of the seeds that every entrant has finished.
struct Counted {
    /// For each of the first seeds, the entrants' games in their order.
    grid: Vec<Vec<Score>>,
    /// For each entrant, the records of its best and its worst game. They may be beyond the grid.
    best: Vec<Option<String>>,
    worst: Vec<Option<String>>,
}

#[derive(Serialize)]
struct Content<'a> {
    settings: Vec<Words>,
    interruption: Option<Words>,
    endings: BTreeMap<&'static str, Words>,
    bots: Vec<Bot<'a>>,
    unscored: Vec<Student<'a>>,
    seeds: Vec<String>,
    with_replays: u64,
    with_notes: u64,
}

#[derive(Serialize)]
struct Bot<'a> {
    row: Row<'a>,
    figures: Figures,
    best: Option<GameResult>,
    worst: Option<GameResult>,
    games: Vec<GameResult>,
}

#[derive(Serialize)]
struct Student<'a> {
    name: &'a str,
    reason: Words,
}

#[derive(Serialize)]
struct GameResult {
    seed: String,
    score: u64,
    ending: &'static str,
    record: Option<String>,
}

impl ReportPage {
    pub fn new(files: Vec<PageFile>, entrants: usize) -> Self {
        let max_columns = (MAX_GAMES / entrants.max(1)).max(1);
        let nothing_yet = vec![None; entrants];
        Self {
            files,
            max_columns,
            replays: Replays::new(max_columns as u64, MAX_REPLAY_BYTES),
            replays_with_notes: Replays::new(max_columns as u64, MAX_NOTE_BYTES),
            counted: Counted { grid: Vec::new(), best: nothing_yet.clone(), worst: nothing_yet }
                .into(),
        }
    }

    /// Keeps a game's record if there is room, as soon as it is played. It gives the record without
    /// its notes, which is small enough to wait for [`add_seed`](Self::add_seed).
    pub fn add_record(&self, cell: Cell, mut record: Recorder<Game>) -> Option<String> {
        let has_room_for_notes = cell.column < self.replays_with_notes.columns();
        if has_room_for_notes && record.notes().next().is_some() {
            self.replays_with_notes.add(cell, record.to_json().ok()?);
        }
        record.clear_notes();
        let plain = record.to_json().ok()?;
        self.replays.add(cell, plain.clone());
        Some(plain)
    }

    /// Takes the games of the seed that `standings` has just counted.
    pub fn add_seed(&self, standings: &Standings, games: &[Finished]) {
        let mut counted = self.counted.lock().expect("no thread panics with the lock");
        for Finished { entrant, score, replay, .. } in games {
            let results = standings.of(entrant);
            if results.best.is_some_and(|best| best.seed == score.seed) {
                counted.best[entrant.index] = replay.clone();
            }
            if results.worst.is_some_and(|worst| worst.seed == score.seed) {
                counted.worst[entrant.index] = replay.clone();
            }
        }
        if counted.grid.len() < self.max_columns {
            counted.grid.push(games.iter().map(|game| game.score).collect());
        }
    }

    /// The report of an interrupted run replaces nothing, and takes a numbered name if it must.
    pub fn write(&self, series: &Series, standings: &Standings, unscored: &[Unscored]) -> Fallible {
        let content = self.content(series, standings, unscored);
        let page = files::page_with_report(&content);
        for file in &self.files {
            if content.interruption.is_none() {
                file.write(&page)?;
                continue;
            }
            let written = files::create_numbered(file.path(), &page);
            let name =
                text::name(&written.map_err(|error| files::cannot_write(file.path(), error))?);
            cli::warn(message!(
                "o relatório incompleto está em {name}",
                "the incomplete report is in {name}"
            ));
        }
        Ok(())
    }

    fn content<'a>(
        &self,
        series: &Series,
        standings: &'a Standings,
        unscored: &'a [Unscored],
    ) -> Content<'a> {
        let counted = self.counted.lock().expect("no thread panics with the lock");
        let with_replays = self.replays.columns().min(counted.grid.len() as u64);
        let with_notes = self.replays_with_notes.columns().min(with_replays);
        let in_words = |ending| Words(Message::new(|lang| words::pacman::ending(ending, lang)));
        let student = |student: &'a Unscored| Student {
            name: &student.name,
            reason: Words(student.refusal.reason.clone()),
        };
        Content {
            settings: description::of(series, standings.seeds()).into_iter().map(Words).collect(),
            interruption: series.interruption(standings).map(Words),
            endings: Ending::ALL.iter().map(|&ending| (ending.name(), in_words(ending))).collect(),
            bots: standings.places().iter().map(|place| self.bot(place, &counted)).collect(),
            unscored: unscored.iter().map(student).collect(),
            seeds: counted.grid.iter().map(|column| column[0].seed.to_string()).collect(),
            with_replays,
            with_notes,
        }
    }

    fn bot<'a>(&self, place: &Place<'a>, counted: &Counted) -> Bot<'a> {
        let entrant = place.entrant.index;
        let mut games = Vec::new();
        for (column, scores) in (0..).zip(&counted.grid) {
            let cell = Cell { column, entrant };
            let plain = self.replays.take(cell);
            let record = plain.map(|plain| self.replays_with_notes.take(cell).unwrap_or(plain));
            games.push(GameResult::new(scores[entrant], record));
        }
        let highlight = |score: Score, record: &Option<String>| {
            let seed = score.seed.to_string();
            let is_in_grid = games.iter().any(|game| game.seed == seed && game.record.is_some());
            GameResult::new(score, if is_in_grid { None } else { record.clone() })
        };
        Bot {
            row: Row::of(place),
            figures: Figures::of(place),
            best: place.results.best.map(|score| highlight(score, &counted.best[entrant])),
            worst: place.results.worst.map(|score| highlight(score, &counted.worst[entrant])),
            games,
        }
    }
}

impl GameResult {
    fn new(Score { seed, outcome, ending, .. }: Score, record: Option<String>) -> Self {
        Self { seed: seed.to_string(), score: outcome.score(), ending: ending.name(), record }
    }
}
