//! The maze as a table, which is quicker to walk than the maze itself.

use crate::maze::{Direction, Exits, Maze, Position, Tile};

/// A tile's number, row by row. The largest maze has 65,536 tiles.
pub(super) type TileId = u16;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) x: i16,
    pub(super) y: i16,
    pub(super) exits: Exits,
    /// The next tile in each of `Direction::ALL`, or this tile where the way is blocked.
    pub(super) neighbors: [TileId; 4],
}

impl Cell {
    pub(super) fn neighbor(&self, way: Direction) -> TileId {
        self.neighbors[way as usize]
    }

    pub(super) fn position(&self) -> Position {
        Position::new(self.x as usize, self.y as usize)
    }
}

#[derive(Clone)]
pub(super) struct Map {
    pub(super) maze: Maze,
    cells: Vec<Cell>,
    /// Where the special fruits are when the phase starts.
    pub(super) special_fruits: Vec<Position>,
}

impl Map {
    pub(super) fn new(maze: &Maze) -> Self {
        let id = |at| tile_id(maze, at);
        let cell = |at: Position| Cell {
            x: at.x as i16,
            y: at.y as i16,
            exits: maze.exits(at),
            neighbors: Direction::ALL.map(|way| id(maze.neighbor(at, way).unwrap_or(at))),
        };
        let is_special = |&at: &Position| maze.tile(at) == Some(Tile::SpecialFruit);
        Self {
            maze: maze.clone(),
            cells: maze.positions().map(cell).collect(),
            special_fruits: maze.positions().filter(is_special).collect(),
        }
    }

    pub(super) fn tile_count(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn id(&self, position: Position) -> TileId {
        tile_id(&self.maze, position)
    }

    pub(super) fn cell(&self, tile: TileId) -> &Cell {
        &self.cells[usize::from(tile)]
    }

    /// No path between two tiles is shorter than this, even through a tunnel.
    pub(super) fn least_distance(&self, from: &Cell, to: &Cell) -> usize {
        let gap = |a: i16, b: i16, side: usize| {
            let direct = usize::from(a.abs_diff(b));
            direct.min(side - direct)
        };
        gap(from.x, to.x, self.maze.width()) + gap(from.y, to.y, self.maze.height())
    }
}

fn tile_id(maze: &Maze, position: Position) -> TileId {
    (position.y * maze.width() + position.x) as TileId
}
