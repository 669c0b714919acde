//! The three difficulties, and their names.

use std::fmt;
use std::str::FromStr;

use crate::language::{Explain, Message};

/// A preset for the points, and for the first phase's monsters.
///
/// | | Fruit | Cleared phase | Monsters | Their speed |
/// |---|---|---|---|---|
/// | `Easy` | 1 | 50 | 3 | 40% |
/// | `Normal` | 1 | 100 | 4 | 50% |
/// | `Hard` | 2 | 200 | 5 | 70% |
///
/// ```
/// use fliperama::pacman::{Config, Difficulty};
///
/// assert_eq!(Config::default().with_difficulty(Difficulty::Hard).monsters(), 5);
/// assert_eq!(Difficulty::Hard.to_string(), "hard");
/// assert_eq!("Easy".parse(), Ok(Difficulty::Easy));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Difficulty {
    /// Fewer and slower monsters, and a smaller bonus.
    Easy,
    /// The assignment's scoring.
    #[default]
    Normal,
    /// More and faster monsters, and double points.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        })
    }
}

/// Reads `easy`, `normal`, `hard`, `fácil` or `difícil`, in any letter case, with or without the accent.
impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    fn from_str(name: &str) -> Result<Self, ParseDifficultyError> {
        // Some keyboards give the accent as a character of its own.
        match name.to_lowercase().replace('\u{301}', "").as_str() {
            "easy" | "fácil" | "facil" => Ok(Self::Easy),
            "normal" => Ok(Self::Normal),
            "hard" | "difícil" | "dificil" => Ok(Self::Hard),
            _ => Err(ParseDifficultyError),
        }
    }
}

/// A text is not the name of a [`Difficulty`].
///
/// ```
/// let error = "tough".parse::<fliperama::pacman::Difficulty>().unwrap_err();
/// assert_eq!(error.to_string(), "the difficulty must be easy, normal or hard");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseDifficultyError;

impl Explain for ParseDifficultyError {
    fn message(&self) -> Message {
        message!(
            "a dificuldade deve ser facil, normal ou dificil",
            "the difficulty must be easy, normal or hard"
        )
    }
}

error_in_english!(ParseDifficultyError);
