//! The maze generator, one tile at a time.

use super::random::Random;

/// The shapes of wall pieces, with `/` between their rows.
#[rustfmt::skip]
const SHAPES: [&str; 32] = [
    "#../#../###", "###",         "##/#./#.",    ".#./###",     "#/#/#",       "###/..#",
    ".#/##/.#",    "##/#.",       "###/.#./.#.", "#./#./##",    "..#/###",     "###/#../#..",
    "#./##",       "###/.#.",     ".#/.#/##",    "###",         "#../###/#..", "##",
    "##/.#/.#",    ".#./###/.#.", "###/#..",     ".#/##",       "#./##/#.",    "###/..#/..#",
    "#../###",     "..#/..#/###", "##/.#",       ".#./.#./###", "#./##/.#",    "..#/###/..#",
    "##",          "#/#",
];

/// The characters of a maze's text, by row and then by column.
pub type Tiles = Vec<Vec<char>>;

/// A wall block of the left half. Columns count outwards from the mirror line.
#[derive(Clone, Copy, Default)]
struct Block {
    is_taken: bool,
    /// It is joined to the block above it, or in the first row to the outer wall.
    up: bool,
    /// It is joined to the next block outwards, or in the last column to the outer wall.
    out: bool,
}

pub fn generate(width: usize, height: usize, random: &mut Random) -> Tiles {
    // The corridors lie on these columns and rows, with a block in each gap.
    let xs: Vec<_> = corridors(width / 2 - 3, random).map(|n| width / 2 - 2 - n).collect();
    let ys: Vec<_> = corridors(height - 3, random).map(|n| 1 + n).collect();
    let rows = ys.len() - 1;
    let blocks = lay_pieces(xs.len(), rows, random);

    let mut tiles = vec![vec!['%'; width]; height];
    let mut put = |x: usize, y: usize, tile| (tiles[y][x], tiles[y][width - 1 - x]) = (tile, tile);
    for (row, &y) in ys.iter().enumerate() {
        for (column, &x) in xs.iter().enumerate() {
            put(x, y, '.');
            let block = blocks.get(row).map(|blocks| blocks[column]);
            // The corridor above a block, and the one beside it, are open unless a joint is there.
            if !block.is_some_and(|block| block.up) {
                let inner_end = if column == 0 { width - 1 - x } else { xs[column - 1] };
                (x..inner_end).for_each(|x| put(x, y, '.'));
            }
            if block.is_some_and(|block| !block.out) {
                (y..ys[row + 1]).for_each(|y| put(x, y, '.'));
            }
        }
    }

    if rows >= 10 && random.below(2) == 0 {
        put(0, ys[2 + random.below(rows / 2 - 3)], ' ');
        put(0, ys[rows - 2 - random.below(rows / 2 - 3)], ' ');
    } else {
        put(0, ys[rows / 4 + random.below(rows / 2 + 1)], ' ');
    }

    put(1, ys[0] + 2, 'o');
    put(1, ys[rows] - 2, 'o');
    for row in (6..rows - 3).step_by(6) {
        (3..xs.len() - 1).step_by(6).for_each(|column| put(xs[column], ys[row], 'o'));
    }

    let pacman_row = rows - rows / 5;
    let monsters_row = pacman_row - (rows / 2).max(4);
    put(xs[0], ys[monsters_row], 'G');
    put(xs[1], ys[monsters_row], 'G');
    tiles[ys[pacman_row]][xs[0]] = 'P';
    tiles
}

/// Offsets from 0 to `span`, three apart. What is left over is added to gaps at random.
fn corridors(span: usize, random: &mut Random) -> impl Iterator<Item = usize> + use<> {
    let mut gaps = vec![3; span / 3];
    let count = gaps.len();
    if !span.is_multiple_of(3) {
        let first = random.below(count);
        gaps[first] += 1;
        if span % 3 == 2 {
            gaps[(first + 1 + random.below(count - 1)) % count] += 1;
        }
    }
    (0..=count).map(move |corridor| gaps[..corridor].iter().sum())
}

fn lay_pieces(columns: usize, rows: usize, random: &mut Random) -> Vec<Vec<Block>> {
    let mut blocks = vec![vec![Block::default(); columns]; rows];
    let mut first_row_for_stub = 5;
    for row in 0..rows {
        // A random word chooses twelve shapes, with five bits each. Each row takes a new word.
        let (mut word, mut placed) = (0, 0);
        while let Some(column) = blocks[row].iter().position(|block| !block.is_taken) {
            word = if placed % 12 == 0 { random.word() } else { word >> 5 };
            placed += 1;
            let mut shapes = SHAPES.iter().cycle().skip(word as usize % 32).take(32);
            let piece = shapes.find_map(|shape| fit(shape, row, column, &blocks));
            let piece = piece.unwrap_or(vec![(row, column)]);
            for &(row, column) in &piece {
                let up = row > 0 && piece.contains(&(row - 1, column));
                let out = piece.contains(&(row, column + 1));
                blocks[row][column] = Block { is_taken: true, up, out };
            }
        }

        let down: Vec<_> = (0..columns).map(|c| row + 1 < rows && blocks[row + 1][c].up).collect();
        if row > 0 {
            blocks[row] = join_lone_blocks(&blocks[row - 1], &blocks[row], &down);
        }

        // A few pieces are joined to the outer wall: one at the top, and some at the side.
        let (here, last) = (&mut blocks[row], columns - 1);
        if columns >= 5 && row == 0 && down[0] && !here[0].out {
            here[0].up = true;
        }
        let points_at_wall = here[last - 1].out && !here[last].up && !down[last];
        if columns >= 5 && points_at_wall && row >= first_row_for_stub && row + 4 < rows {
            here[last].out = true;
            first_row_for_stub = row + 5;
        }
    }
    blocks
}

/// The blocks of a shape whose top row begins at this block, if they are all there and free.
fn fit(
    shape: &str,
    row: usize,
    column: usize,
    blocks: &[Vec<Block>],
) -> Option<Vec<(usize, usize)>> {
    let mut piece = Vec::new();
    for (down, line) in shape.split('/').enumerate() {
        for (across, _) in line.match_indices('#') {
            let (row, column) = (row + down, (column + across).checked_sub(shape.find('#')?)?);
            if blocks.get(row)?.get(column)?.is_taken {
                return None;
            }
            piece.push((row, column));
        }
    }
    Some(piece)
}

/// A block that is joined to nothing joins the one above, unless that would make a dead end.
fn join_lone_blocks(above: &[Block], here: &[Block], down: &[bool]) -> Vec<Block> {
    let joined = |c: usize| {
        let inner = c.checked_sub(1);
        let is_lone = !(here[c].up || here[c].out || down[c] || inner.is_some_and(|i| here[i].out));
        let has_outer_bend = above[c].out && here.get(c + 1).is_none_or(|outer| outer.up);
        let has_inner_bend = inner.is_some_and(|i| above[i].out && here[i].up);
        Block { up: here[c].up || (is_lone && !has_outer_bend && !has_inner_bend), ..here[c] }
    };
    (0..here.len()).map(joined).collect()
}
