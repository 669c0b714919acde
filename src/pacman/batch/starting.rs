//! Which games a batch starts: their seeds and their levels.

use super::slot::Start;
use super::{Batch, BatchError, BatchOutcome, Levels};
use crate::pacman::{Config, Observation};

impl Batch {
    /// Gives each game that starts from now on one of these levels, all with the same chance. Its
    /// seed then decides only which level that is, and the monsters' luck. The games in play go on, so
    /// a curriculum can call this at any time. `None` brings back the batch's own mazes.
    ///
    /// # Errors
    /// If a level does not fit, as for [`restart_with`](Self::restart_with).
    pub fn set_levels(&mut self, levels: Option<Levels>) -> Result<(), BatchError> {
        self.check_levels(levels.as_ref(), self.observation())?;
        self.policy.levels = levels;
        Ok(())
    }

    /// Starts all games again: game `i` on `seed + i`.
    pub fn reset(&mut self, seed: u64) {
        for index in 0..self.len() {
            let seed = seed.wrapping_add(index as u64);
            self.start(index, self.policy.start(seed));
        }
    }

    /// Starts one game again, finished or not, and clears its outcome. It plays `seed` or, with
    /// `None`, the next seed of its sequence.
    ///
    /// # Errors
    /// If there is no game of this index.
    pub fn restart(&mut self, index: usize, seed: Option<u64>) -> Result<(), BatchError> {
        let seed = self.next_seed(index, seed)?;
        self.start(index, self.policy.start(seed));
        Ok(())
    }

    /// As [`restart`](Self::restart), but this one game has settings of its own, such as a set-up or
    /// those that [`Levels::config`] gives. [`level`](Self::level) will report `level` for it.
    ///
    /// # Errors
    /// If there is no game of this index, or the settings do not fit the batch's own: their mazes have
    /// another size, or they have more monsters than [`Observation::State`] then shows.
    pub fn restart_with(
        &mut self,
        index: usize,
        seed: Option<u64>,
        config: Config,
        level: Option<u64>,
    ) -> Result<(), BatchError> {
        let seed = self.next_seed(index, seed)?;
        self.check_fit(&config, self.observation())?;
        self.start(index, Start { config, seed, level });
        Ok(())
    }

    /// The seed that the game of this index started from.
    #[inline]
    pub fn seed(&self, index: usize) -> Option<u64> {
        self.slots.get(index).map(|slot| slot.seed)
    }

    /// The level of the game of this index, if it has one.
    #[inline]
    pub fn level(&self, index: usize) -> Option<u64> {
        self.slots.get(index)?.level
    }

    /// For a stored game that has not had a step yet.
    pub(crate) fn set_draws(&mut self, index: usize, draws: crate::pacman::Draws) {
        if let Some(slot) = self.slots.get_mut(index) {
            slot.game.set_draws(draws);
        }
    }

    fn next_seed(&self, index: usize, given: Option<u64>) -> Result<u64, BatchError> {
        let slot = self.slots.get(index).ok_or(BatchError::NoSuchGame(index))?;
        Ok(given.unwrap_or(slot.next_seed()))
    }

    fn start(&mut self, index: usize, start: Start) {
        self.slots[index].restart(start, &mut self.boards[index * self.tiles..][..self.tiles]);
        self.outcomes[index] = BatchOutcome::default();
        self.draw(index);
    }

    pub(super) fn check_levels(
        &self,
        levels: Option<&Levels>,
        observation: Observation,
    ) -> Result<(), BatchError> {
        let Some(levels) = levels else { return Ok(()) };
        let check =
            |level| self.check_fit(&levels.config(&self.policy.config, level)?, observation);
        levels.samples().try_for_each(check)
    }

    /// Whether a game of these settings fits the batch's buffers.
    pub(super) fn check_fit(
        &self,
        config: &Config,
        observation: Observation,
    ) -> Result<(), BatchError> {
        let own = &self.policy.config;
        if config.size() != own.size() {
            return Err(BatchError::MazeSize { given: config.size(), needed: own.size() });
        }
        if observation.len(config) > observation.len(own) {
            let given = config.most_monsters();
            let most = own.most_monsters();
            return Err(BatchError::TooManyMonsters { given, most });
        }
        Ok(())
    }
}
