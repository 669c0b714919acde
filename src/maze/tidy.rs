//! The quick way to read a maze that needs no tidying and has no fault, as programs write them.
//!
//! Any other text goes to [`Rows`](super::rows::Rows), which reads all of these alike, but slowly.

use super::{Maze, Spot, Symbol, Tile};

/// So many tiles are read into one word, which has a lane of as many bits for each of their facts.
const LANE: usize = 16;
const FLOOR: u64 = 1;
const FRUIT: u64 = 1 << LANE;
const MARK: u64 = 1 << (2 * LANE);
/// Pac-Man, or a character that is no tile.
const UNUSUAL: u64 = 1 << (3 * LANE);

static FACTS_OF_BYTE: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = match Symbol::read(byte as u8 as char) {
            Some(Symbol::Tile(Tile::Wall)) => 0,
            Some(Symbol::Tile(Tile::Floor)) => FLOOR,
            Some(Symbol::Tile(Tile::Fruit)) => FLOOR | FRUIT,
            Some(Symbol::Tile(Tile::SpecialFruit)) => FLOOR | FRUIT | MARK,
            Some(Symbol::Monster) => FLOOR | MARK,
            Some(Symbol::Pacman) | None => FLOOR | UNUSUAL,
        };
        byte += 1;
    }
    table
};

impl Maze {
    /// The maze, if the rows are a playable one in the usual characters, with nothing around it.
    pub(super) fn from_tidy_rows(rows: &[&[u8]]) -> Option<Self> {
        if !is_tidy_rectangle(rows) {
            return None;
        }
        let mut unusual = Vec::new();
        let maze = Self::build(rows[0].len(), rows.len(), |planes| {
            for (y, row) in rows.iter().enumerate() {
                for (x, tiles) in (0..).step_by(LANE).zip(row.chunks(LANE)) {
                    let facts = facts_of(tiles);
                    let lane = |fact: u64| u64::from((facts / fact) as u16) << (x % 64);
                    let word = planes.layout.word(Spot::new(x, y));
                    planes.floor[word] |= lane(FLOOR);
                    planes.fruit[word] |= lane(FRUIT);
                    planes.marks[word] |= lane(MARK);
                    if facts >= UNUSUAL {
                        let is_unusual = |&tile: &usize| facts & (UNUSUAL << tile) != 0;
                        unusual.extend(
                            (0..LANE).filter(is_unusual).map(|tile| Spot::new(x + tile, y)),
                        );
                    }
                }
            }
            unusual.first().copied().unwrap_or(Spot::new(0, 0))
        });
        let [start] = unusual[..] else { return None };
        let is_pacman = Symbol::read(rows[start.y()][start.x()].into()) == Some(Symbol::Pacman);
        (is_pacman && maze.fruit_count() > 0 && maze.can_reach_all_fruit()).then_some(maze)
    }
}

/// Whether the rows have one length and a size that is allowed, and no side is all spaces.
fn is_tidy_rectangle(rows: &[&[u8]]) -> bool {
    let sides = 1..=Maze::MAX_SIDE;
    let is_written = |row: &[u8]| row.iter().any(|&byte| byte != b' ');
    sides.contains(&rows.len())
        && sides.contains(&rows[0].len())
        && rows.iter().all(|row| row.len() == rows[0].len())
        && is_written(rows[0])
        && is_written(rows[rows.len() - 1])
        && rows.iter().any(|row| !row.starts_with(b" "))
        && rows.iter().any(|row| !row.ends_with(b" "))
}

/// The facts of up to [`LANE`] tiles, with the first tile's in the lowest bit of each lane.
#[inline]
fn facts_of(tiles: &[u8]) -> u64 {
    let prepend = |later: u64, &byte: &u8| 2 * later + FACTS_OF_BYTE[usize::from(byte)];
    // With a known length, the compiler unrolls the loop.
    match <&[u8; LANE]>::try_from(tiles) {
        Ok(whole_lane) => whole_lane.iter().rfold(0, prepend),
        Err(_) => tiles.iter().rfold(0, prepend),
    }
}
