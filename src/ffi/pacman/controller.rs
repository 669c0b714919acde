//! The controller that turns a player's keys into steps.

use super::game::flp_pacman;
use crate::ffi::boundary::{Fallible, Out, guard};
use crate::ffi::geometry::flp_direction;
use crate::ffi::opaque::{create, duplicate, free, get, input_mut};
use crate::ffi::status::flp_status;
use crate::maze::Direction;
use crate::pacman::{Controller, Mode};

/// What a controller is doing.
#[repr(i32)]
pub enum flp_mode {
    /// Waiting for a direction: at the start of a phase, and after a lost life.
    FLP_MODE_READY = 0,
    /// Call flp_controller_beat() at your pace.
    FLP_MODE_RUNNING = 1,
    /// Waiting to be resumed.
    FLP_MODE_PAUSED = 2,
    /// Pac-Man has lost his last life. Only flp_controller_reset() leaves this mode.
    FLP_MODE_OVER = 3,
}

/// Turns a player's keys into the steps of one game. It has no clock and holds no game.
///
/// It waits for a direction before each phase and after a lost life, and it pauses. Two turns
/// pressed within one step are taken in two steps, so that neither is lost.
#[derive(Clone)]
pub struct flp_controller(Controller);

opaque!(flp_controller, "controller");

unsafe fn beat(
    controller: *mut flp_controller,
    game: *mut flp_pacman,
    bot_key: Fallible<Option<Direction>>,
    events: *mut u32,
) -> Fallible {
    let flp_controller(controller) = input_mut(controller, "controller")?;
    let game = input_mut(game, "game")?.0.with_room()?;
    let bot_key = bot_key?;
    let bot_key = bot_key.filter(|_| controller.is_unattended());
    let play = |key: Option<_>| game.play(key.or(bot_key)).unwrap_or_default();
    let happened = controller.beat(play);
    if game.game().is_over() {
        controller.end();
    }
    Out::optional(events).set(happened.bits());
    Ok(())
}

/// Makes a controller for a person, in FLP_MODE_READY. Reset it for each new game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_new(out: *mut *mut flp_controller) -> flp_status {
    guard(|| create(out, || Ok(flp_controller(Controller::new()))))
}

/// Makes a controller for watching a bot. It starts running and never waits for a direction, until
/// a person takes over with flp_controller_steer().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_new_unattended(
    out: *mut *mut flp_controller,
) -> flp_status {
    guard(|| create(out, || Ok(flp_controller(Controller::unattended()))))
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_clone(
    controller: *const flp_controller,
    out: *mut *mut flp_controller,
) -> flp_status {
    guard(|| duplicate(controller, out))
}

/// Makes the controller as new, for another game: call it along with flp_pacman_reset(). One that
/// is still unattended stays so, and starts running. Any other goes to FLP_MODE_READY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_reset(controller: *mut flp_controller) -> flp_status {
    guard(|| {
        let flp_controller(it) = input_mut(controller, "controller")?;
        *it = if it.is_unattended() { Controller::unattended() } else { Controller::new() };
        Ok(())
    })
}

/// Frees a controller.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_free(controller: *mut flp_controller) {
    guard(|| free(controller));
}

/// What the controller is doing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_mode(
    controller: *const flp_controller,
    mode: *mut flp_mode,
) -> flp_status {
    guard(|| {
        get(controller, mode, |controller| {
            Ok(match controller.0.mode() {
                Mode::Ready => flp_mode::FLP_MODE_READY,
                Mode::Running => flp_mode::FLP_MODE_RUNNING,
                Mode::Paused => flp_mode::FLP_MODE_PAUSED,
                Mode::Over => flp_mode::FLP_MODE_OVER,
            })
        })
    })
}

/// Takes an flp_direction from the player, and starts a game that is ready. A paused or finished
/// game ignores it. FLP_DIRECTION_NONE gives FLP_INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_steer(
    controller: *mut flp_controller,
    direction: i32,
) -> flp_status {
    guard(|| {
        let flp_controller(controller) = input_mut(controller, "controller")?;
        flp_direction::read_some(direction).map(|way| controller.steer(way))
    })
}

/// Pauses the game, or resumes it in the mode that it had. A finished game ignores it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_toggle_pause(
    controller: *mut flp_controller,
) -> flp_status {
    guard(|| input_mut(controller, "controller").map(|handle| handle.0.toggle_pause()))
}

/// Pauses the game if it is running: for example, when the player cannot see it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_pause(controller: *mut flp_controller) -> flp_status {
    guard(|| input_mut(controller, "controller").map(|handle| handle.0.pause()))
}

/// In FLP_MODE_RUNNING, steps `game` with the player's next turn or, while the controller is
/// unattended, with `bot_key`, an flp_direction. Call it at your pace, in every mode: after a lost
/// life, play stands still for ten calls and ignores the player's directions.
///
/// If the game is over, even from before the call, the mode becomes FLP_MODE_OVER. `*events`
/// receives the FLP_EVENT_ bits of what happened; `events` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_beat(
    controller: *mut flp_controller,
    game: *mut flp_pacman,
    bot_key: i32,
    events: *mut u32,
) -> flp_status {
    guard(|| beat(controller, game, flp_direction::read(bot_key), events))
}

/// flp_controller_beat() for a game with no bot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_step(
    controller: *mut flp_controller,
    game: *mut flp_pacman,
    events: *mut u32,
) -> flp_status {
    guard(|| beat(controller, game, Ok(None), events))
}

/// The timing of a round, as flp_controller_beat() keeps it. This struct will never grow.
#[repr(C)]
pub struct flp_timing {
    /// Whether to call flp_controller_beat() at your pace. If not, only a key can change anything.
    pub needs_beats: bool,
    /// Whether play stands still after a lost life. Draw flp_pacman_capture() meanwhile.
    pub shows_capture: bool,
    /// Whether the bonus of the last phase is still news.
    pub shows_bonus: bool,
}

/// What the round is showing, and whether it needs beats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_controller_timing(
    controller: *const flp_controller,
    timing: *mut flp_timing,
) -> flp_status {
    guard(|| {
        get(controller, timing, |flp_controller(it)| {
            Ok(flp_timing {
                needs_beats: it.needs_beats(),
                shows_capture: it.shows_capture(),
                shows_bonus: it.shows_bonus(),
            })
        })
    })
}
