//! The maze of a phase in play, with a byte for each tile.
//!
//! ```text
//! bit   7      6     5     4    3  2    1  0
//!       right  down  left  up   unused  TileCode: floor, wall, fruit or special fruit
//!       `------- exits -----'
//! ```
//!
//! So one load tells a step where it can go and what it eats, and a board is a masked copy. Tiles on
//! the border have no exits here, because a move from them may wrap round: the maze is asked instead.

use std::sync::Arc;

use super::{Monster, TileCode};
use crate::maze::{Direction, Exits, Maze, Spot, Tile};

const CODE: u8 = 0b11;
/// The bit that both kinds of fruit have in their code.
const FRUIT: u8 = TileCode::Fruit as u8 & TileCode::SpecialFruit as u8;
const EXITS_SHIFT: u32 = 4;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Field {
    /// Clones of a game share the maze.
    pub(super) maze: Arc<Maze>,
    width: usize,
    /// Row by row, as on a board.
    cells: Vec<u8>,
}

impl Field {
    /// The maze with all of its fruit.
    pub(super) fn new(maze: Maze) -> Self {
        let mut field = Self { maze: Arc::new(maze), width: 0, cells: Vec::new() };
        field.fill();
        field
    }

    /// As [`new`](Self::new), in this field's memory.
    pub(super) fn replace_maze(&mut self, maze: Maze) {
        self.maze = Arc::new(maze);
        self.fill();
    }

    /// Nearly every tile is a wall or an inner tile with a plain fruit. So all tiles are first made
    /// one or the other, many at a time, and then the few that differ are corrected.
    fn fill(&mut self) {
        let maze = &*self.maze;
        let (width, tiles) = (maze.width(), maze.width() * maze.height());
        self.width = width;
        // The draft has a spare row above it, and room below it for a row and a whole word's tiles.
        self.cells.clear();
        self.cells.resize(tiles + (width + tiles + width + 64), 0);
        let (cells, draft) = self.cells.split_at_mut(tiles);
        write_draft(maze, &mut draft[width..]);

        let exit = |way: Direction| way.bit() << EXITS_SHIFT;
        let [up, left, here, right, down] =
            [0, width - 1, width, width + 1, 2 * width].map(|start| &draft[start..][..tiles]);
        for (n, cell) in cells.iter_mut().enumerate() {
            *cell = (here[n] & CODE)
                | (up[n] & exit(Direction::Up))
                | (left[n] & exit(Direction::Left))
                | (down[n] & exit(Direction::Down))
                | (right[n] & exit(Direction::Right));
        }

        remove_border_exits(cells, width);
        for spot in maze.spots_without_plain_fruit() {
            let cell = &mut cells[spot.y() * width + spot.x()];
            *cell = (*cell & !CODE) | TileCode::from(maze.tile_at(spot)) as u8;
        }
        self.cells.truncate(tiles);
    }

    /// The number of tiles.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    /// Where a tile is on a board.
    #[inline]
    pub(super) fn index(&self, spot: Spot) -> usize {
        spot.y() * self.width + spot.x()
    }

    /// The [`TileCode`] of a tile, Pac-Man and the monsters aside.
    #[inline]
    pub(super) fn code(&self, spot: Spot) -> u8 {
        self.cells[self.index(spot)] & CODE
    }

    /// Fills `codes` with those of the tiles from the index `first` on.
    #[inline]
    pub(super) fn write_codes(&self, first: usize, codes: &mut [u8]) {
        codes.iter_mut().zip(&self.cells[first..]).for_each(|(code, cell)| *code = cell & CODE);
    }

    #[inline]
    pub(super) fn tile(&self, spot: Spot) -> Tile {
        const WALL: u8 = TileCode::Wall as u8;
        const PLAIN_FRUIT: u8 = TileCode::Fruit as u8;
        const SPECIAL_FRUIT: u8 = TileCode::SpecialFruit as u8;
        match self.code(spot) {
            WALL => Tile::Wall,
            PLAIN_FRUIT => Tile::Fruit,
            SPECIAL_FRUIT => Tile::SpecialFruit,
            _ => Tile::Floor,
        }
    }

    /// Sets what is on a floor tile.
    #[inline]
    pub(super) fn set_tile(&mut self, spot: Spot, tile: Tile) {
        let index = self.index(spot);
        self.cells[index] = (self.cells[index] & !CODE) | TileCode::from(tile) as u8;
    }

    /// A bit for each tile, which says whether it has a fruit.
    pub(super) fn fruit_bits(&self) -> Box<[u8]> {
        // The product moves the fruit bit of each of eight bytes into the top byte.
        let pack = |cells: [u8; 8]| {
            let fruit = u64::from_le_bytes(cells.map(|cell| cell & FRUIT)) / u64::from(FRUIT);
            (fruit.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
        };
        let (eights, rest) = self.cells.as_chunks();
        eights.iter().copied().map(pack).chain(rest.iter().map(|cell| cell & FRUIT)).collect()
    }

    /// The exits of a floor tile, each of which [`Spot::moved`] can follow. None on the border.
    #[inline]
    pub(super) fn inner_exits(&self, from: Spot) -> Exits {
        Exits::from_bits(self.cells[self.index(from)] >> EXITS_SHIFT)
    }

    /// The exits of any floor tile, and a function that follows one.
    #[inline]
    pub(super) fn ways(&self, from: Spot) -> (Exits, impl Fn(Direction) -> Spot + Copy) {
        let inner = self.inner_exits(from);
        let follow =
            move |way| if inner.is_empty() { self.maze.beyond(from, way) } else { from.moved(way) };
        (if inner.is_empty() { self.border_exits(from) } else { inner }, follow)
    }

    /// A monster may take any exit but the way back, which is legal only at a dead end.
    #[inline]
    pub(super) fn legal_moves(&self, monster: &Monster) -> Exits {
        self.ways(monster.spot).0.onward(monster.heading)
    }

    #[cold]
    fn border_exits(&self, from: Spot) -> Exits {
        self.maze.exits_at(from)
    }
}

/// Writes each wall's code, and for each floor tile a plain fruit's code with all four exits. A
/// word's tiles past the end of a row land on the next row, which then overwrites them.
#[inline]
fn write_draft(maze: &Maze, draft: &mut [u8]) {
    static EIGHT_TILES: [[u8; 8]; 256] = {
        let mut table = [[TileCode::Wall as u8; 8]; 256];
        let mut entry = 0;
        while entry < 256 * 8 {
            let (floor_bits, tile) = (entry / 8, entry % 8);
            if (floor_bits >> tile) & 1 == 1 {
                table[floor_bits][tile] = (0b1111 << EXITS_SHIFT) | TileCode::Fruit as u8;
            }
            entry += 1;
        }
        table
    };
    let (mut row_start, mut x) = (0, 0);
    for word in maze.floor_plane() {
        let tiles = word.to_le_bytes().map(|floor_bits| EIGHT_TILES[usize::from(floor_bits)]);
        draft[row_start + x..][..64].copy_from_slice(tiles.as_flattened());
        x += 64;
        if x >= maze.width() {
            (row_start, x) = (row_start + maze.width(), 0);
        }
    }
}

#[inline]
fn remove_border_exits(cells: &mut [u8], width: usize) {
    let last_row = cells.len() - width;
    cells[..width].iter_mut().for_each(|cell| *cell &= CODE);
    cells[last_row..].iter_mut().for_each(|cell| *cell &= CODE);
    for row in cells.chunks_exact_mut(width) {
        row[0] &= CODE;
        row[width - 1] &= CODE;
    }
}

impl Clone for Field {
    fn clone(&self) -> Self {
        Self { maze: Arc::clone(&self.maze), width: self.width, cells: self.cells.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        // Threads that search from one game would otherwise contend for the reference count.
        if !Arc::ptr_eq(&self.maze, &source.maze) {
            self.maze = Arc::clone(&source.maze);
        }
        self.width = source.width;
        self.cells.clone_from(&source.cells);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_agrees_with_the_maze() {
        let widths = [15, 16, 40, 63, 64, 65, 128, 129, 256];
        let generated = widths.map(|width| Maze::generate(width, 20, 1).unwrap());
        let texts = ["P.", "P\n.", "Po\n G", "...\n.P.\n...", "%.%%%%%%\n.P..o G.\n%.%%%%%%"];
        for maze in generated.into_iter().chain(texts.map(|text| text.parse().unwrap())) {
            let field = Field::new(maze.clone());
            for spot in maze.positions().filter_map(|position| maze.spot(position)) {
                assert_eq!(field.tile(spot), maze.tile_at(spot), "{spot:?} in\n{maze}");
                if field.tile(spot) != Tile::Wall {
                    let (exits, follow) = field.ways(spot);
                    assert_eq!(exits, maze.exits_at(spot), "{spot:?} in\n{maze}");
                    assert!(exits.iter().all(|way| follow(way) == maze.beyond(spot, way)));
                }
            }
        }
    }

    #[test]
    fn each_fruit_has_a_bit_of_its_own() {
        let full = Field::new("P.o.......o\n.o.......o.".parse().unwrap());
        let without = |position| {
            let mut field = full.clone();
            field.set_tile(full.maze.spot(position).unwrap(), Tile::Floor);
            field.fruit_bits()
        };
        let distinct: std::collections::HashSet<_> = full.maze.positions().map(without).collect();
        assert_eq!(distinct.len(), 22);
    }
}
