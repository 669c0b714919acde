//! A position as plain data, which anyone can write or edit.

mod check;

pub use check::SetupError;

use crate::maze::{Direction, Maze, Position};
use crate::pacman::Character;

/// A position of Pac-Man as plain data. It is not checked until
/// [`Config::with_setup`](crate::pacman::Config::with_setup) takes it.
///
/// Get one from [`Setup::new`] or [`Game::setup`](crate::pacman::Game::setup), and change any field. It
/// holds no random numbers: those come from the seed of the game that starts from it.
///
/// ```
/// use fliperama::maze::{Direction, Position};
/// use fliperama::pacman::{Config, Game, Setup};
///
/// let mut setup = Setup::new("%P...G%".parse()?);
/// setup.position = Position::new(3, 0);
/// setup.fruit = vec![Position::new(2, 0)];
/// setup.monsters[0].harmless_steps = 10;
///
/// let mut game = Game::new(Config::default().with_setup(setup.clone())?, 7);
/// assert_eq!(game.setup(), setup);
/// assert!(game.step(Some(Direction::Left)).new_phase());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The maze with all of its fruit. Pac-Man returns to its start when he loses a life.
    pub maze: Maze,
    /// Whether later phases use this maze again, with all of its fruit and a monster on each `G`.
    /// If not, they generate new mazes of its size.
    pub repeats_maze: bool,
    /// The maze's fruit that is not yet eaten. `Game::setup` lists it row by row.
    pub fruit: Vec<Position>,
    /// The phase, counting from 1. It sets the monsters' speed.
    pub phase: u32,
    /// The points so far.
    pub score: u64,
    /// The steps so far.
    pub steps: u64,
    /// The lives left, including the one in play. With 0 the game is over.
    pub lives: u32,
    /// Where Pac-Man is.
    pub position: Position,
    /// The way that he faces, or `None` if he has not moved.
    pub heading: Option<Direction>,
    /// The direction that he will take as soon as it is open.
    pub wanted: Option<Direction>,
    /// For how many of the coming steps he is invincible, up to the game's
    /// [`invincible_duration`](crate::pacman::Config::invincible_duration).
    pub invincible_steps: u32,
    /// For how many steps he has stood still, up to [`STILL_STEPS`](crate::pacman::STILL_STEPS).
    pub still_steps: u32,
    /// The monsters: at most 65,535.
    pub monsters: Vec<MonsterSetup>,
    /// How near the monsters are to their next move, from 0 to 99. Each step adds their speed, and
    /// they move when the sum reaches 100.
    pub monster_credit: u32,
    /// Whether the monsters still have to make their half of a step:
    /// see [`Game::begin_step`](crate::pacman::Game::begin_step).
    pub is_mid_step: bool,
    /// Where the game's count of cleared phases starts. It is 0, except in the game of a bot's line.
    pub(crate) phases_cleared: u32,
}

/// One monster of a [`Setup`].
///
/// ```
/// use fliperama::maze::Position;
/// use fliperama::pacman::{Character, MonsterSetup, Setup};
///
/// let mut setup = Setup::new("%P....%".parse()?);
/// setup.monsters.push(MonsterSetup::new(Position::new(5, 0), Character::Shy));
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MonsterSetup {
    /// The tile that it is on.
    pub position: Position,
    /// The tile that it returns to when Pac-Man loses a life.
    pub start: Position,
    /// The direction of its last move. It turns back only at a dead end.
    pub heading: Option<Direction>,
    /// How it hunts.
    pub character: Character,
    /// For how many of the coming steps it is harmless, up to the game's
    /// [`harmless_duration`](crate::pacman::Config::harmless_duration).
    pub harmless_steps: u32,
}

impl Setup {
    /// The starting position of this maze. It has one life, and later phases use the same maze.
    pub fn new(maze: Maze) -> Self {
        Self::with_fruit_where(maze, |_| true)
    }

    /// As [`new`](Self::new), with only the fruit that `is_left` accepts.
    #[inline]
    pub(crate) fn with_fruit_where(maze: Maze, is_left: impl FnMut(Position) -> bool) -> Self {
        let monster = |(n, start)| MonsterSetup::new(start, Character::of_monster(n));
        Self {
            repeats_maze: true,
            fruit: maze.fruit_where(is_left),
            phase: 1,
            score: 0,
            steps: 0,
            lives: 1,
            position: maze.start(),
            heading: None,
            wanted: None,
            invincible_steps: 0,
            still_steps: 0,
            monsters: maze.monster_starts().enumerate().map(monster).collect(),
            monster_credit: 0,
            is_mid_step: false,
            phases_cleared: 0,
            maze,
        }
    }

    pub(in crate::pacman) fn most_harmless_steps(&self) -> u32 {
        self.monsters.iter().map(|monster| monster.harmless_steps).max().unwrap_or(0)
    }
}

impl MonsterSetup {
    /// A dangerous monster that starts on this tile and has not moved.
    pub fn new(position: Position, character: Character) -> Self {
        Self { position, start: position, heading: None, character, harmless_steps: 0 }
    }
}
