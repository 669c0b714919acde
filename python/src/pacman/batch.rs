//! The library's batch, for the Gymnasium environments.

use fliperama::maze::Direction;
use fliperama::pacman::{self, BatchError, Game, Setup};
use fliperama::record::Action;
use numpy::ndarray::ArrayView3;
use numpy::{PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::{PyIndexError, PyMemoryError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyTuple};

use super::PacMan;
use super::key_log::KeyLog;
use super::observation::Observation;
use crate::convert::{Key, Object, Whole, refusal};
use crate::recorded::Past;

/// Games that are stepped together. A finished game waits until it is restarted. This class is not
/// part of the public API.
#[pyclass(module = "fliperama._native")]
pub struct Batch {
    batch: pacman::Batch,
    observation: Observation,
    /// A game's seed and its keys are its whole state.
    keys: KeyLog,
    /// What `new` was given, for a pickle.
    arguments: Py<PyTuple>,
}

#[pymethods]
impl Batch {
    /// Starts `games` games with the settings of `model`. `seeds` is the first and the last.
    #[new]
    #[expect(clippy::too_many_arguments, reason = "one for each of the batch's settings")]
    fn new(
        model: Bound<'_, PacMan>,
        games: Whole<usize>,
        observation: &str,
        radius: Whole<u8>,
        seeds: (Whole<u64>, Whole<u64>),
        max_steps: Option<Whole<u64>>,
        max_phases: Option<Whole<u32>>,
        threads: Whole<usize>,
    ) -> PyResult<Self> {
        let (first, last) = (seeds.0.0, seeds.1.0);
        let (max_steps, max_phases) = (max_steps.map(|it| it.0), max_phases.map(|it| it.0));
        let config = model.try_borrow()?.game.config().clone();
        let mut batch = pacman::Batch::new(config, games.0, 0).map_err(batch_error)?;
        batch.set_auto_restart(false);
        batch.set_seed_range(first..=last).map_err(batch_error)?;
        batch.set_max_steps(max_steps).map_err(batch_error)?;
        batch.set_max_phases(max_phases).map_err(batch_error)?;
        batch.set_threads(threads.0).map_err(batch_error)?;
        let arguments = (
            &model,
            games.0,
            observation,
            radius.0,
            (first, last),
            max_steps,
            max_phases,
            threads.0,
        );
        Ok(Self {
            batch,
            observation: Observation::named(observation, radius.0)?,
            keys: KeyLog::new(games.0),
            arguments: arguments.into_pyobject(model.py())?.unbind(),
        })
    }

    /// Starts one game again, on a seed or else on the next one of its sequence.
    fn restart(&mut self, index: usize, seed: Option<u64>) -> PyResult<()> {
        self.batch.restart(index, seed).map_err(batch_error)?;
        self.keys.restart(index);
        Ok(())
    }

    /// Starts each game whose flag is set on the next seed of its sequence.
    fn restart_each(&mut self, py: Python<'_>, flags: PyReadonlyArray1<'_, bool>) -> PyResult<()> {
        let flags = flags.as_slice()?;
        let mut chosen = (0..flags.len()).filter(|&index| flags[index]);
        py.detach(|| chosen.try_for_each(|index| self.restart(index, None)))
    }

    /// Steps every game with its key, with the GIL released.
    fn step(&mut self, py: Python<'_>, keys: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        let mut directions = Vec::with_capacity(self.batch.len());
        for &number in keys.as_slice()? {
            directions.push(Key::from_number(number)?.0);
        }
        py.detach(|| self.advance(&directions))
    }

    /// Steps a batch of one game, and gives what a Gymnasium environment's `step` does.
    fn step_single<'py>(&mut self, py: Python<'py>, key: Key) -> PyResult<Bound<'py, PyTuple>> {
        self.advance(&[key.0])?;
        let outcome = self.batch.outcomes()[0];
        let (reward, has_ended) = (f64::from(outcome.points()), outcome.has_ended());
        (self.observe(py, 0)?, reward, has_ended, outcome.is_at_step_limit(), self.info(py, 0)?)
            .into_pyobject(py)
    }

    /// Three arrays: the points of the last step, which games have ended, and which are at the
    /// step limit.
    fn outcomes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let outcomes = || self.batch.outcomes().iter().copied();
        (
            PyArray1::from_iter(py, outcomes().map(|outcome| f64::from(outcome.points()))),
            PyArray1::from_iter(py, outcomes().map(|outcome| outcome.has_ended())),
            PyArray1::from_iter(py, outcomes().map(|outcome| outcome.is_at_step_limit())),
        )
            .into_pyobject(py)
    }

    /// One game's observation.
    fn observe<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Object<'py>> {
        self.observation.of(py, self.get(index)?)
    }

    /// Every game's observation.
    fn observe_all<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.observation.of_all(py, &self.batch)
    }

    /// Every game's board as a read-only view of the batch's own memory, which later steps change.
    #[expect(unsafe_code, reason = "copying the boards takes longer than stepping the games")]
    fn view_boards<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let batch = &this.try_borrow()?.batch;
        let (width, height) = this.try_borrow()?.get(0)?.config().size();
        let boards = ArrayView3::from_shape((batch.len(), height, width), batch.boards());
        let (boards, owner) = (boards.map_err(refusal)?, this.clone().into_any());
        // SAFETY: The array keeps `this` alive, its field `batch` is never replaced, and a batch
        // never moves or resizes its boards.
        let view = unsafe { PyArray3::borrow_from_array(&boards, owner) };
        view.readwrite().make_nonwriteable();
        Ok(view)
    }

    /// One game's score, phase and lives.
    fn info<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyDict>> {
        info(py, figures(self.get(index)?))
    }

    /// Every game's score, phase and lives, as three arrays.
    fn info_all<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let games = (0..self.batch.len()).filter_map(|index| self.batch.game(index));
        let rows: Vec<_> = games.map(figures).collect();
        info(
            py,
            [0, 1, 2].map(|column| PyArray1::from_iter(py, rows.iter().map(|row| row[column]))),
        )
    }

    /// A copy of one game, with its history.
    fn game(&self, index: usize) -> PyResult<PacMan> {
        let (game, seed) = (self.get(index)?.clone(), self.batch.seed(index).unwrap_or_default());
        // A set-up's unfinished step can end the game, which takes a key but counts no step.
        let since = |it: &Setup| game.steps().wrapping_sub(it.steps).max(it.is_mid_step.into());
        let played = game.config().setup().map_or(game.steps(), since);
        let actions = self.keys.of(index).take(played as usize).map(Action::Play);
        Ok(PacMan { past: Past::new(game.config().clone(), seed, actions), game })
    }

    #[pyo3(signature = (memo, /))]
    fn __deepcopy__(&self, memo: Object<'_>) -> Self {
        let (batch, keys) = (self.batch.clone(), self.keys.clone());
        Self { batch, keys, arguments: self.arguments.clone_ref(memo.py()), ..*self }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let game = |index| {
            let numbers: Vec<u8> = self.keys.of(index).map(|key| Key(key).number()).collect();
            (self.batch.seed(index), PyBytes::new(py, &numbers))
        };
        let games: Vec<_> = (0..self.batch.len()).map(game).collect();
        (py.get_type::<Self>(), &self.arguments, games).into_pyobject(py)
    }

    /// Plays each game again. A batch steps all of its games at once, so each one starts just late
    /// enough to make its last move in the last step.
    #[pyo3(signature = (games, /))]
    fn __setstate__(&mut self, games: Vec<(u64, Vec<u8>)>) -> PyResult<()> {
        let longest = games.iter().map(|(_, keys)| keys.len()).max().unwrap_or(0);
        for steps_left in (0..=longest).rev() {
            let mut directions = vec![None; games.len()];
            for (index, (seed, keys)) in games.iter().enumerate() {
                let Some(done) = keys.len().checked_sub(steps_left) else { continue };
                if done == 0 {
                    self.restart(index, Some(*seed))?;
                }
                if let Some(&number) = keys.get(done) {
                    directions[index] = Key::from_number(number.into())?.0;
                }
            }
            if steps_left > 0 {
                self.advance(&directions)?;
            }
        }
        Ok(())
    }
}

impl Batch {
    fn get(&self, index: usize) -> PyResult<&Game> {
        self.batch.game(index).ok_or_else(|| batch_error(BatchError::NoSuchGame(index)))
    }

    fn advance(&mut self, keys: &[Option<Direction>]) -> PyResult<()> {
        self.batch.step(keys).map_err(batch_error).inspect(|()| self.keys.push(keys))
    }
}

fn figures(game: &Game) -> [i64; 3] {
    [game.score().try_into().unwrap_or(i64::MAX), game.phase().into(), game.lives().into()]
}

fn info<'py>(
    py: Python<'py>,
    figures: [impl IntoPyObject<'py>; 3],
) -> PyResult<Bound<'py, PyDict>> {
    let (info, names) =
        (PyDict::new(py), [intern!(py, "score"), intern!(py, "phase"), intern!(py, "lives")]);
    names.into_iter().zip(figures).try_for_each(|(name, figure)| info.set_item(name, figure))?;
    Ok(info)
}

fn batch_error(error: BatchError) -> PyErr {
    match error {
        BatchError::TooManyGames(_) => PyMemoryError::new_err(error.to_string()),
        BatchError::NoSuchGame(_) => PyIndexError::new_err(error.to_string()),
        _ => refusal(error),
    }
}
