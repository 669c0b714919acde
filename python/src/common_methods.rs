//! What the three games have in common: each keeps its record, and so can be saved and pickled.
//!
//! The library does not serialise a game's random numbers. A pickle therefore holds the game's
//! record, followed by any calls that a record cannot hold, and loading it plays the game again.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::convert::Object;
use crate::interrupts::Interrupts;

/// Calls each method in `calls` on the game. Each item is a method's name and its arguments.
pub fn replay_calls<'py>(game: &Object<'py>, calls: &Object<'py>) -> PyResult<()> {
    let mut interrupts = Interrupts::new();
    for call in calls.try_iter()? {
        let (method, arguments): (Bound<'_, PyString>, Bound<'_, PyTuple>) = call?.extract()?;
        game.call_method1(method, arguments)?;
        interrupts.after_step()?;
    }
    Ok(())
}

/// Gives the common methods to a class whose field `recorded` holds its game.
macro_rules! common_methods {
    ($class:ident, $game:ty) => {
        // This block keeps the imports out of the caller's module.
        const _: () = {
            use pyo3::types::{PyList, PyTuple};
            use $crate::common_methods::replay_calls;
            use $crate::convert::{Object, value_error};
            use $crate::integer::Integer;
            use $crate::interrupts::Interrupts;
            use $crate::recorded_game::RecordedGame;

            impl $class {
                #[inline]
                pub fn game(&self) -> &$game {
                    self.recorded.game()
                }

                /// Long work goes on with this copy, so that other threads can still use the game.
                fn snapshot(this: &Bound<'_, Self>) -> PyResult<RecordedGame<$game>> {
                    Ok(this.try_borrow()?.recorded.clone())
                }
            }

            #[pymethods]
            impl $class {
                /// The seed that the game started from.
                #[getter]
                fn seed(&self) -> u64 {
                    self.recorded.record().seed()
                }

                /// Whether the game has ended.
                #[getter]
                fn is_over(&self) -> bool {
                    self.game().is_over()
                }

                /// A copy that plays on exactly as this game does, until one of them is reseeded.
                fn copy(&self) -> Self {
                    self.clone()
                }

                /// Replaces the random numbers to come. A bot that looks ahead reseeds its copy, so
                /// that it does not see the real future.
                fn reseed(&mut self, py: Python<'_>, seed: Integer) -> PyResult<()> {
                    self.recorded.reseed(py, seed.seed()?)
                }

                /// Every call that has changed the game, as the method's name and its arguments.
                fn history<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyList>> {
                    Self::snapshot(this)?.calls(this.py())
                }

                /// A copy of the game as it stood after the first `count` calls of its history.
                fn rewound<'py>(this: &Bound<'py, Self>, count: Integer) -> PyResult<Object<'py>> {
                    let count = count.within("count", 0..=usize::MAX)?;
                    let py = this.py();
                    let recorded = Self::snapshot(this)?;
                    let record = recorded.record();
                    let mut interrupts = Interrupts::new();
                    let start = py.detach(|| record.rewound(count, || interrupts.after_step()))?;
                    // Python's slice indices are signed.
                    let calls_left = (count - start.actions().len()).min(isize::MAX as usize);
                    let game = Bound::new(py, Self::from(start))?.into_any();
                    let calls = recorded.search_calls(py)?.get_slice(0, calls_left);
                    replay_calls(&game, calls.as_any())?;
                    Ok(game)
                }

                /// The game's record, which `fliperama.from_json` reads.
                fn to_json(this: &Bound<'_, Self>) -> PyResult<String> {
                    Self::snapshot(this)?.to_json(this.py())
                }

                /// Writes the game's record, which `fliperama.load` and `fliperama replay` read.
                /// It replaces an older record, and refuses to replace any other file.
                fn save(this: &Bound<'_, Self>, path: std::path::PathBuf) -> PyResult<()> {
                    $crate::programs::write_record(this.py(), &path, &Self::to_json(this)?)
                }

                fn __eq__(&self, other: &Self) -> bool {
                    self.game() == other.game()
                }

                fn __copy__(&self) -> Self {
                    self.clone()
                }

                #[pyo3(signature = (_memo, /))]
                fn __deepcopy__(&self, _memo: Object<'_>) -> Self {
                    self.clone()
                }

                fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
                    let py = this.py();
                    let recorded = Self::snapshot(this)?;
                    let json = py.detach(|| recorded.record().to_json()).map_err(value_error)?;
                    let load = py.import("fliperama._native")?.getattr("from_json")?;
                    let no_limit = py.None();
                    (load, (json, no_limit), recorded.search_calls(py)?).into_pyobject(py)
                }

                #[pyo3(signature = (calls, /))]
                fn __setstate__<'py>(this: &Bound<'py, Self>, calls: Object<'py>) -> PyResult<()> {
                    replay_calls(this.as_any(), &calls)
                }
            }
        };
    };
}
pub(crate) use common_methods;
