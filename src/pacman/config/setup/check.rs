//! What makes a set-up impossible.

use std::ops::RangeInclusive;

use super::Setup;
use crate::language::{Explain, Message};
use crate::maze::{Position, SizeError};
use crate::pacman::config::Durations;
use crate::pacman::{MAX_LIVES, STILL_STEPS};

/// Why [`Config::with_setup`](crate::pacman::Config::with_setup) refuses a [`Setup`].
///
/// ```
/// use fliperama::maze::Position;
/// use fliperama::pacman::{Config, Setup};
///
/// let mut setup = Setup::new("%P.G%".parse()?);
/// setup.monsters[0].position = Position::new(0, 0);
/// let error = Config::default().with_setup(setup).unwrap_err();
/// assert_eq!(error.to_string(), "monster 0 is placed on (0, 0), which is not a floor tile");
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// Pac-Man is on a wall, or outside the maze.
    PacmanOffFloor(Position),
    /// No path leads from Pac-Man's tile to the maze's start and fruit.
    PacmanWalledIn(Position),
    /// A monster, or its start, is on a wall or outside the maze.
    MonsterOffFloor {
        /// The monster's index.
        monster: usize,
        /// The tile.
        position: Position,
    },
    /// The fruit that is left includes a tile on which the maze has none.
    NoSuchFruit(Position),
    /// A number is outside its range.
    OutOfRange {
        /// The name of the field.
        field: &'static str,
        /// The monster's index, if the field is a monster's.
        monster: Option<usize>,
        /// The number that was given.
        value: u32,
        /// The numbers that are allowed.
        range: RangeInclusive<u32>,
    },
    /// There are more than 65,535 monsters.
    TooManyMonsters(usize),
    /// A game with no lives cannot be in the middle of a step.
    MidStepAfterEnd,
    /// The maze is not repeated, and mazes of its size cannot be generated.
    Size(SizeError),
}

impl Setup {
    /// The same position with its fruit in reading order, if it is possible.
    pub(in crate::pacman) fn checked(mut self, durations: Durations) -> Result<Self, SetupError> {
        self.check_numbers(durations)?;
        self.check_tiles()?;
        self.check_and_sort_fruit()?;
        Ok(self)
    }

    /// A large maze has many thousands of fruits, so one pass checks them and sees if they need sorting.
    fn check_and_sort_fruit(&mut self) -> Result<(), SetupError> {
        let mut is_in_order = true;
        let mut previous = None;
        for &position in &self.fruit {
            let spot = self.maze.spot(position).filter(|&spot| self.maze.has_fruit(spot));
            let Some(spot) = spot else { return Err(SetupError::NoSuchFruit(position)) };
            is_in_order &= previous < Some(spot);
            previous = Some(spot);
        }
        if !is_in_order {
            self.fruit.sort_unstable();
            self.fruit.dedup();
        }
        Ok(())
    }

    fn check_numbers(&self, durations: Durations) -> Result<(), SetupError> {
        let within = |field, monster, value, range: RangeInclusive<u32>| {
            let is_within = range.contains(&value);
            is_within.then_some(()).ok_or(SetupError::OutOfRange { field, monster, value, range })
        };
        within("phase", None, self.phase, 1..=u32::MAX)?;
        within("lives", None, self.lives, 0..=MAX_LIVES)?;
        within("invincible_steps", None, self.invincible_steps, 0..=durations.invincible.into())?;
        within("still_steps", None, self.still_steps, 0..=STILL_STEPS)?;
        within("monster_credit", None, self.monster_credit, 0..=99)?;
        for (index, monster) in self.monsters.iter().enumerate() {
            within(
                "harmless_steps",
                Some(index),
                monster.harmless_steps,
                0..=durations.harmless.into(),
            )?;
        }
        if self.monsters.len() > u16::MAX.into() {
            return Err(SetupError::TooManyMonsters(self.monsters.len()));
        }
        if self.is_mid_step && self.lives == 0 { Err(SetupError::MidStepAfterEnd) } else { Ok(()) }
    }

    fn check_tiles(&self) -> Result<(), SetupError> {
        let maze = &self.maze;
        let is_floor = |position| maze.floor_spot(position).is_some();
        let Some(pacman) = maze.floor_spot(self.position) else {
            return Err(SetupError::PacmanOffFloor(self.position));
        };
        // A maze's start is joined to all of its fruit, so a path to any fruit will do.
        if maze.search_nearest(pacman, |spot| maze.has_fruit(spot)).is_none() {
            return Err(SetupError::PacmanWalledIn(self.position));
        }
        for (monster, it) in self.monsters.iter().enumerate() {
            if let Some(position) = [it.position, it.start].into_iter().find(|&at| !is_floor(at)) {
                return Err(SetupError::MonsterOffFloor { monster, position });
            }
        }
        Ok(())
    }
}

impl Explain for SetupError {
    fn message(&self) -> Message {
        let most_monsters = u16::MAX;
        match self {
            Self::PacmanOffFloor(at) => message!(
                "o Pac-Man foi posto em {at}, que não é uma casa de chão",
                "Pac-Man is placed on {at}, which is not a floor tile"
            ),
            Self::PacmanWalledIn(at) => message!(
                "o Pac-Man foi posto em {at}, de onde não se chega às frutas",
                "Pac-Man is placed on {at}, from where no path leads to the fruit"
            ),
            Self::MonsterOffFloor { monster, position } => message!(
                "o monstro {monster} foi posto em {position}, que não é uma casa de chão",
                "monster {monster} is placed on {position}, which is not a floor tile"
            ),
            Self::NoSuchFruit(at) => message!(
                "resta uma fruta em {at}, onde o labirinto não tem nenhuma",
                "a fruit is left on {at}, where the maze has none"
            ),
            Self::OutOfRange { field, monster, value, range } => {
                let owner = match monster {
                    Some(index) => message!(" do monstro {index}", " of monster {index}"),
                    None => message!("", ""),
                };
                let least = range.start();
                let most = range.end();
                message!(
                    "{field}{owner} vai de {least} a {most}, e não {value}",
                    "{field}{owner} must be from {least} to {most}, not {value}",
                    owner = owner
                )
            }
            Self::TooManyMonsters(count) => message!(
                "{count} monstros são demais: o máximo é {most_monsters}",
                "{count} monsters are too many: the most is {most_monsters}"
            ),
            Self::MidStepAfterEnd => message!(
                "um jogo sem vidas não pode estar no meio de um passo",
                "a game with no lives cannot be in the middle of a step"
            ),
            Self::Size(error) => message!(
                "este labirinto exige repeats_maze: {error}",
                "repeats_maze must be true for this maze: {error}",
                error = error
            ),
        }
    }
}

error_in_english!(SetupError);
