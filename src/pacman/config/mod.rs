//! The settings of a game.

mod difficulty;
mod error;
mod setup;

pub use difficulty::{Difficulty, ParseDifficultyError};
pub use error::ConfigError;
pub use setup::{MonsterSetup, Setup, SetupError};

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::maze::{Maze, Size};
use crate::pacman::engine::field::Field;
use crate::pacman::{HARDEST_PHASE, HARMLESS_STEPS, INVINCIBLE_STEPS, MAX_LIVES};
use crate::rng::Rng;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mazes {
    Generated(Size),
    Fixed(Arc<Field>),
}

/// The settings of a game, always valid. The default is the assignment's: normal, on 40x40 mazes.
///
/// ```
/// use fliperama::pacman::{Config, Difficulty, Game};
///
/// let config = Config::default()
///     .with_difficulty(Difficulty::Easy)
///     .with_size(28, 31)?
///     .with_monsters(2)?;
/// assert_eq!(Game::new(config, 1).monsters().len(), 2);
/// # Ok::<(), fliperama::pacman::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Config {
    pub(super) mazes: Mazes,
    preset: Preset,
    lives: u32,
    pub(super) durations: Durations,
    maze_seed: Option<u64>,
    setup: Option<Arc<Setup>>,
}

/// The steps that each timer starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Durations {
    pub(crate) invincible: u8,
    pub(crate) harmless: u8,
}

/// What a [`Difficulty`] sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Preset {
    fruit_points: u32,
    phase_bonus: u32,
    monsters: usize,
    monster_speed: u32,
}

impl Preset {
    fn differences_from(self, other: Self) -> usize {
        let differ = [
            self.fruit_points != other.fruit_points,
            self.phase_bonus != other.phase_bonus,
            self.monsters != other.monsters,
            self.monster_speed != other.monster_speed,
        ];
        differ.into_iter().filter(|&differs| differs).count()
    }

    #[inline]
    fn of(difficulty: Difficulty) -> Self {
        let (fruit_points, phase_bonus, monsters, monster_speed) = match difficulty {
            Difficulty::Easy => (1, 50, 3, 40),
            Difficulty::Normal => (1, 100, 4, 50),
            Difficulty::Hard => (2, 200, 5, 70),
        };
        Self { fruit_points, phase_bonus, monsters, monster_speed }
    }
}

impl Default for Config {
    #[inline]
    fn default() -> Self {
        Self {
            mazes: Mazes::Generated(Size::STANDARD),
            preset: Preset::of(Difficulty::Normal),
            lives: 1,
            durations: Durations {
                invincible: INVINCIBLE_STEPS as u8,
                harmless: HARMLESS_STEPS as u8,
            },
            maze_seed: None,
            setup: None,
        }
    }
}

impl Config {
    /// The most monsters that the first phase can be given.
    pub const MAX_MONSTERS: usize = 32;
    /// The most points for one fruit or one phase. It keeps a record's score exact as a double.
    pub const MAX_POINTS: u32 = 1_000_000;
    /// The most lives that Pac-Man can be given.
    pub const MAX_LIVES: u32 = MAX_LIVES;
    /// The speeds that the monsters can be given, as percentages of Pac-Man's.
    pub(crate) const MONSTER_SPEEDS: RangeInclusive<u32> = 1..=100;
    /// For how many steps Pac-Man can be made invincible, or a monster harmless.
    pub const DURATIONS: RangeInclusive<u32> = 1..=255;

    /// Sets the points, the monsters and their speed together, so call it before their own setters.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { preset: Preset::of(difficulty), ..self }
    }

    /// Generates a new maze of this size for each phase. It replaces [`with_maze`](Self::with_maze)
    /// and [`with_setup`](Self::with_setup).
    ///
    /// # Errors
    /// If the width or the height is outside 15 to 256.
    pub fn with_size(self, width: usize, height: usize) -> Result<Self, ConfigError> {
        let size = Size::new(width, height).map_err(ConfigError::Size)?;
        Ok(Self { mazes: Mazes::Generated(size), ..self.without_setup() })
    }

    /// Plays every phase on this maze, with one monster on each of its marks. It replaces
    /// [`with_size`](Self::with_size), [`with_monsters`](Self::with_monsters) and
    /// [`with_setup`](Self::with_setup).
    #[must_use]
    pub fn with_maze(self, maze: Maze) -> Self {
        Self { mazes: Mazes::Fixed(Arc::new(Field::new(maze))), ..self.without_setup() }
    }

    /// Starts every game from this position. This is the one place where a [`Setup`] is checked.
    ///
    /// The set-up decides the maze, the monsters and the lives. The other settings still give the
    /// points, the durations, the monsters' speed, and the number of monsters on later generated
    /// mazes. Set the durations first, since no timer of the set-up may exceed them. A later
    /// `with_size` or `with_maze` removes the set-up, but keeps its number of lives.
    ///
    /// # Errors
    /// If the position is impossible. The error names the cause.
    pub fn with_setup(self, setup: Setup) -> Result<Self, SetupError> {
        let setup = setup.checked(self.durations)?;
        let mazes = if setup.repeats_maze {
            Mazes::Fixed(Arc::new(Field::new(setup.maze.clone())))
        } else {
            let size = Size::new(setup.maze.width(), setup.maze.height());
            Mazes::Generated(size.map_err(SetupError::Size)?)
        };
        Ok(Self { mazes, lives: setup.lives, setup: Some(Arc::new(setup)), ..self })
    }

    /// Only a set-up can have no lives.
    fn without_setup(self) -> Self {
        Self { setup: None, lives: self.lives.max(1), ..self }
    }

    /// Only the settings that still matter once a game has begun.
    pub(super) fn rules(&self) -> Self {
        Self { mazes: self.mazes.clone(), lives: 1, setup: None, ..*self }
    }

    /// Sets how many monsters the first phase has on a generated maze.
    ///
    /// # Errors
    /// If there are more than [`MAX_MONSTERS`](Self::MAX_MONSTERS), or every phase is played on
    /// one [`maze`](Self::maze), which has monsters of its own.
    pub fn with_monsters(mut self, monsters: usize) -> Result<Self, ConfigError> {
        if self.maze().is_some() {
            return Err(ConfigError::MonstersWithMaze);
        }
        if monsters > Self::MAX_MONSTERS {
            return Err(ConfigError::Monsters(monsters));
        }
        self.preset.monsters = monsters;
        Ok(self)
    }

    /// Sets the monsters' speed in the first phase, as a percentage of Pac-Man's.
    ///
    /// # Errors
    /// If it is outside 1 to 100.
    pub fn with_monster_speed(mut self, percent: u32) -> Result<Self, ConfigError> {
        if !Self::MONSTER_SPEEDS.contains(&percent) {
            return Err(ConfigError::MonsterSpeed(percent));
        }
        self.preset.monster_speed = percent;
        Ok(self)
    }

    /// Sets the points for a fruit of either kind.
    ///
    /// # Errors
    /// If they are more than [`MAX_POINTS`](Self::MAX_POINTS).
    pub fn with_fruit_points(mut self, points: u32) -> Result<Self, ConfigError> {
        self.preset.fruit_points = Self::checked_points(points)?;
        Ok(self)
    }

    /// Sets the extra points for a cleared phase.
    ///
    /// # Errors
    /// If they are more than [`MAX_POINTS`](Self::MAX_POINTS).
    pub fn with_phase_bonus(mut self, points: u32) -> Result<Self, ConfigError> {
        self.preset.phase_bonus = Self::checked_points(points)?;
        Ok(self)
    }

    /// Sets how many lives Pac-Man starts with. The default is 1.
    ///
    /// A capture with a life to spare costs that life and ends the step. Pac-Man and the monsters go
    /// back to their starts, eaten fruit stays eaten, and timers and directions are cleared.
    ///
    /// # Errors
    /// If it is outside 1 to [`MAX_LIVES`](Self::MAX_LIVES).
    pub fn with_lives(mut self, lives: u32) -> Result<Self, ConfigError> {
        if !(1..=Self::MAX_LIVES).contains(&lives) {
            return Err(ConfigError::Lives(lives));
        }
        if let Some(setup) = &mut self.setup {
            Arc::make_mut(setup).lives = lives;
        }
        Ok(Self { lives, ..self })
    }

    /// Sets for how many steps a special fruit makes Pac-Man invincible, the step in which he eats it
    /// included. The default is [`INVINCIBLE_STEPS`].
    ///
    /// ```
    /// use fliperama::maze::Direction;
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let config = Config::default().with_maze("%Po.%".parse()?).with_invincible_duration(10)?;
    /// let mut game = Game::new(config, 0);
    /// game.step(Some(Direction::Right));
    /// assert_eq!(game.invincible_steps(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is outside [`DURATIONS`](Self::DURATIONS), or shorter than that timer of the set-up.
    pub fn with_invincible_duration(mut self, steps: u32) -> Result<Self, ConfigError> {
        let running = self.setup().map_or(0, |setup| setup.invincible_steps);
        self.durations.invincible = Self::checked_duration(steps, running)?;
        Ok(self)
    }

    /// Sets for how many steps a monster stays harmless, the step in which it becomes so included.
    /// The default is [`HARMLESS_STEPS`].
    ///
    /// # Errors
    /// If it is outside [`DURATIONS`](Self::DURATIONS), or shorter than such a timer of the set-up.
    pub fn with_harmless_duration(mut self, steps: u32) -> Result<Self, ConfigError> {
        let running = self.setup().map_or(0, Setup::most_harmless_steps);
        self.durations.harmless = Self::checked_duration(steps, running)?;
        Ok(self)
    }

    /// Takes the generated mazes from this seed: each phase has the maze that it has in a game of
    /// this seed. The game's own seed, and any reseed, then decide only the monsters' luck. A fixed
    /// maze, and the maze of a set-up, stay as they are.
    ///
    /// ```
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let level = Config::default().with_maze_seed(Some(5));
    /// assert_eq!(Game::new(level, 1).maze(), Game::new(Config::default(), 5).maze());
    /// ```
    #[must_use]
    pub fn with_maze_seed(self, maze_seed: Option<u64>) -> Self {
        Self { maze_seed, ..self }
    }

    fn checked_points(points: u32) -> Result<u32, ConfigError> {
        if points <= Self::MAX_POINTS { Ok(points) } else { Err(ConfigError::Points(points)) }
    }

    fn checked_duration(steps: u32, running: u32) -> Result<u8, ConfigError> {
        if !Self::DURATIONS.contains(&steps) {
            return Err(ConfigError::Duration(steps));
        }
        if steps < running {
            return Err(ConfigError::DurationBelowTimer(running));
        }
        Ok(steps as u8)
    }

    /// The width and height of the mazes, generated or fixed.
    pub fn size(&self) -> (usize, usize) {
        match &self.mazes {
            Mazes::Generated(size) => (size.width(), size.height()),
            Mazes::Fixed(field) => (field.maze.width(), field.maze.height()),
        }
    }

    /// The maze of every phase, unless they are generated.
    pub fn maze(&self) -> Option<&Maze> {
        match &self.mazes {
            Mazes::Generated(_) => None,
            Mazes::Fixed(field) => Some(&field.maze),
        }
    }

    /// The position that games start from, if [`with_setup`](Self::with_setup) gave one.
    #[inline]
    pub fn setup(&self) -> Option<&Setup> {
        self.setup.as_deref()
    }

    /// How many monsters the first phase has on a generated maze.
    #[inline]
    pub fn monsters(&self) -> usize {
        self.preset.monsters
    }

    /// The monsters' speed in the first phase, as a percentage of Pac-Man's.
    #[inline]
    pub fn monster_speed(&self) -> u32 {
        self.preset.monster_speed
    }

    /// The points for a fruit of either kind.
    #[inline]
    pub fn fruit_points(&self) -> u32 {
        self.preset.fruit_points
    }

    /// The extra points for a cleared phase.
    #[inline]
    pub fn phase_bonus(&self) -> u32 {
        self.preset.phase_bonus
    }

    /// How many lives Pac-Man starts with.
    #[inline]
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// For how many steps a special fruit makes Pac-Man invincible.
    #[inline]
    pub fn invincible_duration(&self) -> u32 {
        self.durations.invincible.into()
    }

    /// For how many steps a monster stays harmless.
    #[inline]
    pub fn harmless_duration(&self) -> u32 {
        self.durations.harmless.into()
    }

    /// The seed of the mazes, if [`with_maze_seed`](Self::with_maze_seed) gave one.
    #[inline]
    pub fn maze_seed(&self) -> Option<u64> {
        self.maze_seed
    }

    /// The difficulty that has exactly these settings, or `None` if any setting was changed.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let mut all = Difficulty::ALL.iter().copied();
        all.find(|&difficulty| *self == Self::default().with_difficulty(difficulty))
    }

    /// The difficulty from which the fewest of these settings differ. A tie goes to the default, and
    /// then to the easier one.
    ///
    /// ```
    /// use fliperama::pacman::{Config, Difficulty};
    ///
    /// let config = Config::default().with_difficulty(Difficulty::Hard).with_monsters(4)?;
    /// assert_eq!((config.difficulty(), config.nearest_difficulty()), (None, Difficulty::Hard));
    /// # Ok::<(), fliperama::pacman::ConfigError>(())
    /// ```
    pub fn nearest_difficulty(&self) -> Difficulty {
        let differences = |difficulty| self.preset.differences_from(Preset::of(difficulty));
        let mut nearest = Difficulty::default();
        for &difficulty in Difficulty::ALL {
            if differences(difficulty) < differences(nearest) {
                nearest = difficulty;
            }
        }
        nearest
    }

    /// Generates the maze of a phase. It draws from the game's `rng` unless there is a maze seed.
    pub(super) fn generate(&self, size: Size, phase: u32, rng: &mut Rng) -> Maze {
        match self.maze_seed {
            None => Maze::generate_with(size, rng),
            Some(seed) if phase == 1 => Maze::generate_with(size, &mut Rng::new(seed)),
            Some(seed) => Maze::generate_with(size, &mut Rng::numbered(seed, phase.into())),
        }
    }

    /// The most monsters that any phase has.
    pub(crate) fn most_monsters(&self) -> usize {
        let marks = |maze: &Maze| maze.monster_starts().count();
        let usual = self.maze().map_or(self.monsters_in(HARDEST_PHASE), marks);
        usual.max(self.setup().map_or(0, |setup| setup.monsters.len()))
    }

    /// The speed rises in even steps, to reach Pac-Man's own in the hardest phase.
    #[inline]
    pub(super) fn monster_speed_in(&self, phase: u32) -> u32 {
        let first = self.monster_speed();
        first + (100 - first) * (phase.min(HARDEST_PHASE) - 1) / (HARDEST_PHASE - 1)
    }

    /// Every third phase adds a monster, and so does a phase whose speed has no room to rise.
    #[inline]
    pub(super) fn monsters_in(&self, phase: u32) -> usize {
        let adds_one = |&phase: &u32| {
            phase % 3 == 0 || self.monster_speed_in(phase) == self.monster_speed_in(phase - 1)
        };
        self.monsters() + (2..=phase.min(HARDEST_PHASE)).filter(adds_one).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_phase_is_harder_than_the_last_up_to_the_cap() {
        for speed in 1..=100 {
            let config = Config::default().with_monster_speed(speed).unwrap();
            let level = |phase| (config.monsters_in(phase), config.monster_speed_in(phase));
            assert_eq!(level(1), (4, speed));
            for (before, after) in (2..=HARDEST_PHASE).map(|phase| (level(phase - 1), level(phase)))
            {
                assert!(after.0 >= before.0 && after.1 >= before.1 && after != before);
            }
            assert_eq!(level(HARDEST_PHASE).1, 100);
            assert_eq!(level(u32::MAX), level(HARDEST_PHASE));
        }
    }

    #[test]
    fn every_third_phase_adds_a_monster() {
        let monsters = [1, 2, 3, 5, 6, 16].map(|phase| Config::default().monsters_in(phase));
        assert_eq!(monsters, [4, 4, 5, 5, 6, 9]);
    }
}
