//! What the settings refuse.

use std::fmt;

use super::Config;
use crate::maze::SizeError;

/// A setting that [`Config`] refuses.
///
/// ```
/// use fliperama::pacman::{Config, ConfigError};
///
/// assert_eq!(Config::default().with_monster_speed(0), Err(ConfigError::MonsterSpeed(0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConfigError {
    /// Mazes of this size cannot be generated.
    Size(SizeError),
    /// This is more than [`Config::MAX_MONSTERS`].
    Monsters(usize),
    /// This speed is outside 1 to 100.
    MonsterSpeed(u32),
    /// These points are more than [`Config::MAX_POINTS`].
    Points(u32),
    /// This number of lives is outside 1 to [`Config::MAX_LIVES`].
    Lives(u32),
    /// A number of monsters was given for a maze that has its own.
    MonstersWithMaze,
    /// This duration is outside [`Config::DURATIONS`].
    Duration(u32),
    /// A duration is shorter than a timer of the set-up, which has this many steps left.
    DurationBelowTimer(u32),
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(error) => error.fmt(f),
            Self::Monsters(count) => {
                write!(f, "{count} monsters are too many: the most is {}", Config::MAX_MONSTERS)
            }
            Self::MonsterSpeed(speed) => {
                write!(f, "the monsters' speed must be from 1 to 100 percent, not {speed}")
            }
            Self::Points(points) => {
                write!(f, "{points} points are too many: the most is {}", Config::MAX_POINTS)
            }
            Self::Lives(lives) => {
                write!(f, "the lives must be from 1 to {}, not {lives}", Config::MAX_LIVES)
            }
            Self::MonstersWithMaze => {
                f.write_str("monsters cannot be given with a maze, which has its own")
            }
            Self::Duration(steps) => {
                write!(f, "a duration must be from 1 to 255 steps, not {steps}")
            }
            Self::DurationBelowTimer(steps) => {
                write!(f, "the duration must be at least {steps} steps, which the set-up has left")
            }
        }
    }
}

impl std::error::Error for ConfigError {}
