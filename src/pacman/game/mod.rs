//! The game: its phases in turn, the score, and what a client may ask.

mod capture;
pub(crate) mod checkpoints;
mod events;
mod fruit;
mod playable;

pub use capture::Capture;
pub use events::Events;
pub use playable::GameOver;

use std::fmt;

use crate::maze::{Direction, Maze, Position, Tile};
use crate::pacman::engine::phase::Phase;
use crate::pacman::engine::rules::Next;
use crate::pacman::monster::hunt::{Draws, Luck};
use crate::pacman::{Config, Monster};
use crate::rng::Rng;

/// A game of Pac-Man. There is no last phase.
///
/// A clone plays on exactly as the original does, until one of them is [`reseed`](Self::reseed)ed.
/// `clone_from` allocates nothing when the target has held a game of the same size and phase.
///
/// ```
/// use fliperama::maze::{Direction, Position};
/// use fliperama::pacman::{Config, Game};
///
/// let mut game = Game::new(Config::default().with_maze("%P...%".parse()?), 0);
/// game.step(Some(Direction::Right));
/// game.step(None); // he keeps going
/// assert_eq!((game.position(), game.score()), (Position::new(3, 0), 2));
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(PartialEq, Eq)]
pub struct Game {
    config: Config,
    rng: Rng,
    pub(super) phase: Phase,
    pub(super) progress: Progress,
}

/// What lasts from one phase to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Progress {
    pub(super) stage: Stage,
    score: u64,
    steps: u64,
    lives: u32,
    phases_cleared: u32,
    /// The seed of the last `new`, `reset` or `reseed`.
    seed: u64,
    /// It is no setting, so that no new game can take it from a stored game's settings.
    draws: Draws,
    /// The last capture, and the step in which it was made.
    capture: Option<(u64, Capture)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    BetweenSteps,
    MidStep,
    Over,
}

impl Progress {
    #[inline]
    fn new(config: &Config, seed: u64) -> Self {
        let (stage, score, steps) = match config.setup() {
            None => (Stage::BetweenSteps, 0, 0),
            Some(setup) if setup.lives == 0 => (Stage::Over, setup.score, setup.steps),
            Some(setup) if setup.is_mid_step => (Stage::MidStep, setup.score, setup.steps),
            Some(setup) => (Stage::BetweenSteps, setup.score, setup.steps),
        };
        Self {
            stage,
            score,
            steps,
            lives: config.lives(),
            phases_cleared: config.setup().map_or(0, |setup| setup.phases_cleared),
            seed,
            draws: Draws::Independent,
            capture: None,
        }
    }
}

impl Game {
    /// Starts a game. On generated mazes, its first is the one that [`Maze::generate`] gives for `seed`,
    /// or for the [maze seed](Config::with_maze_seed) if there is one.
    pub fn new(config: Config, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let phase = match config.setup() {
            None => Phase::new(&config, &mut rng),
            Some(setup) => Phase::from_setup(setup, &config),
        };
        Self { progress: Progress::new(&config, seed), config, rng, phase }
    }

    /// Starts again with the same settings, exactly as [`new`](Self::new) would. It reuses this
    /// game's memory, and allocates only for a new maze.
    ///
    /// ```
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let mut game = Game::new(Config::default(), 1);
    /// game.step(None);
    /// game.reset(2);
    /// assert_eq!(game, Game::new(Config::default(), 2));
    /// ```
    pub fn reset(&mut self, seed: u64) {
        (self.rng, self.progress) = (Rng::new(seed), Progress::new(&self.config, seed));
        match self.config.setup() {
            None => self.phase.restart(&self.config, 1, &mut self.rng),
            Some(setup) => self.phase.restart_from_setup(setup, &self.config),
        }
    }

    /// As [`reset`](Self::reset), with other settings whose mazes have the same size.
    pub(super) fn reset_with(&mut self, config: Config, seed: u64) {
        self.config = config;
        self.reset(seed);
    }

    /// Advances the game by one step. `key` is a newly wanted direction, or `None` for no new key.
    ///
    /// 1. Pac-Man turns if the wanted direction is open, and moves a tile if the way ahead is.
    ///    A wanted direction that is blocked is remembered until it opens or another replaces it.
    /// 2. He eats the fruit on his tile.
    /// 3. A monster on his tile catches him or, if he is invincible, becomes harmless.
    /// 4. If he is not caught and no fruit is left, the next phase starts and the step ends.
    /// 5. The monsters move a tile, unless their speed has them sit this step out.
    /// 6. Contact is checked again, as in 3.
    /// 7. The timers run down.
    ///
    /// It allocates only to start a phase. After the end it changes nothing and reports nothing.
    /// If [`begin_step`](Self::begin_step) has left a step unfinished, the monsters first finish it.
    pub fn step(&mut self, key: Option<Direction>) -> Events {
        if self.progress.stage != Stage::BetweenSteps {
            return self.after_unfinished_step(key, Self::step);
        }
        let (mut events, next) = self.pacman_half(key);
        if next == Next::Monsters {
            events |= self.monsters_half(|_| None);
        }
        self.settle(events)
    }

    /// Lets the monsters finish any step that was begun, and then calls `step` if the game goes on.
    #[cold]
    #[inline(never)]
    pub(super) fn after_unfinished_step(
        &mut self,
        key: Option<Direction>,
        step: fn(&mut Self, Option<Direction>) -> Events,
    ) -> Events {
        if self.is_over() {
            return Events::default();
        }
        let earlier = self.finish_step_with(&[]);
        Events(earlier.0 | step(self, key).0)
    }

    /// Finishes a step that was begun. A monster that has no move in `moves` chooses its own.
    #[inline]
    pub(super) fn finish_step_with(&mut self, moves: &[Option<Direction>]) -> Events {
        self.progress.stage = Stage::BetweenSteps;
        let events = self.monsters_half(|index| moves.get(index).copied().flatten());
        self.settle(events)
    }

    #[inline(always)]
    pub(super) fn pacman_half(&mut self, key: Option<Direction>) -> (u32, Next) {
        self.progress.steps = self.progress.steps.wrapping_add(1);
        self.phase.pacman_half(key)
    }

    #[inline(always)]
    fn monsters_half(&mut self, chosen: impl Fn(usize) -> Option<Direction>) -> u32 {
        let luck = Luck { word: self.rng.word(), draws: self.progress.draws };
        self.phase.monsters_half(luck, chosen)
    }

    /// Gives points, starts a phase and takes a life, as the events say.
    #[inline(always)]
    pub(super) fn settle(&mut self, events: u32) -> Events {
        if events == 0 {
            return Events(0);
        }
        if events & Events::FRUIT != 0 {
            self.add_points(self.config.fruit_points());
        }
        match events & (Events::NEW_PHASE | Events::CAUGHT) {
            0 => Events(events),
            Events::NEW_PHASE => self.start_next_phase(events),
            _ => self.lose_life(events),
        }
    }

    #[inline]
    fn add_points(&mut self, points: u32) {
        self.progress.score = self.progress.score.saturating_add(points.into());
    }

    #[cold]
    fn lose_life(&mut self, events: u32) -> Events {
        let progress = &mut self.progress;
        progress.capture = self.phase.capture.take().map(|capture| (progress.steps, capture));
        progress.lives -= 1;
        if progress.lives == 0 {
            progress.stage = Stage::Over;
            return Events(events);
        }
        self.phase.return_to_starts();
        Events((events & !Events::CAUGHT) | Events::LOST_LIFE)
    }

    #[cold]
    fn start_next_phase(&mut self, events: u32) -> Events {
        self.add_points(self.config.phase_bonus());
        self.progress.phases_cleared = self.progress.phases_cleared.saturating_add(1);
        let number = self.phase().saturating_add(1);
        let rng = match self.progress.draws {
            Draws::Independent => &mut Rng::numbered(self.progress.seed, number.into()),
            Draws::Shared => &mut self.rng,
        };
        self.phase.restart(&self.config, number, rng);
        Events(events)
    }

    /// Replaces the random numbers to come, which decide the monsters' random turns and the later
    /// mazes. A bot that looks ahead reseeds its clone, so that it does not see the real future.
    pub fn reseed(&mut self, seed: u64) {
        (self.rng, self.progress.seed) = (Rng::new(seed), seed);
    }

    pub(crate) fn draws(&self) -> Draws {
        self.progress.draws
    }

    /// Call it before the first step.
    pub(crate) fn set_draws(&mut self, draws: Draws) {
        self.progress.draws = draws;
    }

    /// The settings that the game started from.
    #[inline]
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Whether Pac-Man has lost his last life.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.progress.stage == Stage::Over
    }

    /// How many lives he has left, including the one that he is playing.
    #[inline]
    pub fn lives(&self) -> u32 {
        self.progress.lives
    }

    /// The capture made in the last step, if there was one. It cost a life or ended the game.
    pub fn capture(&self) -> Option<Capture> {
        let (step, capture) = self.progress.capture?;
        (step == self.steps()).then_some(capture)
    }

    /// The points so far.
    #[inline]
    pub fn score(&self) -> u64 {
        self.progress.score
    }

    /// The steps so far, over all phases.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.progress.steps
    }

    /// The current phase, counting from 1.
    #[inline]
    pub fn phase(&self) -> u32 {
        self.phase.state.number
    }

    /// How many phases have been cleared since the game started, from a set-up or not. The last
    /// fruit brings a full maze, so this is how a search knows that it has reached its goal.
    #[inline]
    pub fn phases_cleared(&self) -> u32 {
        self.progress.phases_cleared
    }

    /// The work that the count of steps does not show, in monster moves: searching the maze from a
    /// Pac-Man who stands still, and filling it for each phase.
    pub(crate) fn hidden_work(&self) -> u64 {
        let tiles = self.phase.field.len() as u64;
        u64::from(self.phase.scent.searches) * tiles
            + u64::from(self.phases_cleared()) * tiles / 128
    }

    /// This phase's maze, with all of its fruit. [`tile`](Self::tile) tells what is left.
    #[inline]
    pub fn maze(&self) -> &Maze {
        &self.phase.field.maze
    }

    /// What is on a tile now, Pac-Man and the monsters aside, or `None` outside the maze.
    #[inline]
    pub fn tile(&self, position: Position) -> Option<Tile> {
        self.maze().spot(position).map(|spot| self.phase.field.tile(self.phase.field.place(spot)))
    }

    /// How many fruits are left in this phase, special ones included.
    #[inline]
    pub fn fruit_left(&self) -> usize {
        self.phase.state.fruit_left
    }

    /// Where Pac-Man is.
    #[inline]
    pub fn position(&self) -> Position {
        self.phase.state.pacman.position()
    }

    /// The way that he faces, or `None` until he has moved in this phase.
    #[inline]
    pub fn heading(&self) -> Option<Direction> {
        self.phase.state.heading
    }

    /// The blocked direction that he will take as soon as it opens, if any.
    #[inline]
    pub fn wanted(&self) -> Option<Direction> {
        self.phase.state.wanted
    }

    /// Whether he is invincible in the next step.
    #[inline]
    pub fn is_invincible(&self) -> bool {
        self.invincible_steps() > 0
    }

    /// For how many of the coming steps he is invincible.
    #[inline]
    pub fn invincible_steps(&self) -> u32 {
        self.phase.state.invincible_steps.into()
    }

    /// The monsters. Each keeps its place in the list throughout a phase.
    #[inline]
    pub fn monsters(&self) -> &[Monster] {
        &self.phase.monsters
    }

    /// In how many steps out of 100 the monsters move in this phase.
    #[inline]
    pub fn monster_speed(&self) -> u32 {
        self.phase.state.monster_speed
    }

    /// In how many of the next `steps` steps the monsters move, if the phase lasts that long.
    #[inline]
    pub fn monster_moves_within(&self, steps: u32) -> u32 {
        let state = &self.phase.state;
        let credit = u64::from(steps) * u64::from(state.monster_speed);
        ((credit + u64::from(state.monster_credit)) / 100) as u32
    }
}

impl Clone for Game {
    #[inline]
    fn clone(&self) -> Self {
        let config = self.config.clone();
        let rng = self.rng.clone();
        let phase = self.phase.clone();
        Self { config, rng, phase, progress: self.progress }
    }

    fn clone_from(&mut self, source: &Self) {
        self.config.clone_from(&source.config);
        self.rng.clone_from(&source.rng);
        self.phase.clone_from(&source.phase);
        self.progress = source.progress;
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("score", &self.score())
            .field("steps", &self.steps())
            .field("lives", &self.lives())
            .field("phase", &self.phase.state)
            .field("monsters", &self.phase.monsters)
            .finish_non_exhaustive()
    }
}
