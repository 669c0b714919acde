//! Starting, stepping and copying a game.

use super::config::flp_pacman_config;
use crate::ffi::boundary::{Out, guard};
use crate::ffi::geometry::flp_direction;
use crate::ffi::opaque::{config_in, create, free, input, input_mut};
use crate::ffi::status::flp_status;
use crate::pacman::{self, Events, Game};
use crate::record::Session;

/// The pace that the game is balanced for when a person plays it.
pub const FLP_PACMAN_STEPS_PER_SECOND: u32 = 8;
/// By default, how long a special fruit protects Pac-Man, the step in which he eats it included.
pub const FLP_PACMAN_INVINCIBLE_STEPS: u32 = 64;
/// With this many invincible steps left, a client should warn that they are running out.
pub const FLP_PACMAN_WARNING_STEPS: u32 = 16;
/// By default, how long a monster stays harmless, the step in which it becomes so included.
pub const FLP_PACMAN_HARMLESS_STEPS: u32 = 96;
/// The first phase with the most and fastest monsters.
pub const FLP_PACMAN_HARDEST_PHASE: u32 = 16;

/// An event of flp_pacman_step(): Pac-Man ate a fruit, special or not.
pub const FLP_EVENT_FRUIT: u32 = 1;
/// An event: he ate a special fruit.
pub const FLP_EVENT_SPECIAL_FRUIT: u32 = 2;
/// An event: at least one monster became harmless.
pub const FLP_EVENT_MADE_HARMLESS: u32 = 4;
/// An event: he was caught, which ends the game.
pub const FLP_EVENT_CAUGHT: u32 = 8;
/// An event: he ate the last fruit, and the next phase has started.
pub const FLP_EVENT_NEW_PHASE: u32 = 16;
/// An event: he was captured with a life to spare, and everyone is back at the start.
pub const FLP_EVENT_LOST_LIFE: u32 = 32;

const _: () = assert!(
    FLP_PACMAN_STEPS_PER_SECOND == pacman::STEPS_PER_SECOND
        && FLP_PACMAN_INVINCIBLE_STEPS == pacman::INVINCIBLE_STEPS
        && FLP_PACMAN_WARNING_STEPS == pacman::WARNING_STEPS
        && FLP_PACMAN_HARMLESS_STEPS == pacman::HARMLESS_STEPS
        && FLP_PACMAN_HARDEST_PHASE == pacman::HARDEST_PHASE
        && FLP_EVENT_FRUIT == Events::FRUIT
        && FLP_EVENT_SPECIAL_FRUIT == Events::SPECIAL_FRUIT
        && FLP_EVENT_MADE_HARMLESS == Events::MADE_HARMLESS
        && FLP_EVENT_CAUGHT == Events::CAUGHT
        && FLP_EVENT_NEW_PHASE == Events::NEW_PHASE
        && FLP_EVENT_LOST_LIFE == Events::LOST_LIFE
);

/// A game of Pac-Man. It keeps no clock and draws nothing: call flp_pacman_step() at your own pace,
/// and draw what flp_pacman_board() gives. There is no last phase.
pub struct flp_pacman(pub(super) Session<Game>);

opaque!(flp_pacman, "game");

/// Starts a game. On generated mazes, its first is the one that flp_maze_generate() gives for `seed`.
/// `config` may be NULL, for the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_new(
    config: *const flp_pacman_config,
    seed: u64,
    out: *mut *mut flp_pacman,
) -> flp_status {
    guard(|| {
        create(out, || {
            Ok(flp_pacman(Session::plain(config_in(config, |config| &config.config)?, seed)))
        })
    })
}

/// Makes a copy that plays on exactly as the original would, until one of them is reseeded.
/// A record is copied too, in time proportional to its length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_clone(
    game: *const flp_pacman,
    out: *mut *mut flp_pacman,
) -> flp_status {
    guard(|| create(out, || input(game, "game")?.0.try_clone().map(flp_pacman)))
}

/// Overwrites a game with the state of `source`. From then on `game` keeps no record, and any that
/// it had is lost. For a search this is faster than _clone: it allocates nothing when `game` has
/// held a game of the same size and phase.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_copy_from(
    game: *mut flp_pacman,
    source: *const flp_pacman,
) -> flp_status {
    guard(|| Session::copy_from(game, source, |game| &mut game.0, |source| source.0.game()))
}

/// Starts a game again with the same settings, exactly as flp_pacman_new() would, and reuses its
/// memory. A recorded game starts a new record, and the old one is lost. If a controller steps the
/// game, call flp_controller_reset() too, or it will stay in FLP_MODE_OVER and make no steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_reset(game: *mut flp_pacman, seed: u64) -> flp_status {
    guard(|| {
        match &mut input_mut(game, "game")?.0 {
            Session::Plain(game) => game.reset(seed),
            recorded => *recorded = Session::recorded(recorded.game().config().clone(), seed),
        }
        Ok(())
    })
}

/// Frees a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_free(game: *mut flp_pacman) {
    guard(|| free(game));
}

/// Advances the game by one step. `key` is an flp_direction: the one newly wanted, or
/// FLP_DIRECTION_NONE to go on as before. A blocked direction is remembered until it opens.
///
/// Pac-Man moves a tile and eats; then the monsters move. One that meets him catches him or, while
/// he is invincible, becomes harmless for a time. `*events` receives the FLP_EVENT_ bits of what
/// happened; `events` may be NULL. After the end a step succeeds, and changes and reports nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_step(
    game: *mut flp_pacman,
    key: i32,
    events: *mut u32,
) -> flp_status {
    guard(|| {
        let game = input_mut(game, "game")?;
        let key = flp_direction::read(key)?;
        Out::optional(events).set(game.0.with_room()?.play(key).unwrap_or_default().bits());
        Ok(())
    })
}

/// Replaces the random numbers to come, which decide the monsters' random turns and the later mazes.
/// A bot that looks ahead reseeds its copy, so that it does not see the real future.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_reseed(game: *mut flp_pacman, seed: u64) -> flp_status {
    guard(|| input_mut(game, "game")?.0.reseed(seed))
}
