//! The batches in the pickles of releases 1.1 and 1.2. `envs/_legacy.py` has their environments,
//! and `tests/pickles` an example of each.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::Object;
use crate::pacman::{Batch, CustomStarts, PacMan, SeedsAndKeys};

const ALL_SEEDS: (u64, u64) = (0, u64::MAX);

/// Makes a batch from the arguments in an older pickle. It is not part of the public API.
#[pyfunction]
#[pyo3(name = "Batch")]
#[pyo3(signature = (
    model, games, observation, radius, seeds, max_steps, max_phases, threads,
    capture_penalty=0.0, step_cost=0.0, gives_views=false
))]
#[expect(clippy::too_many_arguments, reason = "the pickles have them")]
pub fn old_batch<'py>(
    model: Bound<'py, PacMan>,
    games: usize,
    observation: &str,
    radius: u8,
    seeds: (u64, u64),
    max_steps: Option<u64>,
    max_phases: Option<u32>,
    threads: usize,
    capture_penalty: f64,
    step_cost: f64,
    gives_views: bool,
) -> PyResult<Bound<'py, Batch>> {
    let py = model.py();
    let arguments = (
        &model,
        games,
        observation,
        radius,
        max_steps,
        max_phases,
        threads,
        capture_penalty,
        step_cost,
        gives_views,
    );
    let batch: Bound<'_, Batch> = py.get_type::<Batch>().call1(arguments)?.cast_into()?;

    // The option `maze_seeds` becomes the levels, unless other settings decide the mazes.
    let config = model.borrow().game().config().clone();
    let has_own_mazes =
        config.maze().is_some() || config.setup().is_some() || config.maze_seed().is_some();
    if seeds != ALL_SEEDS && !has_own_mazes {
        batch.borrow_mut().use_levels(Some(seeds.into_pyobject(py)?.into_any()))?;
    }
    Ok(batch)
}

/// A batch's games, their starts and its levels. Release 1.1 stored only the games.
pub fn batch_state<'py>(
    state: &Object<'py>,
) -> PyResult<(SeedsAndKeys, CustomStarts<'py>, Option<Object<'py>>)> {
    if state.is_instance_of::<PyTuple>() {
        state.extract()
    } else {
        Ok((state.extract()?, CustomStarts::new(), None))
    }
}
