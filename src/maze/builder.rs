//! A maze's tiles while they are being put together or edited.

use super::{Fault, FaultKind as Kind, Maze, Position, Symbol, Tile};

/// Tiles that can be changed freely. [`build`](Self::build) turns them into a [`Maze`], through the
/// same checks as text.
///
/// As in text, a tile holds one thing: whatever is put on it replaces what was there.
///
/// ```
/// use fliperama::maze::{MazeBuilder, Position, Tile};
///
/// let mut builder = MazeBuilder::new(6, 3)?;
/// for x in 1..5 {
///     builder.set_tile(Position::new(x, 1), Tile::Fruit)?;
/// }
/// builder.set_start(Position::new(1, 1))?.add_monster(Position::new(4, 1))?;
/// assert_eq!(builder.build()?.to_string(), "%%%%%%\n%P..G%\n%%%%%%");
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MazeBuilder {
    width: usize,
    /// In reading order.
    symbols: Vec<Symbol>,
}

impl MazeBuilder {
    /// Starts with a wall on every tile.
    ///
    /// # Errors
    /// If the width or the height is outside 1 to 256.
    pub fn new(width: usize, height: usize) -> Result<Self, Fault> {
        Self::from_symbols(width, height, |_| Symbol::WALL)
    }

    /// Starts with these rows of tiles, from top to bottom. For a flat array, pass
    /// `tiles.chunks(width)`.
    ///
    /// ```
    /// use fliperama::maze::Tile::{Floor, Fruit, Wall};
    /// use fliperama::maze::{MazeBuilder, Position};
    ///
    /// let mut builder = MazeBuilder::from_rows([[Wall, Floor, Fruit], [Wall, Wall, Fruit]])?;
    /// assert_eq!(builder.set_start(Position::new(1, 0))?.build()?.to_string(), "%P.\n%%.");
    /// # Ok::<(), fliperama::maze::Fault>(())
    /// ```
    ///
    /// # Errors
    /// If a row's length differs from the first row's, or the width or the height is outside 1 to 256.
    pub fn from_rows(rows: impl IntoIterator<Item: AsRef<[Tile]>>) -> Result<Self, Fault> {
        let rows: Vec<_> = rows.into_iter().take(Maze::MAX_SIDE + 1).collect();
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        let lengths = rows.iter().map(|row| row.as_ref().len());
        if let Some((y, length)) = lengths.enumerate().find(|&(_, length)| length != width) {
            let kind = if length < width { Kind::ShortRow(width) } else { Kind::LongRow(width) };
            return Err(Fault::at(kind, Position::new(length.min(width), y)));
        }
        Self::from_symbols(width, rows.len(), |at| Symbol::Tile(rows[at.y].as_ref()[at.x]))
    }

    /// Checks the size, and only then asks for each tile's symbol.
    pub(super) fn from_symbols(
        width: usize,
        height: usize,
        symbol: impl FnMut(Position) -> Symbol,
    ) -> Result<Self, Fault> {
        match (width, height) {
            (0, _) | (_, 0) => Err(Fault::new(Kind::Empty)),
            _ if height > Maze::MAX_SIDE => Err(Fault::new(Kind::TooManyRows)),
            _ if width > Maze::MAX_SIDE => Err(Fault::new(Kind::TooManyColumns)),
            _ => Ok(Self { width, symbols: Position::all(width, height).map(symbol).collect() }),
        }
    }

    /// The number of columns, border included.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows, border included.
    pub fn height(&self) -> usize {
        self.symbols.len() / self.width
    }

    /// What is on a tile, or `None` outside the maze. A starting place is [`Tile::Floor`].
    pub fn tile(&self, position: Position) -> Option<Tile> {
        self.symbol(position).map(Symbol::tile)
    }

    /// Changes a tile. If Pac-Man or a monster started there, that start is removed.
    ///
    /// # Errors
    /// If the position is outside the maze.
    pub fn set_tile(&mut self, position: Position, tile: Tile) -> Result<&mut Self, Fault> {
        self.put(position, Symbol::Tile(tile))
    }

    /// Makes Pac-Man start on this tile. His previous start becomes empty floor.
    ///
    /// # Errors
    /// If the position is outside the maze.
    pub fn set_start(&mut self, position: Position) -> Result<&mut Self, Fault> {
        let index = self.index(position)?;
        if let Some(previous) = self.symbols.iter_mut().find(|found| **found == Symbol::Pacman) {
            *previous = Symbol::FLOOR;
        }
        self.symbols[index] = Symbol::Pacman;
        Ok(self)
    }

    /// Makes a monster start on this tile.
    ///
    /// # Errors
    /// If the position is outside the maze.
    pub fn add_monster(&mut self, position: Position) -> Result<&mut Self, Fault> {
        self.put(position, Symbol::Monster)
    }

    pub(crate) fn put(&mut self, position: Position, symbol: Symbol) -> Result<&mut Self, Fault> {
        let index = self.index(position)?;
        self.symbols[index] = symbol;
        Ok(self)
    }

    fn index(&self, at: Position) -> Result<usize, Fault> {
        match at.x < self.width && at.y < self.height() {
            true => Ok(at.y * self.width + at.x),
            false => Err(Fault::at(Kind::OutsideMaze, at)),
        }
    }

    pub(super) fn symbol(&self, position: Position) -> Option<Symbol> {
        self.index(position).ok().map(|index| self.symbols[index])
    }

    /// Each tile's position and symbol, in reading order.
    pub(super) fn symbols(&self) -> impl Iterator<Item = (Position, Symbol)> {
        Position::all(self.width, self.height()).zip(self.symbols.iter().copied())
    }
}

impl Maze {
    /// A copy of the maze that can be edited.
    ///
    /// ```
    /// use fliperama::maze::{FaultKind, Maze, Position, Tile};
    ///
    /// let mut builder = "%P..%".parse::<Maze>()?.to_builder();
    /// builder.set_tile(Position::new(2, 0), Tile::Wall)?;
    /// assert_eq!(builder.build().unwrap_err().kind(), FaultKind::UnreachableFruit);
    /// # Ok::<(), fliperama::maze::Fault>(())
    /// ```
    pub fn to_builder(&self) -> MazeBuilder {
        MazeBuilder { width: self.width(), symbols: self.symbols().collect() }
    }
}
