//! Making, playing, saving and loading a game.

use libc::c_char;

use super::super::boundary::{Out, give_both, guard, invalid};
use super::super::opaque::{config_in, create, free, get, input, input_mut};
use super::super::status::flp_status::{self, *};
use super::config::flp_board_config;
use super::values::flp_board_action_kind::{self, *};
use super::values::{direction_in, flp_board_direction, flp_board_landing, flp_board_report};
use crate::board_game::{Event, Game, Move, TurnError, choose_direction};
use crate::record::{Action, Session};

/// A board game in play. A turn is two calls: flp_board_roll(), then flp_board_move(). Squares and
/// players are numbered from 1. A call takes the same time on a board of any size, unless it makes,
/// copies or saves a game, or its comment says otherwise. On a recorded game, a roll, a move or a
/// reseed gives FLP_TOO_LARGE if there is no memory to record it.
pub struct flp_board(pub(super) Session<Game>);

opaque!(flp_board, "game");

fn refusal(error: TurnError) -> flp_status {
    match error {
        TurnError::InvalidDie => invalid(error),
        TurnError::NotRolled | TurnError::AlreadyRolled | TurnError::GameOver => {
            FLP_OUT_OF_TURN.because(error)
        }
    }
}

/// Starts a game with every piece on square 1.
/// `config` may be NULL, for the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_new(
    config: *const flp_board_config,
    seed: u64,
    out: *mut *mut flp_board,
) -> flp_status {
    guard(|| {
        create(out, || Ok(flp_board(Session::plain(config_in(config, |config| &config.0)?, seed))))
    })
}

/// Starts a game as flp_board_new() does, but the game also keeps a record of its actions, for
/// flp_board_save().
/// `config` may be NULL, for the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_new_recorded(
    config: *const flp_board_config,
    seed: u64,
    out: *mut *mut flp_board,
) -> flp_status {
    guard(|| {
        create(out, || {
            Ok(flp_board(Session::recorded(config_in(config, |config| &config.0)?, seed)))
        })
    })
}

/// Replays a record of `length` bytes, and makes a recorded game that can be continued. A record is
/// refused with FLP_NOT_UTF8, FLP_PARSE_ERROR, FLP_TOO_LARGE or FLP_NEWER_VERSION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_load(
    json: *const c_char,
    length: usize,
    out: *mut *mut flp_board,
) -> flp_status {
    guard(|| create(out, || Session::load(json, length).map(flp_board)))
}

/// Copies a game, with its record if it has one. The copy rolls the same dice unless reseeded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_clone(
    game: *const flp_board,
    out: *mut *mut flp_board,
) -> flp_status {
    guard(|| create(out, || input(game, "game")?.0.try_clone().map(flp_board)))
}

/// Overwrites a game with the state of `source`. From then on `game` keeps no record, and any
/// record that it had is lost. For a search this is faster than flp_board_clone(): it allocates
/// nothing if `game` keeps no record and has already held a board as large as any of `source`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_copy_from(
    game: *mut flp_board,
    source: *const flp_board,
) -> flp_status {
    guard(|| Session::copy_from(game, source, |game| &mut game.0, |source| source.0.game()))
}

/// Frees a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_free(game: *mut flp_board) {
    guard(|| free(game));
}

/// Rolls the die for the current player. `die` may be NULL. Gives FLP_OUT_OF_TURN if it has been
/// rolled already, or the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_roll(game: *mut flp_board, die: *mut u8) -> flp_status {
    guard(|| {
        if let Event::Rolled(rolled) =
            input_mut(game, "game")?.0.with_room()?.play(Move::Roll).map_err(refusal)?
        {
            Out::optional(die).set(rolled);
        }
        Ok(())
    })
}

/// Takes the place of flp_board_roll() with a die that you choose, so that a search can try each
/// of the six faces. It uses up no stacked or random roll. It fails as flp_board_roll() does, and
/// with FLP_INVALID_ARGUMENT if `die` is not from 1 to 6. A record cannot hold such a roll, so a
/// recorded game gives FLP_OUT_OF_TURN: use a copy made with flp_board_copy_from().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_roll_as(game: *mut flp_board, die: u8) -> flp_status {
    guard(|| input_mut(game, "game")?.0.unrecorded()?.roll_as(die).map_err(refusal))
}

/// Moves the current player's piece in an flp_board_direction, and passes the turn to the next
/// player who has not lost his turn. `report` may be NULL. Gives FLP_OUT_OF_TURN if the die has not
/// been rolled, or the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_move(
    game: *mut flp_board,
    direction: i32,
    report: *mut flp_board_report,
) -> flp_status {
    guard(|| {
        let game = input_mut(game, "game")?;
        let next = Move::Go(direction_in(direction)?);
        if let Event::Moved(moved) = game.0.with_room()?.play(next).map_err(refusal)? {
            Out::optional(report).set(moved.into());
        }
        Ok(())
    })
}

/// Tells what flp_board_move() would do on the board, without doing it. It gives the same errors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_preview(
    game: *const flp_board,
    direction: i32,
    landing: *mut flp_board_landing,
) -> flp_status {
    guard(|| {
        get(game, landing, |game| {
            game.0.game().preview(direction_in(direction)?).map(Into::into).map_err(refusal)
        })
    })
}

/// The direction that the computer player would take. It looks ahead without seeing the dice to
/// come, and its choices may improve in later releases. Gives FLP_OUT_OF_TURN if the die has not
/// been rolled, or the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_choose_direction(
    game: *const flp_board,
    direction: *mut flp_board_direction,
) -> flp_status {
    guard(|| {
        get(game, direction, |game| {
            choose_direction(game.0.game()).map(Into::into).map_err(refusal)
        })
    })
}

/// Replaces the random rolls to come. A die that has already been rolled keeps its value, and
/// stacked dice still come first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_reseed(game: *mut flp_board, seed: u64) -> flp_status {
    guard(|| input_mut(game, "game")?.0.reseed(seed))
}

/// Copies the record of the game so far, as JSON text. Gives FLP_NOT_FOUND if the game keeps no
/// record, and FLP_TOO_LARGE if the record would be too large to load.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_save(
    game: *const flp_board,
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| input(game, "game")?.0.save(buffer, size, needed))
}

/// The seed that a recorded game started from. Gives FLP_NOT_FOUND if it keeps no record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_seed(game: *const flp_board, seed: *mut u64) -> flp_status {
    guard(|| get(game, seed, |game| Ok(game.0.recorder()?.seed())))
}

/// How many actions the record holds. Gives FLP_NOT_FOUND if the game keeps no record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_action_count(
    game: *const flp_board,
    count: *mut usize,
) -> flp_status {
    guard(|| get(game, count, |game| Ok(game.0.recorder()?.actions().len())))
}

/// A recorded action, counting from 0. Gives FLP_NOT_FOUND if the game keeps no record, and
/// FLP_INVALID_ARGUMENT if it has no such action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_action(
    game: *const flp_board,
    index: usize,
    kind: *mut flp_board_action_kind,
    value: *mut u64,
) -> flp_status {
    guard(|| {
        give_both((kind, "kind"), (value, "value"), || {
            match input(game, "game")?.0.action(index)? {
                Action::Play(Move::Roll) => Ok((FLP_BOARD_ACTION_ROLL, 0)),
                Action::Play(Move::Go(way)) => {
                    Ok((FLP_BOARD_ACTION_MOVE, flp_board_direction::from(way) as u64))
                }
                Action::Reseed(seed) => Ok((FLP_BOARD_ACTION_RESEED, seed)),
            }
        })
    })
}
