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

/// About how much floor of each kind a maze has.
#[derive(Default)]
pub(crate) struct Census {
    pub(crate) floor: u32,
    /// The tiles with three or four exits.
    pub(crate) junctions: u32,
    /// The squares of 2x2 tiles that are all floor.
    pub(crate) open_squares: u32,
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

    /// Counts the kinds of floor. It ignores tunnels, and the neighbors of a tile in another word.
    pub(crate) fn census(&self) -> Census {
        let floor = self.floor_plane();
        let per_row = self.layout().words_per_row;
        let mut census = Census::default();
        for (word, &tiles) in floor.iter().enumerate() {
            let above = floor.get(word.wrapping_sub(per_row)).copied().unwrap_or(0);
            let below = floor.get(word + per_row).copied().unwrap_or(0);
            let left = tiles << 1;
            let right = tiles >> 1;
            let three_exits = (above & below & (left | right)) | (left & right & (above | below));
            census.floor += tiles.count_ones();
            census.junctions += (tiles & three_exits).count_ones();
            census.open_squares += (tiles & right & below & (below >> 1)).count_ones();
        }
        census
    }

    /// Each word of the planes in reading order, with the index of its first tile.
    pub(crate) fn words(&self) -> impl Iterator<Item = (usize, TileBits)> {
        let floor = self.floor_plane();
        let fruit = self.fruit_plane();
        let marks = self.marks_plane();
        let per_row = Layout::of_width(self.width()).words_per_row;
        let at = |word: usize| floor.get(word).copied().unwrap_or(0);
        (0..floor.len()).map(move |word| {
            let floor = floor[word];
            let fruit = fruit[word];
            let marks = marks[word];
            let above = at(word.wrapping_sub(per_row));
            let below = at(word + per_row);
            let before = at(word.wrapping_sub(1)) >> 63;
            let after = at(word + 1) & 1;
            let wider = u128::from(before) | (u128::from(floor) << 1) | (u128::from(after) << 65);
            let first = word / per_row * self.width() + word % per_row * 64;
            (first, TileBits { floor, fruit, marks, above, below, wider })
        })
    }
}
