//! The two halves of a turn, and the errors that they can give.

use super::Report;
use crate::language::{Explain, Message};

/// The direction in which a piece moves around the ring.
///
/// ```
/// use fliperama::board_game::{Config, Direction, Game};
///
/// let mut game = Game::new(Config::default().with_dice([2])?, 0);
/// game.roll()?;
/// assert_eq!(Direction::ALL.map(|way| game.preview(way).unwrap().square()), [3, 19]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards higher numbers, by the list's `next`.
    Clockwise,
    /// Towards lower numbers, by the list's `prev`.
    Anticlockwise,
}

impl Direction {
    /// Clockwise, then anticlockwise.
    pub const ALL: [Self; 2] = [Self::Clockwise, Self::Anticlockwise];
}

/// One half of a turn, as a value for [`Game::play`](super::Game::play) and for records.
///
/// ```
/// use fliperama::board_game::{Config, Direction, Game, Move};
///
/// let mut game = Game::new(Config::default(), 7);
/// for next in [Move::Roll, Move::Go(Direction::Clockwise)] {
///     game.play(next)?;
/// }
/// # Ok::<(), fliperama::board_game::TurnError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Roll the die.
    Roll,
    /// Move the piece in this direction.
    Go(Direction),
}

/// What a [`Move`] did.
///
/// ```
/// use fliperama::board_game::{Config, Event, Game, Move};
///
/// let mut game = Game::new(Config::default(), 7);
/// assert!(matches!(game.play(Move::Roll), Ok(Event::Rolled(1..=6))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// The die was rolled, and shows this number.
    Rolled(u8),
    /// The piece moved.
    Moved(Report),
}

/// Why a roll or a move is refused. The game is then unchanged.
///
/// ```
/// use fliperama::board_game::{Config, Direction, Game, TurnError};
///
/// let mut game = Game::new(Config::default(), 7);
/// assert_eq!(game.move_piece(Direction::Clockwise), Err(TurnError::NotRolled));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TurnError {
    /// The die must be rolled first.
    NotRolled,
    /// The die has been rolled, and the piece must move.
    AlreadyRolled,
    /// The game is over.
    GameOver,
    /// The die given to [`Game::roll_as`](super::Game::roll_as) is not from 1 to 6.
    InvalidDie,
}

impl Explain for TurnError {
    fn message(&self) -> Message {
        match self {
            Self::NotRolled => {
                message!("o dado ainda não foi lançado", "the die has not been rolled")
            }
            Self::AlreadyRolled => {
                message!("o dado já foi lançado", "the die has been rolled already")
            }
            Self::GameOver => message!("o jogo já acabou", "the game is over"),
            Self::InvalidDie => message!("um dado vai de 1 a 6", "a die shows 1 to 6"),
        }
    }
}

error_in_english!(TurnError);
