//! A board game on a ring of squares, for two to four players.
//!
//! On his turn a player rolls the die, then chooses which way round to walk. A free square becomes
//! his mark, and landing on his own mark *conquers* it. A conquest beside his property grows a new
//! square; one that traps another player's square destroys it. Whoever owns most squares wins.
//!
//! The board is a [`CircularList`](crate::list::CircularList) that really grows and shrinks, and a
//! move costs the same whatever its size. Squares and players are numbered from 1.
//!
//! ```
//! use fliperama::board_game::{Config, Game, choose_direction};
//!
//! let mut game = Game::new(Config::default().with_players(3)?, 42);
//! while !game.is_over() {
//!     game.roll()?;
//!     game.move_piece(choose_direction(&game)?)?;
//! }
//! let winner = game.outcome().unwrap().winners().next();
//! assert_eq!(winner, Some(game.standings()[0].player()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod computer;
mod config;
mod dice;
mod game;
mod landing;
mod player;
mod report;
mod square;
mod standings;
mod state;
mod turn;

pub use computer::choose_direction;
pub use config::{Config, ConfigError};
pub use game::Game;
pub use landing::{Change, Effect, Landing};
pub use player::Player;
pub use report::Report;
pub use square::Square;
pub use standings::{Criterion, Ending, Outcome, Standing};
pub use turn::{Direction, Event, Move, TurnError};
