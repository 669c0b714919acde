//! Telling whether two games are in the same position.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::maze::{Maze, Position};
use crate::pacman::engine::phase::State;
use crate::pacman::game::Stage;
use crate::pacman::{Config, Game, Monster, Setup};

/// All that decides a game's possible futures, for the sets and maps of a search.
///
/// It holds the settings, the maze, the fruit left, the phase, the lives, and everyone's tile,
/// heading and timers. It leaves out the score, the step count and the random numbers. Its hash may
/// differ between platforms and releases, so do not store one.
///
/// ```
/// use fliperama::maze::Direction::{Left, Right};
/// use fliperama::pacman::{Config, Game};
///
/// let key_after = |keys: &[_]| {
///     let mut game = Game::new(Config::default().with_maze("%P  .%".parse().unwrap()), 0);
///     keys.iter().for_each(|&key| _ = game.step(Some(key)));
///     game.state_key()
/// };
/// assert_eq!(key_after(&[Right]), key_after(&[Right, Left, Right]));
/// assert_ne!(key_after(&[Right]), key_after(&[Right, Right, Left])); // he faces the other way
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct StateKey {
    state: State,
    still_steps: u32,
    lives: u32,
    stage: Stage,
    monsters: Box<[Monster]>,
    fruit: Box<[u8]>,
    maze: Maze,
    rules: Config,
}

impl Game {
    /// Two games with equal keys have the same possible futures.
    pub fn state_key(&self) -> StateKey {
        let phase = &self.phase;
        let mut state = phase.state;
        let mut still_steps = phase.scent.still_steps;
        // Only monsters act on these two, so without monsters they must not tell positions apart.
        if phase.monsters.is_empty() {
            (state.monster_credit, still_steps) = (0, 0);
        }
        StateKey {
            state,
            still_steps,
            lives: self.lives(),
            stage: self.progress.stage,
            monsters: self.monsters().into(),
            fruit: phase.field.fruit_bits(),
            maze: self.maze().clone(),
            rules: self.config().rules(),
        }
    }
}

impl StateKey {
    /// Settings whose games start in this position, with no points and no steps. Such a game has
    /// this key.
    ///
    /// ```
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let key = Game::new(Config::default(), 7).state_key();
    /// assert_eq!(Game::new(key.to_config(), 0).state_key(), key);
    /// ```
    #[expect(clippy::missing_panics_doc, reason = "a key comes only from a game")]
    pub fn to_config(&self) -> Config {
        let mut setup = Setup {
            repeats_maze: self.rules.maze().is_some(),
            phase: self.state.number,
            lives: self.lives,
            position: self.state.pacman.position(),
            heading: self.state.heading,
            wanted: self.state.wanted,
            invincible_steps: self.state.invincible_steps.into(),
            still_steps: self.still_steps,
            monsters: self.monsters.iter().map(Monster::setup).collect(),
            monster_credit: self.state.monster_credit,
            is_mid_step: self.stage == Stage::MidStep,
            ..Setup::new(self.maze.clone())
        };
        setup.fruit.retain(|&tile| self.has_fruit_on(tile));
        self.rules.clone().with_setup(setup).expect("a game's position is possible")
    }

    fn has_fruit_on(&self, tile: Position) -> bool {
        let index = tile.y * self.maze.width() + tile.x;
        self.fruit[index / 8] & (1 << (index % 8)) != 0
    }
}

/// The maze and the settings are large, and rarely differ within a search, so they are not hashed.
impl Hash for StateKey {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.state, self.still_steps, self.lives, self.stage).hash(hasher);
        (&self.monsters, &self.fruit).hash(hasher);
    }
}

impl fmt::Debug for StateKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StateKey")
            .field("phase", &self.state)
            .field("lives", &self.lives)
            .field("monsters", &self.monsters)
            .finish_non_exhaustive()
    }
}
