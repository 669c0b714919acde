//! Playing many seeds with a bot, and the statistics of the results.
//!
//! A [`Trial`] plays games and gives an [`Outcome`] for each. [`Statistics`] sums outcomes up,
//! wherever they were played, and a [`Comparison`] says whether one bot is really ahead of another.
//!
//! ```
//! use fliperama::pacman::trial::Trial;
//! use fliperama::pacman::{Autopilot, Config, Game};
//!
//! let trial = Trial::new(Config::default()).with_max_steps(200);
//! let autopilot = trial.run(1..=10, |_seed| {
//!     let mut autopilot = Autopilot::new();
//!     move |game: &Game| autopilot.choose(game)
//! });
//! let first_exit = trial.run(1..=10, |_seed| |game: &Game| {
//!     game.maze().exits(game.position()).iter().next()
//! });
//! let (low, _high) = autopilot.confidence_interval().unwrap();
//! assert!(low > first_exit.mean_score());
//! ```

mod comparison;
mod ending;
mod fair;
mod outcome;
mod sample;
mod statistics;
mod student;

pub use comparison::Comparison;
pub use ending::Ending;
pub use outcome::Outcome;
pub use statistics::Statistics;

use super::{Config, Game};
use crate::maze::Direction;

/// The settings of some games, and when each of them stops.
///
/// Bots that play one seed meet the same mazes, and none of them sees the real luck.
///
/// ```
/// use fliperama::maze::Direction;
/// use fliperama::pacman::Config;
/// use fliperama::pacman::trial::Trial;
///
/// let trial = Trial::new(Config::default().with_maze("%P..%".parse()?)).with_max_phases(3);
/// let outcome = trial.play(7, |_game| Some(Direction::Right));
/// assert_eq!((outcome.score(), outcome.phases_cleared(), outcome.steps()), (306, 3, 6));
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    config: Config,
    max_steps: u64,
    max_phases: Option<u32>,
}

impl Trial {
    /// The steps after which a game stops, unless [`with_max_steps`](Self::with_max_steps) says
    /// otherwise. Without a limit, a bot that is never caught would play for ever.
    pub const DEFAULT_MAX_STEPS: u64 = 1_000_000;

    /// A trial of games with these settings.
    pub fn new(config: Config) -> Self {
        Self { config, max_steps: Self::DEFAULT_MAX_STEPS, max_phases: None }
    }

    /// Stops each game after this many steps.
    #[must_use]
    pub fn with_max_steps(self, max_steps: u64) -> Self {
        Self { max_steps, ..self }
    }

    /// Stops each game once this many phases are cleared.
    #[must_use]
    pub fn with_max_phases(self, max_phases: u32) -> Self {
        Self { max_phases: Some(max_phases), ..self }
    }

    /// The settings of its games.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Whether a game is over or has reached a limit. Use it in a loop of your own, such as one
    /// that records the game.
    ///
    /// ```
    /// use fliperama::pacman::trial::Trial;
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let trial = Trial::new(Config::default()).with_max_steps(5);
    /// let mut game = Game::new(trial.config().clone(), 7);
    /// while !trial.is_finished(&game) {
    ///     game.step(None);
    /// }
    /// assert_eq!(game.steps(), 5);
    /// ```
    #[inline]
    pub fn is_finished(&self, game: &Game) -> bool {
        self.ending(game).is_some()
    }

    /// How a game has ended, or `None` if it goes on. Only a forfeit cannot be seen in the game.
    ///
    /// ```
    /// use fliperama::pacman::trial::{Ending, Trial};
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let trial = Trial::new(Config::default()).with_max_steps(1);
    /// let mut game = Game::new(trial.config().clone(), 7);
    /// assert_eq!(trial.ending(&game), None);
    /// game.step(None);
    /// assert_eq!(trial.ending(&game), Some(Ending::Stopped));
    /// ```
    #[inline]
    pub fn ending(&self, game: &Game) -> Option<Ending> {
        let so_far = Outcome::of(game);
        if game.is_over() {
            Some(Ending::Caught)
        } else if self.max_phases.is_some_and(|most| so_far.phases_cleared() >= most) {
            Some(Ending::Cleared)
        } else if so_far.steps() >= self.max_steps {
            Some(Ending::Stopped)
        } else {
            None
        }
    }

    /// Plays the game of one seed. Before each step, `bot` sees a copy of the game and gives its key.
    ///
    /// The copy is reseeded with its [`fair_seed`](Game::fair_seed), so a search that clones it does
    /// not learn which turns the monsters will take.
    pub fn play(&self, seed: u64, mut bot: impl FnMut(&Game) -> Option<Direction>) -> Outcome {
        let mut game = Game::new(self.config.clone(), seed);
        let mut shown = game.clone();
        while !self.is_finished(&game) {
            shown.clone_from(&game);
            shown.reseed(game.fair_seed());
            game.step(bot(&shown));
        }
        Outcome::of(&game)
    }

    /// Plays the game of each seed. `new_bot` gets the seed and makes a bot for that game, so that
    /// no game depends on the ones before it.
    ///
    /// ```
    /// use fliperama::pacman::trial::Trial;
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let still = Trial::new(Config::default()).run(0..20, |_seed| |_: &Game| None);
    /// assert_eq!((still.games(), still.mean_score()), (20, 0.0));
    /// ```
    pub fn run<Bot: FnMut(&Game) -> Option<Direction>>(
        &self,
        seeds: impl IntoIterator<Item = u64>,
        mut new_bot: impl FnMut(u64) -> Bot,
    ) -> Statistics {
        seeds.into_iter().map(|seed| self.play(seed, new_bot(seed))).collect()
    }
}
