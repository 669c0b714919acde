//! Three assignments from Brazilian programming courses, for Rust and for C.
//!
//! | Module | |
//! |---|---|
//! | [`pacman`], on [`maze`] | Pac-Man as a simulation of steps, on random mazes or your own |
//! | [`vinte_um`] | A three-card blackjack: [`Carta`], [`Jogador`] and [`Jogo`] |
//! | [`board_game`], on [`list`] | A circular doubly-linked list, and a game that is played on it |
//! | [`settings`] | Each game's settings by name, as flags, addresses and records give them |
//! | `record` | Any of the three games saved as JSON, and replayed exactly |
//! | [`words`] | What the games say, in Portuguese and in English |
//! | [`svg`] | Pictures of mazes, of the three games, and of the path in a record |
//! | `text` | A file's bytes as text, whatever its encoding |
//! | `programs` | The `fliperama` command |
//!
//! The three games work in the same way, which [`Playable`] describes. A configuration and a seed
//! make a game. An action returns what happened, or it returns an error and changes nothing. A clone
//! plays on as the original would, unless it is reseeded. Only `programs` does I/O or reads a clock,
//! and a seed gives the same game on every platform.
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
//! `record`, `capi` and `programs` are on by default. With `default-features = false` the only
//! dependency is `rand`.
//!
//! - `record`: the module of that name, with `serde` and `serde_json`.
//! - `capi`: the C functions of `include/fliperama.h`, with `cbindgen`. It implies `record`.
//! - `programs`: the module of that name, on Unix and Windows. It implies `record` and `text`.
//! - `text`: the module of that name, with `chardetng` and `encoding_rs`.
//! - `rayon`: a [`pacman::Batch`] can use several threads.
//! - `serde`: `Serialize` and `Deserialize` for [`list::CircularList`].

// The engine does not know the layers above it, so without them some of its items go unused.
#![cfg_attr(not(feature = "capi"), allow(dead_code, unused_imports))]

// The programs name the library as a client outside it would.
extern crate self as fliperama;

#[macro_use]
mod language;

pub mod board_game;
#[cfg(feature = "capi")]
mod ffi;
pub mod list;
pub mod maze;
mod memory;
pub mod pacman;
mod playable;
#[cfg(all(feature = "programs", any(unix, windows)))]
pub mod programs;
#[cfg(feature = "record")]
pub mod record;
mod rng;
pub mod settings;
pub mod svg;
#[cfg(feature = "text")]
pub mod text;
pub mod vinte_um;
pub mod words;

pub use playable::{Moves, Playable};
pub use vinte_um::{Carta, Jogador, Jogo};

/// Makes the Rust in the manual's pages run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/README.pt-BR.md")]
#[doc = include_str!("../docs/mazes.md")]
#[doc = include_str!("../docs/reinforcement-learning.md")]
#[doc = include_str!("../docs/rust.md")]
struct Manual;
