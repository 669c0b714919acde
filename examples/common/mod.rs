//! What the clients share. Each of them uses only a part of it.
#![allow(dead_code)]

pub mod board_game;
pub mod capabilities;
pub mod cli;
pub mod console;
pub mod files;
pub mod lang;
pub mod pacman;
pub mod record_files;
pub mod vinte_um;
