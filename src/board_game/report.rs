//! Everything that a move did.

use super::player::PlayerSet;
use super::{Direction, Ending, Landing, Player};

/// Everything that a move did.
///
/// ```
/// use fliperama::board_game::{Config, Direction, Effect, Game};
///
/// let mut game = Game::new(Config::default(), 1);
/// let die = game.roll()?;
/// let report = game.move_piece(Direction::Clockwise)?;
/// assert_eq!(report.landing().square(), 1 + usize::from(die));
/// assert_eq!((report.landing().effect(), report.ending()), (Effect::Marked, None));
/// # Ok::<(), fliperama::board_game::TurnError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Report {
    pub(super) player: Player,
    pub(super) die: u8,
    pub(super) direction: Direction,
    pub(super) landing: Landing,
    pub(super) displaced: PlayerSet,
    pub(super) skipped: PlayerSet,
    pub(super) ending: Option<Ending>,
}

impl Report {
    /// The player who moved.
    pub fn player(&self) -> Player {
        self.player
    }

    /// How many squares he moved.
    pub fn die(&self) -> u8 {
        self.die
    }

    /// The direction in which he moved.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Where he landed, and what was marked, freed, conquered, grown or destroyed.
    pub fn landing(&self) -> Landing {
        self.landing
    }

    /// The players whose pieces stood on a destroyed square and were moved to its clockwise
    /// neighbor.
    pub fn displaced(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        self.displaced.iter()
    }

    /// The players who were skipped after this move because they had lost a turn, in the order in
    /// which they were skipped.
    pub fn skipped(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        let mover = self.player;
        let skipped = self.skipped.iter();
        let this_round = skipped.clone().filter(move |&player| player > mover);
        this_round.chain(skipped.filter(move |&player| player <= mover))
    }

    /// Why the game ended with this move, if it did.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}
