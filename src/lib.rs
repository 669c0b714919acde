//! Three programming-course games.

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
