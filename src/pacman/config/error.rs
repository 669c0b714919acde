//! What the settings refuse.

use super::Config;
use crate::language::{Explain, Message};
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
    /// This speed is outside 1 to 100 percent.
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

impl Explain for ConfigError {
    fn message(&self) -> Message {
        let most_monsters = Config::MAX_MONSTERS;
        let most_points = Config::MAX_POINTS;
        let most_lives = Config::MAX_LIVES;
        let fastest = Config::MONSTER_SPEEDS.end();
        let longest = Config::DURATIONS.end();
        match self {
            Self::Size(error) => error.message(),
            Self::Monsters(count) => message!(
                "{count} monstros são demais: o máximo é {most_monsters}",
                "{count} monsters are too many: the most is {most_monsters}"
            ),
            Self::MonsterSpeed(speed) => message!(
                "a velocidade dos monstros vai de 1 a {fastest} por cento, e não {speed}",
                "the monsters' speed must be from 1 to {fastest} percent, not {speed}"
            ),
            Self::Points(points) => message!(
                "{points} pontos são demais: o máximo é {most_points}",
                "{points} points are too many: the most is {most_points}"
            ),
            Self::Lives(lives) => message!(
                "as vidas vão de 1 a {most_lives}, e não {lives}",
                "the lives must be from 1 to {most_lives}, not {lives}"
            ),
            Self::MonstersWithMaze => message!(
                "não se escolhem os monstros de um labirinto que já tem os seus",
                "monsters cannot be given with a maze, which has its own"
            ),
            Self::Duration(steps) => message!(
                "uma duração vai de 1 a {longest} passos, e não {steps}",
                "a duration must be from 1 to {longest} steps, not {steps}"
            ),
            Self::DurationBelowTimer(steps) => message!(
                "a duração deve ser de pelo menos {steps} passos, que a posição ainda tem",
                "the duration must be at least {steps} steps, which the set-up has left"
            ),
        }
    }
}

error_in_english!(ConfigError);
