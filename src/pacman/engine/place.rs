//! Where someone stands, in the form that a step finds fastest.

use std::fmt;

use crate::maze::{Position, Spot};

/// A tile's index on the board and its coordinates in one word, so that one addition moves both.
///
/// ```text
/// bit   31 .. 24   23 .. 16   15 .. 0
///       y          x          y * width + x
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Place(u32);

/// The difference between two neighboring places that no tunnel separates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stride(u32);

/// A rough set of places in one word: a bit for each index modulo 64. It may seem to hold a place
/// that was never added, but it never misses one that was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct RoughSet(u64);

impl Place {
    #[inline]
    pub(crate) fn new(spot: Spot, width: usize) -> Self {
        let x = spot.x();
        let y = spot.y();
        Self(((y << 24) | (x << 16) | (y * width + x)) as u32)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 as u16)
    }

    #[inline]
    pub(crate) fn spot(self) -> Spot {
        let [_, _, x, y] = self.0.to_le_bytes();
        Spot::new(x.into(), y.into())
    }

    #[inline]
    pub(crate) fn position(self) -> Position {
        self.spot().position()
    }

    #[inline]
    pub(crate) fn moved(self, stride: Stride) -> Self {
        Self(self.0.wrapping_add(stride.0))
    }
}

impl Stride {
    /// One for each direction, in the order up, left, down, right.
    pub(crate) fn all(width: usize) -> [Self; 4] {
        let down = (1 << 24) + width as u32;
        let right = (1 << 16) + 1_u32;
        [down.wrapping_neg(), right.wrapping_neg(), down, right].map(Self)
    }
}

impl RoughSet {
    #[inline]
    pub(crate) fn with(self, place: Place) -> Self {
        Self(self.0 | (1 << (place.0 % 64)))
    }

    #[inline]
    pub(crate) fn may_hold(self, place: Place) -> bool {
        (self.0 >> (place.0 % 64)) & 1 != 0
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spot().fmt(f)
    }
}
