//! Saving and loading a game of Vinte e Um.

use libc::c_char;

use super::config::flp_jogo_config;
use super::jogo::{flp_jogo, flp_opcao};
use crate::ffi::boundary::{give_both, guard};
use crate::ffi::opaque::{config_in, create, get, input};
use crate::ffi::status::flp_status;
use crate::record::{Action, Session};
use crate::vinte_um::Jogada;

/// What a recorded action of Vinte e Um is, and what its value means.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum flp_jogo_action_kind {
    /// flp_jogo_reseed(); the value is the seed.
    FLP_JOGO_ACTION_RESEED = 0,
    /// flp_jogo_apostar(); the value is the bet.
    FLP_JOGO_ACTION_APOSTAR = 1,
    /// flp_jogo_escolher(); the value is the flp_opcao.
    FLP_JOGO_ACTION_ESCOLHER = 2,
    /// flp_jogo_sair(); the value is 0.
    FLP_JOGO_ACTION_SAIR = 3,
}

/// Makes a game as flp_jogo_new() does, but the game also keeps a record of every action.
/// `config` may be NULL, for the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_new_recorded(
    config: *const flp_jogo_config,
    seed: u64,
    out: *mut *mut flp_jogo,
) -> flp_status {
    guard(|| {
        create(out, || {
            Ok(flp_jogo(Session::recorded(config_in(config, |config| &config.0)?, seed)))
        })
    })
}

/// Replays a record of `length` bytes, and makes a recorded game that can be continued and saved
/// again. Gives FLP_PARSE_ERROR, FLP_NOT_UTF8, FLP_TOO_LARGE or FLP_NEWER_VERSION, with the cause
/// in flp_last_error().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_load(
    json: *const c_char,
    length: usize,
    out: *mut *mut flp_jogo,
) -> flp_status {
    guard(|| create(out, || Session::load(json, length).map(flp_jogo)))
}

/// Copies the record of the game so far, as JSON. Gives FLP_NOT_FOUND if the game keeps none, and
/// FLP_TOO_LARGE if it would be too large to load.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_save(
    jogo: *const flp_jogo,
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| input(jogo, "jogo")?.0.save(buffer, size, needed))
}

/// The seed that the game started from. Gives FLP_NOT_FOUND if the game keeps no record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_seed(jogo: *const flp_jogo, seed: *mut u64) -> flp_status {
    guard(|| get(jogo, seed, |jogo| Ok(jogo.0.recorder()?.seed())))
}

/// How many actions are recorded. Gives FLP_NOT_FOUND if the game keeps no record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_action_count(
    jogo: *const flp_jogo,
    count: *mut usize,
) -> flp_status {
    guard(|| get(jogo, count, |jogo| Ok(jogo.0.recorder()?.actions().len())))
}

/// A recorded action, counting from 0. Gives FLP_NOT_FOUND if the game keeps no record, and
/// FLP_INVALID_ARGUMENT if it has no such action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_action(
    jogo: *const flp_jogo,
    index: usize,
    kind: *mut flp_jogo_action_kind,
    value: *mut u64,
) -> flp_status {
    guard(|| {
        use flp_jogo_action_kind::*;
        give_both((kind, "kind"), (value, "value"), || {
            match input(jogo, "jogo")?.0.action(index)? {
                Action::Reseed(seed) => Ok((FLP_JOGO_ACTION_RESEED, seed)),
                Action::Play(Jogada::Apostar(aposta)) => {
                    Ok((FLP_JOGO_ACTION_APOSTAR, aposta.centavos().unsigned_abs()))
                }
                Action::Play(Jogada::Escolher(opcao)) => {
                    Ok((FLP_JOGO_ACTION_ESCOLHER, flp_opcao::from(opcao) as u64))
                }
                Action::Play(Jogada::Sair) => Ok((FLP_JOGO_ACTION_SAIR, 0)),
            }
        })
    })
}
