//! Where the corridors may run, and how a row of blocks becomes a row of tiles.

use crate::rng::Rng;

/// From one corridor to the next: the corridor, and a block two tiles thick.
const PITCH: usize = 3;

/// Parallel corridors across a span of tiles. Where the pitch does not divide the span, one or two
/// blocks, chosen at random, are a tile thicker.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    /// The number of blocks, one fewer than that of the corridors.
    pub(super) blocks: usize,
    thick: [usize; 2],
}

impl Axis {
    #[inline]
    pub(super) fn new(span: usize, rng: &mut Rng) -> Self {
        let blocks = span / PITCH;
        let mut thick = [usize::MAX; 2];
        if span % PITCH >= 1 {
            thick[0] = rng.below(blocks as u32) as usize;
        }
        if span % PITCH == 2 {
            thick[1] = (thick[0] + 1 + rng.below(blocks as u32 - 1) as usize) % blocks;
        }
        Self { blocks, thick }
    }

    /// The tiles from the first corridor to this one.
    #[inline]
    pub(super) fn offset(self, corridor: usize) -> usize {
        let [first, second] = self.thick.map(|block| usize::from(block < corridor));
        corridor * PITCH + first + second
    }
}

/// A row of tiles, `WORDS` words long.
pub(super) type Row<const WORDS: usize> = [u64; WORDS];

#[inline]
pub(super) fn xor<const WORDS: usize>(a: Row<WORDS>, b: Row<WORDS>) -> Row<WORDS> {
    std::array::from_fn(|word| a[word] ^ b[word])
}

/// Column `x` and its mirror image.
#[inline]
pub(super) fn mirrored_pair<const WORDS: usize>(x: usize, width: usize) -> Row<WORDS> {
    let mut row = [0; WORDS];
    for x in [x, width - 1 - x] {
        row[(x / 64) % WORDS] |= 1 << (x % 64);
    }
    row
}

/// The tiles from column `x` to its mirror image, both included.
#[inline]
pub(super) fn mirrored_span<const WORDS: usize>(x: usize, width: usize) -> Row<WORDS> {
    let from = |first: usize| -> Row<WORDS> {
        std::array::from_fn(|word| u64::MAX.unbounded_shl(first.saturating_sub(64 * word) as u32))
    };
    xor(from(x), from(width - x))
}

/// How many blocks one lookup of an [`Expander`] covers.
const BLOCKS_PER_TABLE: usize = 4;
/// Each word of a row adds at most 11 blocks to a half of the maze.
const TABLES_PER_WORD: usize = 11_usize.div_ceil(BLOCKS_PER_TABLE);

/// The tiles for each subset of four blocks.
type Table<const WORDS: usize> = [Row<WORDS>; 1 << BLOCKS_PER_TABLE];

/// Turns a mask of blocks into the tiles that they stand for.
pub(super) struct Expander<const WORDS: usize>([[Table<WORDS>; TABLES_PER_WORD]; WORDS]);

impl<const WORDS: usize> Expander<WORDS> {
    #[inline]
    pub(super) fn new() -> Self {
        Self([[[[0; WORDS]; _]; _]; _])
    }

    /// Sets the tiles of `block`. Blocks must come in rising order.
    #[inline]
    pub(super) fn define(&mut self, block: usize, tiles: Row<WORDS>) {
        let table = &mut self.0.as_flattened_mut()[block / BLOCKS_PER_TABLE];
        // The subsets with this block are those without it, plus its tiles.
        let (without, with) = table.split_at_mut(1 << (block % BLOCKS_PER_TABLE));
        for (with, without) in with.iter_mut().zip(without) {
            *with = xor(*without, tiles);
        }
    }

    #[inline]
    pub(super) fn expand(&self, blocks: u64) -> Row<WORDS> {
        let tables = self.0.as_flattened().iter().enumerate();
        tables.fold([0; WORDS], |row, (n, table)| {
            xor(row, table[(blocks >> (BLOCKS_PER_TABLE * n)) as usize % table.len()])
        })
    }
}
