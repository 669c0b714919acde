//! A Pac-Man player. It uses the public API alone, as any bot would.
//!
//! In each step, `survey` measures the way to the fruit, and `planner` searches the paths ahead.
//! It asks `forecast` how likely each path is to meet a monster. docs/pacman.md has the method.

mod forecast;
mod map;
mod planner;
mod survey;

use crate::maze::{Direction, Position};
use crate::pacman::Game;
use map::Map;
use planner::{Planner, Task};
use survey::Survey;

/// How many steps ahead the autopilot looks.
const HORIZON: usize = 40;

/// How many steps he may be late for the next fruit before he grows bolder.
const PATIENCE: u64 = 150;
/// After that, his caution halves every time this many steps pass.
const STEPS_TO_HALVE_CAUTION: u64 = 25;

/// Plays Pac-Man.
///
/// It searches the paths ahead for the one that reaches a fruit soonest with the least chance of
/// meeting a monster. It knows how the monsters hunt, but it reads only what a player sees, and
/// never the random numbers to come. With no monsters, it takes a shortest path to the nearest
/// fruit. The longer it goes without a fruit, the more risk it accepts, so it never stalls for ever.
///
/// Its choices may improve from one release to the next.
///
/// ```
/// use fliperama::pacman::{Autopilot, Config, Game};
///
/// let mut game = Game::new(Config::default().with_maze("%.  P%".parse()?), 0);
/// let mut autopilot = Autopilot::new();
/// while game.phase() == 1 {
///     game.step(autopilot.choose(&game));
/// }
/// assert_eq!(game.steps(), 3);
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(Clone, Default)]
pub struct Autopilot {
    hunger: Hunger,
    // Working memory, which is kept to avoid allocations.
    map: Option<Map>,
    survey: Survey,
    planner: Planner,
}

impl Autopilot {
    /// Makes an autopilot, which can join any game at any point.
    pub fn new() -> Self {
        Self::default()
    }

    /// The key to press in the next step, or `None` once the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<Direction> {
        self.planner.best = None;
        if game.is_over() {
            return None;
        }
        self.map.take_if(|map| map.maze != *game.maze());
        let map = self.map.get_or_insert_with(|| Map::new(game.maze()));
        self.survey.update(game, map);
        let steps_to_fruit = self.survey.steps_to_fruit(map.id(game.position()));
        let caution = self.hunger.caution(game, steps_to_fruit);
        self.planner.best_way(&Task { game, map, survey: &self.survey, caution })
    }

    /// The tiles that the last [`choose`](Self::choose) planned to walk, from the next one on: 40 at
    /// most. It plans anew in every step, so it may well not follow them.
    pub fn path(&self) -> Vec<Position> {
        let Some(map) = &self.map else { return Vec::new() };
        let tiles = self.planner.tiles_backwards(self.planner.best);
        let mut path = Vec::from_iter(tiles.map(|tile| map.cell(tile).position()));
        path.reverse();
        path
    }
}

impl std::fmt::Debug for Autopilot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Autopilot").field("hunger", &self.hunger).finish_non_exhaustive()
    }
}

/// How long he has gone without a fruit. A new phase or a new life starts the count again.
#[derive(Clone, Debug, Default)]
struct Hunger {
    /// The phase, the fruit left and the lives.
    progress: (u32, usize, u32),
    /// The step since which `progress` has not changed.
    since: u64,
    /// How far the nearest fruit was in that step.
    steps_to_fruit: u32,
}

impl Hunger {
    /// It is 1 until his patience runs out, and then falls towards 0.
    fn caution(&mut self, game: &Game, steps_to_fruit: u32) -> f32 {
        let progress = (game.phase(), game.fruit_left(), game.lives());
        if progress != self.progress || game.steps() < self.since {
            *self = Self { progress, since: game.steps(), steps_to_fruit };
        }
        let allowed = u64::from(self.steps_to_fruit) + PATIENCE;
        let halvings =
            game.steps().wrapping_sub(self.since).saturating_sub(allowed) / STEPS_TO_HALVE_CAUTION;
        1.0 / (1_u64 << halvings.min(63)) as f32
    }
}
