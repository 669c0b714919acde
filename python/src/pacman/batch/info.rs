//! What an environment tells about a step: the reward and the info.

use fliperama::pacman::{BatchOutcome, Game};
use numpy::{PyArray1, PyArrayDescrMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::Batch;
use crate::convert::value_error;

/// What is subtracted from the points to make the reward.
#[derive(Clone, Copy)]
pub struct Costs {
    capture: f64,
    step: f64,
}

impl Costs {
    pub fn new(capture_penalty: f64, step_cost: f64) -> PyResult<Self> {
        for (name, cost) in [("capture_penalty", capture_penalty), ("step_cost", step_cost)] {
            if !cost.is_finite() || cost < 0.0 {
                return Err(value_error(format_args!(
                    "{name} is subtracted from the reward: it must be 0 or more, and finite, not {cost}"
                )));
            }
        }
        Ok(Self { capture: capture_penalty, step: step_cost })
    }

    #[inline]
    pub fn reward(self, outcome: BatchOutcome) -> f64 {
        let is_captured = outcome.events().caught() || outcome.events().lost_life();
        let penalty = if is_captured { self.capture } else { 0.0 };
        f64::from(outcome.points()) - self.step - penalty
    }
}

/// The keys of the info, in the order of [`info_values`].
fn info_keys(py: Python<'_>) -> [&Bound<'_, PyString>; 3] {
    [intern!(py, "score"), intern!(py, "phase"), intern!(py, "lives")]
}

fn info_values(game: &Game) -> [i64; 3] {
    [game.score().try_into().unwrap_or(i64::MAX), game.phase().into(), game.lives().into()]
}

impl Batch {
    pub(super) fn info_of<'py>(
        &self,
        py: Python<'py>,
        index: usize,
    ) -> PyResult<Bound<'py, PyDict>> {
        let info = PyDict::new(py);
        for (name, figure) in info_keys(py).into_iter().zip(info_values(self.game_at(index)?)) {
            info.set_item(name, figure)?;
        }
        match self.batch.level(index) {
            // A vector environment gathers the levels in an array of the first one's type.
            Some(level) if self.has_huge_levels => {
                let unsigned = numpy::dtype::<u64>(py).typeobj().call1((level,))?;
                info.set_item(intern!(py, "level"), unsigned)?;
            }
            Some(level) => info.set_item(intern!(py, "level"), level)?,
            None => {}
        }
        Ok(info)
    }

    /// An array for each name. As in all of Gymnasium, `_level` tells which games have a `level`.
    pub(super) fn info_of_all<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let info = PyDict::new(py);
        let games = 0..self.batch.len();
        let rows: Vec<_> =
            games.clone().map(|index| self.batch.game(index).map_or([0; 3], info_values)).collect();
        for (column, name) in info_keys(py).into_iter().enumerate() {
            info.set_item(name, PyArray1::from_iter(py, rows.iter().map(|row| row[column])))?;
        }
        let levels = games.map(|index| self.batch.level(index));
        if levels.clone().any(|level| level.is_some()) {
            let numbers = levels.clone().map(Option::unwrap_or_default);
            if self.has_huge_levels {
                info.set_item("level", PyArray1::from_iter(py, numbers))?;
            } else {
                info.set_item("level", PyArray1::from_iter(py, numbers.map(u64::cast_signed)))?;
            }
            info.set_item("_level", PyArray1::from_iter(py, levels.map(|level| level.is_some())))?;
        }
        Ok(info)
    }
}
