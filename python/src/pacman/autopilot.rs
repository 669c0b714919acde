//! The class `Autopilot`.

use fliperama::pacman;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::PacMan;
use crate::convert::{Key, Object, PyPosition};

/// The built-in Pac-Man player. Call it with a game to get the key for the next step.
///
/// It never plays the game ahead. Its choices may improve from one release to the next. It grows
/// bolder the longer it goes without a fruit: a copy remembers how long that is, but a pickle does not.
#[pyclass(module = "fliperama")]
#[derive(Clone)]
pub struct Autopilot(pacman::Autopilot);

#[pymethods]
impl Autopilot {
    #[new]
    fn new() -> Self {
        Self(pacman::Autopilot::new())
    }

    fn __call__(&mut self, game: &PacMan) -> Key {
        Key(self.0.choose(game.game()))
    }

    /// The tiles that the last call planned to walk, from the next one on, for the `path` of a note.
    fn path(&self) -> Vec<PyPosition> {
        self.0.path().into_iter().map(PyPosition).collect()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: Object<'_>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Bound<'py, PyTuple>) {
        (py.get_type::<Self>(), PyTuple::empty(py))
    }
}
