//! Many games that are stepped in one call.

mod error;
mod levels;
mod observer;
mod observing;
mod slot;
mod starting;
mod threads;

pub use error::BatchError;
pub use levels::Levels;
pub use slot::BatchOutcome;

use std::fmt;

use super::{Config, Game};
use crate::maze::Direction;
use crate::memory::has_room_for;
use observer::Observer;
use slot::{Policy, Slot};
use threads::Threads;

/// The games of about this many tiles stay in a core's cache from one step to the next.
const CACHED_TILES: usize = 512 * 40 * 40;
/// In a larger batch, so many games are brought into the cache and then stepped.
const FETCHED_AT_ONCE: usize = 16;

/// Many games with the same settings, stepped in one call, with their boards in one buffer.
///
/// Each game plays exactly as a separate [`Game`] would, on any number of threads. A step writes
/// only the tiles on which someone stood or stands. It allocates only for a new maze, when a radar
/// finds unusually many junctions in one, and, with several threads, to hand out the work.
///
/// # Seeds
///
/// Game `i` starts on `seed + i`. A finished game starts again on its last seed plus the prime
/// 11,400,714,819,323,198,549. Both sums wrap round at 2^64. A game's seeds do not depend on the
/// other games, or on how many there are. [`set_levels`](Self::set_levels) limits the mazes.
///
/// ```
/// use fliperama::maze::Direction;
/// use fliperama::pacman::{Batch, Config};
///
/// let mut batch = Batch::new(Config::default(), 64, 7)?;
/// let keys = vec![Some(Direction::Left); batch.len()];
/// let mut points = 0;
/// for _ in 0..100 {
///     batch.step(&keys)?;
///     points += batch.outcomes().iter().map(|outcome| outcome.points()).sum::<u32>();
///     assert_eq!(batch.boards().len(), 64 * 40 * 40);
/// }
/// assert!(points > 64);
/// # Ok::<(), fliperama::pacman::BatchError>(())
/// ```
#[derive(Clone)]
pub struct Batch {
    slots: Vec<Slot>,
    boards: Vec<u8>,
    outcomes: Vec<BatchOutcome>,
    /// It is absent while the observations are the boards.
    observer: Option<Observer>,
    /// The length of one board.
    tiles: usize,
    policy: Policy,
    threads: Threads,
}

#[expect(clippy::len_without_is_empty, reason = "a batch is never empty")]
impl Batch {
    /// Starts `games` games, on one thread, with no limits, and with automatic restarts.
    ///
    /// # Errors
    /// If `games` is 0, or there is not enough memory for them.
    pub fn new(config: Config, games: usize, seed: u64) -> Result<Self, BatchError> {
        if games == 0 {
            return Err(BatchError::NoGames);
        }
        let tiles = config.size().0 * config.size().1;
        check_memory(&config, games, 0)?;
        let mut boards = vec![0; games * tiles];
        let start = |(index, board)| {
            let seed = seed.wrapping_add(index as u64);
            Slot::new(Game::new(config.clone(), seed), seed, board)
        };
        let slots = boards.chunks_exact_mut(tiles).enumerate().map(start).collect();
        let policy = Policy {
            config,
            levels: None,
            step_limit: u64::MAX,
            phase_limit: u64::MAX,
            restarts: true,
        };
        let outcomes = vec![BatchOutcome::default(); games];
        let threads = Threads::default();
        Ok(Self { slots, boards, outcomes, observer: None, tiles, policy, threads })
    }

    /// `clone`, but too little memory is an error.
    pub(crate) fn try_clone(&self) -> Result<Self, BatchError> {
        let observed = Observer::memory_per_game(self.observation(), &self.policy.config);
        check_memory(&self.policy.config, self.len(), observed).map(|()| self.clone())
    }

    /// Finishes each game after this many steps, or never.
    ///
    /// # Errors
    /// If the limit is 0.
    pub fn set_max_steps(&mut self, steps: Option<u64>) -> Result<(), BatchError> {
        self.policy.step_limit = checked_limit(steps)?;
        Ok(())
    }

    /// Ends each game when it has cleared this many phases, or never. Its final board is then the
    /// start of the next phase.
    ///
    /// # Errors
    /// If the limit is 0.
    pub fn set_max_phases(&mut self, phases: Option<u32>) -> Result<(), BatchError> {
        self.policy.phase_limit = checked_limit(phases.map(u64::from))?;
        Ok(())
    }

    /// Chooses what happens to a finished game. With automatic restarts, it starts again within the
    /// same step: its outcome is that of the old game, and its board is that of the new one.
    ///
    /// Without them it keeps its final board until you [`restart`](Self::restart) it. Until then it
    /// ignores its keys, and its outcome stays finished, with no points and no events.
    pub fn set_auto_restart(&mut self, is_on: bool) {
        self.policy.restarts = is_on;
    }

    /// Shares the work between this many threads, of which the calling thread is one. It is
    /// faster with a few hundred games or more, and slower with few. The results are the same on any
    /// number of threads. In a process that `fork` has made, the calling thread does all the work
    /// until this is called again.
    ///
    /// # Errors
    /// If the number is outside 1 to 256, or it is above 1 and the crate's `rayon` feature is off.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), BatchError> {
        self.threads = Threads::new(threads)?;
        Ok(())
    }

    /// Steps each game with its key, and updates the [boards](Self::boards),
    /// [observations](Self::observations) and [outcomes](Self::outcomes).
    ///
    /// # Errors
    /// If there is not exactly one key for each game.
    pub fn step(&mut self, keys: &[Option<Direction>]) -> Result<(), BatchError> {
        if keys.len() != self.len() {
            return Err(BatchError::KeyCount { given: keys.len(), needed: self.len() });
        }
        let share = self.threads.share(self.len());
        let tiles = self.tiles;
        let policy = &self.policy;
        let is_large = self.boards.len() > CACHED_TILES;
        let games = self.slots.chunks_mut(share).zip(self.boards.chunks_mut(share * tiles));
        let steps = keys.chunks(share).zip(self.outcomes.chunks_mut(share));
        self.threads.run(games.zip(steps), |((slots, boards), (keys, outcomes))| {
            let run = if is_large { FETCHED_AT_ONCE } else { share };
            let games = slots.chunks_mut(run).zip(boards.chunks_mut(run * tiles));
            for ((slots, boards), (keys, outcomes)) in
                games.zip(keys.chunks(run).zip(outcomes.chunks_mut(run)))
            {
                if is_large {
                    slot::fetch(slots, boards, tiles);
                }
                slot::step_each(slots, boards, keys, outcomes, policy);
            }
        });
        if let Some(observer) = &mut self.observer {
            observer.update(&self.slots, &self.boards, &self.outcomes, &self.threads);
        }
        Ok(())
    }

    /// The number of games.
    #[inline]
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// What the last step did in each game.
    #[inline]
    pub fn outcomes(&self) -> &[BatchOutcome] {
        &self.outcomes
    }

    /// The game of this index, if there is one.
    #[inline]
    pub fn game(&self, index: usize) -> Option<&Game> {
        self.slots.get(index).map(|slot| &slot.game)
    }
}

fn checked_limit(limit: Option<u64>) -> Result<u64, BatchError> {
    if limit == Some(0) { Err(BatchError::ZeroLimit) } else { Ok(limit.unwrap_or(u64::MAX)) }
}

/// `observed` is the memory that each game takes for an observation beside its board.
fn check_memory(config: &Config, games: usize, observed: usize) -> Result<(), BatchError> {
    let (width, height) = config.size();
    let each = 10 * width * height + 32 * config.most_monsters() + observed + 4096;
    has_room_for(games.saturating_mul(each)).then_some(()).ok_or(BatchError::TooManyGames(games))
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("games", &self.len())
            .field("policy", &self.policy)
            .finish_non_exhaustive()
    }
}
