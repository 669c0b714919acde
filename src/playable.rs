//! What the three games share.

use std::fmt;
use std::ops::Deref;

/// A game that a search can play without knowing which one it is.
///
/// A configuration and a seed start a game. A move returns what happened, or it returns an error
/// and changes nothing. A clone plays on as the original would, unless it is reseeded.
///
/// ```
/// use fliperama::{Jogo, Playable, board_game, pacman};
///
/// fn first_moves<G: Playable>(mut game: G) -> f64 {
///     while let Some(&next) = game.legal_moves().first() {
///         game.play(next).expect("the move is legal");
///     }
///     game.payoff(0)
/// }
///
/// assert!(first_moves(pacman::Game::new(Default::default(), 7)) >= 0.0);
/// assert!(first_moves(Jogo::new(Default::default(), 7)) >= -200.0);
/// assert!(first_moves(board_game::Game::new(Default::default(), 7)).abs() <= 1.0);
/// ```
pub trait Playable: Clone + fmt::Debug + Eq + Send + Sync {
    /// The game's configuration.
    type Config: Clone + fmt::Debug + Default + Send + Sync;
    /// One thing that a player does.
    type Move: Copy + fmt::Debug + Eq + Send + Sync;
    /// What a move reports.
    type Output: fmt::Debug;
    /// Why a move is refused.
    type Error: std::error::Error + Send + Sync + 'static;

    /// Starts a game, as its own `new` does.
    fn new(config: Self::Config, seed: u64) -> Self;

    /// The configuration that the game started from.
    fn config(&self) -> &Self::Config;

    /// The moves that can be made now. There are none exactly when the game is over. It allocates
    /// nothing.
    ///
    /// | Game | Moves |
    /// |---|---|
    /// | Pac-Man | The four directions, since a blocked one is remembered, and then no key |
    /// | Vinte e Um, in a hand | Manter, Carta and Desistir |
    /// | Vinte e Um, between hands | Bets of the whole balance, of half of it and of R$ 1,00, and then leaving |
    /// | The board game | Rolling, or else the two directions |
    ///
    /// Bets are too many to list, so those three stand for them all, and [`play`](Self::play) takes
    /// any other too. Half is rounded down to the centavo. A bet that is too small, or equal to
    /// another, is left out.
    fn legal_moves(&self) -> Moves<Self::Move>;

    /// The seat of the player to move, counting from 0, or `None` once the game is over.
    fn to_move(&self) -> Option<usize>;

    /// Makes a move.
    ///
    /// # Errors
    /// If the rules do not allow it now. The game is then unchanged.
    fn play(&mut self, next: Self::Move) -> Result<Self::Output, Self::Error>;

    /// Whether the game has ended, so that every move is refused.
    fn is_over(&self) -> bool {
        self.to_move().is_none()
    }

    /// What the game so far is worth to a seat. More is better, and a seat that is empty gets 0.
    ///
    /// | Game | Payoff |
    /// |---|---|
    /// | Pac-Man | The score |
    /// | Vinte e Um | The balance minus the deposit, in reais |
    /// | The board game | 1 for a winner and -1 for the others. It is 0 before the end, and if all share the win. |
    fn payoff(&self, seat: usize) -> f64;

    /// Replaces the random numbers to come. A search reseeds its clone, so that it does not see the
    /// real future.
    fn reseed(&mut self, seed: u64);
}

/// The most moves that a position lists: Pac-Man's keys.
const MOST_MOVES: usize = 5;

/// The moves of one position. It reads as a slice, and does not borrow the game.
///
/// ```
/// use fliperama::Playable;
/// use fliperama::board_game::{Config, Game, Move};
///
/// assert_eq!(*Game::new(Config::default(), 7).legal_moves(), [Move::Roll]);
/// ```
#[derive(Clone, Copy)]
pub struct Moves<M> {
    /// The places from `len` on only repeat the first move. With no move there is nothing to repeat.
    places: Option<[M; MOST_MOVES]>,
    len: usize,
}

impl<M: Copy> Moves<M> {
    #[inline]
    pub(crate) fn new(moves: impl IntoIterator<Item = M>) -> Self {
        let mut list = Self::default();
        for next in moves {
            list.places.get_or_insert([next; MOST_MOVES])[list.len] = next;
            list.len += 1;
        }
        list
    }
}

/// No moves.
impl<M> Default for Moves<M> {
    fn default() -> Self {
        Self { places: None, len: 0 }
    }
}

impl<M> Deref for Moves<M> {
    type Target = [M];

    #[inline]
    fn deref(&self) -> &[M] {
        self.places.as_ref().map_or(&[], |places| &places[..self.len])
    }
}

impl<M> IntoIterator for Moves<M> {
    type Item = M;
    type IntoIter = std::iter::Take<std::array::IntoIter<M, MOST_MOVES>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.places.map(IntoIterator::into_iter).unwrap_or_default().take(self.len)
    }
}

impl<M: fmt::Debug> fmt::Debug for Moves<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
