//! What a batch shows of its games.

use super::observer::Observer;
use super::{Batch, BatchError};
use crate::memory::has_room_for;
use crate::pacman::board::{room, window_side};
use crate::pacman::{BufferTooSmall, Game, Observation, TileCode};

impl Batch {
    /// Every game's board, as [`Game::write_board`] gives it, one after another.
    ///
    /// No method moves or resizes this buffer. The C and Python bindings rely on that.
    #[inline]
    pub fn boards(&self) -> &[u8] {
        &self.boards
    }

    /// Chooses what [`observations`](Self::observations) holds. At first that is the boards.
    ///
    /// ```
    /// use fliperama::pacman::{Batch, Config, Observation};
    ///
    /// let mut batch = Batch::new(Config::default(), 2, 7)?;
    /// batch.set_observation(Observation::Radar)?;
    /// batch.step(&[None, None])?;
    /// assert_eq!(batch.observations().len(), 2 * 440);
    /// # Ok::<(), fliperama::pacman::BatchError>(())
    /// ```
    ///
    /// # Errors
    /// If there is not enough memory, or a game or a level has more monsters than the state shows.
    pub fn set_observation(&mut self, observation: Observation) -> Result<(), BatchError> {
        self.slots.iter().try_for_each(|slot| self.check_fit(slot.game.config(), observation))?;
        self.check_levels(self.policy.levels.as_ref(), observation)?;
        let length = observation.len(&self.policy.config);
        let each = Observer::memory_per_game(observation, &self.policy.config);
        if !has_room_for(each.saturating_mul(self.len())) {
            return Err(BatchError::TooManyGames(self.len()));
        }
        self.observer = (observation != Observation::Board)
            .then(|| Observer::new(observation, length, self.len()));
        (0..self.len()).for_each(|index| self.draw(index));
        Ok(())
    }

    /// Every game's observation, one after another. Each has the [length](Observation::len) that the
    /// batch's own settings give. Every step and restart updates them.
    ///
    /// Only [`set_observation`](Self::set_observation) moves or resizes this buffer. The C and
    /// Python bindings rely on that.
    #[inline]
    pub fn observations(&self) -> &[u8] {
        self.observer.as_ref().map_or(&self.boards, |observer| &observer.bytes)
    }

    /// Writes every game's planes, as [`Game::write_planes`] gives them, one after another.
    ///
    /// # Errors
    /// If the buffer is too short. Nothing is then written.
    pub fn write_planes(&self, buffer: &mut [u8]) -> Result<(), BufferTooSmall> {
        self.write_each(TileCode::COUNT * self.tiles, buffer, Game::fill_planes)
    }

    /// Writes every game's window, as [`Game::write_window`] gives it, one after another.
    ///
    /// # Errors
    /// If the buffer is too short. Nothing is then written.
    pub fn write_windows(&self, radius: u8, buffer: &mut [u8]) -> Result<(), BufferTooSmall> {
        let fill = |game: &Game, window: &mut [u8]| game.fill_window(radius, window);
        self.write_each(window_side(radius).pow(2), buffer, fill)
    }

    fn write_each(
        &self,
        length: usize,
        buffer: &mut [u8],
        fill: impl Fn(&Game, &mut [u8]) + Sync,
    ) -> Result<(), BufferTooSmall> {
        let buffer = room(buffer, length.saturating_mul(self.len()))?;
        let share = self.threads.share(self.len());
        let shares = self.slots.chunks(share).zip(buffer.chunks_mut(share * length));
        self.threads.run(shares, |(slots, buffer)| {
            let games = slots.iter().zip(buffer.chunks_exact_mut(length));
            games.for_each(|(slot, part)| fill(&slot.game, part));
        });
        Ok(())
    }

    pub(super) fn observation(&self) -> Observation {
        self.observer.as_ref().map_or(Observation::Board, |observer| observer.observation)
    }

    /// Writes one game's observation afresh.
    pub(super) fn draw(&mut self, index: usize) {
        if let Some(observer) = &mut self.observer {
            let board = &self.boards[index * self.tiles..][..self.tiles];
            observer.draw(index, &self.slots[index].game, board);
        }
    }
}
