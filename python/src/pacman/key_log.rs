//! The keys that a batch's games have been given since they started.

use std::collections::VecDeque;

use fliperama::maze::Direction;

/// One row of keys for each step, back to the start of the oldest game. A list for each game would
/// be simpler, but would cost a cache miss for each game in each step.
#[derive(Clone)]
pub struct KeyLog {
    rows: VecDeque<Option<Direction>>,
    /// How many of the last rows belong to each game.
    ages: Vec<usize>,
}

impl KeyLog {
    pub fn new(games: usize) -> Self {
        Self { rows: VecDeque::new(), ages: vec![0; games] }
    }

    /// Adds a row, which has a key for each game, and forgets the rows that no game needs.
    pub fn push(&mut self, row: &[Option<Direction>]) {
        self.rows.extend(row);
        self.ages.iter_mut().for_each(|age| *age += 1);
        let oldest = self.ages.iter().copied().max().unwrap_or(0);
        self.rows.drain(..self.rows.len() - oldest * self.ages.len());
    }

    pub fn restart(&mut self, game: usize) {
        self.ages[game] = 0;
    }

    /// One game's keys, including any that it ignored after it finished.
    pub fn of(&self, game: usize) -> impl Iterator<Item = Option<Direction>> {
        let first_row = self.rows.len() - self.ages[game] * self.ages.len();
        self.rows.range(first_row..).skip(game).step_by(self.ages.len()).copied()
    }
}
