//! The terminal and the signals. A program uses the [`screen`] or the [`console`], never both.

pub mod capabilities;
pub mod console;
mod job;
pub mod keys;
pub mod labels;
pub mod pace;
pub mod screen;
pub mod signals;
pub mod theme;
