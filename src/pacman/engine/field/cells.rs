//! Turning a maze's bit planes into a byte for each tile.
//!
//! ```text
//! bit   7      6     5     4    3  2    1  0
//!       right  down  left  up   unused  TileCode: floor, wall, fruit or special fruit
//!       `------- exits -----'
//! ```
//!
//! Tiles on the border have no exits here, because a move from them may wrap round.

use crate::maze::{Direction, Maze, TileBits};
use crate::pacman::TileCode;

pub(super) const CODE: u8 = 0b11;
pub(super) const EXITS_SHIFT: u32 = 4;

const WALL: u8 = TileCode::Wall as u8;
const FRUIT: u8 = TileCode::Fruit as u8;

// Each table turns the floor bits of eight tiles into the eight bytes of a word.
/// Walls, and plain fruit in upright corridors.
static UPRIGHTS: [u64; 256] = spread(WALL, FRUIT | exit(Direction::Up) | exit(Direction::Down));
/// The exits up, from the floor of the row above. The same shifted by two are the exits down.
static EXITS_UP: [u64; 256] = spread(0, exit(Direction::Up));
/// Walls and plain fruit with their exits left and right, from the eight tiles and one on each side.
static LEVELS: [u64; 1024] = {
    let codes = spread(WALL, FRUIT);
    let left = spread(0, exit(Direction::Left));
    let right = spread(0, exit(Direction::Right));
    let mut table = [0; 1024];
    let mut bits = 0;
    while bits < 1024 {
        table[bits] = left[bits % 256] | codes[(bits >> 1) % 256] | right[bits >> 2];
        bits += 1;
    }
    table
};

/// Words are written whole. Tiles past the end of a row land on the next row, which overwrites
/// them, so the last row needs room after it.
#[inline]
pub(super) fn room_for(maze: &Maze) -> usize {
    maze.width() * maze.height() + 64
}

/// Replaces `cells` with those of `maze`, row by row. The exits of a wall mean nothing.
pub(super) fn write(maze: &Maze, cells: &mut Vec<u8>) {
    let width = maze.width();
    let tiles = maze.width() * maze.height();
    cells.resize(room_for(maze), 0);
    if width <= 40 {
        // The standard maze needs only 40 of a word's 64 tiles.
        let mut rest = cells.as_mut_slice();
        for bits in maze.narrow_rows() {
            write_word(bits, &mut rest[..40]);
            rest = &mut rest[width..];
        }
    } else {
        maze.words().for_each(|(first, bits)| write_word(bits, &mut cells[first..][..64]));
    }
    cells.truncate(tiles);

    cells[..width].iter_mut().for_each(|cell| *cell &= CODE);
    cells[tiles - width..].iter_mut().for_each(|cell| *cell &= CODE);
    for row in cells.chunks_exact_mut(width) {
        row[0] &= CODE;
        row[width - 1] &= CODE;
    }
}

#[inline(always)]
fn write_word(bits: TileBits, cells: &mut [u8]) {
    let TileBits { floor, fruit, marks, above, below, wider } = bits;
    let eights = cells.as_chunks_mut().0.iter_mut().enumerate();
    let byte = |word: u64, n: usize| usize::from(word.to_le_bytes()[n]);

    // At first every floor tile gets a plain fruit. Two rows in three have only upright corridors.
    if (wider & (wider >> 1)) == 0 && (floor & above & below) == floor {
        eights.for_each(|(n, eight)| *eight = UPRIGHTS[byte(floor, n)].to_le_bytes());
    } else {
        for (n, eight) in eights {
            let vertical = EXITS_UP[byte(above, n)] + (EXITS_UP[byte(below, n)] << 2);
            *eight = (LEVELS[(wider >> (8 * n)) as usize % 1024] + vertical).to_le_bytes();
        }
    }

    // Then the few floor tiles that have no plain fruit are corrected.
    let mut unusual = (floor & !fruit) | marks;
    while unusual != 0 {
        let x = unusual.trailing_zeros() as usize;
        let code = if (fruit >> x) & 1 == 1 { TileCode::SpecialFruit } else { TileCode::Floor };
        cells[x] = (cells[x] & !CODE) | code as u8;
        unusual &= unusual - 1;
    }
}

const fn exit(way: Direction) -> u8 {
    way.bit() << EXITS_SHIFT
}

const fn spread(if_clear: u8, if_set: u8) -> [u64; 256] {
    let mut table = [0; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let bits = entry / 8;
        let tile = entry % 8;
        let cell = if (bits >> tile) & 1 == 1 { if_set } else { if_clear };
        table[bits] |= (cell as u64) << (8 * tile);
        entry += 1;
    }
    table
}
