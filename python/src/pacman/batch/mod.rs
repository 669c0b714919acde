//! The library's batch, for the Gymnasium environments.

mod copies;
mod info;
mod key_log;
mod levels;

pub use copies::{CustomStarts, SeedsAndKeys};
pub use levels::split_levels;

use fliperama::maze::Direction;
use fliperama::pacman::{self, BatchError, BatchOutcome, Game};
use fliperama::record::legacy;
use numpy::ndarray::ArrayViewD;
use numpy::{PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::{PyIndexError, PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::PacMan;
use super::observation::{self, Observation, Observer};
use crate::convert::{Key, Object, value_error};
use crate::integer::Integer;
use crate::interrupts::run_interruptibly;
use info::Costs;
use key_log::KeyLog;
use levels::LevelSet;

const MAX_THREADS: usize = 256;

/// Games that are stepped together. This class is not part of the public API.
///
/// It holds all that changes in an environment, and each change is one call, so that Python code
/// never sees half of a step. Pickles call `new` and `__setstate__`, so never remove or reorder their
/// arguments.
#[pyclass(module = "fliperama._native", name = "GameBatch")]
pub struct Batch {
    batch: pacman::Batch,
    /// A game with the batch's settings.
    model: Game,
    observer: Observer,
    costs: Costs,
    levels: Option<LevelSet>,
    /// Whether any level so far was 2^63 or more. Such levels do not fit Gymnasium's `int64` arrays,
    /// so the info then uses `uint64`.
    has_huge_levels: bool,
    /// Each game's keys. With its settings and its seed, they are enough to play it again.
    keys: KeyLog,
    /// What `new` was given after the model, for a pickle.
    arguments: Py<PyTuple>,
}

/// Methods take this in place of `&self`, so that a batch in use gives a clear error.
type This<'py> = Bound<'py, Batch>;
type ObservationAndInfo<'py> = (Object<'py>, Bound<'py, PyDict>);

struct Restart {
    index: usize,
    /// With none, the game takes the next seed of its own sequence.
    seed: Option<u64>,
}

#[pymethods]
impl Batch {
    /// Starts `games` games with the settings of `model`.
    #[new]
    #[expect(clippy::too_many_arguments, reason = "one for each of the batch's settings")]
    fn new(
        py: Python<'_>,
        model: &PacMan,
        games: Integer,
        observation: &str,
        radius: Integer,
        max_steps: Option<Integer>,
        max_phases: Option<Integer>,
        threads: Integer,
        capture_penalty: f64,
        step_cost: f64,
        gives_views: bool,
    ) -> PyResult<Self> {
        let games = games.within("num_envs", 1..=usize::MAX)?;
        let radius = observation::radius(radius)?;
        let steps =
            max_steps.map(|steps| steps.within("max_episode_steps", 1..=u64::MAX)).transpose()?;
        let phases =
            max_phases.map(|phases| phases.within("max_phases", 1..=u32::MAX)).transpose()?;
        let threads = threads.within("threads", 1..=MAX_THREADS)?;
        let arguments = (
            games,
            observation,
            radius,
            steps,
            phases,
            threads,
            capture_penalty,
            step_cost,
            gives_views,
        );
        let costs = Costs::new(capture_penalty, step_cost)?;

        let config = model.game().config().clone();
        let observer =
            Observer::new(Observation::named(observation, radius)?, &config, games, gives_views);
        let kept = observer.kept;
        let start = move || {
            let mut batch = pacman::Batch::new(config, games, 0)?;
            batch.set_auto_restart(false);
            batch.set_max_steps(steps)?;
            batch.set_max_phases(phases)?;
            if let Some(kept) = kept {
                batch.set_observation(kept)?;
            }
            batch.set_threads(threads)?;
            Ok(batch)
        };
        Ok(Self {
            batch: run_interruptibly(py, start)?.map_err(batch_error)?,
            model: model.game().clone(),
            observer,
            costs,
            levels: None,
            has_huge_levels: false,
            keys: KeyLog::new(games),
            arguments: arguments.into_pyobject(py)?.unbind(),
        })
    }

    /// Steps every game with its key, with the GIL released. A game that was finished before the
    /// step starts again instead. With `restarts_at_once`, one that finishes starts again now.
    /// With levels, `next_seed(index)` gives the seed of a game that starts.
    ///
    /// It gives the rewards, which games have ended and which are at the step limit. Last come the
    /// final observations and the info from before those restarts, or `None` if there were none.
    #[pyo3(signature = (keys, restarts_at_once, next_seed=None))]
    fn step<'py>(
        this: &This<'py>,
        keys: PyReadonlyArray1<'_, i64>,
        restarts_at_once: bool,
        next_seed: Option<&Object<'py>>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let py = this.py();
        let this = &mut *borrow_batch_mut(this)?;
        let mut directions = Vec::with_capacity(this.batch.len());
        for &number in keys.as_slice()? {
            directions.push(Key::from_number(number)?.0);
        }
        let restarts = this.plan_restarts(this.finished(), next_seed)?;
        py.detach(|| {
            this.advance(&directions)?;
            this.restart_each(&restarts)
        })?;

        let outcomes = || this.batch.outcomes().iter().copied();
        let mut rewards: Vec<f64> = outcomes().map(|outcome| this.costs.reward(outcome)).collect();
        for restart in &restarts {
            rewards[restart.index] = 0.0;
        }
        let ended = PyArray1::from_iter(py, outcomes().map(BatchOutcome::has_ended));
        let at_limit = PyArray1::from_iter(py, outcomes().map(BatchOutcome::is_at_step_limit));

        let finished = if restarts_at_once { this.finished() } else { Vec::new() };
        let mut before_restarts = None;
        if !finished.is_empty() {
            let mut observations = Vec::new();
            for &index in &finished {
                observations.push(this.observer.observe_one(
                    py,
                    &this.batch,
                    index,
                    this.game_at(index)?,
                )?);
            }
            before_restarts = Some((observations, this.info_of_all(py)?));
            let restarts = this.plan_restarts(finished, next_seed)?;
            py.detach(|| this.restart_each(&restarts))?;
        }
        (PyArray1::from_vec(py, rewards), ended, at_limit, before_restarts).into_pyobject(py)
    }

    /// Steps a batch of one game, and gives what a Gymnasium environment's `step` does.
    fn step_single<'py>(this: &This<'py>, key: Key) -> PyResult<Bound<'py, PyTuple>> {
        let py = this.py();
        let mut borrowed = borrow_batch_mut(this)?;
        let was_finished = borrowed.batch.outcomes()[0].is_finished();
        borrowed.advance(&[key.0])?;
        let outcome = borrowed.batch.outcomes()[0];
        let (observation, info) = borrowed.observation_and_info(py, 0)?;
        let reward = if was_finished { 0.0 } else { borrowed.costs.reward(outcome) };
        (observation, reward, outcome.has_ended(), outcome.is_at_step_limit(), info)
            .into_pyobject(py)
    }

    /// The indices of the games that wait for a restart.
    fn waiting(this: &This<'_>) -> PyResult<Vec<usize>> {
        Ok(borrow_batch(this)?.finished())
    }

    /// One game's observation and info.
    fn observe<'py>(this: &This<'py>, index: usize) -> PyResult<ObservationAndInfo<'py>> {
        borrow_batch(this)?.observation_and_info(this.py(), index)
    }

    /// Every game's observation.
    fn observe_all<'py>(this: &This<'py>) -> PyResult<Object<'py>> {
        let borrowed = borrow_batch(this)?;
        borrowed.observer.observe_all(this.py(), &borrowed.batch)
    }

    /// As `observe_all`. If the batch keeps them, it is a read-only view, which later steps change.
    #[expect(unsafe_code, reason = "copying the observations takes longer than stepping the games")]
    fn view_all<'py>(this: &This<'py>) -> PyResult<Object<'py>> {
        let borrowed = borrow_batch(this)?;
        if borrowed.observer.kept.is_none() {
            return borrowed.observer.observe_all(this.py(), &borrowed.batch);
        }
        let all = ArrayViewD::from_shape(
            borrowed.observer.shape.as_slice(),
            borrowed.batch.observations(),
        );
        let all = all.map_err(value_error)?;
        let owner = this.clone().into_any();
        // SAFETY: The array keeps `this` alive, and its field `batch` is never replaced. A batch
        // moves its observations only in `set_observation`, which only `new` calls.
        let view = unsafe { PyArrayDyn::borrow_from_array(&all, owner) };
        view.readwrite().make_nonwriteable();
        Ok(view.into_any())
    }

    /// Every game's info, as arrays.
    fn info_all<'py>(this: &This<'py>) -> PyResult<Bound<'py, PyDict>> {
        borrow_batch(this)?.info_of_all(this.py())
    }

    /// A copy of one game, with its history.
    fn game(this: &This<'_>, index: usize) -> PyResult<PacMan> {
        let Self { batch, keys, .. } = &mut *borrow_batch_mut(this)?;
        let (game, seed) = game_and_seed(batch, index)?;
        // A game from an old pickle keeps its version of the rules.
        Ok(keys.record(index, || legacy::start_like(game, seed)).clone().into())
    }

    /// Stops the worker threads. Later steps run on the calling thread.
    fn close(this: &This<'_>) -> PyResult<()> {
        borrow_batch_mut(this)?.batch.set_threads(1).map_err(batch_error)
    }
}

impl Batch {
    fn game_at(&self, index: usize) -> PyResult<&Game> {
        game_and_seed(&self.batch, index).map(|(game, _)| game)
    }

    fn finished(&self) -> Vec<usize> {
        let outcomes = self.batch.outcomes().iter().enumerate();
        outcomes.filter(|(_, outcome)| outcome.is_finished()).map(|(index, _)| index).collect()
    }

    fn observation_and_info<'py>(
        &self,
        py: Python<'py>,
        index: usize,
    ) -> PyResult<ObservationAndInfo<'py>> {
        let game = self.game_at(index)?;
        let observation = self.observer.observe_one(py, &self.batch, index, game)?;
        Ok((observation, self.info_of(py, index)?))
    }

    /// Call it after the library has started a game again.
    fn after_restart(&mut self, index: usize) {
        self.keys.restart(index);
        self.has_huge_levels |= self.batch.level(index).is_some_and(levels::is_huge);
    }

    /// With levels, `next_seed` gives each game's seed.
    fn plan_restarts(
        &self,
        games: Vec<usize>,
        next_seed: Option<&Object<'_>>,
    ) -> PyResult<Vec<Restart>> {
        let mut restarts = Vec::with_capacity(games.len());
        for index in games {
            let seed = match next_seed {
                Some(next_seed) if self.levels.is_some() => {
                    Some(next_seed.call1((index,))?.extract()?)
                }
                _ => None,
            };
            restarts.push(Restart { index, seed });
        }
        Ok(restarts)
    }

    fn restart_each(&mut self, restarts: &[Restart]) -> PyResult<()> {
        for &Restart { index, seed } in restarts {
            self.batch.restart(index, seed).map_err(batch_error)?;
            self.after_restart(index);
        }
        Ok(())
    }

    fn advance(&mut self, keys: &[Option<Direction>]) -> PyResult<()> {
        // A single environment may be stepped after its end, and then ignores its keys.
        let is_in_play = self.batch.outcomes().iter().any(|outcome| !outcome.is_finished());
        self.batch.step(keys).map_err(batch_error)?;
        if is_in_play {
            self.keys.push(keys);
        }
        Ok(())
    }
}

fn game_and_seed(batch: &pacman::Batch, index: usize) -> PyResult<(&Game, u64)> {
    let found = batch.game(index).zip(batch.seed(index));
    found.ok_or_else(|| batch_error(BatchError::NoSuchGame(index)))
}

fn borrow_batch<'py>(this: &This<'py>) -> PyResult<PyRef<'py, Batch>> {
    this.try_borrow().map_err(busy)
}

fn borrow_batch_mut<'py>(this: &This<'py>) -> PyResult<PyRefMut<'py, Batch>> {
    this.try_borrow_mut().map_err(busy)
}

/// The error for a batch that another thread has borrowed. Waiting for it instead would never end in
/// a process that was forked during that thread's call.
fn busy<E>(_: E) -> PyErr {
    PyRuntimeError::new_err(
        "another thread is using this environment: use it from one thread, or guard it with a lock",
    )
}

fn batch_error(error: BatchError) -> PyErr {
    match error {
        BatchError::TooManyGames(_) => PyMemoryError::new_err(error.to_string()),
        BatchError::NoSuchGame(_) => PyIndexError::new_err(error.to_string()),
        _ => value_error(error),
    }
}
