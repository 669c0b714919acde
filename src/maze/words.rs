//! Reading a maze up to 64 tiles at a time.

use super::Maze;
use super::plane::Layout;

/// Up to 64 tiles of one row, the first in bit 0.
#[derive(Clone, Copy)]
pub(crate) struct TileBits {
    pub(crate) floor: u64,
    pub(crate) fruit: u64,
    pub(crate) marks: u64,
    /// The floor of the rows above and below. Past the maze's edge it means nothing.
    pub(crate) above: u64,
    pub(crate) below: u64,
    /// The floor with one more tile at each end, so that the first tile is in bit 1.
    pub(crate) wider: u128,
}

impl Maze {
    /// Each row of a maze that is less than 64 tiles wide. It is [`words`](Self::words), but faster.
    #[inline]
    pub(crate) fn narrow_rows(&self) -> impl Iterator<Item = TileBits> {
        let rows = self.floor_plane().iter().zip(self.fruit_plane()).zip(self.marks_plane());
        let mut previous = 0;
        rows.zip(&self.all_planes()[1..]).map(move |(((&floor, &fruit), &marks), &below)| {
            let above = std::mem::replace(&mut previous, floor);
            TileBits { floor, fruit, marks, above, below, wider: (floor << 1).into() }
        })
    }

    /// About how many squares of 2x2 tiles are all floor. Those across two words are not counted.
    pub(crate) fn open_squares(&self) -> u32 {
        let floor = self.floor_plane();
        let below = &floor[Layout::of_width(self.width()).words_per_row..];
        let upright_pairs = floor.iter().zip(below).map(|(floor, below)| floor & below);
        upright_pairs.map(|pairs| (pairs & (pairs >> 1)).count_ones()).sum()
    }

    /// Each word of the planes in reading order, with the index of its first tile.
    pub(crate) fn words(&self) -> impl Iterator<Item = (usize, TileBits)> {
        let (floor, fruit, marks) = (self.floor_plane(), self.fruit_plane(), self.marks_plane());
        let per_row = Layout::of_width(self.width()).words_per_row;
        let at = |word: usize| floor.get(word).copied().unwrap_or(0);
        (0..floor.len()).map(move |word| {
            let (floor, fruit, marks) = (floor[word], fruit[word], marks[word]);
            let (above, below) = (at(word.wrapping_sub(per_row)), at(word + per_row));
            let (before, after) = (at(word.wrapping_sub(1)) >> 63, at(word + 1) & 1);
            let wider = u128::from(before) | (u128::from(floor) << 1) | (u128::from(after) << 65);
            let first = word / per_row * self.width() + word % per_row * 64;
            (first, TileBits { floor, fruit, marks, above, below, wider })
        })
    }
}
