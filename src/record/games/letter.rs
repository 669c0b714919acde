//! A key as one character, in a record's actions and in both directions of the bots' protocol.

use serde::{Deserialize, Serialize};

use crate::maze::Direction;

/// A direction's letter, or a dot for none.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub(in crate::record) struct Letter(pub(in crate::record) Option<Direction>);

impl TryFrom<char> for Letter {
    type Error = String;

    fn try_from(letter: char) -> Result<Self, String> {
        match Direction::from_letter(letter) {
            None if letter != '.' => Err(format!("{letter:?} is not U, D, L, R or a dot")),
            direction => Ok(Self(direction)),
        }
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.0.map_or('.', Direction::letter)
    }
}
