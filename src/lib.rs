//! Three assignments from Brazilian programming courses, for Rust and for C.
//!
//! | Module | |
//! |---|---|
//! | [`pacman`], on [`maze`] | Pac-Man as a simulation of steps, on random mazes or your own |
//! | [`vinte_um`] | A three-card blackjack: [`Carta`], [`Jogador`] and [`Jogo`] |
//! | [`board_game`], on [`list`] | A circular doubly-linked list, and a game that is played on it |
//! | `record` | Any of the three games saved as JSON, and replayed exactly |
//! | [`svg`] | Pictures of mazes, of games, and of the path in a record |
//!
//! The three games work in the same way. A configuration and a seed make a game. An action returns
//! what happened, or it returns an error and changes nothing. A clone plays on as the original
//! would, unless it is reseeded. The library does no I/O and reads no clock, and a seed gives the
//! same game on every platform and in every release.
//!
//! ```
//! use fliperama::maze::Direction;
//! use fliperama::pacman::{Config, Game};
//!
//! let mut game = Game::new(Config::default(), 42);
//! while !game.step(Some(Direction::Left)).caught() {}
//! println!("{} points in {} steps", game.score(), game.steps());
//! ```
//!
//! # Features
//!
//! `record` and `capi` are on by default. With `default-features = false` the only dependency is `rand`.
//!
//! - `record`: the module of that name, with `serde` and `serde_json`.
//! - `capi`: the C functions of `include/fliperama.h`, with `cbindgen`. It implies `record`.
//! - `rayon`: a [`pacman::Batch`] can use several threads.
//! - `serde`: `Serialize` and `Deserialize` for [`list::CircularList`].

pub mod board_game;
#[cfg(feature = "capi")]
mod ffi;
pub mod list;
pub mod maze;
mod memory;
pub mod pacman;
#[cfg(feature = "record")]
pub mod record;
mod rng;
pub mod svg;
pub mod vinte_um;

pub use vinte_um::{Carta, Jogador, Jogo};

/// Makes the Rust in the manual's pages run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../README.pt-BR.md")]
#[doc = include_str!("../docs/batches.md")]
#[doc = include_str!("../docs/board-game.md")]
#[doc = include_str!("../docs/bots.md")]
#[doc = include_str!("../docs/list.md")]
#[doc = include_str!("../docs/mazes.md")]
#[doc = include_str!("../docs/tournaments.md")]
#[doc = include_str!("../docs/vinte-um.md")]
struct Manual;
