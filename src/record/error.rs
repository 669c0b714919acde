//! Why a record is refused.

use std::fmt;

/// Why a record cannot be read or written.
///
/// ```
/// use fliperama::record::{Record, RecordError};
///
/// assert_eq!(Record::from_json(r#"{"format": "#).unwrap_err(), RecordError::Truncated);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// It is larger than [`MAX_BYTES`](super::MAX_BYTES) or [`MAX_ACTIONS`](super::MAX_ACTIONS).
    TooLarge,
    /// It is nested deeper than [`MAX_DEPTH`](super::MAX_DEPTH).
    TooDeep,
    /// The text ends before the record does.
    Truncated,
    /// It is some other kind of file; the text says why.
    NotARecord(String),
    /// It was written in this format version, which a later release introduced.
    NewerFormat(u64),
    /// It was played under this version of the rules, which a later release introduced.
    NewerRules(u64),
    /// It is a record of this other game.
    OtherGame(String),
    /// A field is missing or has a value that is not allowed; the text says which.
    Malformed(String),
    /// An action is unknown, or breaks the rules.
    #[non_exhaustive]
    IllegalAction {
        /// Which action, counting from 1.
        number: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The actions do not lead to the recorded end.
    #[non_exhaustive]
    WrongEnd {
        /// The end in the record, as JSON.
        recorded: String,
        /// The end that the actions lead to, as JSON.
        replayed: String,
    },
    /// Replaying it would exceed the limit on monster moves, which a [`Loader`](super::Loader) can raise.
    #[non_exhaustive]
    TooManyMonsterMoves {
        /// Its steps times its monsters, and any other work that has been counted.
        moves: u64,
        /// The limit.
        limit: u64,
    },
    /// There is not enough memory for it.
    OutOfMemory,
    /// The [`Loader`](super::Loader)'s report of progress asked it to stop.
    Stopped,
}

impl RecordError {
    /// The causes of [`NotARecord`](Self::NotARecord) that `words` tells apart.
    pub(crate) const EMPTY: &str = "it is empty";
    pub(crate) const BAD_JSON: &str = "it is not valid JSON";
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(
                f,
                "the record is too large: the limits are {} MiB and {} actions",
                super::MAX_BYTES >> 20,
                super::MAX_ACTIONS
            ),
            Self::TooDeep => {
                write!(f, "the record is nested more than {} levels deep", super::MAX_DEPTH)
            }
            Self::Truncated => f.write_str("the record is cut short: the text ends before it does"),
            Self::NotARecord(cause) => write!(f, "not a fliperama record: {cause}"),
            Self::NewerFormat(version) => {
                write!(f, "the record has format version {version}, and needs a newer fliperama")
            }
            Self::NewerRules(version) => {
                write!(f, "the record has rules version {version}, and needs a newer fliperama")
            }
            Self::OtherGame(game) => write!(f, "the record is of another game: {game:?}"),
            Self::Malformed(cause) => write!(f, "the record is damaged: {cause}"),
            Self::IllegalAction { number, cause } => {
                write!(f, "action {number} of the record is illegal: {cause}")
            }
            Self::WrongEnd { recorded, replayed } => write!(
                f,
                "the actions miss the recorded end: they lead to {replayed}, not to {recorded}"
            ),
            Self::TooManyMonsterMoves { moves, limit } => write!(
                f,
                "the record costs at least {moves} monster moves, and the limit is {limit}"
            ),
            Self::Stopped => f.write_str("the load was stopped"),
            Self::OutOfMemory => f.write_str("there is not enough memory for the record"),
        }
    }
}

impl std::error::Error for RecordError {}
