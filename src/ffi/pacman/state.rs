//! What a client may ask about a game.

use super::config::flp_pacman_config;
use super::game::flp_pacman;
use crate::ffi::boundary::{Fallible, guard, has_room, invalid};
use crate::ffi::geometry::{flp_direction, flp_position, flp_tile};
use crate::ffi::maze::{flp_maze, get_size};
use crate::ffi::opaque::{create, get, input};
use crate::ffi::status::flp_status::{self, FLP_NOT_FOUND};
use crate::maze::Tile;
use crate::pacman::BufferTooSmall;

/// The numbers of columns and rows, which are the same in every phase.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_size(
    game: *const flp_pacman,
    width: *mut usize,
    height: *mut usize,
) -> flp_status {
    guard(|| get_size(game, width, height, |game| game.0.game().config().size()))
}

/// Copies the whole board, one flp_tile for each tile: that of (x, y) is at `buffer[y * width + x]`.
/// Pac-Man hides a monster, a dangerous monster hides a harmless one, and any of them a fruit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_board(
    game: *const flp_pacman,
    buffer: *mut flp_tile,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let game = input(game, "game")?.0.game();
        bytes_out(|bytes| game.write_board(bytes), buffer.cast(), size, needed)
    })
}

/// Copies the board as 8 one-hot planes, one after another. Plane `n` has a 1 where the board has
/// the flp_tile `n`, and a 0 elsewhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_planes(
    game: *const flp_pacman,
    buffer: *mut u8,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let game = input(game, "game")?.0.game();
        bytes_out(|bytes| game.write_planes(bytes), buffer, size, needed)
    })
}

/// Copies the part of the board that is centred on Pac-Man and reaches `radius` tiles in each
/// direction. It is a square of side `2 * radius + 1`. Tiles outside the maze show as walls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_window(
    game: *const flp_pacman,
    radius: u8,
    buffer: *mut flp_tile,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let game = input(game, "game")?.0.game();
        bytes_out(|bytes| game.write_window(radius, bytes), buffer.cast(), size, needed)
    })
}

/// Lets `write` fill C's buffer. Given an empty one, `write` says how much it needs.
pub(super) unsafe fn bytes_out(
    write: impl Fn(&mut [u8]) -> Result<(), BufferTooSmall>,
    buffer: *mut u8,
    size: usize,
    needed: *mut usize,
) -> Fallible {
    let len = write(&mut []).err().map_or(0, |error| error.needed());
    if has_room(len, buffer, size, needed)? {
        // A Rust slice may not cover uninitialised bytes.
        buffer.write_bytes(0, len);
        write(std::slice::from_raw_parts_mut(buffer, len)).map_err(invalid)?;
    }
    Ok(())
}

/// What is on a tile now, Pac-Man and the monsters aside. FLP_INVALID_ARGUMENT outside the maze.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_tile(
    game: *const flp_pacman,
    position: flp_position,
    tile: *mut flp_tile,
) -> flp_status {
    guard(|| {
        get(game, tile, |game| {
            let game = game.0.game();
            Ok(flp_tile::of(game.tile(position.inside(game.maze())?).unwrap_or(Tile::Wall)))
        })
    })
}

/// Whether Pac-Man has lost his last life.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_is_over(
    game: *const flp_pacman,
    is_over: *mut bool,
) -> flp_status {
    guard(|| get(game, is_over, |game| Ok(game.0.game().is_over())))
}

/// How many lives are left, including the one in play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_lives(game: *const flp_pacman, lives: *mut u32) -> flp_status {
    guard(|| get(game, lives, |game| Ok(game.0.game().lives())))
}

/// The points so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_score(game: *const flp_pacman, score: *mut u64) -> flp_status {
    guard(|| get(game, score, |game| Ok(game.0.game().score())))
}

/// The steps so far, over all phases.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_steps(game: *const flp_pacman, steps: *mut u64) -> flp_status {
    guard(|| get(game, steps, |game| Ok(game.0.game().steps())))
}

/// The current phase, counting from 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_phase(game: *const flp_pacman, phase: *mut u32) -> flp_status {
    guard(|| get(game, phase, |game| Ok(game.0.game().phase())))
}

/// How many fruits are left in this phase, special ones included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_fruit_left(
    game: *const flp_pacman,
    count: *mut usize,
) -> flp_status {
    guard(|| get(game, count, |game| Ok(game.0.game().fruit_left())))
}

/// The fruit with the shortest path from Pac-Man. It gives FLP_NOT_FOUND if no fruit is left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_nearest_fruit(
    game: *const flp_pacman,
    position: *mut flp_position,
) -> flp_status {
    guard(|| {
        get(game, position, |game| {
            let fruit = game.0.game().nearest_fruit();
            fruit.map(Into::into).ok_or_else(|| {
                FLP_NOT_FOUND.because(message!("não resta nenhuma fruta", "no fruit is left"))
            })
        })
    })
}

/// Where Pac-Man is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_position(
    game: *const flp_pacman,
    position: *mut flp_position,
) -> flp_status {
    guard(|| get(game, position, |game| Ok(game.0.game().position().into())))
}

/// The way that he faces, or FLP_DIRECTION_NONE until he has moved in this phase.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_heading(
    game: *const flp_pacman,
    heading: *mut flp_direction,
) -> flp_status {
    guard(|| get(game, heading, |game| Ok(game.0.game().heading().into())))
}

/// The blocked direction that he will take as soon as it opens, or FLP_DIRECTION_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_wanted(
    game: *const flp_pacman,
    wanted: *mut flp_direction,
) -> flp_status {
    guard(|| get(game, wanted, |game| Ok(game.0.game().wanted().into())))
}

/// For how many of the coming steps he is invincible: 0 if he is not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_invincible_steps(
    game: *const flp_pacman,
    steps: *mut u32,
) -> flp_status {
    guard(|| get(game, steps, |game| Ok(game.0.game().invincible_steps())))
}

/// A copy of this phase's maze, with all of its fruit, for you to free. Ask it for exits and paths,
/// and get a new one after FLP_EVENT_NEW_PHASE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_maze(
    game: *const flp_pacman,
    out: *mut *mut flp_maze,
) -> flp_status {
    guard(|| create(out, || Ok(flp_maze(input(game, "game")?.0.game().maze().clone()))))
}

/// A copy of the settings that the game started from, for you to free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_get_config(
    game: *const flp_pacman,
    out: *mut *mut flp_pacman_config,
) -> flp_status {
    guard(|| {
        create(out, || Ok(flp_pacman_config::from(input(game, "game")?.0.game().config().clone())))
    })
}
