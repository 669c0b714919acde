//! How each game is stored, and what serde shows of it.

mod board_game;
pub(super) mod letter;
pub(super) mod pacman;
pub(super) mod setup;
mod state;
mod vinte_um;
