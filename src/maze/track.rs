//! A maze made ready to be played on.

use super::plane::spread;
use super::{Direction, Exits, Maze, Spot};

/// A maze with the exits of its inner tiles in a table, which is far cheaper to ask than the bit
/// planes. It is apart from [`Maze`] because only a game repays building it.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Track {
    pub(crate) maze: Maze,
    /// The width, rounded up to whole bytes of a plane.
    stride: usize,
    /// Row by row, with the last left out. The border has no exits here.
    inner_exits: Vec<u8>,
}

impl Track {
    pub(crate) fn new(maze: Maze) -> Self {
        let (width, height) = (maze.width(), maze.height());
        let (bytes_per_row, stride) = (width.div_ceil(8), width.next_multiple_of(8));

        // A byte for each tile lets the compiler work out the exits of sixteen at a time.
        let mut floor = vec![[0; 8]; bytes_per_row * height];
        let rows = maze.floor_plane().chunks_exact(maze.layout().words_per_row);
        for (tiles, words) in floor.chunks_exact_mut(bytes_per_row).zip(rows) {
            for (tiles, word) in tiles.chunks_mut(8).zip(words) {
                for (tiles, byte) in tiles.iter_mut().zip(word.to_le_bytes()) {
                    *tiles = spread(byte).to_le_bytes();
                }
            }
        }
        let from = |offset| floor.as_flattened().get(offset..).unwrap_or_default().iter();
        let around = from(0).zip(from(stride - 1)).zip(from(2 * stride)).zip(from(stride + 1));

        let mut inner_exits = Vec::with_capacity(stride * height);
        inner_exits.resize(stride, 0);
        inner_exits.extend(
            around.map(|(((up, left), down), right)| up + 2 * (left + 2 * (down + 2 * right))),
        );
        for row in inner_exits.chunks_exact_mut(stride) {
            (row[0], row[width - 1]) = (0, 0);
        }
        Self { maze, stride, inner_exits }
    }

    /// The exits of a floor tile, each of which [`Spot::moved`] can follow. On the border, where a
    /// step may wrap round, it gives none: ask the maze.
    #[inline]
    pub(crate) fn inner_exits(&self, from: Spot) -> Exits {
        let exits = self.inner_exits.get(from.y() * self.stride + from.x());
        Exits::from_bits(exits.copied().unwrap_or(0))
    }

    /// The exits of a floor tile, and a function that follows one.
    #[inline]
    pub(crate) fn ways(&self, from: Spot) -> (Exits, impl Fn(Direction) -> Spot + Copy) {
        let inner = self.inner_exits(from);
        let follow =
            move |way| if inner.is_empty() { self.maze.beyond(from, way) } else { from.moved(way) };
        (if inner.is_empty() { self.border_exits(from) } else { inner }, follow)
    }

    #[cold]
    fn border_exits(&self, from: Spot) -> Exits {
        self.maze.exits_at(from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_agrees_with_the_maze() {
        let drawn = [15, 16, 40, 63, 64, 65, 129, 256].map(|w| Maze::generate(w, 20, 1).unwrap());
        let texts = ["P.", "P\n.", "P.\n..", "...\n.P.\n...", "%.%%%%%%\n.P......\n%.%%%%%%"];
        for maze in drawn.into_iter().chain(texts.map(|text| text.parse().unwrap())) {
            let track = Track::new(maze.clone());
            for spot in maze.positions().filter_map(|position| maze.floor_spot(position)) {
                let (exits, follow) = track.ways(spot);
                assert_eq!(exits, maze.exits_at(spot), "{spot:?} in\n{maze}");
                assert!(exits.iter().all(|way| follow(way) == maze.beyond(spot, way)));
            }
        }
    }
}
