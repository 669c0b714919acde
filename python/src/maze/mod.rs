//! The class `Maze`.

mod builder;

pub use builder::MazeBuilder;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use fliperama::maze::{self, Direction, Tile};
use fliperama::pacman::TileCode;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString, PyType};

use crate::convert::{Key, Object, PyPosition, value_error};
use crate::integer::Integer;
use crate::programs;
use crate::values::IntEnumMembers;

/// The sides of a generated maze.
pub const SIDES: RangeInclusive<usize> = maze::Maze::MIN_GENERATED_SIDE..=maze::Maze::MAX_SIDE;

/// Walls, fruit and starting places. A maze never changes.
///
/// `Maze(text)` reads one, and `str(maze)` writes it: `%` is a wall, `.` a fruit, `o` a special
/// fruit, `P` Pac-Man and `G` a monster. A position is `(x, y)`, counted from 0 at the top left.
#[pyclass(module = "fliperama", frozen, eq, hash, str = "{0}")]
#[derive(PartialEq, Hash)]
pub struct Maze(pub maze::Maze);

#[pymethods]
impl Maze {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        let looks_like_a_path = !text.contains(['\n', '%', '#']);
        match text.parse() {
            Ok(maze) => Ok(Self(maze)),
            Err(fault) if looks_like_a_path => {
                Err(value_error(format_args!("{fault}. To read a file, use Maze.load")))
            }
            Err(fault) => Err(value_error(fault)),
        }
    }

    /// Generates the maze of this size and seed. Each side is from 15 to 256.
    #[staticmethod]
    fn generate(width: Integer, height: Integer, seed: Integer) -> PyResult<Self> {
        let width = width.within("width", SIDES)?;
        let height = height.within("height", SIDES)?;
        maze::Maze::generate(width, height, seed.seed()?).map(Self).map_err(value_error)
    }

    /// Reads a maze from a text file.
    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        let text = programs::read_text(py, &path, maze::Maze::MAX_TEXT_BYTES)?;
        text.parse()
            .map(Self)
            .map_err(|fault| value_error(format_args!("{}: {fault}", path.display())))
    }

    /// Every fault of a maze's text, so an empty list if it is a maze that can be played.
    ///
    /// With `assignment` it must also be what the Pac-Man assignment asks for.
    #[staticmethod]
    #[pyo3(signature = (text, *, assignment=false))]
    fn check<'py>(py: Python<'py>, text: &str, assignment: bool) -> PyResult<Vec<Object<'py>>> {
        builder::faults(py, maze::Maze::check(text, builder::requirements(assignment)))
    }

    /// A copy of the maze that can be edited.
    fn to_builder(&self) -> MazeBuilder {
        MazeBuilder(self.0.to_builder())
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

    /// Where Pac-Man starts.
    #[getter]
    fn start(&self) -> PyPosition {
        PyPosition(self.0.start())
    }

    /// Where monsters start, in reading order.
    #[getter]
    fn monster_starts(&self) -> Vec<PyPosition> {
        self.0.monster_starts().map(PyPosition).collect()
    }

    /// How many fruits there are, special ones included.
    #[getter]
    fn fruit_count(&self) -> usize {
        self.0.fruit_count()
    }

    /// What is on a tile before any fruit is eaten, or `None` outside the maze.
    fn tile<'py>(&self, py: Python<'py>, position: PyPosition) -> PyResult<Option<Object<'py>>> {
        tile_to_python(py, self.0.tile(position.0))
    }

    /// The directions that are open from a tile.
    fn exits(&self, position: PyPosition) -> Vec<Key> {
        keys(self.0.exits(position.0))
    }

    /// The tile one step away, through a tunnel if there is one, or `None` if the way is not open.
    fn neighbor(&self, position: PyPosition, direction: Key) -> Option<PyPosition> {
        self.0.neighbor(position.0, direction.0?).map(PyPosition)
    }

    /// The steps on a shortest path, or `None` if no path joins the tiles.
    fn distance(&self, start: PyPosition, goal: PyPosition) -> Option<usize> {
        self.0.distance(start.0, goal.0)
    }

    /// The distance to each tile that can be reached, nearest first.
    fn distances_from<'py>(
        &self,
        py: Python<'py>,
        start: PyPosition,
    ) -> PyResult<Bound<'py, PyDict>> {
        self.0
            .distances_from(start.0)
            .iter()
            .map(|(at, steps)| (PyPosition(at), steps))
            .into_py_dict(py)
    }

    /// The moves of a shortest path, or `None` if no path joins the tiles.
    fn shortest_path(&self, start: PyPosition, goal: PyPosition) -> Option<Vec<Key>> {
        self.0.shortest_path(start.0, goal.0).map(keys)
    }

    fn __repr__(&self) -> String {
        format!("<Maze {}x{}, {} fruits>", self.width(), self.height(), self.fruit_count())
    }

    fn _repr_svg_(&self) -> String {
        fliperama::svg::maze(&self.0)
    }

    // A maze never changes, so it can be its own copy.
    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: Object<'_>) -> Py<Self> {
        this
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}

/// A maze, given as a `Maze` or as its text.
pub struct MazeOrText(pub maze::Maze);

impl FromPyObject<'_, '_> for MazeOrText {
    type Error = PyErr;

    fn extract(maze: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match maze.cast::<Maze>() {
            Ok(maze) => Ok(Self(maze.get().0.clone())),
            Err(_) if maze.is_instance_of::<PyString>() => {
                Maze::new(maze.extract()?).map(|maze| Self(maze.0))
            }
            Err(_) => Err(PyTypeError::new_err(
                "a maze must be a Maze or its text; Maze.load reads a file",
            )),
        }
    }
}

/// The way back, for `Direction.opposite`. It is not part of the public API.
#[pyfunction]
pub fn opposite(direction: Key) -> Key {
    Key(direction.0.map(Direction::opposite))
}

pub fn tile_to_python(py: Python<'_>, tile: Option<Tile>) -> PyResult<Option<Object<'_>>> {
    static TILES: IntEnumMembers<{ TileCode::COUNT }> = IntEnumMembers::of("Tile");
    tile.map(|tile| TILES.get(py, TileCode::from(tile) as usize)).transpose()
}

pub fn keys(directions: impl IntoIterator<Item = Direction>) -> Vec<Key> {
    directions.into_iter().map(|direction| Key(Some(direction))).collect()
}
