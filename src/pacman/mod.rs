//! Pac-Man as a simulation that advances one [`step`](Game::step) at a time.
//!
//! The game keeps no clock and draws nothing. A client calls `step` at its own pace with the key
//! pressed, if any, and draws what the accessors report. A bot calls it as fast as it likes.
//!
//! | To | Use |
//! |---|---|
//! | Write a client | [`Controller`], [`Game::write_board`], [`Game::capture`] |
//! | Search | [`Game::state_key`], [`Setup`], [`Game::begin_step`], [`Game::monster_moves`] |
//! | Train an agent | [`Batch`], [`Observation`], [`Levels`] |
//! | Score a bot | [`trial`] |
//!
//! ```
//! use fliperama::pacman::{Autopilot, Config, Game};
//!
//! let mut game = Game::new(Config::default(), 7);
//! let mut autopilot = Autopilot::new();
//! while game.score() < 100 && !game.is_over() {
//!     game.step(autopilot.choose(&game));
//! }
//! assert_eq!(game.fruit_left(), game.maze().fruit_count() - 100);
//! ```

mod autopilot;
mod batch;
mod board;
mod config;
mod controller;
mod engine;
mod game;
mod monster;
mod search;
pub mod trial;

pub use autopilot::Autopilot;
pub use batch::{Batch, BatchError, BatchOutcome, Levels};
pub use board::{BufferTooSmall, Observation, TileCode};
pub use config::{
    Config, ConfigError, Difficulty, MonsterSetup, ParseDifficultyError, Setup, SetupError,
};
pub use controller::{Controller, Mode};
pub(crate) use game::checkpoints::Checkpoints;
pub use game::{Capture, Events, Game, GameOver};
pub(crate) use monster::hunt::Draws;
pub use monster::scent::STILL_STEPS;
pub use monster::{Character, Monster};
pub use search::{FinishStepError, MonsterMoves, StateKey};

/// The pace that the game is balanced for when a person plays it.
pub const STEPS_PER_SECOND: u32 = 8;
/// The default [`Config::invincible_duration`].
pub const INVINCIBLE_STEPS: u32 = 64;
/// With this many invincible steps left, a client should warn that they are running out.
pub const WARNING_STEPS: u32 = 16;
/// The default [`Config::harmless_duration`].
pub const HARMLESS_STEPS: u32 = 96;
/// The first phase with the most and fastest monsters. Later phases are as hard as this one.
pub const HARDEST_PHASE: u32 = 16;

const MAX_LIVES: u32 = 9;
