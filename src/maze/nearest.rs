//! The way to one tile, by a breadth-first search that stops there.
//!
//! [`Maze::distances_from`] is the plain form of this search.

use super::{Direction, Maze, Position, Spot};

/// A tile that a search has reached.
#[derive(Clone, Copy)]
struct Reached {
    spot: Spot,
    /// The last move of the path to it, and the index of the tile before that move.
    way: Direction,
    previous: u16,
}

/// The tiles that a search reached, nearest first. The last is its goal.
pub(crate) struct Found(Vec<Reached>);

impl Found {
    /// The moves of the path, last first.
    fn moves_backwards(&self) -> impl Iterator<Item = Direction> {
        let mut index = self.0.len() - 1;
        std::iter::from_fn(move || {
            let tile = self.0[index];
            let is_start = index == 0;
            index = tile.previous.into();
            (!is_start).then_some(tile.way)
        })
    }
}

impl Maze {
    /// The steps on a shortest path, or `None` if no path joins the tiles. It searches only as far
    /// as `to`. To ask about many tiles, use [`distances_from`](Self::distances_from).
    pub fn distance(&self, from: Position, to: Position) -> Option<usize> {
        Some(self.search_between(from, to)?.moves_backwards().count())
    }

    /// The moves of a shortest path, or `None` if no path joins the tiles. It searches only as far
    /// as `to`. Where several moves are as good, it takes the first of up, left, down and right.
    ///
    /// ```
    /// use fliperama::maze::{Direction, Maze, Position};
    ///
    /// let maze: Maze = "P....".parse()?;
    /// let path = maze.shortest_path(maze.start(), Position::new(3, 0));
    /// assert_eq!(path, Some(vec![Direction::Left; 2])); // through the tunnel
    /// # Ok::<(), fliperama::maze::Fault>(())
    /// ```
    pub fn shortest_path(&self, from: Position, to: Position) -> Option<Vec<Direction>> {
        let mut moves = Vec::from_iter(self.search_between(from, to)?.moves_backwards());
        moves.reverse();
        Some(moves)
    }

    fn search_between(&self, from: Position, to: Position) -> Option<Found> {
        let goal = self.floor_spot(to)?;
        self.search_nearest(self.floor_spot(from)?, |spot| spot == goal)
    }

    /// Searches from a floor tile for the nearest goal, which may be that tile.
    #[inline]
    pub(crate) fn search_nearest(
        &self,
        from: Spot,
        is_goal: impl Fn(Spot) -> bool,
    ) -> Option<Found> {
        let mut reached = Vec::with_capacity(256);
        reached.push(Reached { spot: from, way: Direction::Up, previous: 0 });
        if is_goal(from) {
            return Some(Found(reached));
        }
        // A bit for each tile is quick to set up, even on the largest maze.
        let layout = self.layout();
        let mut unreached = self.floor_plane().to_vec();
        layout.clear(&mut unreached, from);

        let mut index = 0;
        loop {
            let here = reached.get(index)?.spot;
            for way in self.exits_at(here) {
                let spot = self.beyond(here, way);
                if layout.get(&unreached, spot) {
                    layout.clear(&mut unreached, spot);
                    reached.push(Reached { spot, way, previous: index as u16 });
                    if is_goal(spot) {
                        return Some(Found(reached));
                    }
                }
            }
            index += 1;
        }
    }
}
