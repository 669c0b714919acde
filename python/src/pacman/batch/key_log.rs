//! The keys that a batch's games have been given since they started.

use fliperama::maze::Direction;
use fliperama::pacman::Game;
use fliperama::record::Recorder;

/// Each step's keys go into one row first, and only after this many rows into each game's own list.
/// Adding to every list in every step would cost a cache miss for each game.
const MAX_ROWS: usize = 256;

#[derive(Clone)]
pub struct KeyLog {
    /// The last few steps, each with a key for every game.
    rows: Vec<Option<Direction>>,
    games: Vec<GameKeys>,
}

#[derive(Clone, Default)]
struct GameKeys {
    /// The keys that have been copied out of the rows.
    earlier: Vec<Option<Direction>>,
    /// The rows before this one are of an older game, or are already in `earlier`.
    first_row: usize,
    /// The record that was last asked for, and how many keys it has taken.
    record: Option<(Box<Recorder<Game>>, usize)>,
}

impl KeyLog {
    pub fn new(games: usize) -> Self {
        Self { rows: Vec::new(), games: vec![GameKeys::default(); games] }
    }

    /// Adds a row, which has a key for each game.
    pub fn push(&mut self, row: &[Option<Direction>]) {
        self.rows.extend(row);
        if self.rows.len() == MAX_ROWS * self.games.len() {
            for game in 0..self.games.len() {
                self.gather(game);
                self.games[game].first_row = 0;
            }
            self.rows.clear();
        }
    }

    pub fn restart(&mut self, game: usize) {
        self.games[game] = GameKeys { first_row: self.row_count(), ..GameKeys::default() };
    }

    pub fn keys_of(&mut self, game: usize) -> &[Option<Direction>] {
        self.gather(game);
        &self.games[game].earlier
    }

    /// One game's record, which `start` begins. It plays only the keys since the last call.
    pub fn record(
        &mut self,
        game: usize,
        start: impl FnOnce() -> Recorder<Game>,
    ) -> &Recorder<Game> {
        self.gather(game);
        let GameKeys { earlier, record, .. } = &mut self.games[game];
        let (recorder, taken) = record.get_or_insert_with(|| (Box::new(start()), 0));
        for &key in &earlier[*taken..] {
            recorder.step(key);
        }
        *taken = earlier.len();
        recorder
    }

    /// Copies one game's keys from the rows to its own list.
    fn gather(&mut self, game: usize) {
        let row_count = self.row_count();
        let rows = self.rows.chunks_exact(self.games.len());
        let keys = &mut self.games[game];
        keys.earlier.extend(rows.skip(keys.first_row).map(|row| row[game]));
        keys.first_row = row_count;
    }

    fn row_count(&self) -> usize {
        self.rows.len() / self.games.len()
    }
}
