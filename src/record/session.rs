//! A game, perhaps recorded.

use super::{Recordable, Recorder};

/// A game that keeps its record only if asked to, since a record grows with every action.
///
/// ```
/// use fliperama::pacman::{Config, Game};
/// use fliperama::record::Session;
///
/// let mut session = Session::Plain(Game::new(Config::default(), 7));
/// session.play(None)?;
/// assert_eq!(session.game().steps(), 1);
/// # Ok::<(), fliperama::pacman::GameOver>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Session<G: Recordable> {
    /// A game with no record.
    Plain(G),
    /// A game with its record.
    Recorded(Recorder<G>),
}

impl<G: Recordable> Session<G> {
    /// The game as it stands.
    #[inline]
    pub fn game(&self) -> &G {
        match self {
            Self::Plain(game) => game,
            Self::Recorded(recorder) => recorder.game(),
        }
    }

    /// Makes a move.
    ///
    /// # Errors
    /// If the game refuses it.
    #[inline]
    pub fn play(&mut self, next: G::Move) -> Result<G::Output, G::Error> {
        match self {
            Self::Plain(game) => game.play(next),
            Self::Recorded(recorder) => recorder.play(next),
        }
    }
}
