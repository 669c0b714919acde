//! The library as the page sees it: games that take moves, and scenes that are ready to draw.
//!
//! `tsify` declares each scene's type in src/engine/bindings.d.ts, which `make web` writes.

mod best_scores;
mod board_game;
mod boundary;
mod files;
mod form;
mod pacman_frame;
mod pacman_round;
mod pacman_scene;
mod replay;
mod settings;
mod summary;
mod vinte_um;
mod words;
