//! Bit planes: one bit for each tile. Each row starts a new word, and column 0 is its lowest bit.
//!
//! A maze is three planes. Here bit 0 is drawn on the left, as on the screen:
//!
//! ```text
//! maze       floor      fruit      marks
//! %%%%%%%    0000000    0000000    0000000
//! %P.o G%    0111110    0011000    0001010
//! %%%%%%%    0000000    0000000    0000000
//! ```

use super::Spot;

/// How a maze of some width lays out its planes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    pub(super) words_per_row: usize,
}

impl Layout {
    #[inline]
    pub(super) fn of_width(width: usize) -> Self {
        Self { words_per_row: width.div_ceil(64) }
    }

    /// The index of the word that holds a tile's bit.
    #[inline]
    pub(super) fn word(self, spot: Spot) -> usize {
        spot.y() * self.words_per_row + spot.x() / 64
    }

    #[inline]
    pub(super) fn get(self, plane: &[u64], spot: Spot) -> bool {
        (plane[self.word(spot)] >> (spot.x() % 64)) & 1 != 0
    }

    #[inline]
    pub(super) fn set(self, plane: &mut [u64], spot: Spot) {
        plane[self.word(spot)] |= 1 << (spot.x() % 64);
    }

    #[inline]
    pub(super) fn clear(self, plane: &mut [u64], spot: Spot) {
        plane[self.word(spot)] &= !(1 << (spot.x() % 64));
    }

    /// The tiles whose bits are set, in reading order.
    #[inline]
    pub(super) fn spots(self, plane: impl Iterator<Item = u64>) -> impl Iterator<Item = Spot> {
        let mut words = plane.enumerate();
        let mut index = 0;
        let mut bits = 0;
        std::iter::from_fn(move || {
            if bits == 0 {
                (index, bits) = words.find(|&(_, bits)| bits != 0)?;
            }
            let x = index % self.words_per_row * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Spot::new(x, index / self.words_per_row))
        })
    }
}
