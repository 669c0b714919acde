//! The tiles between two junctions, with their fruit in one word.

use super::mark::Leg;

/// The lowest bit of each nibble.
const ONES: u64 = u64::MAX / 0xf;

/// A corridor, as it is seen from one of its ends.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Corridor {
    pub(super) fruit: Fruit,
    /// The number of the junction at the other end.
    pub(super) end: u32,
    /// The steps to that junction, which are one more than the corridor's tiles.
    pub(super) leg: Leg,
}

impl Corridor {
    /// A longer corridor is cut into pieces, so that the fruit of each fits in a word.
    pub(super) const MAX_STEPS: u32 = 16;

    /// The part that leads to a junction that splits it.
    #[inline]
    pub(super) fn up_to(self, end: u32, leg: Leg) -> Self {
        Self { fruit: self.fruit.first(leg.steps() - 1), end, leg }
    }

    /// The steps to its first fruit, which it must have.
    #[inline]
    pub(super) fn leg_to_first_fruit(self) -> Leg {
        Leg::of_steps(self.fruit.0.trailing_zeros() / 4 + 1)
    }

    /// The part that is left after this many steps.
    #[inline]
    pub(super) fn after(self, steps: u32) -> Self {
        let fruit = Fruit(self.fruit.0 >> (4 * steps));
        Self { fruit, end: self.end, leg: self.leg.shortened_by(steps) }
    }
}

/// The fruit on 16 tiles in a row. Each has a nibble, the nearest the lowest, which holds 1 for a
/// plain fruit and 2 for a special one. So plain fruit on the first and third tiles is `0x101`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fruit(u64);

impl Fruit {
    /// The fruit of one tile, from its [`TileCode`](crate::pacman::TileCode).
    #[inline]
    pub(super) fn of_code(code: u8) -> Self {
        // Floor is 0, a plain fruit 2 and a special one 3.
        Self(code.saturating_sub(1).into())
    }

    /// The same fruit, seen from this many steps farther away. Tiles past the 16th are lost.
    #[inline]
    #[must_use]
    pub(super) fn farther(self, steps: u32) -> Self {
        Self(self.0 << (4 * steps))
    }

    /// The fruit on the first `tiles` tiles. Only the count's lowest five bits are read.
    #[inline]
    #[must_use]
    pub(super) fn first(self, tiles: u32) -> Self {
        static MASKS: [u64; 32] = {
            let mut masks = [u64::MAX; 32];
            let mut tiles = 0;
            while tiles < 16 {
                masks[tiles] = (1 << (4 * tiles)) - 1;
                tiles += 1;
            }
            masks
        };
        Self(self.0 & MASKS[tiles as usize % 32])
    }

    #[inline]
    pub(super) fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// Clears the tile that is this many steps away.
    #[inline]
    pub(super) fn remove(&mut self, steps: u32) {
        self.0 &= !(0xf << (4 * (steps - 1)));
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// A 1 in the nibble of each plain fruit.
    #[inline]
    pub(super) fn plain(self) -> u64 {
        self.0 & ONES
    }

    /// A 1 in the nibble of each special fruit.
    #[inline]
    pub(super) fn special(self) -> u64 {
        (self.0 >> 1) & ONES
    }
}
