//! The checks that tiles must pass to become a maze, whether they come from text or from a builder.

use super::{Direction, Fault, FaultKind as Kind, Maze, MazeBuilder};
use super::{Position, Size, Spot, Symbol, Tile};

/// What [`Maze::check`] and [`MazeBuilder::check`] require of a maze.
///
/// ```
/// use fliperama::maze::{Maze, Requirements};
///
/// let small = Maze::generate(20, 20, 7)?.to_builder();
/// assert!(small.check(Requirements::Playable).is_ok());
/// assert!(small.check(Requirements::Assignment).is_err());
/// # Ok::<(), fliperama::maze::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Requirements {
    /// What every maze needs: one Pac-Man, at least one fruit, and a path from him to every fruit.
    #[default]
    Playable,
    /// Also what the assignment asks for: 40x40 tiles, a special fruit and a monster that can reach
    /// Pac-Man. Every opening in the border must be a tunnel.
    Assignment,
}

impl MazeBuilder {
    /// The maze that these tiles make.
    ///
    /// # Errors
    /// The first fault, if the maze is not [playable](Requirements::Playable).
    pub fn build(&self) -> Result<Maze, Fault> {
        self.check(Requirements::Playable).map_err(|mut faults| faults.swap_remove(0))
    }

    /// The maze that these tiles make, if it meets the requirements.
    ///
    /// ```
    /// use fliperama::maze::{Maze, Position, Requirements, Tile};
    ///
    /// let mut builder = "%P....%".parse::<Maze>()?.to_builder();
    /// builder.set_tile(Position::new(3, 0), Tile::Wall)?;
    /// for fault in builder.check(Requirements::Playable).unwrap_err() {
    ///     builder.set_tile(fault.position().unwrap(), Tile::Floor)?;
    /// }
    /// assert_eq!(builder.build()?.to_string(), "%P.%  %");
    /// # Ok::<(), fliperama::maze::Fault>(())
    /// ```
    ///
    /// # Errors
    /// Every fault, starting with the one that [`build`](Self::build) gives.
    pub fn check(&self, requirements: Requirements) -> Result<Maze, Vec<Fault>> {
        let (maze, faults) = self.inspect(requirements);
        let faults: Vec<_> = self.blank_sides().chain(faults).collect();
        maze.filter(|_| faults.is_empty()).ok_or(faults)
    }

    /// The maze, if the tiles have no fault, and their faults.
    pub(super) fn inspect(&self, requirements: Requirements) -> (Option<Maze>, Vec<Fault>) {
        let mut faults = Vec::new();
        let mut pacmen = self.positions_of(Symbol::Pacman);
        let start = pacmen.next();
        faults.extend(start.is_none().then(|| Fault::new(Kind::NoPacman)));
        faults.extend(pacmen.map(|at| Fault::at(Kind::SeveralPacmen, at)));

        let maze = self.unchecked_maze(start.unwrap_or_default());
        if maze.fruit_count() == 0 {
            faults.push(Fault::new(Kind::NoFruit));
        }
        if let Some(start) = start
            && !maze.can_reach_all_fruit()
        {
            let reach = maze.distances_from(start);
            let fruit = self.symbols().filter(|(_, symbol)| symbol.tile().is_fruit());
            let lost = fruit.filter(|&(at, _)| reach.to(at).is_none());
            faults.extend(lost.map(|(at, _)| Fault::at(Kind::UnreachableFruit, at)));
        }
        if requirements == Requirements::Assignment {
            faults.extend(self.assignment_faults(&maze));
        }
        (faults.is_empty().then_some(maze), faults)
    }

    fn assignment_faults(&self, maze: &Maze) -> impl Iterator<Item = Fault> {
        let width = self.width();
        let height = self.height();
        let lacks = |symbol| self.positions_of(symbol).next().is_none();
        let is_safe = || {
            let reach = maze.distances_from(maze.start());
            self.positions_of(Symbol::Monster).all(|at| reach.to(at).is_none())
        };
        let of_whole_maze = [
            (Size::new(width, height) != Ok(Size::STANDARD))
                .then_some(Kind::WrongSize(width, height)),
            lacks(Symbol::Tile(Tile::SpecialFruit)).then_some(Kind::NoSpecialFruit),
            lacks(Symbol::Monster).then_some(Kind::NoMonster),
            (!lacks(Symbol::Monster) && !lacks(Symbol::Pacman) && is_safe())
                .then_some(Kind::MonstersWalledOff),
        ];
        let is_gap = |&at: &Position| {
            at.ways_out(maze.width(), maze.height()).any(|way| maze.neighbor(at, way).is_none())
        };
        let gaps = maze.border_openings().filter(is_gap).map(|at| Fault::at(Kind::BorderGap, at));
        of_whole_maze.into_iter().flatten().map(Fault::new).chain(gaps)
    }

    /// Records store a maze as text, and reading text drops a side that is all spaces.
    fn blank_sides(&self) -> impl Iterator<Item = Fault> {
        Direction::ALL.into_iter().filter_map(|side| {
            let last_x = self.width() - 1;
            let last_y = self.height() - 1;
            let tiles: Vec<Position> = match side {
                Direction::Up => (0..=last_x).map(|x| Position::new(x, 0)).collect(),
                Direction::Left => (0..=last_y).map(|y| Position::new(0, y)).collect(),
                Direction::Down => (0..=last_x).map(|x| Position::new(x, last_y)).collect(),
                Direction::Right => (0..=last_y).map(|y| Position::new(last_x, y)).collect(),
            };
            let is_blank = tiles.iter().all(|&at| self.symbol(at) == Some(Symbol::FLOOR));
            is_blank.then(|| Fault::at(Kind::BlankSide, tiles[tiles.len() / 2]))
        })
    }

    fn positions_of(&self, wanted: Symbol) -> impl Iterator<Item = Position> {
        self.symbols().filter(move |&(_, symbol)| symbol == wanted).map(|(at, _)| at)
    }

    fn unchecked_maze(&self, start: Position) -> Maze {
        Maze::build(self.width(), self.height(), |planes| {
            for (Position { x, y }, symbol) in self.symbols() {
                let spot = Spot::new(x, y);
                if symbol != Symbol::WALL {
                    planes.layout.set(planes.floor, spot);
                }
                if symbol.tile().is_fruit() {
                    planes.layout.set(planes.fruit, spot);
                }
                if matches!(symbol, Symbol::Monster | Symbol::Tile(Tile::SpecialFruit)) {
                    planes.layout.set(planes.marks, spot);
                }
            }
            Spot::new(start.x, start.y)
        })
    }
}
