//! A tournament as a page. web/src/report/tournament.ts describes what the page gets.

use std::collections::BTreeMap;

use fliperama::pacman::Game;
use fliperama::record::Recorder;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::programs::files::page_with;

/// Past these sizes a browser would be slow to open the page, so later seeds are left out.
const MAX_GAMES: usize = 10_000;
const MAX_REPLAY_BYTES: usize = 24 << 20;
const MAX_NOTE_BYTES: usize = 24 << 20;

/// The games of a tournament, for as many of its first seeds as a page has room for.
pub struct Tournament {
    entrants: usize,
    /// Seed by seed, and within a seed in the order of the entrants.
    games: Vec<Kept>,
    replays: Room,
    notes: Room,
}

struct Kept {
    seed: u64,
    score: u64,
    forfeit: bool,
    record: Option<String>,
    record_with_notes: Option<String>,
}

struct Room {
    bytes: usize,
    /// How many of the first seeds fit whole.
    seeds: usize,
}

#[derive(Serialize)]
struct Content<'a, Row> {
    bots: Vec<Entrant<'a, Row>>,
    seeds: Vec<String>,
    with_replays: usize,
    with_notes: usize,
}

#[derive(Serialize)]
struct Entrant<'a, Row> {
    row: Row,
    games: Vec<Cell<'a>>,
}

#[derive(Serialize)]
struct Cell<'a> {
    score: u64,
    forfeit: bool,
    record: Option<&'a str>,
}

impl Tournament {
    pub fn new(entrants: usize) -> Self {
        let room = |bytes| Room { bytes, seeds: usize::MAX };
        let (replays, notes) = (room(MAX_REPLAY_BYTES), room(MAX_NOTE_BYTES));
        Self { entrants, games: Vec::new(), replays, notes }
    }

    /// Takes the next game. Each seed has one for every entrant, in their order.
    pub fn add(&mut self, record: &Recorder<Game>) {
        let column = self.games.len() / self.entrants;
        if column >= (MAX_GAMES / self.entrants).max(1) {
            return;
        }
        let whole = (column < self.replays.seeds).then(|| record.to_json().ok()).flatten();
        let plain = whole.as_deref().and_then(without_notes);
        let plain = plain.filter(|json| self.replays.take(column, json.len()));
        let extra = |json: &String| json.len() - plain.as_ref().map_or(0, String::len);
        let whole = whole.filter(|_| plain.is_some() && record.notes().next().is_some());
        self.games.push(Kept {
            seed: record.seed(),
            score: record.game().score(),
            forfeit: record.forfeit().is_some(),
            record_with_notes: whole.filter(|json| self.notes.take(column, extra(json))),
            record: plain,
        });
    }

    /// `rows` are those of the table, each with its entrant's place among them, counted from 0.
    pub fn to_page<Row: Serialize>(&self, rows: impl Iterator<Item = (usize, Row)>) -> String {
        page_with(&BTreeMap::from([("tournament", self.content(rows))]))
    }

    fn content<Row>(&self, rows: impl Iterator<Item = (usize, Row)>) -> Content<'_, Row> {
        let seeds = self.games.chunks_exact(self.entrants);
        let with_replays = self.replays.seeds.min(seeds.len());
        let with_notes = self.notes.seeds.min(with_replays);
        let games_of = |entrant: usize| {
            let games = seeds.clone().map(move |games| &games[entrant]).enumerate();
            games.map(|(column, game)| {
                let with_notes = game.record_with_notes.as_deref().filter(|_| column < with_notes);
                let plain = game.record.as_deref().filter(|_| column < with_replays);
                Cell { score: game.score, forfeit: game.forfeit, record: with_notes.or(plain) }
            })
        };
        Content {
            bots: rows.map(|(it, row)| Entrant { row, games: games_of(it).collect() }).collect(),
            seeds: seeds.clone().map(|games| games[0].seed.to_string()).collect(),
            with_replays,
            with_notes,
        }
    }
}

impl Room {
    /// Whether this fits for the seed in `column`. If not, nothing more does from that seed on.
    fn take(&mut self, column: usize, bytes: usize) -> bool {
        match self.bytes.checked_sub(bytes) {
            Some(left) => self.bytes = left,
            None => self.seeds = self.seeds.min(column),
        }
        column < self.seeds
    }
}

fn without_notes(record: &str) -> Option<String> {
    let mut keys: BTreeMap<&str, &RawValue> = serde_json::from_str(record).ok()?;
    keys.remove("notes");
    serde_json::to_string(&keys).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_and_then_replays_are_left_out_by_whole_seeds() {
        let game = |seed| {
            let mut record = Recorder::<Game>::new(Default::default(), seed);
            let note = format!(r#"{{"say":"{}"}}"#, "x".repeat(200));
            record.add_note(&note.parse().unwrap()).unwrap();
            record
        };
        let whole = game(1).to_json().unwrap();
        let plain = without_notes(&whole).unwrap().len();
        let mut tournament = Tournament::new(2);
        (tournament.replays.bytes, tournament.notes.bytes) = (5 * plain, 3 * (whole.len() - plain));
        [1, 1, 2, 2, 3, 3].into_iter().for_each(|seed| tournament.add(&game(seed)));

        let content = tournament.content([(1, ()), (0, ())].into_iter());
        assert_eq!((content.seeds.len(), content.with_replays, content.with_notes), (3, 2, 1));
        for bot in content.bots {
            let notes = |json| Recorder::<Game>::from_json(json).unwrap().notes().count();
            let kept = Vec::from_iter(bot.games.iter().map(|game| game.record.map(notes)));
            assert_eq!(kept, [Some(1), Some(0), None]);
        }
    }

    #[test]
    fn the_grid_ends_at_a_whole_seed() {
        let (mut tournament, record) = (Tournament::new(3), Recorder::new(Default::default(), 1));
        tournament.replays.seeds = 0;
        (0..MAX_GAMES + 2).for_each(|_| tournament.add(&record));
        assert_eq!(tournament.games.len(), MAX_GAMES - 1);
    }
}
