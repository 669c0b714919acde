//! Many games that are stepped in one call.

use super::config::flp_pacman_config;
use super::game::flp_pacman;
use super::state::bytes_out;
use crate::ffi::boundary::{Fallible, Out, array_out, guard, invalid, slice_in};
use crate::ffi::geometry::{flp_direction, flp_tile};
use crate::ffi::opaque::{config_in, create, free, get, input, input_mut};
use crate::ffi::status::flp_status::{self, FLP_TOO_LARGE};
use crate::maze::Direction;
use crate::pacman::{Batch, BatchError, BatchOutcome};
use crate::record::Session;

/// Many games with the same settings, stepped in one call, with their boards in one buffer. Each
/// plays exactly as a separate flp_pacman would, on any number of threads.
///
/// Game `i` starts on `seed + i`. A finished game starts again on its last seed plus the prime
/// 11400714819323198549. Both sums wrap round at 2^64.
pub struct flp_batch {
    pub(super) batch: Batch,
    /// Room for the keys of a step, once they are checked.
    keys: Vec<Option<Direction>>,
}

opaque!(flp_batch, "batch");

/// What the last step did in one game of a batch.
#[repr(C)]
pub struct flp_batch_outcome {
    /// The points gained.
    pub points: u32,
    /// The FLP_EVENT_ bits.
    pub events: u32,
    /// Pac-Man was caught, or has cleared as many phases as the batch allows.
    pub has_ended: bool,
    /// The game has had as many steps as the batch allows. It may also have ended.
    pub is_at_step_limit: bool,
    /// The game has ended or reached the step limit.
    pub is_finished: bool,
}

impl From<&BatchOutcome> for flp_batch_outcome {
    #[inline]
    fn from(outcome: &BatchOutcome) -> Self {
        Self {
            points: outcome.points(),
            events: outcome.events().bits(),
            has_ended: outcome.has_ended(),
            is_at_step_limit: outcome.is_at_step_limit(),
            is_finished: outcome.is_finished(),
        }
    }
}

#[cold]
pub(super) fn refusal(error: BatchError) -> flp_status {
    match error {
        BatchError::TooManyGames(_) | BatchError::ThreadsDidNotStart => {
            FLP_TOO_LARGE.because(error)
        }
        _ => invalid(error),
    }
}

pub(super) unsafe fn change(
    batch: *mut flp_batch,
    change: impl FnOnce(&mut Batch) -> Result<(), BatchError>,
) -> Fallible {
    change(&mut input_mut(batch, "batch")?.batch).map_err(refusal)
}

fn handle(batch: Result<Batch, BatchError>) -> Fallible<flp_batch> {
    batch.map(|batch| flp_batch { keys: vec![None; batch.len()], batch }).map_err(refusal)
}

/// Starts `games` games, on one thread, with no limits, and with automatic restarts.
/// `config` may be NULL, for the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_new(
    config: *const flp_pacman_config,
    games: usize,
    seed: u64,
    out: *mut *mut flp_batch,
) -> flp_status {
    guard(|| {
        create(out, || handle(Batch::new(config_in(config, |config| &config.config)?, games, seed)))
    })
}

/// Makes a copy that plays on exactly as the original would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_clone(
    batch: *const flp_batch,
    out: *mut *mut flp_batch,
) -> flp_status {
    guard(|| create(out, || handle(input(batch, "batch")?.batch.try_clone())))
}

/// Frees a batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_free(batch: *mut flp_batch) {
    guard(|| free(batch));
}

/// Finishes each game after this many steps. 0 is no limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_set_max_steps(batch: *mut flp_batch, steps: u64) -> flp_status {
    guard(|| change(batch, |batch| batch.set_max_steps((steps > 0).then_some(steps))))
}

/// Ends each game when it has cleared this many phases. 0 is no limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_set_max_phases(
    batch: *mut flp_batch,
    phases: u32,
) -> flp_status {
    guard(|| change(batch, |batch| batch.set_max_phases((phases > 0).then_some(phases))))
}

/// With automatic restarts, a finished game starts again within the same step: its outcome is that
/// of the old game, and its board is that of the new one. Without them it keeps its final board,
/// ignores its keys and stays finished until flp_batch_restart().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_set_auto_restart(
    batch: *mut flp_batch,
    is_on: bool,
) -> flp_status {
    guard(|| input_mut(batch, "batch").map(|handle| handle.batch.set_auto_restart(is_on)))
}

/// Shares the work between 1 to 256 threads, of which the calling thread is one. More than one gives
/// FLP_INVALID_ARGUMENT unless the library was built with the cargo feature `rayon`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_set_threads(
    batch: *mut flp_batch,
    threads: usize,
) -> flp_status {
    guard(|| change(batch, |batch| batch.set_threads(threads)))
}

/// Steps each game with its key, an flp_direction. `count` must be the number of games. `outcomes`
/// receives `count` elements; it may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_step(
    batch: *mut flp_batch,
    keys: *const i32,
    count: usize,
    outcomes: *mut flp_batch_outcome,
) -> flp_status {
    guard(|| {
        let flp_batch { batch, keys: checked } = input_mut(batch, "batch")?;
        if count != batch.len() {
            return Err(refusal(BatchError::KeyCount { given: count, needed: batch.len() }));
        }
        flp_direction::read_all(slice_in(keys, count, "keys")?, checked)?;
        batch.step(checked).map_err(refusal)?;
        if outcomes.is_null() {
            return Ok(());
        }
        array_out(batch.outcomes().iter().map(Into::into), outcomes, count, &mut 0)
    })
}

/// Starts all games again: game `i` on `seed + i`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_reset(batch: *mut flp_batch, seed: u64) -> flp_status {
    guard(|| input_mut(batch, "batch").map(|handle| handle.batch.reset(seed)))
}

/// Starts one game again, finished or not, on `*seed`. If `seed` is NULL, the game plays the next
/// seed of its sequence.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_restart(
    batch: *mut flp_batch,
    index: usize,
    seed: *const u64,
) -> flp_status {
    guard(|| change(batch, |batch| batch.restart(index, seed.as_ref().copied())))
}

/// The number of games.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_len(batch: *const flp_batch, len: *mut usize) -> flp_status {
    guard(|| get(batch, len, |handle| Ok(handle.batch.len())))
}

/// Gives the address of every game's board, as flp_pacman_board() writes it, one after another.
/// `*size` receives the number of tiles in all; `size` may be NULL.
///
/// Nothing is copied. The address stays the same until the batch is freed, and each call that
/// changes the batch updates the boards. Do not write to them, or read them during such a call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_boards(
    batch: *const flp_batch,
    boards: *mut *const flp_tile,
    size: *mut usize,
) -> flp_status {
    guard(|| {
        get(batch, boards, |handle| {
            Out::optional(size).set(handle.batch.boards().len());
            Ok(handle.batch.boards().as_ptr().cast())
        })
    })
}

/// Copies every game's planes, as flp_pacman_planes() writes them, one after another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_planes(
    batch: *const flp_batch,
    buffer: *mut u8,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let batch = &input(batch, "batch")?.batch;
        bytes_out(|bytes| batch.write_planes(bytes), buffer, size, needed)
    })
}

/// Copies every game's window, as flp_pacman_window() writes it, one after another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_windows(
    batch: *const flp_batch,
    radius: u8,
    buffer: *mut flp_tile,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let batch = &input(batch, "batch")?.batch;
        bytes_out(|bytes| batch.write_windows(radius, bytes), buffer.cast(), size, needed)
    })
}

/// The seed that one game started from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_seed(
    batch: *const flp_batch,
    index: usize,
    seed: *mut u64,
) -> flp_status {
    guard(|| {
        get(batch, seed, |handle| {
            handle.batch.seed(index).ok_or_else(|| refusal(BatchError::NoSuchGame(index)))
        })
    })
}

/// Makes a copy of one game, which keeps no record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_batch_game(
    batch: *const flp_batch,
    index: usize,
    out: *mut *mut flp_pacman,
) -> flp_status {
    guard(|| {
        create(out, || {
            let game = input(batch, "batch")?.batch.game(index);
            let game = game.ok_or_else(|| refusal(BatchError::NoSuchGame(index)))?;
            Ok(flp_pacman(Session::Plain(game.clone())))
        })
    })
}
