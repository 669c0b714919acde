//! A record of any of the games.

use super::Recorder;
use crate::vinte_um::Jogo;
use crate::{board_game, pacman};

/// A record whose game is not known until it has been read.
///
/// ```
/// use fliperama::record::{Record, Recorder};
/// use fliperama::vinte_um::{Config, Jogo};
///
/// let json = Recorder::<Jogo>::new(Config::default(), 7).to_json()?;
/// assert!(matches!(Record::from_json(json)?, Record::VinteUm(game) if game.seed() == 7));
/// # Ok::<(), fliperama::record::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Record {
    /// A game of Pac-Man.
    Pacman(Recorder<pacman::Game>),
    /// A session of Vinte e Um, with all of its hands.
    VinteUm(Recorder<Jogo>),
    /// A board game.
    BoardGame(Recorder<board_game::Game>),
}
