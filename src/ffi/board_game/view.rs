//! Reading a game's state.

use super::super::boundary::{Fallible, array_out, guard, no_such};
use super::super::opaque::{create, get, input};
use super::super::status::flp_status::{self, *};
use super::config::flp_board_config;
use super::game::flp_board;
use super::values::{flp_board_outcome, flp_board_square, flp_board_standing};
use crate::board_game::{Game, Player, TurnError};

unsafe fn read<T>(
    game: *const flp_board,
    out: *mut T,
    read: impl FnOnce(&Game) -> Fallible<T>,
) -> Fallible {
    get(game, out, |game| read(game.0.game()))
}

/// Reads a value for one player, or fails if that player is not in the game.
fn of_player<T>(game: &Game, number: usize, read: impl FnOnce(Player) -> Option<T>) -> Fallible<T> {
    let count = game.config().players();
    let player = Player::new(number).filter(|_| number <= count);
    player.and_then(read).ok_or_else(|| no_such(message!("jogador", "player"), number, count))
}

/// Makes a copy of the configuration that the game started from. You must free it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_get_config(
    game: *const flp_board,
    out: *mut *mut flp_board_config,
) -> flp_status {
    guard(|| create(out, || Ok(flp_board_config(input(game, "game")?.0.game().config().clone()))))
}

/// How many squares there are now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_len(game: *const flp_board, len: *mut usize) -> flp_status {
    guard(|| read(game, len, |game| Ok(game.board().len())))
}

/// How many squares are free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_free_square_count(
    game: *const flp_board,
    count: *mut usize,
) -> flp_status {
    guard(|| read(game, count, |game| Ok(game.free_square_count())))
}

/// Copies the squares, starting at square 1. It takes time proportional to their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_squares(
    game: *const flp_board,
    buffer: *mut flp_board_square,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let squares = input(game, "game")?.0.game().board().iter();
        array_out(squares.map(|&square| square.into()), buffer, size, needed)
    })
}

/// The square `offset` steps clockwise of a player's piece, or anticlockwise if `offset` is
/// negative. It takes time proportional to the offset. Gives FLP_INVALID_ARGUMENT if the player is
/// not in the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_square_near(
    game: *const flp_board,
    player: usize,
    offset: i32,
    square: *mut flp_board_square,
) -> flp_status {
    guard(|| {
        read(game, square, |game| {
            of_player(game, player, |player| {
                let mut cursor = game.board().cursor_at(game.piece_handle(player)?)?;
                for _ in 0..offset.unsigned_abs() as usize % game.board().len() {
                    if offset < 0 { cursor.move_prev() } else { cursor.move_next() }
                }
                cursor.current().map(|&square| square.into())
            })
        })
    })
}

/// The number of the square that a player's piece is on. Gives FLP_INVALID_ARGUMENT if he is not in
/// the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_piece(
    game: *const flp_board,
    player: usize,
    square: *mut usize,
) -> flp_status {
    guard(|| read(game, square, |game| of_player(game, player, |player| game.piece(player))))
}

/// Whether a player has lost his next turn. Gives FLP_INVALID_ARGUMENT if he is not in the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_sits_out(
    game: *const flp_board,
    player: usize,
    sits_out: *mut bool,
) -> flp_status {
    guard(|| {
        read(game, sits_out, |game| of_player(game, player, |player| Some(game.sits_out(player))))
    })
}

/// The player whose turn it is. Gives FLP_NOT_FOUND if the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_current_player(
    game: *const flp_board,
    player: *mut usize,
) -> flp_status {
    guard(|| {
        read(game, player, |game| {
            game.current_player()
                .map(Player::number)
                .ok_or_else(|| FLP_NOT_FOUND.because(TurnError::GameOver))
        })
    })
}

/// The number on the die, or 0 unless it has been rolled and the piece has not yet moved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_die(game: *const flp_board, die: *mut u8) -> flp_status {
    guard(|| read(game, die, |game| Ok(game.die().unwrap_or(0))))
}

/// The current round, counting from 1. After the end it is the round in which the game ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_round(game: *const flp_board, round: *mut u32) -> flp_status {
    guard(|| read(game, round, |game| Ok(game.round())))
}

/// Copies every player's counts, best first. Tied players are in seat order. FLP_BOARD_MAX_PLAYERS
/// entries are always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_standings(
    game: *const flp_board,
    buffer: *mut flp_board_standing,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let standings = input(game, "game")?.0.game().standings();
        array_out(standings.into_iter().map(Into::into), buffer, size, needed)
    })
}

/// Whether the game has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_is_over(
    game: *const flp_board,
    is_over: *mut bool,
) -> flp_status {
    guard(|| read(game, is_over, |game| Ok(game.is_over())))
}

/// The result of the game. Gives FLP_NOT_FOUND until the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_board_get_outcome(
    game: *const flp_board,
    result: *mut flp_board_outcome,
) -> flp_status {
    guard(|| {
        read(game, result, |game| {
            game.outcome().map(Into::into).ok_or_else(|| {
                FLP_NOT_FOUND.because(message!("o jogo ainda não acabou", "the game is not over"))
            })
        })
    })
}
