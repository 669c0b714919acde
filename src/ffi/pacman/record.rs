//! Recording, saving and loading a game, and reading a bot's line.

use libc::c_char;

use super::config::flp_pacman_config;
use super::game::flp_pacman;
use crate::ffi::boundary::{file_in, give_both, guard};
use crate::ffi::geometry::flp_direction;
use crate::ffi::opaque::{config_in, create, get, input};
use crate::ffi::status::flp_status;
use crate::pacman::Game;
use crate::record::{Action, Loader, Session};

/// The kind of a recorded Pac-Man action, which tells what its value means.
#[repr(i32)]
pub enum flp_pacman_action_kind {
    /// flp_pacman_reseed(); the value is the seed.
    FLP_PACMAN_ACTION_RESEED = 0,
    /// flp_pacman_step(); the value is the key, an flp_direction.
    FLP_PACMAN_ACTION_STEP = 1,
}

/// Like flp_pacman_new(), but the game remembers its actions, 16 bytes each, so that it can be saved.
/// On a game that keeps no record, _save, _seed, _action_count and _action give FLP_NOT_FOUND.
/// `config` may be NULL, for the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_new_recorded(
    config: *const flp_pacman_config,
    seed: u64,
    out: *mut *mut flp_pacman,
) -> flp_status {
    guard(|| {
        create(out, || {
            Ok(flp_pacman(Session::recorded(config_in(config, |config| &config.config)?, seed)))
        })
    })
}

/// Writes the record of the game so far as JSON. It gives FLP_TOO_LARGE if the record would be too
/// large to load.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_save(
    game: *const flp_pacman,
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| input(game, "game")?.0.save(buffer, size, needed))
}

/// Replays the record in `length` bytes of JSON, and gives the recorded game at its end, ready to be
/// played on. It fails with FLP_PARSE_ERROR, FLP_NEWER_VERSION or FLP_TOO_LARGE. The last includes
/// a record of more than FLP_RECORD_MAX_MONSTER_MOVES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_load(
    json: *const c_char,
    length: usize,
    out: *mut *mut flp_pacman,
) -> flp_status {
    guard(|| create(out, || Session::load(json, length).map(flp_pacman)))
}

/// As flp_pacman_load(), with another limit on monster moves. Loading takes time in proportion to
/// them. A limit of 0 allows none, and UINT64_MAX any number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_load_limited(
    json: *const c_char,
    length: usize,
    max_monster_moves: u64,
    out: *mut *mut flp_pacman,
) -> flp_status {
    guard(|| {
        let loader = Loader::new().with_max_monster_moves(max_monster_moves);
        create(out, || Session::load_with(loader, json, length).map(flp_pacman))
    })
}

/// Makes the game that a line of the bot protocol shows, from `length` bytes, with or without the
/// newline. It has the whole position and the settings, keeps no record, and its luck to come is not
/// the real game's. Any other text gives FLP_PARSE_ERROR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_from_view(
    line: *const c_char,
    length: usize,
    out: *mut *mut flp_pacman,
) -> flp_status {
    guard(|| {
        create(out, || match Game::from_view(file_in(line, length, "line")?) {
            Ok(game) => Ok(flp_pacman(Session::Plain(game))),
            Err(error) => Err(flp_status::FLP_PARSE_ERROR.because(error)),
        })
    })
}

/// The seed that a recorded game started from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_seed(game: *const flp_pacman, seed: *mut u64) -> flp_status {
    guard(|| get(game, seed, |game| Ok(game.0.recorder()?.seed())))
}

/// How many actions a recorded game has had.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_action_count(
    game: *const flp_pacman,
    count: *mut usize,
) -> flp_status {
    guard(|| get(game, count, |game| Ok(game.0.recorder()?.actions().len())))
}

/// One action of a recorded game, counting from 0. FLP_INVALID_ARGUMENT past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_action(
    game: *const flp_pacman,
    index: usize,
    kind: *mut flp_pacman_action_kind,
    value: *mut u64,
) -> flp_status {
    guard(|| {
        use flp_pacman_action_kind::{FLP_PACMAN_ACTION_RESEED, FLP_PACMAN_ACTION_STEP};
        give_both((kind, "kind"), (value, "value"), || {
            match input(game, "game")?.0.action(index)? {
                Action::Reseed(seed) => Ok((FLP_PACMAN_ACTION_RESEED, seed)),
                Action::Play(key) => Ok((FLP_PACMAN_ACTION_STEP, flp_direction::from(key) as u64)),
            }
        })
    })
}

/// Makes a copy of a recorded game at the very moment of the capture in its last step, before
/// everyone went back to the start. The copy is for drawing, and is over. It replays the record, and
/// gives FLP_NOT_FOUND if there is none or if the last step had no capture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_capture(
    game: *const flp_pacman,
    out: *mut *mut flp_pacman,
) -> flp_status {
    guard(|| {
        create(out, || {
            let moment = input(game, "game")?.0.recorder()?.capture();
            let none = || {
                flp_status::FLP_NOT_FOUND.because(message!(
                    "não houve captura no último passo",
                    "the last step had no capture"
                ))
            };
            moment.map(|game| flp_pacman(Session::Plain(game))).ok_or_else(none)
        })
    })
}
