//! The maze of a phase in play, with a byte for each tile.
//!
//! One load tells a step where it can go and what it eats, and a board is a masked copy.

mod cells;
mod trail;

use super::place::{Place, Stride};
use crate::maze::{Direction, Exits, Maze, Position, Spot, Tile};
use crate::pacman::{Monster, TileCode};
use cells::{CODE, EXITS_SHIFT};

/// The bit that both kinds of fruit have in their code.
const FRUIT: u8 = TileCode::Fruit as u8 & TileCode::SpecialFruit as u8;
/// An unused bit of a cell, which [`Field::keep_fruit`] borrows while it runs.
const KEPT: u8 = 0b100;

#[derive(Debug)]
pub(crate) struct Field {
    pub(crate) maze: Maze,
    strides: [Stride; 4],
    tiles: usize,
    /// A byte for each tile, and then any trail.
    cells: Vec<u8>,
}

impl Field {
    /// The maze with all of its fruit.
    pub(crate) fn new(maze: Maze) -> Self {
        let mut cells = Vec::with_capacity(trail::room_for(&maze));
        cells::write(&maze, &mut cells);
        Self { strides: Stride::all(maze.width()), maze, tiles: cells.len(), cells }
    }

    /// As [`new`](Self::new), in this field's memory.
    pub(crate) fn replace_maze(&mut self, maze: Maze) {
        debug_assert_eq!(self.tiles, maze.width() * maze.height(), "a game's mazes have one size");
        cells::write(&maze, &mut self.cells);
        (self.strides, self.maze) = (Stride::all(maze.width()), maze);
    }

    /// The number of tiles.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.tiles
    }

    #[inline]
    fn cells(&self) -> &[u8] {
        &self.cells[..self.tiles]
    }

    #[inline]
    pub(crate) fn place(&self, spot: Spot) -> Place {
        Place::new(spot, self.maze.width())
    }

    /// Where Pac-Man starts.
    #[inline]
    pub(crate) fn start(&self) -> Place {
        self.place(self.maze.start_spot())
    }

    /// The [`TileCode`] of a tile, Pac-Man and the monsters aside.
    #[inline]
    pub(crate) fn code(&self, place: Place) -> u8 {
        self.cells[place.index()] & CODE
    }

    /// [`code`](Self::code) for a loop over a board of [`len`](Self::len) tiles, which then checks each
    /// index only once.
    #[inline]
    pub(crate) fn code_reader(&self) -> impl Fn(Place) -> u8 {
        let cells = self.cells();
        move |place| cells[place.index()] & CODE
    }

    /// Fills `codes` with those of the tiles from the index `first` on.
    #[inline]
    pub(crate) fn write_codes(&self, first: usize, codes: &mut [u8]) {
        codes.iter_mut().zip(&self.cells()[first..]).for_each(|(code, cell)| *code = cell & CODE);
    }

    #[inline]
    pub(crate) fn tile(&self, place: Place) -> Tile {
        const WALL: u8 = TileCode::Wall as u8;
        const PLAIN_FRUIT: u8 = TileCode::Fruit as u8;
        const SPECIAL_FRUIT: u8 = TileCode::SpecialFruit as u8;
        match self.code(place) {
            WALL => Tile::Wall,
            PLAIN_FRUIT => Tile::Fruit,
            SPECIAL_FRUIT => Tile::SpecialFruit,
            _ => Tile::Floor,
        }
    }

    #[inline]
    pub(crate) fn has_fruit(&self, spot: Spot) -> bool {
        self.cells[spot.y() * self.maze.width() + spot.x()] & FRUIT != 0
    }

    /// Removes all the fruit but that on these tiles, each of which must have one.
    pub(crate) fn keep_fruit(&mut self, tiles: &[Position]) {
        let width = self.maze.width();
        for tile in tiles {
            self.cells[tile.y * width + tile.x] |= KEPT;
        }
        for cell in &mut self.cells[..self.tiles] {
            let is_eaten = *cell & (FRUIT | KEPT) == FRUIT;
            *cell &= if is_eaten { !CODE } else { !KEPT };
        }
    }

    /// Removes the fruit from a tile and gives it, if there is one.
    #[inline]
    pub(crate) fn take_fruit(&mut self, place: Place) -> Option<Tile> {
        self.take_fruit_at(place.index())
    }

    #[inline]
    pub(crate) fn take_fruit_at(&mut self, index: usize) -> Option<Tile> {
        let cell = &mut self.cells[index];
        if *cell & FRUIT == 0 {
            return None;
        }
        let is_special = *cell & CODE == TileCode::SpecialFruit as u8;
        *cell &= !CODE;
        Some(if is_special { Tile::SpecialFruit } else { Tile::Fruit })
    }

    /// The indices of the tiles that have lost their fruit since `earlier`, or `None` if that was
    /// another maze, or had less fruit on some tile.
    pub(crate) fn eaten_since(&self, earlier: &Self) -> Option<Vec<u16>> {
        const BLOCK: usize = 64;
        let blocks = self.cells().chunks(BLOCK).zip(earlier.cells().chunks(BLOCK)).enumerate();
        let tiles = blocks
            .filter(|(_, (now, then))| now != then)
            .flat_map(|(number, (now, then))| (number * BLOCK..).zip(now.iter().zip(then)));
        let changed = tiles.filter(|(_, (now, then))| now != then);
        let eaten = changed.map(|(index, (now, _))| (now & FRUIT == 0).then_some(index as u16));
        (self.maze == earlier.maze).then(|| eaten.collect())?
    }

    /// A bit for each tile, which says whether it has a fruit.
    pub(crate) fn fruit_bits(&self) -> Box<[u8]> {
        // The product moves the fruit bit of each of eight bytes into the top byte.
        let pack = |cells: [u8; 8]| {
            let fruit = u64::from_le_bytes(cells.map(|cell| cell & FRUIT)) / u64::from(FRUIT);
            (fruit.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
        };
        let (eights, rest) = self.cells().as_chunks();
        let mut last = [0; 8];
        last[..rest.len()].copy_from_slice(rest);
        eights.iter().copied().chain([last]).map(pack).collect()
    }

    /// The exits of a floor tile, each of which [`stride`](Self::stride) can follow. A tile on the
    /// border has none here.
    #[inline]
    pub(crate) fn inner_exits(&self, from: Place) -> Exits {
        self.exit_reader()(from)
    }

    /// [`inner_exits`](Self::inner_exits) for a loop, which then finds the cells only once.
    #[inline]
    pub(crate) fn exit_reader(&self) -> impl Fn(Place) -> Exits {
        let cells = self.cells.as_slice();
        move |from| Exits::from_bits(cells[from.index()] >> EXITS_SHIFT)
    }

    /// Follows one of a tile's [`inner_exits`](Self::inner_exits).
    #[inline]
    pub(crate) fn stride(&self, from: Place, way: Direction) -> Place {
        from.moved(self.strides[way as usize])
    }

    /// The exits of any floor tile.
    #[inline]
    pub(crate) fn exits(&self, from: Place) -> Exits {
        let inner = self.inner_exits(from);
        if inner.is_empty() { self.border_exits(from) } else { inner }
    }

    /// Follows one of the [`exits`](Self::exits) of any floor tile.
    #[inline]
    pub(crate) fn follow(&self, from: Place, way: Direction) -> Place {
        let is_on_border = self.inner_exits(from).is_empty();
        if is_on_border { self.follow_from_border(from, way) } else { self.stride(from, way) }
    }

    /// A monster may take any exit but the way back, which is legal only at a dead end.
    #[inline]
    pub(crate) fn legal_moves(&self, monster: &Monster) -> Exits {
        self.exits(monster.place).onward(monster.heading)
    }

    #[cold]
    fn border_exits(&self, from: Place) -> Exits {
        self.maze.exits_at(from.spot())
    }

    #[cold]
    fn follow_from_border(&self, from: Place, way: Direction) -> Place {
        self.place(self.maze.beyond(from.spot(), way))
    }
}

impl Clone for Field {
    #[inline]
    fn clone(&self) -> Self {
        let mut cells = Vec::with_capacity(trail::room_for(&self.maze));
        cells.extend_from_slice(self.cells());
        Self { maze: self.maze.clone(), cells, ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        // Threads that search from one game would otherwise contend for the reference count.
        if !self.maze.is_clone_of(&source.maze) {
            (self.maze, self.strides, self.tiles) =
                (source.maze.clone(), source.strides, source.tiles);
            self.cells.reserve(trail::room_for(&self.maze).saturating_sub(self.cells.len()));
        }
        self.cells.clear();
        self.cells.extend_from_slice(source.cells());
    }
}

/// A trail is only a cache.
impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.maze == other.maze && self.cells() == other.cells()
    }
}

impl Eq for Field {}

impl std::hash::Hash for Field {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        (&self.maze, self.cells()).hash(hasher);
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
                let place = field.place(spot);
                assert_eq!(field.tile(place), maze.tile_at(spot), "{spot:?} in\n{maze}");
                if field.tile(place) != Tile::Wall {
                    assert_eq!(field.exits(place), maze.exits_at(spot), "{spot:?} in\n{maze}");
                    for way in field.exits(place) {
                        assert_eq!(field.follow(place, way), field.place(maze.beyond(spot, way)));
                    }
                }
            }
        }
    }

    #[test]
    fn each_fruit_has_a_bit_of_its_own() {
        let full = Field::new("P.o.......o\n.o.......o.".parse().unwrap());
        let without = |position| {
            let mut field = full.clone();
            field.take_fruit(full.place(full.maze.spot(position).unwrap()));
            field.fruit_bits()
        };
        let distinct: std::collections::HashSet<_> = full.maze.positions().map(without).collect();
        assert_eq!(distinct.len(), 22);
    }
}
