//! Mazes: their guarantees, text, tiles, paths and pictures, and the `maze` example.

mod builder;
#[cfg(feature = "programs")]
mod command_line;
#[path = "../common/mod.rs"]
mod common;
mod faults;
mod generated;
mod paths;
#[cfg(feature = "record")]
mod pictures;
mod shortcuts;
mod text;
