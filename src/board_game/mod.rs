//! A board game on a ring of squares, for two to four players.
//!
//! On his turn a player rolls the die, then chooses a direction. Landing on a free square marks it,
//! and landing on his own mark *conquers* the square, which he then owns. A conquest next to a
//! square that he owns adds a new square. A conquest that traps another player's square destroys
//! that square. The player who owns the most squares wins.
//!
//! The board is a [`CircularList`](crate::list::CircularList) that grows and shrinks during play. A
//! move takes the same time on a board of any size. Squares and players are numbered from 1.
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
mod playable;
mod player;
mod report;
mod setup;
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
pub use setup::Setup;
pub use square::Square;
pub use standings::{Criterion, Ending, Outcome, Standing};
pub use turn::{Direction, Event, Move, TurnError};
