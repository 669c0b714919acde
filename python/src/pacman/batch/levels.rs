//! The levels of an environment, and games that start from something else.

use fliperama::pacman::{Config, Levels};
use pyo3::prelude::*;

use super::{Batch, This, batch_error, read, write};
use crate::convert::{Object, refusal};
use crate::interrupts::Interrupts;
use crate::maze::{MazeOrText, SIDES};
use crate::pacman::setup;
use crate::whole::Whole;

/// The forms in which `envs/_levels.py` hands over a set of levels.
#[derive(FromPyObject)]
enum Given {
    Span(u64, u64),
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
    /// Takes the first and the last seed as a tuple, a list of seeds, a list of mazes, or `None`.
    fn set_levels(this: &This<'_>, levels: Option<Object<'_>>) -> PyResult<()> {
        write(this)?.use_levels(levels)
    }

    fn has_levels(this: &This<'_>) -> PyResult<bool> {
        Ok(read(this)?.levels.is_some())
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
        let me = &mut *write(this)?;
        let own = me.model.config().clone();
        let config = match (level, maze, setup) {
            (Some(level), ..) => Some(me.config_of(level)?),
            (_, Some(maze), _) => Some(own.with_maze(maze.0)),
            (.., Some(setup)) => Some(own.with_setup(setup).map_err(refusal)?),
            _ => None,
        };
        let own = config.map(|config| (config, level));
        games.into_iter().try_for_each(|(index, seed)| me.start(index, seed, own.clone()))
    }
}

impl Batch {
    pub fn use_levels(&mut self, given: Option<Object<'_>>) -> PyResult<()> {
        let Some(given) = given else {
            self.levels = None;
            return self.batch.set_levels(None).map_err(batch_error);
        };
        let (has_huge_levels, levels) = match given.extract()? {
            Given::Span(first, last) => (is_huge(last), Levels::from_range(first..=last)),
            Given::Seeds(seeds) => (seeds.iter().copied().any(is_huge), Levels::from_seeds(seeds)),
            Given::Mazes(mazes) => {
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
        let levels = self.levels.as_ref().map(|set| Ok(set.levels.clone()));
        let levels = levels.unwrap_or_else(|| Levels::from_seeds([level]));
        levels.and_then(|levels| levels.config(self.model.config(), level)).map_err(batch_error)
    }
}

pub fn is_huge(level: u64) -> bool {
    i64::try_from(level).is_err()
}

/// Two lists of levels, to train on and to test on, which share no first maze at this size.
///
/// Two ranges of seeds do not ensure that, since a small size has few mazes. The walls alone decide
/// a maze's side, so the lists of different calls do not overlap either.
#[pyfunction]
#[pyo3(
    signature = (training, test, *, width=Whole(40), height=Whole(40)),
    text_signature = "(training, test, *, width=40, height=40)"
)]
pub fn split_levels(
    training: Whole,
    test: Whole,
    width: Whole,
    height: Whole,
) -> PyResult<(Vec<u64>, Vec<u64>)> {
    fn first(count: usize, seeds: impl Iterator<Item = u64>) -> PyResult<Vec<u64>> {
        let mut interrupts = Interrupts::new();
        seeds.take(count).map(|seed| interrupts.check().map(|()| seed)).collect()
    }
    let counts = 0..=u32::MAX as usize;
    let (training, test) =
        (training.within("training", counts.clone())?, test.within("test", counts)?);
    let (width, height) = (width.within("width", SIDES)?, height.within("height", SIDES)?);
    Ok((
        first(training, Levels::training_seeds(width, height).map_err(refusal)?)?,
        first(test, Levels::test_seeds(width, height).map_err(refusal)?)?,
    ))
}
