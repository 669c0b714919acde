//! A record of whichever game.

use super::document::{Document, Stored};
use super::{RecordError, Recorder};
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
    /// A sitting at Vinte e Um.
    VinteUm(Recorder<Jogo>),
    /// A board game.
    BoardGame(Recorder<board_game::Game>),
}

impl Record {
    /// Reads a record of any game and replays it, as [`Recorder::from_json`] does.
    ///
    /// # Errors
    /// If the text is not a whole, legal record, within the limits and of a version and a game
    /// that this release knows.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, RecordError> {
        let document = Document::parse(json.as_ref())?;
        match document.game()? {
            name if name == pacman::Game::NAME => document.replay().map(Self::Pacman),
            name if name == Jogo::NAME => document.replay().map(Self::VinteUm),
            name if name == board_game::Game::NAME => document.replay().map(Self::BoardGame),
            name => Err(RecordError::OtherGame(name)),
        }
    }
}
