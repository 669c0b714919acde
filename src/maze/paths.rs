//! Distances and shortest paths, by breadth-first search.

use super::{Direction, Maze, Position, Spot};

const UNREACHED: u16 = u16::MAX;

/// The number of steps from one tile to every other, tunnels counted.
///
/// ```
/// use fliperama::maze::{Maze, Position};
///
/// let maze: Maze = "%P..%G%".parse()?;
/// let distances = maze.distances_from(maze.start());
/// assert_eq!(distances.to(Position::new(3, 0)), Some(2));
/// assert_eq!(distances.to(Position::new(5, 0)), None);
/// # Ok::<(), fliperama::maze::ParseMazeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distances {
    width: usize,
    /// In reading order; empty until measured.
    steps: Vec<u16>,
    /// The tiles reached, nearest first.
    reached: Vec<Spot>,
}

impl Distances {
    /// Nothing measured yet, with room to measure `maze` without allocating.
    #[inline]
    pub(crate) fn with_room_for(maze: &Maze) -> Self {
        let tiles = maze.width() * maze.height();
        Self { width: 0, steps: Vec::with_capacity(tiles), reached: Vec::with_capacity(tiles) }
    }

    /// Forgets what was measured, and makes room to measure `maze` without allocating.
    #[inline]
    pub(crate) fn reset(&mut self, maze: &Maze) {
        self.steps.clear();
        self.reached.clear();
        self.steps.reserve(maze.width() * maze.height());
        self.reached.reserve(maze.width() * maze.height());
    }

    /// The tile measured from, if any.
    #[inline]
    pub(crate) fn origin(&self) -> Option<Spot> {
        self.reached.first().copied()
    }

    pub(crate) fn measure(&mut self, maze: &Maze, origin: Spot) {
        self.reset(maze);
        self.width = maze.width();
        self.steps.resize(maze.width() * maze.height(), UNREACHED);
        let index = |spot: Spot| spot.y() * maze.width() + spot.x();
        self.steps[index(origin)] = 0;
        self.reached.push(origin);
        let mut done = 0;
        while let Some(&spot) = self.reached.get(done) {
            done += 1;
            let steps = self.steps[index(spot)] + 1;
            for next in maze.exits_at(spot).iter().map(|way| maze.beyond(spot, way)) {
                if self.steps[index(next)] == UNREACHED {
                    self.steps[index(next)] = steps;
                    self.reached.push(next);
                }
            }
        }
    }

    /// The steps to a tile, or `None` if no path leads there.
    #[inline]
    pub fn to(&self, Position { x, y }: Position) -> Option<usize> {
        if x >= self.width || y >= Maze::MAX_SIDE {
            return None;
        }
        self.steps.get(y * self.width + x).filter(|&&steps| steps != UNREACHED).map(|&s| s.into())
    }

    /// Every tile that can be reached, with its distance, nearest first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Position, usize)> + '_ {
        let steps = |spot: Spot| self.steps[spot.y() * self.width + spot.x()].into();
        self.reached.iter().map(move |&spot| (spot.position(), steps(spot)))
    }
}

impl Maze {
    /// The distance from `from` to every tile, in time proportional to the maze's area.
    /// From a wall, or from outside the maze, nothing is reached.
    pub fn distances_from(&self, from: Position) -> Distances {
        let mut distances = Distances::with_room_for(self);
        if let Some(origin) = self.floor_spot(from) {
            distances.measure(self, origin);
        }
        distances
    }

    /// The steps on a shortest path, or `None` if no path joins the tiles. To ask about several
    /// tiles, [`distances_from`](Self::distances_from) is no slower than one call of this.
    pub fn distance(&self, from: Position, to: Position) -> Option<usize> {
        self.distances_from(from).to(to)
    }

    /// The moves of a shortest path, or `None` if no path joins the tiles.
    ///
    /// ```
    /// use fliperama::maze::{Direction, Maze, Position};
    ///
    /// let maze: Maze = "P....".parse()?;
    /// let path = maze.shortest_path(maze.start(), Position::new(3, 0));
    /// assert_eq!(path, Some(vec![Direction::Left; 2])); // through the tunnel
    /// # Ok::<(), fliperama::maze::ParseMazeError>(())
    /// ```
    pub fn shortest_path(&self, from: Position, to: Position) -> Option<Vec<Direction>> {
        let remaining = self.distances_from(to);
        let mut here = from;
        let downhill = |steps_after| {
            let mut ways = Direction::ALL.into_iter();
            let (way, next) = ways.find_map(|way| {
                let next = self.neighbor(here, way)?;
                (remaining.to(next) == Some(steps_after)).then_some((way, next))
            })?;
            here = next;
            Some(way)
        };
        (0..remaining.to(from)?).rev().map(downhill).collect()
    }
}
