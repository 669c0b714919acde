//! What a batch refuses.

use std::fmt;

/// Why a [`Batch`](super::Batch) refuses a call. The batch is then unchanged.
///
/// ```
/// use fliperama::pacman::{Batch, BatchError, Config};
///
/// let mut batch = Batch::new(Config::default(), 2, 0)?;
/// assert_eq!(batch.step(&[None]), Err(BatchError::KeyCount { given: 1, needed: 2 }));
/// # Ok::<(), BatchError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BatchError {
    /// A batch needs at least one game.
    NoGames,
    /// There is not enough memory for this many games.
    TooManyGames(usize),
    /// A step needs one key for each game.
    KeyCount {
        /// The number of keys.
        given: usize,
        /// The number of games.
        needed: usize,
    },
    /// The batch has no game of this index.
    NoSuchGame(usize),
    /// The range of seeds is empty.
    NoSeeds,
    /// A limit on steps or phases is 0.
    ZeroLimit,
    /// This number of threads is outside 1 to 256.
    ThreadCount(usize),
    /// More than one thread needs the crate's `rayon` feature.
    ThreadsNotBuilt,
    /// The system refused to start the threads.
    ThreadsDidNotStart,
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGames => f.write_str("a batch needs at least one game"),
            Self::TooManyGames(count) => write!(f, "there is not enough memory for {count} games"),
            Self::KeyCount { given, needed } => {
                write!(f, "one key is needed for each game: {needed}, not {given}")
            }
            Self::NoSuchGame(index) => write!(f, "the batch has no game {index}"),
            Self::NoSeeds => f.write_str("the range of seeds is empty"),
            Self::ZeroLimit => f.write_str("a limit must be at least 1"),
            Self::ThreadCount(count) => {
                write!(f, "the number of threads must be from 1 to 256, not {count}")
            }
            Self::ThreadsNotBuilt => {
                f.write_str("more than one thread needs a library built with the feature `rayon`")
            }
            Self::ThreadsDidNotStart => f.write_str("the system refused to start the threads"),
        }
    }
}

impl std::error::Error for BatchError {}
