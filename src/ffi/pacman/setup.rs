//! Any position, as data that a game can start from.

use super::config::{flp_pacman_config, set};
use super::game::flp_pacman;
use super::monsters::flp_character;
use crate::ffi::boundary::{Fallible, Out, array_out, enum_in, guard, invalid, slice_in};
use crate::ffi::geometry::{flp_direction, flp_position};
use crate::ffi::maze::flp_maze;
use crate::ffi::opaque::{create, duplicate, free, get, input, input_mut};
use crate::ffi::status::flp_status::{self, FLP_NOT_FOUND};
use crate::maze::Maze;
use crate::pacman::{self, MonsterSetup, Setup};

/// After Pac-Man has stood still for this many steps, the monsters take shortest paths to him.
pub const FLP_PACMAN_STILL_STEPS: u32 = 40;

const _: () = assert!(FLP_PACMAN_STILL_STEPS == pacman::STILL_STEPS);

/// A position of Pac-Man on one maze. Its setters refuse only what it cannot store, such as a tile
/// outside the maze. flp_pacman_config_set_setup() checks that the position is possible.
#[derive(Clone)]
pub struct flp_setup(Setup);

opaque!(flp_setup, "setup");

/// The numbers of a set-up, for flp_setup_get() and flp_setup_set().
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum flp_setup_field {
    /// The phase, counting from 1. It sets the monsters' speed.
    FLP_SETUP_PHASE = 0,
    FLP_SETUP_SCORE = 1,
    FLP_SETUP_STEPS = 2,
    /// The lives left, including the one in play. With 0 the game is over.
    FLP_SETUP_LIVES = 3,
    /// From 0 to the configuration's invincible duration.
    FLP_SETUP_INVINCIBLE_STEPS = 4,
    /// For how many steps Pac-Man has stood still, from 0 to FLP_PACMAN_STILL_STEPS.
    FLP_SETUP_STILL_STEPS = 5,
    /// From 0 to 99. Each step adds the monsters' speed, and they move when the sum reaches 100.
    FLP_SETUP_MONSTER_CREDIT = 6,
    /// 1 if later phases use this maze again, and 0 if they generate new mazes of its size.
    FLP_SETUP_REPEATS_MAZE = 7,
    /// 1 if the monsters still have to make their half of a step, and 0 if not.
    FLP_SETUP_MID_STEP = 8,
}

use flp_setup_field::*;

impl flp_setup_field {
    fn read(number: i32) -> Fallible<Self> {
        let all = [
            FLP_SETUP_PHASE,
            FLP_SETUP_SCORE,
            FLP_SETUP_STEPS,
            FLP_SETUP_LIVES,
            FLP_SETUP_INVINCIBLE_STEPS,
            FLP_SETUP_STILL_STEPS,
            FLP_SETUP_MONSTER_CREDIT,
            FLP_SETUP_REPEATS_MAZE,
            FLP_SETUP_MID_STEP,
        ];
        enum_in(number, &all, "flp_setup_field")
    }
}

/// One monster of a set-up.
#[repr(C)]
pub struct flp_monster_setup {
    pub position: flp_position,
    /// The tile that it returns to when Pac-Man loses a life.
    pub start: flp_position,
    /// The flp_direction of its last move, or FLP_DIRECTION_NONE.
    pub heading: i32,
    /// An flp_character.
    pub character: i32,
    /// From 0, which is dangerous, to the configuration's harmless duration.
    pub harmless_steps: u32,
}

impl flp_monster_setup {
    fn of(monster: &MonsterSetup) -> Self {
        Self {
            position: monster.position.into(),
            start: monster.start.into(),
            heading: flp_direction::from(monster.heading) as i32,
            character: flp_character::from(monster.character) as i32,
            harmless_steps: monster.harmless_steps,
        }
    }

    fn read(&self, maze: &Maze) -> Fallible<MonsterSetup> {
        Ok(MonsterSetup {
            position: self.position.inside(maze)?,
            start: self.start.inside(maze)?,
            heading: flp_direction::read(self.heading)?,
            character: flp_character::read(self.character)?,
            harmless_steps: self.harmless_steps,
        })
    }
}

/// Makes a set-up for the starting position of this maze. It has one life, and later phases use the
/// same maze.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_new(
    maze: *const flp_maze,
    out: *mut *mut flp_setup,
) -> flp_status {
    guard(|| create(out, || Ok(flp_setup(Setup::new(input(maze, "maze")?.0.clone())))))
}

/// Makes a set-up of a game's position. A game that starts from it, with the same settings and the
/// seed `s`, plays on exactly as this one does after flp_pacman_reseed() with `s`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_get_setup(
    game: *const flp_pacman,
    out: *mut *mut flp_setup,
) -> flp_status {
    guard(|| create(out, || Ok(flp_setup(input(game, "game")?.0.game().setup()))))
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_clone(
    setup: *const flp_setup,
    out: *mut *mut flp_setup,
) -> flp_status {
    guard(|| duplicate(setup, out))
}

/// Frees a set-up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_free(setup: *mut flp_setup) {
    guard(|| free(setup));
}

/// Makes a copy of the set-up's maze, with all of its fruit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_maze(
    setup: *const flp_setup,
    out: *mut *mut flp_maze,
) -> flp_status {
    guard(|| create(out, || Ok(flp_maze(input(setup, "setup")?.0.maze.clone()))))
}

/// Reads the number that `field`, an flp_setup_field, names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_get(
    setup: *const flp_setup,
    field: i32,
    value: *mut u64,
) -> flp_status {
    guard(|| {
        get(setup, value, |flp_setup(setup)| {
            Ok(match flp_setup_field::read(field)? {
                FLP_SETUP_PHASE => setup.phase.into(),
                FLP_SETUP_SCORE => setup.score,
                FLP_SETUP_STEPS => setup.steps,
                FLP_SETUP_LIVES => setup.lives.into(),
                FLP_SETUP_INVINCIBLE_STEPS => setup.invincible_steps.into(),
                FLP_SETUP_STILL_STEPS => setup.still_steps.into(),
                FLP_SETUP_MONSTER_CREDIT => setup.monster_credit.into(),
                FLP_SETUP_REPEATS_MAZE => setup.repeats_maze.into(),
                FLP_SETUP_MID_STEP => setup.is_mid_step.into(),
            })
        })
    })
}

/// Sets the number that `field`, an flp_setup_field, names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_set(
    setup: *mut flp_setup,
    field: i32,
    value: u64,
) -> flp_status {
    guard(|| {
        let flp_setup(setup) = input_mut(setup, "setup")?;
        let too_large = || {
            invalid(message!(
                "{value} é grande demais para este campo",
                "{value} is too large for this field"
            ))
        };
        let small = || u32::try_from(value).map_err(|_| too_large());
        let flag = || (value <= 1).then_some(value == 1).ok_or_else(too_large);
        match flp_setup_field::read(field)? {
            FLP_SETUP_PHASE => setup.phase = small()?,
            FLP_SETUP_SCORE => setup.score = value,
            FLP_SETUP_STEPS => setup.steps = value,
            FLP_SETUP_LIVES => setup.lives = small()?,
            FLP_SETUP_INVINCIBLE_STEPS => setup.invincible_steps = small()?,
            FLP_SETUP_STILL_STEPS => setup.still_steps = small()?,
            FLP_SETUP_MONSTER_CREDIT => setup.monster_credit = small()?,
            FLP_SETUP_REPEATS_MAZE => setup.repeats_maze = flag()?,
            FLP_SETUP_MID_STEP => setup.is_mid_step = flag()?,
        }
        Ok(())
    })
}

/// Where Pac-Man is, the way that he faces, and the direction that he will take when it is open.
/// Each output may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_pacman(
    setup: *const flp_setup,
    position: *mut flp_position,
    heading: *mut flp_direction,
    wanted: *mut flp_direction,
) -> flp_status {
    guard(|| {
        let flp_setup(setup) = input(setup, "setup")?;
        Out::optional(position).set(setup.position.into());
        Out::optional(heading).set(setup.heading.into());
        Out::optional(wanted).set(setup.wanted.into());
        Ok(())
    })
}

/// Places Pac-Man. `heading` and `wanted` are flp_directions, and may be FLP_DIRECTION_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_set_pacman(
    setup: *mut flp_setup,
    position: flp_position,
    heading: i32,
    wanted: i32,
) -> flp_status {
    guard(|| {
        let flp_setup(setup) = input_mut(setup, "setup")?;
        let heading = flp_direction::read(heading)?;
        let wanted = flp_direction::read(wanted)?;
        setup.position = position.inside(&setup.maze)?;
        (setup.heading, setup.wanted) = (heading, wanted);
        Ok(())
    })
}

/// Copies the tiles of the fruit that is left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_fruit(
    setup: *const flp_setup,
    buffer: *mut flp_position,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        array_out(input(setup, "setup")?.0.fruit.iter().map(|&at| at.into()), buffer, size, needed)
    })
}

/// Sets which of the maze's fruits are left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_set_fruit(
    setup: *mut flp_setup,
    fruit: *const flp_position,
    count: usize,
) -> flp_status {
    guard(|| {
        let flp_setup(setup) = input_mut(setup, "setup")?;
        let fruit = slice_in(fruit, count, "fruit")?.iter();
        setup.fruit = fruit.map(|at| at.inside(&setup.maze)).collect::<Fallible<_>>()?;
        Ok(())
    })
}

/// Copies the monsters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_monsters(
    setup: *const flp_setup,
    buffer: *mut flp_monster_setup,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let monsters = input(setup, "setup")?.0.monsters.iter().map(flp_monster_setup::of);
        array_out(monsters, buffer, size, needed)
    })
}

/// Replaces the monsters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_setup_set_monsters(
    setup: *mut flp_setup,
    monsters: *const flp_monster_setup,
    count: usize,
) -> flp_status {
    guard(|| {
        let flp_setup(setup) = input_mut(setup, "setup")?;
        let monsters = slice_in(monsters, count, "monsters")?.iter();
        setup.monsters =
            monsters.map(|monster| monster.read(&setup.maze)).collect::<Fallible<_>>()?;
        Ok(())
    })
}

/// Starts every game from a copy of this position, which decides the maze, the monsters and the
/// lives. An impossible position gives FLP_INVALID_ARGUMENT, and flp_last_error() names the cause.
/// flp_pacman_config_set_size() and flp_pacman_config_set_maze() remove the set-up, but keep its
/// number of lives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_setup(
    config: *mut flp_pacman_config,
    setup: *const flp_setup,
) -> flp_status {
    guard(|| {
        set(config, |config| config.with_setup(input(setup, "setup")?.0.clone()).map_err(invalid))
    })
}

/// Makes a copy of the position that games start from. FLP_NOT_FOUND if none was set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_setup(
    config: *const flp_pacman_config,
    out: *mut *mut flp_setup,
) -> flp_status {
    guard(|| {
        create(out, || {
            let setup = input(config, "config")?.config.setup().cloned();
            setup.map(flp_setup).ok_or_else(|| {
                FLP_NOT_FOUND
                    .because(message!("nenhuma posição inicial foi dada", "no set-up was given"))
            })
        })
    })
}
