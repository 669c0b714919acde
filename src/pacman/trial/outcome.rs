//! How one game went.

use crate::pacman::Game;

/// The result of one finished game.
///
/// ```
/// use fliperama::pacman::trial::Outcome;
/// use fliperama::pacman::{Config, Game};
///
/// let mut game = Game::new(Config::default(), 7);
/// game.step(None);
/// assert_eq!(Outcome::of(&game), Outcome::new(0, 0, 1));
/// assert!(Outcome::of(&game).with_forfeit().is_forfeit());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    score: u64,
    phases_cleared: u32,
    steps: u64,
    is_forfeit: bool,
}

impl Outcome {
    /// Makes an outcome from its figures: for example, those of a game on another machine.
    pub fn new(score: u64, phases_cleared: u32, steps: u64) -> Self {
        Self { score, phases_cleared, steps, is_forfeit: false }
    }

    /// The outcome of a game in its current state. If it started from a
    /// [`Setup`](crate::pacman::Setup), the phases and the steps are counted from there. The score
    /// is the game's own, so it includes the set-up's points.
    #[inline]
    pub fn of(game: &Game) -> Self {
        let Some(setup) = game.config().setup() else {
            return Self::new(game.score(), game.phases_cleared(), game.steps());
        };
        let phases_cleared = game.phases_cleared() - setup.phases_cleared;
        Self::new(game.score(), phases_cleared, game.steps().wrapping_sub(setup.steps))
    }

    /// Marks the game as ended by a fault of the bot, such as a crash. Its points still count, as
    /// they would if Pac-Man had been caught at that moment.
    #[must_use]
    pub fn with_forfeit(self) -> Self {
        Self { is_forfeit: true, ..self }
    }

    /// The final score.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// How many phases were cleared.
    pub fn phases_cleared(&self) -> u32 {
        self.phases_cleared
    }

    /// How many steps were played.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether the bot [forfeited](Self::with_forfeit) the game.
    pub fn is_forfeit(&self) -> bool {
        self.is_forfeit
    }
}
