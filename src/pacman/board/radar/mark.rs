//! What a search knows about the shortest paths from Pac-Man to one tile.

use super::queue::LISTS;
use crate::maze::{Direction, Exits};

/// One word, in which a lower number is a shorter path.
///
/// ```text
/// bit   31 .. 8   7 .. 4               3 .. 0
///       level     the exits that lead  the directions in which the
///                 back to Pac-Man      tile's shortest paths start
/// ```
///
/// The level is the distance plus the search's [`Origin`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark(u32);

const STEP: u32 = 1 << 8;
const FIRST_WAYS: u32 = 0x0f;
const WAYS_BACK: u32 = 0xf0;

impl Mark {
    /// It is above every real mark, and steps can still be added to it.
    pub(super) const UNREACHED: Self = Self(1 << 31);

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

    /// The same paths, one leg longer.
    #[inline]
    pub(super) fn after(self, leg: Leg) -> Self {
        Self((self.0 & !WAYS_BACK) + leg.to_bits())
    }

    /// The same paths, one step longer. It does not say which exit leads back.
    #[inline]
    pub(super) fn after_step(self) -> Self {
        self.after(Leg::of_steps(1))
    }

    /// The same paths, whose last move was in this direction.
    #[inline]
    pub(super) fn arriving(self, way: Direction) -> Self {
        // The bit of the opposite direction. Looking it up is quicker than working it out.
        const BACK: [u32; 4] = [0x40, 0x80, 0x10, 0x20];
        Self(self.0 | BACK[way as usize])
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

/// The level of Pac-Man's own tile. Each search takes one so far below that of the search before that
/// all older marks look farther than any new one, and so need no clearing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Origin(u32);

impl Origin {
    /// The origin of a search in which all marks are [`Mark::UNREACHED`].
    pub(super) fn first(tiles: usize) -> Self {
        Self(Mark::UNREACHED.level() - Self::levels_for(tiles))
    }

    /// Makes it the next search's origin, unless no levels are left.
    #[inline]
    pub(super) fn try_lower(&mut self, tiles: usize) -> bool {
        let Some(lower) = self.0.checked_sub(Self::levels_for(tiles)) else { return false };
        self.0 = lower;
        true
    }

    /// More than the longest path. As a multiple of the queue's lists, it keeps each level in the
    /// list of its distance.
    #[inline]
    fn levels_for(tiles: usize) -> u32 {
        (tiles as u32 + LISTS).next_multiple_of(LISTS)
    }

    /// Pac-Man's own mark.
    #[inline]
    pub(super) fn mark(self) -> Mark {
        Mark(self.0 * STEP)
    }

    #[inline]
    pub(super) fn distance_of(self, mark: Mark) -> u32 {
        mark.level() - self.0
    }
}

/// Some steps along a corridor, in the form that is added to a [`Mark`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Leg(u16);

impl Leg {
    /// A leg of up to 31 steps fits in this many bits.
    pub(super) const BITS: u32 = 13;

    #[inline]
    pub(super) fn from_low_bits(bits: u32) -> Self {
        Self((bits % (1 << Self::BITS)) as u16)
    }

    #[inline]
    pub(super) fn to_bits(self) -> u32 {
        self.0.into()
    }

    /// `back` is the exit of the last tile which leads back along the corridor.
    #[inline]
    pub(super) fn new(steps: u32, back: Direction) -> Self {
        Self(Self::of_steps(steps).0 | (u16::from(back.bit()) << 4))
    }

    /// A leg whose way back does not matter.
    #[inline]
    pub(super) fn of_steps(steps: u32) -> Self {
        Self((steps * STEP) as u16)
    }

    #[inline]
    pub(super) fn steps(self) -> u32 {
        self.to_bits() / STEP
    }

    #[inline]
    pub(super) fn back(self) -> Direction {
        Direction::from_number(self.0.trailing_zeros())
    }

    /// The leg without its first `steps` steps.
    #[inline]
    pub(super) fn shortened_by(self, steps: u32) -> Self {
        Self(self.0 - Self::of_steps(steps).0)
    }
}
