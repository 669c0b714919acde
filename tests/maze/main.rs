//! Mazes: their guarantees, their text, their paths, and the `maze` example.

#[cfg(feature = "record")]
mod command_line;
#[path = "../common/mod.rs"]
mod common;
mod drawn;
mod paths;
mod text;
