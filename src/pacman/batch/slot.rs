//! One place in a batch: its game, and how that game's board is kept up to date.

use super::Levels;
use crate::maze::Direction;
use crate::pacman::{Config, Events, Game};

/// A prime near 2^64 divided by the golden ratio, so that its multiples are spread very evenly.
const SEED_STRIDE: u64 = 11_400_714_819_323_198_549;

/// What the last step of a [`Batch`](super::Batch) did in one game.
///
/// ```
/// use fliperama::maze::Direction;
/// use fliperama::pacman::{Batch, Config};
///
/// let mut batch = Batch::new(Config::default().with_maze("%P.G.%".parse()?), 1, 0)?;
/// batch.step(&[Some(Direction::Right)])?;
/// assert_eq!(batch.outcomes()[0].points(), 1);
/// batch.step(&[None])?;
/// assert!(batch.outcomes()[0].has_ended());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BatchOutcome {
    points: u32,
    events: Events,
    has_ended: bool,
    is_at_step_limit: bool,
}

impl BatchOutcome {
    /// The points gained in the step.
    #[inline]
    pub fn points(self) -> u32 {
        self.points
    }

    /// What happened in the step.
    #[inline]
    pub fn events(self) -> Events {
        self.events
    }

    /// Whether Pac-Man was caught, or has cleared as many phases as the batch allows.
    #[inline]
    pub fn has_ended(self) -> bool {
        self.has_ended
    }

    /// Whether the game has had as many steps as the batch allows. It may also have ended.
    #[inline]
    pub fn is_at_step_limit(self) -> bool {
        self.is_at_step_limit
    }

    /// Whether the game has ended or reached the step limit.
    #[inline]
    pub fn is_finished(self) -> bool {
        self.has_ended | self.is_at_step_limit
    }
}

/// What a batch does with each of its games.
#[derive(Clone, Debug)]
pub(super) struct Policy {
    pub(super) config: Config,
    pub(super) levels: Option<Levels>,
    pub(super) step_limit: u64,
    pub(super) phase_limit: u64,
    pub(super) restarts: bool,
}

/// What a game starts from.
pub(super) struct Start {
    pub(super) config: Config,
    pub(super) seed: u64,
    pub(super) level: Option<u64>,
}

impl Policy {
    pub(super) fn start(&self, seed: u64) -> Start {
        let Some(levels) = &self.levels else {
            return Start { config: self.config.clone(), seed, level: None };
        };
        let level = levels.pick(seed);
        let config = levels.config(&self.config, level).expect("the levels were checked");
        Start { config, seed, level: Some(level) }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) game: Game,
    pub(super) seed: u64,
    pub(super) level: Option<u64>,
    /// The counts since the start, which for a game from a set-up are not the game's own.
    steps: u64,
    phases_cleared: u64,
    /// The outcome that a finished game repeats until it is restarted.
    finish: Option<BatchOutcome>,
}

impl Slot {
    pub(super) fn new(game: Game, seed: u64, board: &mut [u8]) -> Self {
        game.fill_board(board);
        Self { game, seed, level: None, steps: 0, phases_cleared: 0, finish: None }
    }

    pub(super) fn restart(&mut self, Start { config, seed, level }: Start, board: &mut [u8]) {
        self.game.reset_with(config, seed);
        self.game.fill_board(board);
        (self.seed, self.level) = (seed, level);
        (self.steps, self.phases_cleared, self.finish) = (0, 0, None);
    }

    pub(super) fn next_seed(&self) -> u64 {
        self.seed.wrapping_add(SEED_STRIDE)
    }

    /// Whether the game has had no step yet.
    #[inline]
    pub(super) fn is_new(&self) -> bool {
        self.steps == 0
    }

    #[inline]
    pub(super) fn step(
        &mut self,
        key: Option<Direction>,
        board: &mut [u8],
        policy: &Policy,
    ) -> BatchOutcome {
        if let Some(finish) = self.finish {
            return self.conclude(finish, board, policy);
        }
        // Only the tiles that someone leaves or enters can change, unless everyone is moved at once.
        let changing =
            if self.game.will_monsters_look_the_same() { 0 } else { self.game.monsters().len() };
        self.game.hide_actors(board, &self.game.monsters()[..changing]);
        let score = self.game.score();
        let events = self.game.step(key);
        self.steps += 1;
        if events.is_empty() && self.steps < policy.step_limit && !self.game.is_over() {
            self.game.show_actors(board, &self.game.monsters()[..changing]);
            return BatchOutcome::default();
        }
        let mut has_ended = self.game.is_over();
        if events.new_phase() || events.lost_life() {
            self.game.fill_board(board);
            self.phases_cleared += u64::from(events.new_phase());
            has_ended |= self.phases_cleared >= policy.phase_limit;
        } else {
            self.game.show_actors(board, &self.game.monsters()[..changing]);
        }

        let points = (self.game.score() - score) as u32;
        let is_at_step_limit = self.steps >= policy.step_limit;
        let outcome = BatchOutcome { points, events, has_ended, is_at_step_limit };
        if outcome.is_finished() { self.conclude(outcome, board, policy) } else { outcome }
    }

    #[cold]
    fn conclude(
        &mut self,
        outcome: BatchOutcome,
        board: &mut [u8],
        policy: &Policy,
    ) -> BatchOutcome {
        if policy.restarts {
            self.restart(policy.start(self.next_seed()), board);
        } else {
            self.finish = Some(BatchOutcome { points: 0, events: Events::default(), ..outcome });
        }
        outcome
    }
}

/// Reads what the next step of these games will use. A step waits for each missing piece of memory
/// in turn, but these reads do not depend on each other, so the processor waits for many at once.
#[inline(never)]
pub(super) fn fetch(slots: &[Slot], boards: &[u8], tiles: usize) {
    let mut sum = 0;
    for Slot { game, steps, .. } in slots {
        let first = game.monsters().first().map_or(0, |monster| monster.harmless_steps());
        sum ^= (*steps ^ game.score()) as u32 ^ first ^ game.config().fruit_points();
    }
    for (slot, board) in slots.iter().zip(boards.chunks_exact(tiles)) {
        sum ^= u32::from(slot.game.touch(board));
    }
    std::hint::black_box(sum);
}

#[inline(never)]
pub(super) fn step_each(
    slots: &mut [Slot],
    boards: &mut [u8],
    keys: &[Option<Direction>],
    outcomes: &mut [BatchOutcome],
    policy: &Policy,
) {
    let boards = boards.chunks_exact_mut(boards.len() / slots.len());
    for ((slot, board), (&key, outcome)) in
        slots.iter_mut().zip(boards).zip(keys.iter().zip(outcomes))
    {
        *outcome = slot.step(key, board, policy);
    }
}
