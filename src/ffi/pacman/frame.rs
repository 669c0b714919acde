//! All that a client draws, in one call.

use super::game::flp_pacman;
use super::monsters::flp_character;
use crate::ffi::boundary::{Out, array_out, guard};
use crate::ffi::geometry::{flp_direction, flp_position};
use crate::ffi::opaque::input;
use crate::ffi::status::flp_status;
use crate::pacman::{Capture, Game, Monster};

/// One monster.
#[repr(C)]
pub struct flp_monster {
    pub position: flp_position,
    /// The direction of its last move, or FLP_DIRECTION_NONE before its first.
    pub heading: flp_direction,
    pub character: flp_character,
    /// For how many of the coming steps it stays harmless: 0 if it is dangerous.
    pub harmless_steps: u32,
}

impl From<&Monster> for flp_monster {
    fn from(monster: &Monster) -> Self {
        Self {
            position: monster.position().into(),
            heading: monster.heading().into(),
            character: monster.character().into(),
            harmless_steps: monster.harmless_steps(),
        }
    }
}

/// The figures of a game at one moment. This struct will never grow.
#[repr(C)]
pub struct flp_frame {
    pub score: u64,
    pub steps: u64,
    /// The numbers of columns and rows of the board.
    pub width: usize,
    pub height: usize,
    pub fruit_left: usize,
    pub monster_count: usize,
    /// The current phase, counting from 1.
    pub phase: u32,
    /// The lives left, including the one in play: 0 once the game is over.
    pub lives: u32,
    /// For how many of the coming steps Pac-Man is invincible: 0 if he is not.
    pub invincible_steps: u32,
    /// Where Pac-Man is.
    pub position: flp_position,
    /// The way that he faces, or FLP_DIRECTION_NONE until he has moved.
    pub heading: flp_direction,
    /// The index of the monster that captured him in the last step, or -1 if none did.
    pub captor: i32,
    /// Where that capture happened. Without a capture it is Pac-Man's position.
    pub capture_position: flp_position,
}

impl From<&Game> for flp_frame {
    fn from(game: &Game) -> Self {
        let capture = game.capture();
        Self {
            score: game.score(),
            steps: game.steps(),
            width: game.maze().width(),
            height: game.maze().height(),
            fruit_left: game.fruit_left(),
            monster_count: game.monsters().len(),
            phase: game.phase(),
            lives: game.lives(),
            invincible_steps: game.invincible_steps(),
            position: game.position().into(),
            heading: game.heading().into(),
            captor: capture.map_or(-1, |capture| capture.monster() as i32),
            capture_position: capture.as_ref().map_or(game.position(), Capture::position).into(),
        }
    }
}

/// Gives the game's figures and its monsters. With flp_pacman_board(), that is all that a client
/// needs to draw the game.
///
/// `monsters` has room for `size` elements. If it is NULL and `size` is 0, only `*frame` is written,
/// and `frame->monster_count` is the size that is needed. 64 is enough on every generated maze.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_frame(
    game: *const flp_pacman,
    frame: *mut flp_frame,
    monsters: *mut flp_monster,
    size: usize,
) -> flp_status {
    guard(|| {
        let game = input(game, "game")?.0.game();
        let frame = Out::required(frame, "frame")?;
        array_out(game.monsters().iter().map(Into::into), monsters, size, &mut 0)?;
        frame.set(game.into());
        Ok(())
    })
}
