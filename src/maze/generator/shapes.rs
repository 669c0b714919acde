//! The shapes of wall pieces, and tables that say at once which of them fit.
//!
//! A piece is placed by its *anchor*, the first block of its top row. Masks cover five columns,
//! with the anchor's in the middle. With bit 0 drawn on the left:
//!
//! ```text
//! picture    blocks    joined_out    joined_up
//! .#.        00100     00000
//! ###        01110     01100         00100
//! ```

/// How far a shape reaches to either side of its anchor.
pub(super) const REACH: u32 = 2;
const WINDOW: usize = 1 << (2 * REACH + 1);

/// The shapes that are chosen at random; a repeat makes one more likely. None holds a 2x2 square,
/// which would bury a crossing, or a hollow, which with its mirror image would enclose a corridor.
/// Neighbors in the list are unlike, because the next shape is tried when one does not fit.
#[rustfmt::skip]
const PICTURES: [&str; 32] = [
    "#../#../###", "###",         "##/#./#.",    ".#./###",     "#/#/#",       "###/..#",
    ".#/##/.#",    "##/#.",       "###/.#./.#.", "#./#./##",    "..#/###",     "###/#../#..",
    "#./##",       "###/.#.",     ".#/.#/##",    "###",         "#../###/#..", "##",
    "##/.#/.#",    ".#./###/.#.", "###/#..",     ".#/##",       "#./##/#.",    "###/..#/..#",
    "#../###",     "..#/..#/###", "##/.#",       ".#./.#./###", "#./##/.#",    "..#/###/..#",
    "##",          "#/#",
];

/// A shape's blocks, and the joints between them, a row at a time.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) blocks: [u64; 3],
    /// Blocks joined to the next one in their row.
    pub(super) joined_out: [u64; 3],
    /// Blocks of the second and third rows joined to the one above.
    pub(super) joined_up: [u64; 2],
}

/// The shapes of [`PICTURES`], and then a lone block for where none of them fits.
static SHAPES: [Shape; 33] = {
    let mut shapes = [shape("#"); 33];
    let mut index = 0;
    while index < 32 {
        shapes[index] = shape(PICTURES[index]);
        index += 1;
    }
    shapes
};

/// For each of a shape's rows and each pattern of taken blocks there, a bit for each shape that fits.
static FITTING: [[u32; WINDOW]; 3] = {
    let mut table = [[0; WINDOW]; 3];
    let mut entry = 0;
    while entry < 3 * WINDOW * 32 {
        let row = entry / 32 / WINDOW;
        let taken = entry / 32 % WINDOW;
        let index = entry % 32;
        if SHAPES[index].blocks[row] & taken as u64 == 0 {
            table[row][taken] |= 1 << index;
        }
        entry += 1;
    }
    table
};

/// A shape that avoids the `taken` blocks: the first that does, going round the list from `random`.
#[inline]
pub(super) fn choose(taken: [u64; 3], random: u32) -> &'static Shape {
    let fitting = |row: usize| FITTING[row][taken[row] as usize % WINDOW];
    let fitting = fitting(0) & fitting(1) & fitting(2);
    let chosen = (fitting.rotate_right(random).trailing_zeros() + random % 32) % 32;
    &SHAPES[if fitting == 0 { 32 } else { chosen as usize }]
}

const fn shape(picture: &str) -> Shape {
    let picture = picture.as_bytes();
    let mut blocks = [0_u64; 3];
    let mut row = 0;
    let mut column = REACH;
    let mut index = 0;
    while index < picture.len() {
        if picture[index] == b'#' {
            blocks[row] |= 1 << column;
        }
        (row, column) = if picture[index] == b'/' { (row + 1, REACH) } else { (row, column + 1) };
        index += 1;
    }
    let shift = blocks[0].trailing_zeros() - REACH;
    let [top, middle, bottom] = [blocks[0] >> shift, blocks[1] >> shift, blocks[2] >> shift];
    Shape {
        blocks: [top, middle, bottom],
        joined_out: [top & (top >> 1), middle & (middle >> 1), bottom & (bottom >> 1)],
        joined_up: [middle & top, bottom & middle],
    }
}
