//! The class `StateKey`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use fliperama::pacman;
use fliperama::record::Recorder;
use pyo3::prelude::*;

use super::PacMan;
use crate::convert::Object;

/// All that decides a game's possible futures, for the sets and dictionaries of a search.
///
/// It leaves out the score, the step count and the random numbers. `PacMan.state_key` gives one.
#[pyclass(module = "fliperama", frozen)]
pub struct StateKey(pub pacman::StateKey);

#[pymethods]
impl StateKey {
    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.0)
    }

    fn __repr__(&self) -> String {
        format!("<StateKey {:016x}>", self.__hash__())
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: Object<'_>) -> Py<Self> {
        this
    }

    /// Only a game can make a key, so a key is pickled as a game in its position.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (PacMan,))> {
        let game = PacMan::from(Recorder::new(self.0.to_config(), 0));
        Ok((py.get_type::<PacMan>().getattr("state_key")?, (game,)))
    }
}
