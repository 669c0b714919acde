//! The game: its phases in turn, the score, and what a client may ask.

use std::fmt;

use super::phase::Phase;
use super::{Capture, Config, Events, Monster};
use crate::maze::{Direction, Maze, Position, Tile};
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
/// # Ok::<(), fliperama::maze::ParseMazeError>(())
/// ```
#[derive(PartialEq, Eq)]
pub struct Game {
    config: Config,
    rng: Rng,
    pub(super) phase: Phase,
    score: u64,
    steps: u64,
    /// The seed of the last `new` or `reseed`.
    seed: u64,
    lives: u32,
    /// The last capture, and the step in which it was made.
    capture: Option<(u64, Capture)>,
}

impl Game {
    /// Starts a game. On drawn mazes, its first is the one that [`Maze::generate`] gives for `seed`.
    pub fn new(config: Config, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let phase = Phase::new(&config, 1, &mut rng);
        Self { lives: config.lives(), config, rng, phase, score: 0, steps: 0, seed, capture: None }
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
    pub fn step(&mut self, key: Option<Direction>) -> Events {
        if self.is_over() {
            return Events::default();
        }
        self.steps += 1;
        let events = self.phase.step(key, &mut self.rng, self.config.has_independent_draws());
        if events.ate_fruit() {
            self.score = self.score.saturating_add(self.config.fruit_points().into());
        }
        if events.new_phase() {
            self.start_next_phase();
        }
        if events.caught() { self.lose_life(events) } else { events }
    }

    #[cold]
    fn lose_life(&mut self, events: Events) -> Events {
        self.capture = self.phase.capture().map(|capture| (self.steps, capture));
        self.lives -= 1;
        if self.is_over() {
            return events;
        }
        self.phase.return_to_starts(&self.config);
        Events(events.0 & !Events::CAUGHT | Events::LOST_LIFE)
    }

    #[cold]
    fn start_next_phase(&mut self) {
        self.score = self.score.saturating_add(self.config.phase_bonus().into());
        let number = self.phase().saturating_add(1);
        let mut own_rng = Rng::numbered(self.seed, number.into());
        let rng = if self.config.has_independent_draws() { &mut own_rng } else { &mut self.rng };
        self.phase = Phase::new(&self.config, number, rng);
    }

    /// Replaces the random numbers to come: the monsters' whims and the later mazes. A bot that
    /// looks ahead reseeds its clone, so as not to see the real future.
    pub fn reseed(&mut self, seed: u64) {
        (self.rng, self.seed) = (Rng::new(seed), seed);
    }

    /// The settings that the game started from.
    #[inline]
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Whether Pac-Man has been caught.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.lives == 0
    }

    /// How many lives he has left, including the one that he is playing.
    #[inline]
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The capture made in the last step, if there was one. It cost a life or ended the game.
    pub fn capture(&self) -> Option<Capture> {
        self.capture.filter(|&(step, _)| step == self.steps).map(|(_, capture)| capture)
    }

    /// The points so far.
    #[inline]
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The steps so far, over all phases.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The current phase, counting from 1.
    #[inline]
    pub fn phase(&self) -> u32 {
        self.phase.state.number
    }

    /// This phase's maze, with all of its fruit. [`tile`](Self::tile) tells what is left.
    #[inline]
    pub fn maze(&self) -> &Maze {
        &self.phase.track.maze
    }

    /// What is on a tile now, Pac-Man and the monsters aside, or `None` outside the maze.
    #[inline]
    pub fn tile(&self, position: Position) -> Option<Tile> {
        let maze = self.maze();
        maze.spot(position).map(|spot| maze.tile_with(&self.phase.fruit, spot))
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
        self.phase.state.invincible_steps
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
    fn clone(&self) -> Self {
        Self {
            config: self.config.clone(),
            rng: self.rng.clone(),
            phase: self.phase.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.config.clone_from(&source.config);
        self.rng.clone_from(&source.rng);
        self.phase.clone_from(&source.phase);
        (self.score, self.steps, self.seed) = (source.score, source.steps, source.seed);
        (self.lives, self.capture) = (source.lives, source.capture);
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("score", &self.score)
            .field("steps", &self.steps)
            .field("lives", &self.lives)
            .field("phase", &self.phase.state)
            .field("monsters", &self.phase.monsters)
            .finish_non_exhaustive()
    }
}
