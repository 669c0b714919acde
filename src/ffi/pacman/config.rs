//! A game's settings.

use crate::ffi::boundary::{Fallible, enum_in, guard, invalid};
use crate::ffi::maze::{flp_maze, get_size};
use crate::ffi::opaque::{create, duplicate, free, get, input, input_mut};
use crate::ffi::status::flp_status::{self, FLP_NOT_FOUND};
use crate::pacman::{Config, ConfigError, Difficulty};

/// The most monsters that the first phase can be given.
pub const FLP_PACMAN_MAX_MONSTERS: usize = 32;
/// The most points for one fruit or one phase.
pub const FLP_PACMAN_MAX_POINTS: u32 = 1000000;
/// The most lives that Pac-Man can be given.
pub const FLP_PACMAN_MAX_LIVES: u32 = 9;
/// The most steps for which Pac-Man can be made invincible, or a monster harmless.
pub const FLP_PACMAN_MAX_DURATION: u32 = 255;

const _: () = assert!(
    FLP_PACMAN_MAX_MONSTERS == Config::MAX_MONSTERS
        && FLP_PACMAN_MAX_POINTS == Config::MAX_POINTS
        && FLP_PACMAN_MAX_LIVES == Config::MAX_LIVES
        && FLP_PACMAN_MAX_DURATION == *Config::DURATIONS.end()
);

/// A preset for the points, and for the first phase's monsters.
#[repr(i32)]
pub enum flp_difficulty {
    /// 1 point a fruit and 50 a phase; 3 monsters at 40% of Pac-Man's speed.
    FLP_DIFFICULTY_EASY = 0,
    /// 1 point a fruit and 100 a phase; 4 monsters at 50%.
    FLP_DIFFICULTY_NORMAL = 1,
    /// 2 points a fruit and 200 a phase; 5 monsters at 70%.
    FLP_DIFFICULTY_HARD = 2,
}

const _: () = assert!(
    flp_difficulty::FLP_DIFFICULTY_EASY as i32 == Difficulty::Easy as i32
        && flp_difficulty::FLP_DIFFICULTY_NORMAL as i32 == Difficulty::Normal as i32
        && flp_difficulty::FLP_DIFFICULTY_HARD as i32 == Difficulty::Hard as i32
);

/// The settings of a Pac-Man game. A setter refuses a value out of range with FLP_INVALID_ARGUMENT.
#[derive(Clone)]
pub struct flp_pacman_config {
    pub(super) config: Config,
    /// Whether the number of monsters is the program's choice, which a maze would undo.
    has_chosen_monsters: bool,
}

impl From<Config> for flp_pacman_config {
    fn from(config: Config) -> Self {
        Self { config, has_chosen_monsters: false }
    }
}

opaque!(flp_pacman_config, "config");

pub(super) unsafe fn set(
    config: *mut flp_pacman_config,
    with: impl FnOnce(Config) -> Fallible<Config>,
) -> Fallible {
    let handle = input_mut(config, "config")?;
    let changed = with(handle.config.clone())?;
    if handle.has_chosen_monsters && changed.maze().is_some() {
        return Err(invalid(ConfigError::MonstersWithMaze));
    }
    handle.config = changed;
    Ok(())
}

/// Makes the default settings: normal difficulty, on a new 40x40 maze for each phase.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_new(out: *mut *mut flp_pacman_config) -> flp_status {
    guard(|| create(out, || Ok(Config::default().into())))
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_clone(
    config: *const flp_pacman_config,
    out: *mut *mut flp_pacman_config,
) -> flp_status {
    guard(|| duplicate(config, out))
}

/// Frees the settings. Games made from them live on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_free(config: *mut flp_pacman_config) {
    guard(|| free(config));
}

/// Applies an flp_difficulty. It sets the points, the monsters and their speed together, so call it
/// before their own setters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_difficulty(
    config: *mut flp_pacman_config,
    difficulty: i32,
) -> flp_status {
    guard(|| {
        set(config, |config| {
            Ok(config.with_difficulty(enum_in(difficulty, Difficulty::ALL, "flp_difficulty")?))
        })?;
        input_mut(config, "config")?.has_chosen_monsters = false;
        Ok(())
    })
}

/// Generates a maze of this size, each side from 15 to 256, for each phase.
/// It undoes flp_pacman_config_set_maze().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_size(
    config: *mut flp_pacman_config,
    width: usize,
    height: usize,
) -> flp_status {
    guard(|| set(config, |config| config.with_size(width, height).map_err(invalid)))
}

/// Plays every phase on a copy of this maze, with one monster on each of its marks. It is refused
/// after flp_pacman_config_set_monsters().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_maze(
    config: *mut flp_pacman_config,
    maze: *const flp_maze,
) -> flp_status {
    guard(|| set(config, |config| Ok(config.with_maze(input(maze, "maze")?.0.clone()))))
}

/// Sets how many monsters the first phase has on a generated maze: 0 to FLP_PACMAN_MAX_MONSTERS.
/// It is refused if every phase is played on one maze, which has monsters of its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_monsters(
    config: *mut flp_pacman_config,
    monsters: usize,
) -> flp_status {
    guard(|| {
        set(config, |config| config.with_monsters(monsters).map_err(invalid))?;
        input_mut(config, "config")?.has_chosen_monsters = true;
        Ok(())
    })
}

/// Sets the monsters' speed in the first phase, as a percentage of Pac-Man's: 1 to 100.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_monster_speed(
    config: *mut flp_pacman_config,
    percent: u32,
) -> flp_status {
    guard(|| set(config, |config| config.with_monster_speed(percent).map_err(invalid)))
}

/// Sets the points for a fruit of either kind: 0 to FLP_PACMAN_MAX_POINTS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_fruit_points(
    config: *mut flp_pacman_config,
    points: u32,
) -> flp_status {
    guard(|| set(config, |config| config.with_fruit_points(points).map_err(invalid)))
}

/// Sets the extra points for a cleared phase: 0 to FLP_PACMAN_MAX_POINTS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_phase_bonus(
    config: *mut flp_pacman_config,
    points: u32,
) -> flp_status {
    guard(|| set(config, |config| config.with_phase_bonus(points).map_err(invalid)))
}

/// Sets how many lives Pac-Man starts with: 1 (the default) to FLP_PACMAN_MAX_LIVES. A capture with a
/// life to spare gives FLP_EVENT_LOST_LIFE, and sends everyone back to the start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_lives(
    config: *mut flp_pacman_config,
    lives: u32,
) -> flp_status {
    guard(|| set(config, |config| config.with_lives(lives).map_err(invalid)))
}

/// Sets for how many steps a special fruit makes Pac-Man invincible: 1 to
/// FLP_PACMAN_MAX_DURATION. The default is FLP_PACMAN_INVINCIBLE_STEPS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_invincible_duration(
    config: *mut flp_pacman_config,
    steps: u32,
) -> flp_status {
    guard(|| set(config, |config| config.with_invincible_duration(steps).map_err(invalid)))
}

/// Sets for how many steps a monster stays harmless: 1 to
/// FLP_PACMAN_MAX_DURATION. The default is FLP_PACMAN_HARMLESS_STEPS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_harmless_duration(
    config: *mut flp_pacman_config,
    steps: u32,
) -> flp_status {
    guard(|| set(config, |config| config.with_harmless_duration(steps).map_err(invalid)))
}

/// The size of the mazes, generated or fixed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_size(
    config: *const flp_pacman_config,
    width: *mut usize,
    height: *mut usize,
) -> flp_status {
    guard(|| get_size(config, width, height, |handle| handle.config.size()))
}

/// A copy of the maze of every phase, for you to free. FLP_NOT_FOUND if the mazes are generated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_maze(
    config: *const flp_pacman_config,
    out: *mut *mut flp_maze,
) -> flp_status {
    guard(|| {
        create(out, || {
            let fixed = input(config, "config")?.config.maze().cloned();
            fixed.map(flp_maze).ok_or_else(|| {
                FLP_NOT_FOUND
                    .because(message!("os labirintos são sorteados", "the mazes are generated"))
            })
        })
    })
}

/// How many monsters the first phase has on a generated maze.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_monsters(
    config: *const flp_pacman_config,
    monsters: *mut usize,
) -> flp_status {
    guard(|| get(config, monsters, |handle| Ok(handle.config.monsters())))
}

/// The monsters' speed in the first phase, as a percentage of Pac-Man's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_monster_speed(
    config: *const flp_pacman_config,
    percent: *mut u32,
) -> flp_status {
    guard(|| get(config, percent, |handle| Ok(handle.config.monster_speed())))
}

/// The points for a fruit of either kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_fruit_points(
    config: *const flp_pacman_config,
    points: *mut u32,
) -> flp_status {
    guard(|| get(config, points, |handle| Ok(handle.config.fruit_points())))
}

/// The extra points for a cleared phase.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_phase_bonus(
    config: *const flp_pacman_config,
    points: *mut u32,
) -> flp_status {
    guard(|| get(config, points, |handle| Ok(handle.config.phase_bonus())))
}

/// How many lives Pac-Man starts with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_lives(
    config: *const flp_pacman_config,
    lives: *mut u32,
) -> flp_status {
    guard(|| get(config, lives, |handle| Ok(handle.config.lives())))
}

/// For how many steps a special fruit makes Pac-Man invincible.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_invincible_duration(
    config: *const flp_pacman_config,
    steps: *mut u32,
) -> flp_status {
    guard(|| get(config, steps, |handle| Ok(handle.config.invincible_duration())))
}

/// For how many steps a monster stays harmless.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_harmless_duration(
    config: *const flp_pacman_config,
    steps: *mut u32,
) -> flp_status {
    guard(|| get(config, steps, |handle| Ok(handle.config.harmless_duration())))
}
