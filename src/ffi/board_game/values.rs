//! The structs and enums that a game returns. The assignment's rules fix their contents, so they
//! will not need new fields.

use super::super::boundary::{Fallible, enum_in};
use crate::board_game::{
    Change, Criterion, Direction, Effect, Ending, Landing, Outcome, Player, Report, Square,
    Standing,
};

/// The direction in which a piece moves around the ring.
#[repr(i32)]
pub enum flp_board_direction {
    /// Towards higher numbers.
    FLP_BOARD_CLOCKWISE = 0,
    /// Towards lower numbers.
    FLP_BOARD_ANTICLOCKWISE = 1,
}

pub(super) fn direction_in(number: i32) -> Fallible<Direction> {
    enum_in(number, &Direction::ALL, "flp_board_direction")
}

impl From<Direction> for flp_board_direction {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Clockwise => Self::FLP_BOARD_CLOCKWISE,
            Direction::Anticlockwise => Self::FLP_BOARD_ANTICLOCKWISE,
        }
    }
}

/// The status of a square.
#[repr(i32)]
pub enum flp_board_square_status {
    /// Nobody has marked it or owns it.
    FLP_BOARD_SQUARE_FREE = 0,
    /// A player has marked it.
    FLP_BOARD_SQUARE_MARKED = 1,
    /// A player owns it.
    FLP_BOARD_SQUARE_OWNED = 2,
}

/// One square.
#[repr(C)]
pub struct flp_board_square {
    /// Free, marked or owned.
    pub status: flp_board_square_status,
    /// The player who has marked it or owns it, or 0 if it is free.
    pub player: usize,
}

impl From<Square> for flp_board_square {
    fn from(square: Square) -> Self {
        let status = match square {
            Square::Free => flp_board_square_status::FLP_BOARD_SQUARE_FREE,
            Square::Marked(_) => flp_board_square_status::FLP_BOARD_SQUARE_MARKED,
            Square::Owned(_) => flp_board_square_status::FLP_BOARD_SQUARE_OWNED,
        };
        Self { status, player: square.holder().map_or(0, Player::number) }
    }
}

/// What happens on the square landed on.
#[repr(i32)]
pub enum flp_board_effect {
    /// The mover already owns the square.
    FLP_BOARD_EFFECT_NOTHING = 0,
    /// The square was free, and the mover marks it.
    FLP_BOARD_EFFECT_MARKED = 1,
    /// The square was marked by another player, and becomes free.
    FLP_BOARD_EFFECT_FREED = 2,
    /// The square was marked by the mover, who now owns it.
    FLP_BOARD_EFFECT_CONQUERED = 3,
    /// Another player owns the square, so the mover loses his turn in the next round.
    FLP_BOARD_EFFECT_TURN_LOST = 4,
}

/// What a conquest does on one side.
#[repr(i32)]
pub enum flp_board_change_kind {
    /// Nothing changes on this side.
    FLP_BOARD_CHANGE_NONE = 0,
    /// A new square, owned by the mover, is inserted between the conquered one and its neighbor.
    FLP_BOARD_CHANGE_GROWN = 1,
    /// The neighbor is trapped between two of the mover's squares, and is removed from the ring.
    FLP_BOARD_CHANGE_DESTROYED = 2,
}

/// What a move does to the ring on one side of its landing.
#[repr(C)]
pub struct flp_board_change {
    /// What happens.
    pub kind: flp_board_change_kind,
    /// The neighbor's number, or 0 if nothing happens.
    pub neighbor: usize,
    /// The owner of the destroyed square, or 0 if none is destroyed.
    pub victim: usize,
}

impl From<Option<Change>> for flp_board_change {
    fn from(change: Option<Change>) -> Self {
        use flp_board_change_kind::*;
        let (kind, neighbor, victim) = match change {
            None => (FLP_BOARD_CHANGE_NONE, 0, 0),
            Some(Change::Grown { neighbor }) => (FLP_BOARD_CHANGE_GROWN, neighbor, 0),
            Some(Change::Destroyed { square, owner }) => {
                (FLP_BOARD_CHANGE_DESTROYED, square, owner.number())
            }
        };
        Self { kind, neighbor, victim }
    }
}

/// Where a move lands and what it does there. Square numbers are those from before the move.
#[repr(C)]
pub struct flp_board_landing {
    /// The number of the square landed on.
    pub square: usize,
    /// What happens on it.
    pub effect: flp_board_effect,
    /// The other player who had marked it or owns it, or 0 if there is none.
    pub other: usize,
    /// What happens on each side, indexed by flp_board_direction.
    pub changes: [flp_board_change; 2],
}

impl From<Landing> for flp_board_landing {
    fn from(landing: Landing) -> Self {
        use flp_board_effect::*;
        let (effect, other) = match landing.effect() {
            Effect::Nothing => (FLP_BOARD_EFFECT_NOTHING, 0),
            Effect::Marked => (FLP_BOARD_EFFECT_MARKED, 0),
            Effect::Freed(other) => (FLP_BOARD_EFFECT_FREED, other.number()),
            Effect::Conquered => (FLP_BOARD_EFFECT_CONQUERED, 0),
            Effect::TurnLost(other) => (FLP_BOARD_EFFECT_TURN_LOST, other.number()),
        };
        let changes = Direction::ALL.map(|side| landing.change(side).into());
        Self { square: landing.square(), effect, other, changes }
    }
}

/// Why a game ended.
#[repr(i32)]
pub enum flp_board_ending {
    /// The game has not ended.
    FLP_BOARD_ENDING_NONE = 0,
    /// All the rounds were played.
    FLP_BOARD_ENDING_ROUNDS_PLAYED = 1,
    /// The leader owns more squares than the runner-up would own with all the free squares added.
    FLP_BOARD_ENDING_DECISIVE_LEAD = 2,
}

impl From<Option<Ending>> for flp_board_ending {
    fn from(ending: Option<Ending>) -> Self {
        match ending {
            None => Self::FLP_BOARD_ENDING_NONE,
            Some(Ending::RoundsPlayed) => Self::FLP_BOARD_ENDING_ROUNDS_PLAYED,
            Some(Ending::DecisiveLead) => Self::FLP_BOARD_ENDING_DECISIVE_LEAD,
        }
    }
}

/// Everything that a move did. In its arrays, player 1 is at index 0.
#[repr(C)]
pub struct flp_board_report {
    /// The player who moved.
    pub player: usize,
    /// How many squares he moved.
    pub die: u8,
    /// The direction in which he moved.
    pub direction: flp_board_direction,
    /// Where he landed, and what happened there.
    pub landing: flp_board_landing,
    /// The players whose pieces stood on a destroyed square and were moved to its clockwise
    /// neighbor.
    pub displaced: [bool; 4],
    /// The players who were skipped after this move because they had lost a turn. They were skipped
    /// in seat order, starting after the mover.
    pub skipped: [bool; 4],
    /// Why the game ended with this move, if it did.
    pub ending: flp_board_ending,
}

fn flags(players: impl Iterator<Item = Player>) -> [bool; 4] {
    let mut flags = [false; 4];
    players.for_each(|player| flags[player.index()] = true);
    flags
}

impl From<Report> for flp_board_report {
    fn from(report: Report) -> Self {
        Self {
            player: report.player().number(),
            die: report.die(),
            direction: report.direction().into(),
            landing: report.landing().into(),
            displaced: flags(report.displaced()),
            skipped: flags(report.skipped()),
            ending: report.ending().into(),
        }
    }
}

/// One player's rank, and his counts of owned squares, marked squares and links.
#[repr(C)]
pub struct flp_board_standing {
    /// The player whom these counts describe.
    pub player: usize,
    /// His rank, counting from 1. Players who tie on all three counts share a rank.
    pub rank: usize,
    /// How many squares he owns.
    pub owned: usize,
    /// How many squares he has marked.
    pub marked: usize,
    /// How many pairs of neighboring squares he owns. The last and the first square are neighbors
    /// too.
    pub links: usize,
}

impl From<Standing> for flp_board_standing {
    fn from(standing: Standing) -> Self {
        Self {
            player: standing.player().number(),
            rank: standing.rank(),
            owned: standing.owned(),
            marked: standing.marked(),
            links: standing.links(),
        }
    }
}

/// The criterion that put the winner ahead of the runner-up.
#[repr(i32)]
pub enum flp_board_criterion {
    /// No criterion did, so the win is shared.
    FLP_BOARD_CRITERION_NONE = 0,
    /// Most owned squares.
    FLP_BOARD_CRITERION_OWNED = 1,
    /// Most marked squares.
    FLP_BOARD_CRITERION_MARKED = 2,
    /// Most links.
    FLP_BOARD_CRITERION_LINKS = 3,
}

/// The result of a game that is over.
#[repr(C)]
pub struct flp_board_outcome {
    /// Why it ended.
    pub ending: flp_board_ending,
    /// For each player, whether he won or shares the win. Player 1 is at index 0.
    pub winners: [bool; 4],
    /// The criterion that decided.
    pub decided_by: flp_board_criterion,
}

impl From<Outcome> for flp_board_outcome {
    fn from(outcome: Outcome) -> Self {
        use flp_board_criterion::*;
        let decided_by = match outcome.decided_by() {
            None => FLP_BOARD_CRITERION_NONE,
            Some(Criterion::Owned) => FLP_BOARD_CRITERION_OWNED,
            Some(Criterion::Marked) => FLP_BOARD_CRITERION_MARKED,
            Some(Criterion::Links) => FLP_BOARD_CRITERION_LINKS,
        };
        Self {
            ending: Some(outcome.ending()).into(),
            winners: flags(outcome.winners()),
            decided_by,
        }
    }
}

/// One entry of a record.
#[repr(i32)]
pub enum flp_board_action_kind {
    /// The game was reseeded. The value is the seed.
    FLP_BOARD_ACTION_RESEED = 0,
    /// The die was rolled. The value is 0.
    FLP_BOARD_ACTION_ROLL = 1,
    /// A piece moved. The value is the flp_board_direction.
    FLP_BOARD_ACTION_MOVE = 2,
}
