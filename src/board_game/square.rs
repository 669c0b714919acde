//! One square of the board.

use std::fmt;

use super::Player;
use super::player::MAX_PLAYERS;

/// The status of a square. It displays as `.` if free, `a` to `d` if marked, `A` to `D` if owned.
///
/// ```
/// use fliperama::board_game::{Player, Square};
///
/// assert_eq!(Square::Marked(Player::new(2).unwrap()).to_string(), "b");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Nobody has marked it or owns it.
    Free,
    /// This player has marked it. It becomes free if another player lands on it.
    Marked(Player),
    /// This player owns it.
    Owned(Player),
}

impl Square {
    /// The square that displays as this character, if there is one.
    pub fn from_char(character: char) -> Option<Self> {
        let letter = character.to_ascii_uppercase();
        match Player::all(MAX_PLAYERS).find(|player| player.letter() == letter) {
            Some(player) if character == letter => Some(Self::Owned(player)),
            Some(player) => Some(Self::Marked(player)),
            None => (character == '.').then_some(Self::Free),
        }
    }

    pub(crate) fn character(self) -> char {
        match self {
            Self::Free => '.',
            Self::Marked(player) => player.letter().to_ascii_lowercase(),
            Self::Owned(player) => player.letter(),
        }
    }

    /// The player who has marked it or owns it, or `None` if it is free.
    pub fn holder(self) -> Option<Player> {
        match self {
            Self::Free => None,
            Self::Marked(player) | Self::Owned(player) => Some(player),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.character().fmt(f)
    }
}
