//! What a search knows about the shortest paths from Pac-Man to one tile.

use crate::maze::{Direction, Exits};

/// One word, in which a lower number is a shorter path.
///
/// ```text
/// bit   31 .. 8   7 .. 4               3 .. 0
///       level     the exits that lead  the directions in which the
///                 back to Pac-Man      tile's shortest paths start
/// ```
///
/// The level is the distance plus the level of Pac-Man's own tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark(u32);

const STEP: u32 = 1 << 8;
const FIRST_WAYS: u32 = 0x0f;
const WAYS_BACK: u32 = 0xf0;

impl Mark {
    /// It is above every real mark, and steps can still be added to it.
    pub(super) const UNREACHED: Self = Self(1 << 31);

    #[inline]
    pub(super) fn at_level(level: u32) -> Self {
        Self(level * STEP)
    }

    #[inline]
    pub(super) fn level(self) -> u32 {
        self.0 / STEP
    }

    /// The directions in which the paths start, a bit for each.
    #[inline]
    pub(super) fn first_ways(self) -> u32 {
        self.0 & FIRST_WAYS
    }

    /// Those of the tile's `exits` that do not lead back to Pac-Man.
    #[inline]
    pub(super) fn onward(self, exits: Exits) -> Exits {
        Exits::from_bits(exits.index() as u8 & !(self.0 as u8 >> 4))
    }

    /// Pac-Man's own mark, for the path that starts in this direction.
    #[inline]
    pub(super) fn starting(self, way: Direction) -> Self {
        Self(self.0 | u32::from(way.bit()))
    }

    #[inline]
    pub(super) fn with_first_ways(self, ways: u32) -> Self {
        Self(self.0 | ways)
    }

    /// The same paths, one leg longer.
    #[inline]
    pub(super) fn after(self, leg: Leg) -> Self {
        Self((self.0 & !WAYS_BACK) + leg.0)
    }

    /// Takes in other paths to the same tile, and says whether they are shorter than those so far.
    #[inline]
    pub(super) fn merge(&mut self, other: Self) -> bool {
        if other.0 | (STEP - 1) < self.0 {
            *self = other;
            return true;
        }
        let is_as_short = self.0 ^ other.0 < STEP;
        if is_as_short {
            self.0 |= other.0;
        }
        false
    }
}

/// Some steps along a corridor, in the form that is added to a [`Mark`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Leg(u32);

impl Leg {
    /// A leg of up to 31 steps fits in this many bits.
    pub(super) const BITS: u32 = 13;

    #[inline]
    pub(super) fn from_low_bits(bits: u32) -> Self {
        Self(bits % (1 << Self::BITS))
    }

    #[inline]
    pub(super) fn to_bits(self) -> u32 {
        self.0
    }

    /// `back` is the exit of the last tile which leads back along the corridor.
    #[inline]
    pub(super) fn new(steps: u32, back: Direction) -> Self {
        static BACK: [u32; 4] = [0x10, 0x20, 0x40, 0x80];
        Self(steps * STEP + BACK[back as usize])
    }

    /// A leg whose way back does not matter.
    #[inline]
    pub(super) fn of_steps(steps: u32) -> Self {
        Self(steps * STEP)
    }

    #[inline]
    pub(super) fn steps(self) -> u32 {
        self.0 / STEP
    }

    #[inline]
    pub(super) fn back(self) -> Direction {
        Direction::from_number(self.0.trailing_zeros())
    }

    /// The leg without its first `steps` steps.
    #[inline]
    pub(super) fn shortened_by(self, steps: u32) -> Self {
        Self(self.0 - steps * STEP)
    }
}
