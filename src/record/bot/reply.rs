//! The line that a bot answers with.

use std::str::FromStr;

use crate::language::{Explain, Message};
use crate::maze::Direction;
use crate::record::games::letter::Letter;
use crate::record::{Note, NoteError};

/// A bot's answer: `U`, `D`, `L` or `R` in either case, or `.` for no new key, and then perhaps a
/// space and a [`Note`]. Spaces around it and a byte-order mark are ignored.
///
/// ```
/// use fliperama::maze::Direction;
/// use fliperama::record::Reply;
///
/// let reply: Reply = r#"L {"say":"fleeing"}"#.parse()?;
/// assert_eq!((reply.key(), reply.note()?.unwrap().say()), (Some(Direction::Left), "fleeing"));
///
/// let reply: Reply = ". {oops".parse()?; // a bad note does not cost the key
/// assert!(reply.key().is_none() && reply.note().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    key: Option<Direction>,
    note: Result<Option<Note>, NoteError>,
}

impl Reply {
    /// The key, or `None` for a dot.
    pub fn key(&self) -> Option<Direction> {
        self.key
    }

    /// The note, if there is one.
    ///
    /// # Errors
    /// If the text after the key is too long or malformed.
    pub fn note(&self) -> Result<Option<&Note>, NoteError> {
        self.note.as_ref().map(Option::as_ref).map_err(NoteError::clone)
    }
}

impl FromStr for Reply {
    type Err = NotAMove;

    fn from_str(line: &str) -> Result<Self, NotAMove> {
        let line = line.trim_start_matches('\u{feff}').trim_ascii();
        let (key, note) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let Letter(key) = key.parse::<char>().or(Err(NotAMove))?.try_into().or(Err(NotAMove))?;
        Ok(Self { key, note: (!note.is_empty()).then(|| note.parse()).transpose() })
    }
}

/// A bot's line does not start with a key.
///
/// ```
/// assert!("left".parse::<fliperama::record::Reply>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotAMove;

impl Explain for NotAMove {
    fn message(&self) -> Message {
        message!(
            "a resposta não é U, D, L, R nem um ponto",
            "the answer is not U, D, L, R or a dot"
        )
    }
}

error_in_english!(NotAMove);
