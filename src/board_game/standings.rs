//! Who is ahead, and who won.

use super::Player;
use super::player::PlayerSet;

/// One player's rank, and his counts of owned squares, marked squares and links.
///
/// ```
/// use fliperama::board_game::{Config, Direction, Game};
///
/// let mut game = Game::new(Config::default(), 1);
/// game.roll()?;
/// game.move_piece(Direction::Clockwise)?;
/// let leader = game.standings()[0];
/// assert_eq!((leader.owned(), leader.marked(), leader.links()), (0, 1, 0));
/// # Ok::<(), fliperama::board_game::TurnError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    pub(super) player: Player,
    pub(super) tally: Tally,
    rank: usize,
}

/// The fields are in the order of the criteria, so the derived order is the ranking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Tally {
    pub(super) owned: usize,
    pub(super) marked: usize,
    pub(super) links: usize,
}

impl Standing {
    /// The player whom these counts describe.
    pub fn player(&self) -> Player {
        self.player
    }

    /// His rank, counting from 1. Players who tie on all three counts share a rank.
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// How many squares he owns.
    pub fn owned(&self) -> usize {
        self.tally.owned
    }

    /// How many squares he has marked.
    pub fn marked(&self) -> usize {
        self.tally.marked
    }

    /// How many pairs of neighboring squares he owns. The last and the first square are neighbors
    /// too.
    pub fn links(&self) -> usize {
        self.tally.links
    }

    /// Ranks the players, best first. Tied players are in seat order.
    pub(super) fn ranked(tallies: &[Tally]) -> Vec<Self> {
        let rank = |tally| 1 + tallies.iter().filter(|&other| other > tally).count();
        let standing = |(player, tally)| Self { player, rank: rank(tally), tally: *tally };
        let mut standings: Vec<_> = Player::all(tallies.len()).zip(tallies).map(standing).collect();
        standings.sort_by_key(Self::rank);
        standings
    }
}

/// Why a game ended (rule 8).
///
/// ```
/// use fliperama::board_game::{Config, Ending, Direction, Game};
///
/// // One round, and so one turn each.
/// let mut game = Game::new(Config::default().with_rounds(1)?.with_dice([3, 4])?, 0);
/// while game.roll().is_ok() {
///     game.move_piece(Direction::Clockwise)?;
/// }
/// assert_eq!(game.outcome().unwrap().ending(), Ending::RoundsPlayed);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// All the rounds were played (8a).
    RoundsPlayed,
    /// The leader owns more squares than the runner-up would own with all the free squares added
    /// (8b).
    DecisiveLead,
}

/// What players are ranked by, most important first.
///
/// ```
/// use fliperama::board_game::{Config, Criterion, Direction, Game};
///
/// // Player 1 marks a square, and player 3 wipes the mark of player 2.
/// let config = Config::default().with_players(3)?.with_rounds(1)?;
/// let mut game = Game::new(config.with_dice([1, 2, 2])?, 0);
/// while game.roll().is_ok() {
///     game.move_piece(Direction::Clockwise)?;
/// }
/// assert_eq!(game.outcome().unwrap().decided_by(), Some(Criterion::Marked));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Criterion {
    /// Most owned squares.
    Owned,
    /// Most marked squares.
    Marked,
    /// Most links.
    Links,
}

/// The result of a game that is over.
///
/// ```
/// use fliperama::board_game::{Config, Criterion, Direction::*, Ending, Game};
///
/// // Player 1 marks square 4, and comes back to conquer it.
/// let mut game = Game::new(Config::default().with_rounds(3)?.with_dice([3, 1, 1, 1, 1, 1])?, 0);
/// for way in [Clockwise, Anticlockwise, Clockwise, Anticlockwise, Anticlockwise, Anticlockwise] {
///     game.roll()?;
///     game.move_piece(way)?;
/// }
/// let outcome = game.outcome().unwrap();
/// assert_eq!(outcome.ending(), Ending::RoundsPlayed);
/// assert_eq!(outcome.decided_by(), Some(Criterion::Owned));
/// assert!(outcome.winners().eq(game.players().take(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    ending: Ending,
    winners: PlayerSet,
    decided_by: Option<Criterion>,
}

impl Outcome {
    pub(super) fn new(ending: Ending, ranked: &[Standing]) -> Self {
        let mut winners = PlayerSet::default();
        ranked.iter().filter(|s| s.rank == 1).for_each(|s| winners.insert(s.player));
        let first = ranked[0].tally;
        let second = ranked[1].tally;
        let differences = [
            (first.owned != second.owned, Criterion::Owned),
            (first.marked != second.marked, Criterion::Marked),
            (first.links != second.links, Criterion::Links),
        ];
        let decided_by = differences.into_iter().find_map(|(differs, by)| differs.then_some(by));
        Self { ending, winners, decided_by }
    }

    /// Why the game ended.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The winner, or those who share the win, in seat order.
    pub fn winners(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        self.winners.iter()
    }

    /// The criterion that put the winner ahead of the runner-up, or `None` if the win is shared.
    pub fn decided_by(&self) -> Option<Criterion> {
        self.decided_by
    }
}
