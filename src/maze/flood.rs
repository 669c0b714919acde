//! Which tiles can be reached, found up to 64 at a time.
//!
//! [`Maze::distances_from`] reaches the same tiles one by one.

use super::Maze;

impl Maze {
    /// Whether a path leads from the start to every fruit.
    pub(super) fn can_reach_all_fruit(&self) -> bool {
        let reached = Flood::from_start(self);
        self.fruit_plane().iter().zip(reached).all(|(fruit, reached)| fruit & !reached == 0)
    }
}

struct Flood<'a> {
    floor: &'a [u64],
    /// The tiles that have been reached, as a plane.
    reached: Vec<u64>,
    /// For each word, whether it has gained a tile that its neighbors have not been told of.
    has_news: Vec<bool>,
}

impl<'a> Flood<'a> {
    fn from_start(maze: &'a Maze) -> Vec<u64> {
        let floor = maze.floor_plane();
        let mut flood =
            Self { floor, reached: vec![0; floor.len()], has_news: vec![false; floor.len()] };
        let start = maze.start_spot();
        flood.enter(maze.layout().word(start), 1 << (start.x() % 64));

        // Going down and up in turn carries the flood along a whole upright corridor at once.
        while flood.has_news.contains(&true) {
            for word in (0..floor.len()).chain((0..floor.len()).rev()) {
                if flood.has_news[word] {
                    flood.spread(maze, word);
                }
            }
        }
        flood.reached
    }

    #[inline]
    fn enter(&mut self, word: usize, tiles: u64) {
        let new = tiles & self.floor[word] & !self.reached[word];
        self.reached[word] |= new;
        self.has_news[word] |= new != 0;
    }

    /// Fills the word's own corridors, and enters the four words around it. Past an edge of the maze
    /// lies the opposite one.
    fn spread(&mut self, maze: &Maze, word: usize) {
        let tiles = fill_runs(self.reached[word], self.floor[word]);
        self.reached[word] = tiles;
        self.has_news[word] = false;

        let words = self.floor.len();
        let per_row = maze.layout().words_per_row;
        self.enter(if word < per_row { word + words - per_row } else { word - per_row }, tiles);
        self.enter(
            if word + per_row < words { word + per_row } else { word + per_row - words },
            tiles,
        );

        let last_bit = (maze.width() - 1) % 64;
        if tiles & (1 | (1 << last_bit) | (1 << 63)) == 0 {
            return;
        }
        let column = word % per_row;
        if column == 0 {
            self.enter(word + per_row - 1, (tiles & 1) << last_bit);
        } else {
            self.enter(word - 1, tiles << 63);
        }
        if column == per_row - 1 {
            self.enter(word - column, (tiles >> last_bit) & 1);
        } else {
            self.enter(word + 1, tiles >> 63);
        }
    }
}

/// Every run of ones in `floor` that holds one of `tiles`.
#[inline]
fn fill_runs(tiles: u64, floor: u64) -> u64 {
    // A carry runs from each tile to the top of its run.
    let mut filled = tiles | (floor & !floor.wrapping_add(tiles));
    // Downwards there is no carry, so each round doubles the distance that has been covered.
    let mut passable = floor;
    let mut stride = 1;
    while (filled >> 1) & floor & !filled != 0 {
        filled |= (filled >> stride) & passable;
        passable &= passable >> stride;
        stride *= 2;
    }
    filled
}
