//! Setting an environment's levels, and restarting games from a given level, maze or set-up.

use fliperama::pacman::{Config, Levels};
use pyo3::prelude::*;

use super::{Batch, This, batch_error, borrow_batch, borrow_batch_mut};
use crate::convert::{Object, value_error};
use crate::integer::Integer;
use crate::interrupts::Interrupts;
use crate::maze::{MazeOrText, SIDES};
use crate::pacman::setup;

/// The forms in which `envs/_levels.py` hands over a set of levels.
#[derive(FromPyObject)]
enum GivenLevels {
    /// The first seed and the last.
    Range(u64, u64),
    Seeds(Vec<u64>),
    Mazes(Vec<MazeOrText>),
}

/// A set of levels, with what it was made from, for a pickle.
pub struct LevelSet {
    levels: Levels,
    pub given: Py<PyAny>,
}

impl LevelSet {
    pub fn clone_ref(&self, py: Python<'_>) -> Self {
        Self { levels: self.levels.clone(), given: self.given.clone_ref(py) }
    }
}

#[pymethods]
impl Batch {
    /// `levels` is one of these: a tuple of the first and the last seed, a list of seeds, a list of
    /// mazes, or `None`.
    fn set_levels(this: &This<'_>, levels: Option<Object<'_>>) -> PyResult<()> {
        borrow_batch_mut(this)?.use_levels(levels)
    }

    fn has_levels(this: &This<'_>) -> PyResult<bool> {
        Ok(borrow_batch(this)?.levels.is_some())
    }

    /// Starts the games of these indices again, each on its seed or else on the next of its sequence.
    /// They may all be given one level, one maze or one set-up.
    #[pyo3(signature = (games, *, level=None, maze=None, setup=None))]
    fn restart(
        this: &This<'_>,
        games: Vec<(usize, Option<u64>)>,
        level: Option<u64>,
        maze: Option<MazeOrText>,
        setup: Option<Object<'_>>,
    ) -> PyResult<()> {
        let setup = setup.as_ref().map(setup::from_python).transpose()?;
        let this = &mut *borrow_batch_mut(this)?;
        let usual = this.model.config().clone();
        let config = if let Some(level) = level {
            Some(this.config_of(level)?)
        } else if let Some(maze) = maze {
            Some(usual.with_maze(maze.0))
        } else if let Some(setup) = setup {
            Some(usual.with_setup(setup).map_err(value_error)?)
        } else {
            None
        };
        for (index, seed) in games {
            let started = match &config {
                Some(config) => this.batch.restart_with(index, seed, config.clone(), level),
                None => this.batch.restart(index, seed),
            };
            started.map_err(batch_error)?;
            this.after_restart(index);
        }
        Ok(())
    }
}

impl Batch {
    pub fn use_levels(&mut self, given: Option<Object<'_>>) -> PyResult<()> {
        let Some(given) = given else {
            self.levels = None;
            return self.batch.set_levels(None).map_err(batch_error);
        };
        let (has_huge_levels, levels) = match given.extract()? {
            GivenLevels::Range(first, last) => (is_huge(last), Levels::from_range(first..=last)),
            GivenLevels::Seeds(seeds) => {
                (seeds.iter().copied().any(is_huge), Levels::from_seeds(seeds))
            }
            GivenLevels::Mazes(mazes) => {
                (false, Levels::from_mazes(mazes.into_iter().map(|maze| maze.0)))
            }
        };
        let levels = levels.map_err(batch_error)?;
        self.batch.set_levels(Some(levels.clone())).map_err(batch_error)?;
        self.levels = Some(LevelSet { levels, given: given.unbind() });
        self.has_huge_levels |= has_huge_levels;
        Ok(())
    }

    /// Without a set of levels, a level is a seed.
    fn config_of(&self, level: u64) -> PyResult<Config> {
        let levels = match &self.levels {
            Some(set) => set.levels.clone(),
            None => Levels::from_seeds([level]).map_err(batch_error)?,
        };
        levels.config(self.model.config(), level).map_err(batch_error)
    }
}

/// Whether a level does not fit the signed integers that Gymnasium gathers in arrays.
pub fn is_huge(level: u64) -> bool {
    i64::try_from(level).is_err()
}

/// Two lists of levels, to train on and to test on, which share no first maze at this size.
///
/// Two ranges of seeds do not ensure that, since a small size has few mazes. A maze's walls alone
/// decide which list it can be in, so the lists of different calls do not overlap either.
#[pyfunction]
#[pyo3(
    signature = (training, test, *, width=Integer(40), height=Integer(40)),
    text_signature = "(training, test, *, width=40, height=40)"
)]
pub fn split_levels(
    training: Integer,
    test: Integer,
    width: Integer,
    height: Integer,
) -> PyResult<(Vec<u64>, Vec<u64>)> {
    fn first(count: usize, seeds: impl Iterator<Item = u64>) -> PyResult<Vec<u64>> {
        let mut interrupts = Interrupts::new();
        let mut taken = Vec::new();
        for seed in seeds.take(count) {
            interrupts.check()?;
            taken.push(seed);
        }
        Ok(taken)
    }
    let counts = 0..=u32::MAX as usize;
    let training = training.within("training", counts.clone())?;
    let test = test.within("test", counts)?;
    let width = width.within("width", SIDES)?;
    let height = height.within("height", SIDES)?;
    Ok((
        first(training, Levels::training_seeds(width, height).map_err(value_error)?)?,
        first(test, Levels::test_seeds(width, height).map_err(value_error)?)?,
    ))
}
