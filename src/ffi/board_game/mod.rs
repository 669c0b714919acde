//! `board_game` in C.

mod values;

mod config;
mod game;

mod view;
