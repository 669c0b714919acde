//! Mazes: their guarantees, their text, their paths, and the `maze` example.

mod builder;
#[cfg(feature = "record")]
mod command_line;
#[path = "../common/mod.rs"]
mod common;
mod drawn;
mod faults;
mod paths;
#[cfg(feature = "record")]
mod pictures;
mod text;
