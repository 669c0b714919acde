//! The openings in a maze's border, and closing them.

use std::collections::HashSet;

use super::{Fault, Maze, MazeBuilder, Position, Symbol, Tile};

impl Maze {
    /// The same maze inside a solid border, for programs that have no tunnels, such as Berkeley's.
    ///
    /// If every opening in the border is a single tile of empty floor, the openings become walls.
    /// Otherwise that could remove a fruit, a start or a corridor, so a new wall is added around the
    /// maze, which makes it two tiles wider and taller.
    ///
    /// ```
    /// use fliperama::maze::Maze;
    ///
    /// let maze: Maze = "%%%%%\n P.o \n%%%%%".parse()?;
    /// assert_eq!(maze.without_tunnels()?.to_string(), "%%%%%\n%P.o%\n%%%%%");
    /// assert_eq!("P.".parse::<Maze>()?.without_tunnels()?.to_string(), "%%%%\n%P.%\n%%%%");
    /// # Ok::<(), fliperama::maze::Fault>(())
    /// ```
    ///
    /// # Errors
    /// If a fruit can be reached only through a tunnel, or the new wall makes the maze too large.
    pub fn without_tunnels(&self) -> Result<Self, Fault> {
        let mut tiles = self.to_builder();
        let openings: HashSet<_> = self.border_openings().collect();
        let is_single_and_empty = |&at: &Position| {
            let right = Position::new(at.x + 1, at.y);
            let below = Position::new(at.x, at.y + 1);
            let is_single = !openings.contains(&right) && !openings.contains(&below);
            is_single && tiles.symbol(at) == Some(Symbol::FLOOR)
        };
        if openings.iter().all(is_single_and_empty) {
            for at in openings {
                tiles.set_tile(at, Tile::Wall)?;
            }
            return tiles.build();
        }

        let original = |at: Position| Position::new(at.x.wrapping_sub(1), at.y.wrapping_sub(1));
        let symbol = |at| tiles.symbol(original(at)).unwrap_or(Symbol::WALL);
        let enclosed = MazeBuilder::from_symbols(self.width() + 2, self.height() + 2, symbol)?;
        enclosed.build().map_err(|fault| Fault { position: fault.position.map(original), ..fault })
    }

    /// The tiles of the border that are not walls, in reading order.
    pub(super) fn border_openings(&self) -> impl Iterator<Item = Position> {
        self.positions().filter(|&at| {
            let is_on_border = at.ways_out(self.width(), self.height()).next().is_some();
            is_on_border && self.tile(at) != Some(Tile::Wall)
        })
    }
}
