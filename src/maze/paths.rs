//! The distances from one tile to all others, by breadth-first search.

use super::{Maze, Position, Spot};

const UNREACHED: u16 = u16::MAX;

/// The number of steps from one tile to every other. Paths may use tunnels.
///
/// ```
/// use fliperama::maze::{Maze, Position};
///
/// let maze: Maze = "%P..%G%".parse()?;
/// let distances = maze.distances_from(maze.start());
/// assert_eq!(distances.to(Position::new(3, 0)), Some(2));
/// assert_eq!(distances.to(Position::new(5, 0)), None);
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(Clone, Default)]
pub struct Distances {
    width: usize,
    /// The steps to each tile, in reading order, and then the tiles reached, nearest first. It is
    /// empty until measured.
    cells: Vec<u16>,
    tiles: usize,
}

impl Distances {
    /// Forgets what was measured, and makes room to measure `maze` without allocating.
    #[inline]
    fn reset(&mut self, maze: &Maze) {
        (self.width, self.tiles) = (0, 0);
        self.cells.clear();
        self.cells.reserve(2 * maze.width() * maze.height());
    }

    fn measure(&mut self, maze: &Maze, origin: Spot) {
        self.reset(maze);
        (self.width, self.tiles) = (maze.width(), maze.width() * maze.height());
        self.cells.resize(self.tiles, UNREACHED);
        self.reach(origin, 0);
        let mut done = self.tiles;
        while let Some(spot) = self.cells.get(done).copied().map(Spot) {
            done += 1;
            let steps = self.cells[self.index(spot)] + 1;
            maze.exits_at(spot).iter().for_each(|way| self.reach(maze.beyond(spot, way), steps));
        }
    }

    #[inline]
    fn reach(&mut self, spot: Spot, steps: u16) {
        let index = self.index(spot);
        if self.cells[index] == UNREACHED {
            self.cells[index] = steps;
            self.cells.push(spot.0);
        }
    }

    #[inline]
    fn index(&self, spot: Spot) -> usize {
        spot.y() * self.width + spot.x()
    }

    /// The steps to a tile, or `None` if no path leads there.
    #[inline]
    pub fn to(&self, Position { x, y }: Position) -> Option<usize> {
        if x >= self.width || y >= Maze::MAX_SIDE {
            return None;
        }
        let steps = *self.cells[..self.tiles].get(y * self.width + x)?;
        (steps != UNREACHED).then_some(steps.into())
    }

    /// Every tile that can be reached, with its distance, nearest first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Position, usize)> + '_ {
        let reached = self.cells[self.tiles..].iter().copied().map(Spot);
        reached.map(|spot| (spot.position(), self.cells[self.index(spot)].into()))
    }
}

impl std::fmt::Debug for Distances {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl Maze {
    /// The distance from `from` to every tile, in time proportional to the maze's area.
    /// From a wall, or from outside the maze, nothing is reached.
    pub fn distances_from(&self, from: Position) -> Distances {
        let mut distances = Distances::default();
        self.distances_into(from, &mut distances);
        distances
    }

    /// As [`distances_from`](Self::distances_from), but it overwrites `distances`. It allocates
    /// nothing if they were last used for a maze that is at least as large.
    ///
    /// ```
    /// use fliperama::maze::{Distances, Maze};
    ///
    /// let maze = Maze::generate(40, 40, 7)?;
    /// let mut distances = Distances::default();
    /// for monster in maze.monster_starts() {
    ///     maze.distances_into(monster, &mut distances);
    ///     assert!(distances.to(maze.start()) >= Some(10));
    /// }
    /// # Ok::<(), fliperama::maze::SizeError>(())
    /// ```
    pub fn distances_into(&self, from: Position, distances: &mut Distances) {
        match self.floor_spot(from) {
            Some(origin) => distances.measure(self, origin),
            None => distances.reset(self),
        }
    }
}
