//! What landing on a square does.

use super::{Direction, Player};

/// Where a move lands and what it does there. Its square numbers are those from before the move.
///
/// ```
/// use fliperama::board_game::{Config, Direction, Effect, Game};
///
/// let mut game = Game::new(Config::default().with_dice([4])?, 0);
/// game.roll()?;
/// let landing = game.preview(Direction::Clockwise)?;
/// assert_eq!((landing.square(), landing.effect()), (5, Effect::Marked));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Landing {
    pub(super) square: usize,
    pub(super) effect: Effect,
    /// In the order of `Direction::ALL`.
    pub(super) changes: [Option<Change>; 2],
}

impl Landing {
    /// The number of the square landed on.
    pub fn square(&self) -> usize {
        self.square
    }

    /// What happens on that square.
    pub fn effect(&self) -> Effect {
        self.effect
    }

    /// What happens on one side of that square. Only a conquest changes anything there.
    pub fn change(&self, side: Direction) -> Option<Change> {
        self.changes[side as usize]
    }

    /// What happens on both sides, the clockwise one first.
    pub fn changes(&self) -> impl Iterator<Item = Change> + Clone + use<> {
        self.changes.into_iter().flatten()
    }
}

/// What happens on the square landed on (rules 3 to 5).
///
/// ```
/// use fliperama::board_game::{Config, Direction, Effect, Game};
///
/// let mut game = Game::new(Config::default().with_dice([4, 4])?, 0);
/// game.roll()?;
/// let first = game.move_piece(Direction::Clockwise)?.player();
/// game.roll()?;
/// assert_eq!(game.preview(Direction::Clockwise)?.effect(), Effect::Freed(first));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// The square was free, and the mover marks it.
    Marked,
    /// The square was marked by this other player, and becomes free.
    Freed(Player),
    /// The square was marked by the mover, who now owns it.
    Conquered,
    /// The mover already owns the square.
    Nothing,
    /// This other player owns the square, so the mover loses his turn in the next round.
    TurnLost(Player),
}

/// What a conquest does to the ring on one side (rules 6 and 7).
///
/// ```
/// use fliperama::board_game::{Change, Config, Direction::*, Game};
///
/// // Player 1 goes to squares 2, 3, 2 and 3, while player 2 keeps away.
/// let mut game = Game::new(Config::default().with_dice([1; 7])?, 0);
/// for way in [Clockwise, Anticlockwise, Clockwise, Anticlockwise, Anticlockwise, Anticlockwise] {
///     game.roll()?;
///     game.move_piece(way)?;
/// }
/// game.roll()?;
/// let landing = game.move_piece(Clockwise)?.landing();
/// assert_eq!(landing.change(Anticlockwise), Some(Change::Grown { neighbor: 2 }));
/// assert_eq!(game.board().len(), 21);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// A new square, owned by the mover, is inserted between the conquered one and its neighbor.
    Grown {
        /// The number of the neighbor, which the mover owns.
        neighbor: usize,
    },
    /// The neighbor is trapped between two of the mover's squares, and is removed from the ring.
    Destroyed {
        /// The number of the destroyed square.
        square: usize,
        /// The player who owned it.
        owner: Player,
    },
}
