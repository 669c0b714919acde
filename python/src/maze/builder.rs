//! The class `MazeBuilder`, and the faults of a maze.

use fliperama::maze::{self, Fault, Position, Requirements, Tile};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::{Maze, tile_to_python};
use crate::convert::{NonNegativePosition, Object, PyPosition, use_and_release, value_error};
use crate::integer::Integer;
use crate::values::new_instance;

/// Tiles that can be changed freely. `build` turns them into a `Maze`, through the same checks as text.
///
/// `MazeBuilder(width, height)` starts with a wall on every tile. A tile holds one thing: whatever is
/// put on it replaces what was there. `str` gives the text, even if it has faults.
#[pyclass(module = "fliperama", eq, str = "{0}")]
#[derive(Clone, PartialEq)]
pub struct MazeBuilder(pub maze::MazeBuilder);

#[pymethods]
impl MazeBuilder {
    #[new]
    fn new(width: Integer, height: Integer) -> PyResult<Self> {
        let side = |name, given: Integer| given.within(name, 1..=maze::Maze::MAX_SIDE);
        let builder = maze::MazeBuilder::new(side("width", width)?, side("height", height)?);
        builder.map(Self).map_err(value_error)
    }

    /// Starts with these rows of tiles, such as an array that is indexed by `[y, x]`.
    #[staticmethod]
    fn from_rows(rows: Vec<Vec<MazeTile>>) -> PyResult<Self> {
        let rows =
            rows.into_iter().map(|row| row.into_iter().map(|tile| tile.0).collect::<Vec<_>>());
        maze::MazeBuilder::from_rows(rows).map(Self).map_err(value_error)
    }

    /// The number of columns, border included.
    #[getter]
    fn width(&self) -> usize {
        self.0.width()
    }

    /// The number of rows, border included.
    #[getter]
    fn height(&self) -> usize {
        self.0.height()
    }

    /// What is on a tile, or `None` outside the maze. A starting place is floor.
    fn tile<'py>(&self, py: Python<'py>, position: PyPosition) -> PyResult<Option<Object<'py>>> {
        tile_to_python(py, self.0.tile(position.0))
    }

    /// Makes a tile floor, a wall, a fruit or a special fruit. A start that was there is removed.
    fn set_tile(&mut self, position: NonNegativePosition, tile: MazeTile) -> PyResult<()> {
        self.0.set_tile(position.0, tile.0).map(drop).map_err(value_error)
    }

    /// Makes Pac-Man start on this tile. His previous start becomes empty floor.
    fn set_start(&mut self, position: NonNegativePosition) -> PyResult<()> {
        self.0.set_start(position.0).map(drop).map_err(value_error)
    }

    /// Makes a monster start on this tile.
    fn add_monster(&mut self, position: NonNegativePosition) -> PyResult<()> {
        self.0.add_monster(position.0).map(drop).map_err(value_error)
    }

    /// The maze that these tiles make, or a `ValueError` with their first fault.
    fn build(&self) -> PyResult<Maze> {
        self.0.build().map(Maze).map_err(value_error)
    }

    /// Every fault of these tiles, as `Maze.check` gives those of a text.
    #[pyo3(signature = (*, assignment=false))]
    fn check(this: PyRef<'_, Self>, assignment: bool) -> PyResult<Vec<Object<'_>>> {
        let py = this.py();
        let checked = use_and_release(this, |this| this.0.check(requirements(assignment)));
        faults(py, checked)
    }

    fn __repr__(&self) -> String {
        format!("<MazeBuilder {}x{}>", self.width(), self.height())
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: Object<'_>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), (self.width(), self.height()), self.0.to_string()).into_pyobject(py)
    }

    /// The text is read tile by tile, since it may have faults that `Maze` would refuse.
    #[pyo3(signature = (text, /))]
    fn __setstate__(&mut self, text: &str) -> PyResult<()> {
        for (y, row) in text.split('\n').enumerate() {
            for (x, letter) in row.chars().enumerate() {
                let position = Position::new(x, y);
                let placed = match letter {
                    'P' => self.0.set_start(position),
                    'G' => self.0.add_monster(position),
                    '%' => self.0.set_tile(position, Tile::Wall),
                    '.' => self.0.set_tile(position, Tile::Fruit),
                    'o' => self.0.set_tile(position, Tile::SpecialFruit),
                    _ => self.0.set_tile(position, Tile::Floor),
                };
                placed.map_err(value_error)?;
            }
        }
        Ok(())
    }
}

/// One of the four members of `Tile` that a maze is made of, or its number.
struct MazeTile(Tile);

impl FromPyObject<'_, '_> for MazeTile {
    type Error = PyErr;

    fn extract(tile: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let all = [Tile::Floor, Tile::Wall, Tile::Fruit, Tile::SpecialFruit];
        let expected = "a tile must be 0 (floor), 1 (wall), 2 (fruit) or 3 (special fruit)";
        tile.extract::<Integer>()?.choose(&all, expected).map(Self)
    }
}

pub fn requirements(assignment: bool) -> Requirements {
    if assignment { Requirements::Assignment } else { Requirements::Playable }
}

pub fn faults(
    py: Python<'_>,
    checked: Result<maze::Maze, Vec<Fault>>,
) -> PyResult<Vec<Object<'_>>> {
    let Err(faults) = checked else { return Ok(Vec::new()) };
    let to_python = |fault: Fault| {
        let position = fault.position().map(PyPosition);
        let fields =
            (fault.kind().name(), fault.to_string(), position, fault.line(), fault.column());
        new_instance(py, "Fault", fields)
    };
    faults.into_iter().map(to_python).collect()
}
