//! Where a tile lies in the graph.

use super::mark::Leg;
use crate::maze::Direction;

/// How a tile inside a corridor is reached from one of the corridor's ends.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub(super) junction: usize,
    pub(super) exit: Direction,
    pub(super) leg: Leg,
}

/// An [`Approach`] to a corridor's tile, packed in one word. A junction's own address has only its
/// number.
///
/// ```text
/// bit   31 .. 15   14 .. 13   12 .. 0
///       junction   exit       leg
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Address(u32);

const EXIT_SHIFT: u32 = Leg::BITS;
const JUNCTION_SHIFT: u32 = EXIT_SHIFT + 2;

impl Address {
    /// The address of a wall, or of a tile that has not been traced.
    pub(super) const UNKNOWN: Self = Self(0);

    #[inline]
    pub(super) fn in_corridor(Approach { junction, exit, leg }: Approach) -> Self {
        Self(Self::of_junction(junction).0 | ((exit as u32) << EXIT_SHIFT) | leg.to_bits())
    }

    #[inline]
    pub(super) fn of_junction(junction: usize) -> Self {
        Self((junction as u32) << JUNCTION_SHIFT)
    }

    #[inline]
    pub(super) fn junction(self) -> usize {
        (self.0 >> JUNCTION_SHIFT) as usize
    }

    /// It is `None` for a junction, and for an unknown tile.
    #[inline]
    pub(super) fn approach(self) -> Option<Approach> {
        let leg = Leg::from_low_bits(self.0);
        let exit = Direction::from_number(self.0 >> EXIT_SHIFT);
        (leg.steps() > 0).then_some(Approach { junction: self.junction(), exit, leg })
    }
}
