//! What a search needs: comparing positions, and a step in two halves.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::game::flp_pacman;
use super::monsters::monster_at;
use crate::ffi::boundary::{Out, array_out, guard, invalid, slice_in};
use crate::ffi::geometry::flp_direction;
use crate::ffi::opaque::{get, input, input_mut};
use crate::ffi::status::flp_status::{self, FLP_OUT_OF_TURN};
use crate::pacman::FinishStepError;

/// Tells whether two games are in the same position, so that they have the same possible futures.
/// The score, the step count and the random numbers are not compared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_same_state(
    game: *const flp_pacman,
    other: *const flp_pacman,
    is_same: *mut bool,
) -> flp_status {
    guard(|| {
        get(game, is_same, |game| {
            Ok(game.0.game().state_key() == input(other, "other")?.0.game().state_key())
        })
    })
}

/// A hash that is equal for games that flp_pacman_same_state() finds the same. It may differ between
/// platforms and releases, so do not store it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_state_hash(
    game: *const flp_pacman,
    hash: *mut u64,
) -> flp_status {
    guard(|| {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        get(game, hash, |game| Ok(hasher.hash_one(game.0.game().state_key())))
    })
}

/// Makes Pac-Man's half of a step. The arguments are those of flp_pacman_step().
///
/// If monsters are to move, flp_pacman_is_mid_step() is then true, and flp_pacman_finish_step()
/// moves them. Otherwise the step is complete. If you call flp_pacman_step() or this function in the
/// middle of a step, the monsters first finish that step by their own choice.
///
/// A record cannot hold half steps, so a recorded game gives FLP_OUT_OF_TURN. Use a copy made with
/// flp_pacman_copy_from().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_begin_step(
    game: *mut flp_pacman,
    key: i32,
    events: *mut u32,
) -> flp_status {
    guard(|| {
        let game = input_mut(game, "game")?.0.unrecorded()?;
        let key = flp_direction::read(key)?;
        Out::optional(events).set(game.begin_step(key).bits());
        Ok(())
    })
}

/// Whether flp_pacman_begin_step() has left the monsters to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_is_mid_step(
    game: *const flp_pacman,
    is_mid_step: *mut bool,
) -> flp_status {
    guard(|| get(game, is_mid_step, |game| Ok(game.0.game().is_mid_step())))
}

/// A legal move of a monster.
#[repr(C)]
pub struct flp_monster_move {
    pub direction: flp_direction,
    /// The probability that the monster chooses this move, which may be 0.
    pub probability: f64,
}

/// Copies a monster's legal moves: at most 4. There are none if the monster is walled in, or if the
/// game is not in the middle of a step.
///
/// The probability of several monsters' moves is the product of theirs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_monster_moves(
    game: *const flp_pacman,
    index: usize,
    buffer: *mut flp_monster_move,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let game = input(game, "game")?.0.game();
        monster_at(game, index)?;
        let moves = game.monster_moves(index).map(|(direction, probability)| flp_monster_move {
            direction: Some(direction).into(),
            probability,
        });
        array_out(moves, buffer, size, needed)
    })
}

/// Makes the monsters' half of the step that was begun. `moves` has an flp_direction for each of the
/// `count` monsters: a legal move, or FLP_DIRECTION_NONE to let it choose. `*events` receives the
/// events of this half; `events` may be NULL. With at most 64 monsters it allocates nothing.
///
/// It gives FLP_OUT_OF_TURN if the game is not in the middle of a step, or if it keeps a record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_finish_step(
    game: *mut flp_pacman,
    moves: *const i32,
    count: usize,
    events: *mut u32,
) -> flp_status {
    guard(|| {
        let game = input_mut(game, "game")?.0.unrecorded()?;
        let numbers = slice_in(moves, count, "moves")?;
        let (mut few, mut many) = ([None; 64], Vec::new());
        let moves = few.get_mut(..count).unwrap_or_else(|| {
            many.resize(count, None);
            &mut many
        });
        flp_direction::read_all(numbers, moves)?;
        let half = game.finish_step(moves).map_err(|error| match error {
            FinishStepError::NotMidStep => FLP_OUT_OF_TURN.because(error),
            _ => invalid(error),
        })?;
        Out::optional(events).set(half.bits());
        Ok(())
    })
}
