//! Bit planes: one bit for each tile, each row starting a new word.

use super::Spot;

/// Eight tiles' bits, each in a byte of its own, the lowest first.
#[inline]
pub(super) fn spread(bits: u8) -> u64 {
    static SPREAD: [u64; 256] = {
        let mut table = [0; 256];
        let mut bits = 1;
        while bits < 256 {
            table[bits] = table[bits / 2] << 8 | bits as u64 & 1;
            bits += 1;
        }
        table
    };
    SPREAD[usize::from(bits)]
}

/// How a maze of some width lays out its planes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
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
    pub(crate) fn get(self, plane: &[u64], spot: Spot) -> bool {
        plane[self.word(spot)] >> (spot.x() % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn set(self, plane: &mut [u64], spot: Spot) {
        plane[self.word(spot)] |= 1 << (spot.x() % 64);
    }

    #[inline]
    pub(crate) fn clear(self, plane: &mut [u64], spot: Spot) {
        plane[self.word(spot)] &= !(1 << (spot.x() % 64));
    }

    /// The tiles whose bits are set, in reading order.
    #[inline]
    pub(crate) fn spots(self, plane: impl Iterator<Item = u64>) -> impl Iterator<Item = Spot> {
        let mut words = plane.enumerate();
        let (mut index, mut bits) = (0, 0);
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
