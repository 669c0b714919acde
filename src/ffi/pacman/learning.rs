//! Observations and levels, for training agents.

use super::batch::{change, flp_batch, refusal};
use super::config::{flp_pacman_config, set};
use super::game::flp_pacman;
use super::state::bytes_out;
use crate::ffi::boundary::{Fallible, Out, enum_in, guard, slice_in};
use crate::ffi::opaque::{get, input};
use crate::ffi::status::flp_status::{self, FLP_NOT_FOUND};
use crate::pacman::{BatchError, Levels, Observation};

/// A way to see a game as bytes. docs/reinforcement-learning.md has the layouts.
#[repr(i32)]
#[expect(dead_code, reason = "C passes these in as numbers")]
pub enum flp_observation {
    /// What flp_pacman_board() writes.
    FLP_OBSERVATION_BOARD = 0,
    /// What flp_pacman_planes() writes.
    FLP_OBSERVATION_PLANES = 1,
    /// The exact position: with the same settings, equal bytes mean the same possible futures.
    FLP_OBSERVATION_STATE = 2,
    /// What lies along the paths from Pac-Man, as 440 zeros and ones. It is made for learning.
    FLP_OBSERVATION_RADAR = 3,
}

fn observation_in(number: i32) -> Fallible<Observation> {
    use Observation::{Board, Planes, Radar, State};
    enum_in(number, &[Board, Planes, State, Radar], "flp_observation")
}

/// Takes the generated mazes from `*seed`, so that a game's own seed decides only the monsters' luck.
/// If `seed` is NULL, the game's seed decides both, which is the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_set_maze_seed(
    config: *mut flp_pacman_config,
    seed: *const u64,
) -> flp_status {
    guard(|| set(config, |config| Ok(config.with_maze_seed(seed.as_ref().copied()))))
}

/// The seed of the mazes. FLP_NOT_FOUND if none was set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_config_maze_seed(
    config: *const flp_pacman_config,
    seed: *mut u64,
) -> flp_status {
    guard(|| {
        get(config, seed, |config| {
            config.config.maze_seed().ok_or_else(|| {
                FLP_NOT_FOUND
                    .because(message!("não há semente de labirintos", "there is no maze seed"))
            })
        })
    })
}

/// Writes a game's observation, an flp_observation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_observation(
    game: *const flp_pacman,
    observation: i32,
    buffer: *mut u8,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let game = input(game, "game")?.0.game();
        let observation = observation_in(observation)?;
        bytes_out(|bytes| game.write_observation(observation, bytes), buffer, size, needed)
    })
}

/// Chooses the flp_observation that flp_batch_observations() gives. At first that is the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_set_observation(
    batch: *mut flp_batch,
    observation: i32,
) -> flp_status {
    guard(|| {
        let observation = observation_in(observation)?;
        change(batch, |batch| batch.set_observation(observation))
    })
}

/// Gives the address of every game's observation, one after another. `*size` receives the number of
/// bytes in all; `size` may be NULL.
///
/// As with flp_batch_boards(), nothing is copied, and the batch keeps them up to date. The address
/// stays the same until the next flp_batch_set_observation(), or until the batch is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_observations(
    batch: *const flp_batch,
    observations: *mut *const u8,
    size: *mut usize,
) -> flp_status {
    guard(|| {
        get(batch, observations, |handle| {
            Out::optional(size).set(handle.batch.observations().len());
            Ok(handle.batch.observations().as_ptr())
        })
    })
}

/// Gives each game that starts from now on one of `count` maze seeds, its level. Its own seed then
/// decides only which level that is, and the monsters' luck. The games in play go on. A `count` of 0
/// brings back the batch's own mazes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_set_levels(
    batch: *mut flp_batch,
    levels: *const u64,
    count: usize,
) -> flp_status {
    guard(|| {
        let levels = Levels::from_seeds(slice_in(levels, count, "levels")?.iter().copied());
        change(batch, |batch| batch.set_levels(levels.ok()))
    })
}

/// The level of one game. FLP_NOT_FOUND if it started without one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_level(
    batch: *const flp_batch,
    index: usize,
    level: *mut u64,
) -> flp_status {
    guard(|| {
        get(batch, level, |handle| {
            handle.batch.game(index).ok_or_else(|| refusal(BatchError::NoSuchGame(index)))?;
            handle.batch.level(index).ok_or_else(|| {
                FLP_NOT_FOUND.because(message!("o jogo não tem nível", "the game has no level"))
            })
        })
    })
}
