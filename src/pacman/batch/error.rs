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
    /// A limit on steps or phases is 0.
    ZeroLimit,
    /// This number of threads is outside 1 to 256.
    ThreadCount(usize),
    /// More than one thread needs the crate's `rayon` feature.
    ThreadsNotBuilt,
    /// The system refused to start the threads.
    ThreadsDidNotStart,
    /// A set of levels is empty.
    NoLevels,
    /// The list of mazes has none of this index.
    NoSuchLevel(u64),
    /// A level is a seed, and mazes of the batch's size cannot be generated.
    CannotGenerate,
    /// All the mazes of a batch have one size.
    MazeSize {
        /// The maze's width and height.
        given: (usize, usize),
        /// The batch's.
        needed: (usize, usize),
    },
    /// The state has room only for the monsters of the batch's own settings.
    TooManyMonsters {
        /// The most monsters that the game can have.
        given: usize,
        /// The most that the state shows.
        most: usize,
    },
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
            Self::ZeroLimit => f.write_str("a limit must be at least 1"),
            Self::ThreadCount(count) => {
                write!(f, "the number of threads must be from 1 to 256, not {count}")
            }
            Self::ThreadsNotBuilt => {
                f.write_str("more than one thread needs a library built with the feature `rayon`")
            }
            Self::ThreadsDidNotStart => f.write_str("the system refused to start the threads"),
            Self::NoLevels => f.write_str("the set of levels is empty"),
            Self::NoSuchLevel(level) => write!(f, "the list of mazes has no level {level}"),
            Self::CannotGenerate => {
                f.write_str("a level cannot be a seed, since these mazes are too small to generate")
            }
            Self::MazeSize { given: (width, height), needed } => {
                write!(f, "every maze must be {}x{}, not {width}x{height}", needed.0, needed.1)
            }
            Self::TooManyMonsters { given, most } => {
                write!(f, "{given} monsters are too many: the state has room for {most}")
            }
        }
    }
}

impl std::error::Error for BatchError {}
