//! What a step reports.

use std::fmt;

/// What happened in one step. Several things can happen at once.
///
/// ```
/// use fliperama::maze::Direction;
/// use fliperama::pacman::{Config, Game};
///
/// let mut game = Game::new(Config::default().with_maze("%Po%".parse()?), 0);
/// let events = game.step(Some(Direction::Right));
/// assert!(events.ate_special_fruit() && events.new_phase() && !events.caught());
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Events(pub(crate) u32);

impl Events {
    pub(crate) const FRUIT: u32 = 1;
    pub(crate) const SPECIAL_FRUIT: u32 = 2;
    pub(crate) const MADE_HARMLESS: u32 = 4;
    pub(crate) const CAUGHT: u32 = 8;
    pub(crate) const NEW_PHASE: u32 = 16;
    pub(crate) const LOST_LIFE: u32 = 32;

    /// Pac-Man ate a fruit, special or not.
    #[inline]
    pub const fn ate_fruit(self) -> bool {
        self.0 & Self::FRUIT != 0
    }

    /// Pac-Man ate a special fruit.
    #[inline]
    pub const fn ate_special_fruit(self) -> bool {
        self.0 & Self::SPECIAL_FRUIT != 0
    }

    /// At least one monster became harmless.
    #[inline]
    pub const fn made_harmless(self) -> bool {
        self.0 & Self::MADE_HARMLESS != 0
    }

    /// A monster captured Pac-Man on his last life, which ends the game.
    #[inline]
    pub const fn caught(self) -> bool {
        self.0 & Self::CAUGHT != 0
    }

    /// A monster captured Pac-Man while he had a life to spare. Everyone is back at the start.
    #[inline]
    pub const fn lost_life(self) -> bool {
        self.0 & Self::LOST_LIFE != 0
    }

    /// The last fruit was eaten, and the next phase has started.
    #[inline]
    pub const fn new_phase(self) -> bool {
        self.0 & Self::NEW_PHASE != 0
    }

    /// The events as the bits of the C API: 1 for a fruit, 2 for a special fruit, 4 for a monster
    /// made harmless, 8 for caught, 16 for a new phase and 32 for a lost life.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Nothing happened but movement.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Events")
            .field("ate_fruit", &self.ate_fruit())
            .field("ate_special_fruit", &self.ate_special_fruit())
            .field("made_harmless", &self.made_harmless())
            .field("caught", &self.caught())
            .field("lost_life", &self.lost_life())
            .field("new_phase", &self.new_phase())
            .finish()
    }
}
