//! Records: the document that all games share, Pac-Man's part of it, and `replay`.

mod bots;
#[path = "../common/mod.rs"]
mod common;
mod document;
mod limits;
mod older_formats;
mod pacman;
mod playback;
#[cfg(feature = "programs")]
mod replay;

/// A version 1 record of each game, which every release must read.
const KEPT: [&str; 3] = [
    include_str!("../records/pacman.json"),
    include_str!("../records/vinte_um.json"),
    include_str!("../records/board_game.json"),
];
