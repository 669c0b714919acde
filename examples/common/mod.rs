//! What the clients share. Each of them uses only a part of it.
#![allow(dead_code)]

pub mod board_game;
pub mod capabilities;
pub mod cli;
pub mod console;
pub mod files;
pub mod job;
pub mod keys;
pub mod lang;
pub mod lines;
pub mod pace;
pub mod pacman;
pub mod painter;
pub mod record_files;
pub mod record_loading;
pub mod signals;
pub mod terminal;
pub mod text;
pub mod vinte_um;
