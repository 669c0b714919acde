//! The mazes that an agent trains on, chosen apart from its luck.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::BatchError;
use crate::maze::{Maze, SizeError, Tile};
use crate::pacman::Config;
use crate::rng::numbered_word;

/// One layout of walls in this many is kept for testing.
const TEST_SHARE: u64 = 4;

/// A set of levels, which is never empty. A level decides a game's mazes, but not its luck.
///
/// A level is a number: a [maze seed](Config::with_maze_seed), or an index in a list of mazes.
///
/// ```
/// use fliperama::pacman::{Batch, Config, Levels};
///
/// let mut batch = Batch::new(Config::default(), 8, 0)?;
/// batch.set_levels(Some(Levels::from_seeds(Levels::training_seeds(40, 40)?.take(200))?))?;
/// batch.reset(7);
/// let level = batch.level(0).unwrap();
/// assert!(Levels::test_seeds(40, 40)?.take(100).all(|seed| seed != level));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Levels(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Span(RangeInclusive<u64>),
    Seeds(Arc<[u64]>),
    Mazes(Arc<[Maze]>),
}

impl Levels {
    /// These maze seeds. One that is listed twice is played twice as often.
    ///
    /// # Errors
    /// If there are none.
    pub fn from_seeds(seeds: impl IntoIterator<Item = u64>) -> Result<Self, BatchError> {
        listed(seeds).map(Kind::Seeds).map(Self)
    }

    /// All the maze seeds of a range, which may be of any length.
    ///
    /// # Errors
    /// If it is empty.
    pub fn from_range(seeds: RangeInclusive<u64>) -> Result<Self, BatchError> {
        if seeds.is_empty() { Err(BatchError::NoLevels) } else { Ok(Self(Kind::Span(seeds))) }
    }

    /// These mazes, each of which is played in every phase.
    ///
    /// # Errors
    /// If there are none.
    pub fn from_mazes(mazes: impl IntoIterator<Item = Maze>) -> Result<Self, BatchError> {
        listed(mazes).map(Kind::Mazes).map(Self)
    }

    /// The seeds to train on, from 0 up. No first maze of theirs has the walls of one that
    /// [`test_seeds`](Self::test_seeds) gives at this size. Two ranges of seeds do not ensure that,
    /// since a small size has few mazes.
    ///
    /// # Errors
    /// If mazes of this size cannot be generated.
    pub fn training_seeds(
        width: usize,
        height: usize,
    ) -> Result<impl Iterator<Item = u64>, SizeError> {
        split(width, height, false)
    }

    /// All the seeds that [`training_seeds`](Self::training_seeds) leaves out: about one in four.
    ///
    /// # Errors
    /// If mazes of this size cannot be generated.
    pub fn test_seeds(width: usize, height: usize) -> Result<impl Iterator<Item = u64>, SizeError> {
        split(width, height, true)
    }

    /// The settings `config`, with the mazes of a level in place of its own. In a set of seeds, any
    /// seed is taken as a level.
    ///
    /// # Errors
    /// If the list has no maze of this index, or mazes of `config`'s size cannot be generated.
    pub fn config(&self, config: &Config, level: u64) -> Result<Config, BatchError> {
        let (width, height) = config.size();
        if let Kind::Mazes(mazes) = &self.0 {
            let maze = usize::try_from(level).ok().and_then(|index| mazes.get(index));
            let maze = maze.ok_or(BatchError::NoSuchLevel(level))?;
            return Ok(config.clone().with_maze(maze.clone()).with_maze_seed(None));
        }
        let generated = config.clone().with_size(width, height);
        Ok(generated.map_err(|_| BatchError::CannotGenerate)?.with_maze_seed(Some(level)))
    }

    /// The level of a game of this seed. Adjacent seeds get unrelated levels.
    pub(super) fn pick(&self, seed: u64) -> u64 {
        let word = numbered_word(seed, u64::from_be_bytes(*b"levelled"));
        match &self.0 {
            Kind::Span(seeds) => wrapped_into(seeds, word),
            Kind::Seeds(seeds) => seeds[(word % seeds.len() as u64) as usize],
            Kind::Mazes(mazes) => word % mazes.len() as u64,
        }
    }

    /// Levels that between them have every size and number of monsters in the set.
    pub(super) fn samples(&self) -> std::ops::Range<u64> {
        0..if let Kind::Mazes(mazes) = &self.0 { mazes.len() as u64 } else { 1 }
    }
}

/// The seed of the range that equals `number` modulo the range's length.
fn wrapped_into(seeds: &RangeInclusive<u64>, number: u64) -> u64 {
    let length = i128::from(seeds.end() - seeds.start()) + 1;
    let offset = (i128::from(number) - i128::from(*seeds.start())).rem_euclid(length);
    seeds.start() + offset as u64
}

fn listed<T>(levels: impl IntoIterator<Item = T>) -> Result<Arc<[T]>, BatchError> {
    let levels: Arc<[T]> = levels.into_iter().collect();
    if levels.is_empty() { Err(BatchError::NoLevels) } else { Ok(levels) }
}

/// The walls alone decide a maze's side, so no count of seeds can make the sides overlap.
fn split(
    width: usize,
    height: usize,
    wants_test: bool,
) -> Result<impl Iterator<Item = u64>, SizeError> {
    let is_test = move |seed| {
        let maze = Maze::generate(width, height, seed)?;
        let floor = maze.positions().zip(0..).filter(|&(at, _)| maze.tile(at) != Some(Tile::Wall));
        Ok(floor.map(|(_, index)| index).fold(0, numbered_word).is_multiple_of(TEST_SHARE))
    };
    is_test(0)?;
    Ok((0..=u64::MAX).filter(move |&seed| is_test(seed) == Ok(wants_test)))
}
