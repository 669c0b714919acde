//! Games saved as JSON and replayed exactly.
//!
//! A [`Recorder`] wraps any of the three games and remembers its actions. A record holds the
//! configuration, the seed and those actions; reading one plays them again, and checks each of them
//! and the recorded end. Every later release reads the records of this one. A [`Playback`] goes
//! to and fro in one.
//!
//! With this module, each game also implements serde's `Serialize`, which gives all that its players
//! see. That is for bots and pages to read: it has no random numbers, so it cannot replace a record.
//! Pac-Man's is the [line that a bot gets](crate::pacman::Game::to_view). The bot answers with a
//! [`Reply`], and a record can keep its [`Note`]s.
//!
//! ```
//! use fliperama::maze::Direction;
//! use fliperama::pacman::{Config, Game};
//! use fliperama::record::Recorder;
//!
//! let mut recorder = Recorder::<Game>::new(Config::default(), 7);
//! recorder.step(Some(Direction::Left));
//! let json = recorder.to_json()?;
//!
//! let replayed = Recorder::<Game>::from_json(&json)?;
//! assert_eq!(replayed.game(), recorder.game());
//! # Ok::<(), fliperama::record::RecordError>(())
//! ```

mod any;
mod best_scores;
mod bot;
mod error;
mod format;
mod games;
#[doc(hidden)]
pub mod legacy;
mod loader;
mod log;
mod playback;
mod recorder;
mod round;
mod session;

pub use any::Record;
pub use best_scores::BestScores;
pub use bot::note::{Mark, Note, NoteError};
pub use bot::remarks::{Bot, Forfeit};
pub use bot::reply::{NotAMove, Reply};
pub use bot::view::ViewError;
pub use error::RecordError;
pub use format::document::is_record;
pub use loader::Loader;
pub use playback::Playback;
pub use recorder::{Action, Recordable, Recorder};
pub use round::Round;
pub use session::Session;

/// The largest record that is read or written, in bytes: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;
/// The most actions in a record: 16 million, or three weeks of Pac-Man without a pause.
pub const MAX_ACTIONS: usize = 16_000_000;
/// The deepest nesting of arrays and objects in a record.
pub const MAX_DEPTH: usize = 16;
