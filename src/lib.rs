#![doc = include_str!("../README.md")]

pub mod board_game;
#[cfg(feature = "capi")]
mod ffi;
pub mod list;
pub mod maze;
pub mod pacman;
#[cfg(feature = "record")]
pub mod record;
mod rng;
pub mod vinte_um;

pub use vinte_um::{Carta, Jogador, Jogo};

/// Makes the Rust in the manual's pages run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.pt-BR.md")]
#[doc = include_str!("../docs/bots.md")]
#[doc = include_str!("../docs/list.md")]
struct Manual;
