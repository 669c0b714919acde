//! The autopilot.

use super::game::flp_pacman;
use crate::ffi::boundary::{Out, guard};
use crate::ffi::geometry::flp_direction;
use crate::ffi::opaque::{create, duplicate, free, input, input_mut};
use crate::ffi::status::flp_status;
use crate::pacman::Autopilot;

/// A Pac-Man player that reads only what a player sees, and never the random numbers to come. Its
/// choices may improve from one release to the next.
#[derive(Clone)]
pub struct flp_autopilot(Autopilot);

opaque!(flp_autopilot, "autopilot");

/// Makes an autopilot, which can join any game at any point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_autopilot_new(out: *mut *mut flp_autopilot) -> flp_status {
    guard(|| create(out, || Ok(flp_autopilot(Autopilot::new()))))
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_autopilot_clone(
    autopilot: *const flp_autopilot,
    out: *mut *mut flp_autopilot,
) -> flp_status {
    guard(|| duplicate(autopilot, out))
}

/// Frees an autopilot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_autopilot_free(autopilot: *mut flp_autopilot) {
    guard(|| free(autopilot));
}

/// The key to give the next flp_pacman_step(), or FLP_DIRECTION_NONE once the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_autopilot_choose(
    autopilot: *mut flp_autopilot,
    game: *const flp_pacman,
    key: *mut flp_direction,
) -> flp_status {
    guard(|| {
        let autopilot = input_mut(autopilot, "autopilot")?;
        let game = input(game, "game")?;
        Out::required(key, "key")?.set(autopilot.0.choose(game.0.game()).into());
        Ok(())
    })
}
