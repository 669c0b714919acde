//! One phase: everything that starts afresh when a maze is cleared.

use super::config::{Config, Mazes};
use super::field::Field;
use super::scent::Scent;
use super::{Capture, Monster};
use crate::maze::{Direction, Maze, Spot};
use crate::rng::Rng;

#[derive(PartialEq, Eq)]
pub(super) struct Phase {
    pub(super) field: Field,
    pub(super) monsters: Vec<Monster>,
    pub(super) scent: Scent,
    pub(super) state: State,
    /// Set by a capture, and taken by the game before the step ends.
    pub(super) capture: Option<Capture>,
}

/// The part of a phase that is copied whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) number: u32,
    pub(super) fruit_left: usize,
    pub(super) pacman: Spot,
    pub(super) heading: Option<Direction>,
    pub(super) wanted: Option<Direction>,
    pub(super) invincible_steps: u32,
    /// The longest of all timers, so that a step with none running can skip them.
    pub(super) longest_timer: u32,
    pub(super) monster_speed: u32,
    /// Each step adds the speed; at 100 the monsters move. That spreads their moves evenly.
    pub(super) monster_credit: u32,
}

impl State {
    fn at_start(pacman: Spot, number: u32, fruit_left: usize, monster_speed: u32) -> Self {
        Self {
            number,
            fruit_left,
            pacman,
            heading: None,
            wanted: None,
            invincible_steps: 0,
            longest_timer: 0,
            monster_speed,
            monster_credit: 0,
        }
    }
}

impl Phase {
    /// The first phase.
    pub(super) fn new(config: &Config, rng: &mut Rng) -> Self {
        let field = match &config.mazes {
            Mazes::Generated(size) => Field::new(Maze::generate_with(*size, rng)),
            Mazes::Fixed(field) => Field::clone(field),
        };
        let mut phase = Self::empty(field);
        phase.populate(config, 1);
        phase
    }

    /// A phase with nobody in it yet.
    pub(super) fn empty(field: Field) -> Self {
        let state = State::at_start(field.maze.start_spot(), 0, 0, 0);
        Self { field, monsters: Vec::new(), scent: Scent::default(), state, capture: None }
    }

    /// Starts the phase of this number in this one's memory.
    pub(super) fn restart(&mut self, config: &Config, number: u32, rng: &mut Rng) {
        match &config.mazes {
            Mazes::Generated(size) => self.field.replace_maze(Maze::generate_with(*size, rng)),
            Mazes::Fixed(field) => self.field.clone_from(field),
        }
        self.populate(config, number);
    }

    fn populate(&mut self, config: &Config, number: u32) {
        let (maze, monsters) = (&*self.field.maze, &mut self.monsters);
        monsters.clear();
        maze.monster_spots().for_each(|spot| monsters.push(Monster::new(monsters.len(), spot)));
        if config.maze().is_none() {
            // Extra monsters share the marks, shifted so that no two on a tile are alike.
            let (marks, count) = (monsters.len(), config.monsters_in(number));
            for n in marks..count {
                monsters.push(Monster::new(n, monsters[(n + n / marks) % marks].spot));
            }
            monsters.truncate(count);
        }
        self.scent.reset(maze);
        let speed = config.monster_speed_in(number);
        self.state = State::at_start(maze.start_spot(), number, maze.fruit_count(), speed);
    }

    /// Puts everyone back at the start, and keeps the fruit as it is.
    pub(super) fn return_to_starts(&mut self) {
        let State { number, fruit_left, monster_speed, .. } = self.state;
        let start = self.field.maze.start_spot();
        self.state = State::at_start(start, number, fruit_left, monster_speed);
        self.scent.still_steps = 0;
        for monster in &mut self.monsters {
            (monster.spot, monster.heading, monster.harmless_steps) = (monster.start, None, 0);
        }
    }
}

impl Clone for Phase {
    fn clone(&self) -> Self {
        let mut scent = Scent::default();
        scent.copy_from(&self.scent, &self.field.maze);
        Self {
            field: self.field.clone(),
            monsters: self.monsters.clone(),
            scent,
            state: self.state,
            capture: None,
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.field.clone_from(&source.field);
        self.monsters.clone_from(&source.monsters);
        self.scent.copy_from(&source.scent, &source.field.maze);
        self.state = source.state;
    }
}
