//! Generates arcade mazes.
//!
//! Start from a full lattice of corridors with a wall *block* in each mesh. Then join the blocks
//! into *pieces*, by closing the corridors between them:
//!
//! ```text
//! ..........       ..........
//! .AA.BB.CC.       .AA.BBBCC.      B and C are joined side by side.
//! .AA.BB.CC.       .AA.BBBCC.
//! ..........  ->   .AA.......      D is joined to A above it.
//! .DD.EE.FF.       .DD.EE.FF.
//! .DD.EE.FF.       .DD.EE.FF.
//! ..........       ..........
//! ```
//!
//! What stays open is the outlines of the pieces, so the guarantees need no search and no retry:
//!
//! - There is no dead end, because an outline cannot stop at a crossing.
//! - All floor is connected, because only a ring of blocks could cut some off, and no piece has one.
//! - There is no open 2x2 square, because a block lies between any two parallel corridors.
//! - Corridors cross the mirror line, because no piece is more than four blocks tall.
//!
//! Only the left half is chosen. Each row of tiles is written together with its mirror image.
//! `tests/pacman/reference` has the same generator tile by tile, and a test compares the two.

mod lattice;
mod pieces;
mod shapes;
mod size;

pub(crate) use size::Size;
pub use size::SizeError;

use super::grid::Planes;
use super::{Maze, Spot};
use crate::rng::Rng;
use lattice::{Axis, Expander, Row, mirrored_pair, mirrored_span, xor};

impl Maze {
    /// The fewest columns or rows that [`generate`](Self::generate) takes.
    pub const MIN_GENERATED_SIDE: usize = 15;

    /// Generates the maze of this size and seed, which is the same on every platform and in every release.
    ///
    /// It has an outer wall one tile thick, walls mirrored left to right, and at least one tunnel.
    /// All floor is connected, with no dead end and no open 2x2 block. There are at least four
    /// special fruits, and monsters start at least 12 steps from Pac-Man. At 40x40, at least three
    /// corridors cross between the halves.
    ///
    /// ```
    /// let maze = fliperama::maze::Maze::generate(28, 31, 1980)?;
    /// println!("{maze}");
    /// assert_eq!((maze.width(), maze.height()), (28, 31));
    /// # Ok::<(), fliperama::maze::SizeError>(())
    /// ```
    ///
    /// # Errors
    /// If the width or the height is outside 15 to 256.
    pub fn generate(width: usize, height: usize, seed: u64) -> Result<Self, SizeError> {
        Ok(Self::generate_with(Size::new(width, height)?, &mut Rng::new(seed)))
    }

    pub(crate) fn generate_with(size: Size, rng: &mut Rng) -> Self {
        Self::build(size.width(), size.height(), |mut planes| {
            let lattice = Lattice::new(size, rng);
            match planes.layout.words_per_row {
                1 => lattice.carve::<1>(planes.floor, rng),
                2 => lattice.carve::<2>(planes.floor, rng),
                3 => lattice.carve::<3>(planes.floor, rng),
                _ => lattice.carve::<4>(planes.floor, rng),
            }
            planes.fruit.copy_from_slice(planes.floor);
            lattice.open_tunnels(&mut planes, rng);
            lattice.place_special_fruit(&mut planes);
            lattice.place_starts(&mut planes)
        })
    }
}

/// The corridors of the left half. Columns count outwards from the mirror line, rows downwards.
struct Lattice {
    width: usize,
    columns: Axis,
    rows: Axis,
}

impl Lattice {
    #[inline]
    fn new(size: Size, rng: &mut Rng) -> Self {
        // The block on the mirror line is two tiles thick, or three if the width is odd.
        let columns = Axis::new(size.width() / 2 - 3, rng);
        Self { width: size.width(), columns, rows: Axis::new(size.height() - 3, rng) }
    }

    #[inline]
    fn x(&self, column: usize) -> usize {
        self.width / 2 - 2 - self.columns.offset(column)
    }

    #[inline]
    fn y(&self, row: usize) -> usize {
        1 + self.rows.offset(row)
    }

    #[inline]
    fn both_sides(&self, x: usize, y: usize) -> [Spot; 2] {
        [Spot::new(x, y), Spot::new(self.width - 1 - x, y)]
    }

    /// Writes the floor. Each row of blocks takes two kinds of rows of tiles, and each kind is a
    /// pattern with the tiles of the closed corridors removed. For a maze 18 tiles wide:
    ///
    /// ```text
    /// corridor         2  1  0
    /// across          011111111111111110     the corridor above the blocks
    /// above, block 0  000000001100000000
    /// above, block 1  000001100001100000     closed if block 1 is joined upwards
    /// uprights        010010010010010010     the rows through the blocks
    /// beside, block 1 000010000000010000     closed if block 1 is joined outwards
    /// ```
    fn carve<const WORDS: usize>(&self, floor: &mut [u64], rng: &mut Rng) {
        let mut above = Expander::<WORDS>::new();
        let mut beside = Expander::<WORDS>::new();
        let (mut across, mut uprights): (Row<WORDS>, Row<WORDS>) = ([0; WORDS], [0; WORDS]);
        for column in 0..=self.columns.blocks {
            let x = self.x(column);
            let inner_span = across;
            let corridor = mirrored_pair(x, self.width);
            across = mirrored_span(x, self.width);
            above.define(column, xor(xor(across, corridor), inner_span));
            beside.define(column, corridor);
            uprights = xor(uprights, corridor);
        }

        let (floor, _) = floor.as_chunks_mut::<WORDS>();
        let mut row = 0;
        pieces::lay(self.columns.blocks + 1, self.rows.blocks, rng, |joints| {
            let band = &mut floor[self.y(row)..][..4];
            band[0] = xor(across, above.expand(joints.up));
            // Three rows are written. If the blocks are two thick, the next band replaces the last.
            band[1..].fill(xor(uprights, beside.expand(joints.out)));
            row += 1;
        });
        floor[self.y(row)] = across;
    }

    /// Opens one tunnel on an inner corridor. Half of the tall mazes get one in each half instead.
    #[inline]
    fn open_tunnels(&self, planes: &mut Planes, rng: &mut Rng) {
        let rows = self.rows.blocks as u32;
        let mut open = |row: u32| {
            for mouth in self.both_sides(0, self.y(row as usize)) {
                planes.layout.set(planes.floor, mouth);
            }
        };
        if rows >= 10 && rng.below(2) == 0 {
            open(2 + rng.below(rows / 2 - 3));
            open(rows - 2 - rng.below(rows / 2 - 3));
        } else {
            open(rows / 4 + rng.below(rows / 2 + 1));
        }
    }

    /// Puts one near each corner, and a sparse grid of them in a maze that is large enough.
    #[inline]
    fn place_special_fruit(&self, planes: &mut Planes) {
        let mut place = |x, y| {
            for spot in self.both_sides(x, y) {
                planes.layout.set(planes.marks, spot);
            }
        };
        place(1, self.y(0) + 2);
        place(1, self.y(self.rows.blocks) - 2);
        for row in (6..self.rows.blocks - 3).step_by(6) {
            for column in (3..self.columns.blocks).step_by(6) {
                place(self.x(column), self.y(row));
            }
        }
    }

    /// Puts Pac-Man low by the mirror line, and the monsters four or more rows of blocks above him.
    /// They all stand where corridors of the lattice meet, which is always floor.
    #[inline]
    fn place_starts(&self, planes: &mut Planes) -> Spot {
        let rows = self.rows.blocks;
        let pacman_row = rows - rows / 5;
        let monsters_y = self.y(pacman_row - (rows / 2).max(4));
        for column in 0..2 {
            for spot in self.both_sides(self.x(column), monsters_y) {
                planes.layout.clear(planes.fruit, spot);
                planes.layout.set(planes.marks, spot);
            }
        }
        let start = Spot::new(self.x(0), self.y(pacman_row));
        planes.layout.clear(planes.fruit, start);
        start
    }
}
