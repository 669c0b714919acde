//! Games saved as JSON and replayed exactly.

mod board_game;
mod document;
mod error;
mod json;
mod pacman;
mod recorder;
mod vinte_um;

pub use error::RecordError;
pub use pacman::GameOver;
pub use recorder::{Action, Recordable, Recorder};

/// The largest record that is read or written, in bytes: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;
/// The most actions in a record: 16 million, or three weeks of Pac-Man without a pause.
pub const MAX_ACTIONS: usize = 16_000_000;
/// The deepest nesting of arrays and objects in a record.
pub const MAX_DEPTH: usize = 16;
