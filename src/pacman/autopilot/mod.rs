//! A Pac-Man player. It uses the public API alone, as any bot would.

mod danger;

use std::cmp::Reverse;

use crate::maze::{Direction, Position, Tile};
use crate::pacman::Game;
use danger::{Danger, HORIZON};

/// After this many steps without a fruit the autopilot grows bolder, by one step of safety in
/// every `STEPS_PER_DARE`, until it makes straight for a fruit whatever lies in the way.
const PATIENCE: u32 = 200;
const STEPS_PER_DARE: u32 = 10;

/// Plays Pac-Man.
///
/// It works out how soon a monster could be on each tile, and takes the way to the nearest fruit
/// among those that leave him an escape. It never plays the game ahead, so it cannot see the random
/// numbers to come. With no monster about, it takes a shortest path to the nearest fruit. The longer
/// it goes without one, the more it dares, so it never dithers for ever.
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
/// # Ok::<(), fliperama::maze::ParseMazeError>(())
/// ```
#[derive(Clone, Default)]
pub struct Autopilot {
    /// The phase and the fruit left when it last looked, and the step since which they have stood.
    progress: (u32, usize),
    hungry_since: u64,
    // Working memory, kept to spare allocations.
    danger: Danger,
    is_seen: Vec<bool>,
    queue: Vec<(Position, u32)>,
}

/// What lies down one way.
struct Prospect {
    /// How many steps he is sure to live through, up to the caution asked for.
    safe_steps: u32,
    /// The steps to the nearest fruit that he reaches before any monster can.
    fruit: Option<u32>,
}

impl Autopilot {
    /// An autopilot that can join any game at any point.
    pub fn new() -> Self {
        Self::default()
    }

    /// The key to press in the next step, or `None` once the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<Direction> {
        if game.is_over() {
            return None;
        }
        let caution = self.caution(game);
        self.danger.survey(game);
        let (maze, here) = (game.maze(), game.position());
        maze.exits(here).iter().min_by_key(|&way| {
            let Prospect { safe_steps, fruit } = self.explore(game, way, caution);
            (Reverse(safe_steps), fruit.unwrap_or(u32::MAX), game.heading() != Some(way))
        })
    }

    /// How many steps of certain safety are enough.
    fn caution(&mut self, game: &Game) -> u32 {
        let progress = (game.phase(), game.fruit_left());
        if progress != self.progress || game.steps() < self.hungry_since {
            (self.progress, self.hungry_since) = (progress, game.steps());
        }
        let hunger = u32::try_from(game.steps() - self.hungry_since).unwrap_or(u32::MAX);
        (HORIZON - 1).saturating_sub(hunger.saturating_sub(PATIENCE) / STEPS_PER_DARE)
    }

    /// Searches the tiles that he can reach, starting down `way`, before a monster can.
    fn explore(&mut self, game: &Game, way: Direction, caution: u32) -> Prospect {
        let maze = game.maze();
        let index = |tile: Position| tile.y * maze.width() + tile.x;
        self.is_seen.resize(maze.width() * maze.height(), false);
        let mut prospect = Prospect { safe_steps: 0, fruit: None };

        self.queue.extend(maze.neighbor(game.position(), way).map(|first| (first, 1)));
        let mut done = 0;
        while let Some(&(tile, step)) = self.queue.get(done) {
            done += 1;
            let found = game.tile(tile).unwrap_or(Tile::Wall);
            let safe_steps = (self.danger.deadly_from(tile) - 1).min(caution);
            if safe_steps < step.min(caution)
                && (found != Tile::SpecialFruit || step > safe_steps + 1)
            {
                continue;
            }
            let safe_steps = if found == Tile::SpecialFruit { caution } else { safe_steps };
            prospect.safe_steps = prospect.safe_steps.max(safe_steps);
            prospect.fruit = prospect.fruit.or(found.is_fruit().then_some(step));
            if prospect.safe_steps == caution && prospect.fruit.is_some() {
                break;
            }
            for next in maze.exits(tile).iter().filter_map(|way| maze.neighbor(tile, way)) {
                if !std::mem::replace(&mut self.is_seen[index(next)], true) {
                    self.queue.push((next, step + 1));
                }
            }
        }
        self.queue.drain(..).for_each(|(tile, _)| self.is_seen[index(tile)] = false);
        prospect
    }
}

impl std::fmt::Debug for Autopilot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Autopilot")
            .field("hungry_since", &self.hungry_since)
            .finish_non_exhaustive()
    }
}
