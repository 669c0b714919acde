//! One phase: everything that starts afresh when a maze is cleared.

use super::field::Field;
use super::place::{Place, RoughSet};
use crate::maze::Direction;
use crate::pacman::config::{Config, Durations, Mazes};
use crate::pacman::monster::scent::Scent;
use crate::pacman::{Capture, Monster};
use crate::rng::Rng;

#[derive(PartialEq, Eq)]
pub(crate) struct Phase {
    pub(crate) field: Field,
    pub(crate) monsters: Vec<Monster>,
    pub(crate) scent: Scent,
    pub(crate) state: State,
    /// Set by a capture, and taken by the game before the step ends.
    pub(crate) capture: Option<Capture>,
}

/// The part of a phase that is copied whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) number: u32,
    pub(crate) fruit_left: usize,
    pub(crate) pacman: Place,
    pub(crate) heading: Option<Direction>,
    pub(crate) wanted: Option<Direction>,
    pub(crate) invincible_steps: u8,
    /// The longest of the monsters' timers, so that a step can skip them while none is running.
    pub(crate) most_harmless_steps: u8,
    pub(crate) durations: Durations,
    /// Where the monsters are, so that most steps need not compare each one with Pac-Man.
    pub(crate) monster_places: RoughSet,
    pub(crate) monster_speed: u32,
    /// Each step adds the speed; at 100 the monsters move. That spreads their moves evenly.
    pub(crate) monster_credit: u32,
}

impl State {
    fn at_start(
        pacman: Place,
        number: u32,
        fruit_left: usize,
        monster_speed: u32,
        durations: Durations,
    ) -> Self {
        Self {
            number,
            fruit_left,
            pacman,
            heading: None,
            wanted: None,
            invincible_steps: 0,
            most_harmless_steps: 0,
            durations,
            monster_places: RoughSet::default(),
            monster_speed,
            monster_credit: 0,
        }
    }
}

impl Phase {
    /// The first phase.
    pub(crate) fn new(config: &Config, rng: &mut Rng) -> Self {
        let field = match &config.mazes {
            Mazes::Generated(size) => Field::new(config.generate(*size, 1, rng)),
            Mazes::Fixed(field) => Field::clone(field),
        };
        let mut phase = Self::empty(field, config);
        phase.populate(config, 1);
        phase
    }

    /// A phase with nobody in it yet.
    pub(crate) fn empty(field: Field, config: &Config) -> Self {
        let state = State::at_start(field.start(), 0, 0, 0, config.durations);
        Self {
            field,
            monsters: Vec::with_capacity(4),
            scent: Scent::default(),
            state,
            capture: None,
        }
    }

    /// Starts the phase of this number in this one's memory.
    pub(crate) fn restart(&mut self, config: &Config, number: u32, rng: &mut Rng) {
        match &config.mazes {
            Mazes::Generated(size) => self.field.replace_maze(config.generate(*size, number, rng)),
            Mazes::Fixed(field) => self.field.clone_from(field),
        }
        self.populate(config, number);
    }

    fn populate(&mut self, config: &Config, number: u32) {
        let field = &self.field;
        let maze = &self.field.maze;
        let monsters = &mut self.monsters;
        monsters.clear();
        let marks = maze.monster_spots().map(|spot| field.place(spot));
        if config.maze().is_some() {
            monsters.extend(marks.enumerate().map(|(n, place)| Monster::new(n, place)));
        } else {
            // Extra monsters share the four marks, shifted so that no two on a tile are alike.
            let mut places = [field.start(); 4];
            places.iter_mut().zip(marks).for_each(|(place, mark)| *place = mark);
            let monster = |n: usize| Monster::new(n, places[(n + n / 4) % 4]);
            monsters.extend((0..config.monsters_in(number)).map(monster));
        }
        self.scent.still_steps = 0;
        let speed = config.monster_speed_in(number);
        self.state =
            State::at_start(field.start(), number, maze.fruit_count(), speed, config.durations);
        self.note_monster_places();
    }

    /// Puts everyone back at the start, and keeps the fruit as it is.
    pub(crate) fn return_to_starts(&mut self) {
        let State { number, fruit_left, monster_speed, durations, .. } = self.state;
        self.state =
            State::at_start(self.field.start(), number, fruit_left, monster_speed, durations);
        self.scent.still_steps = 0;
        for monster in &mut self.monsters {
            monster.place = self.field.place(monster.start);
            (monster.heading, monster.harmless_steps) = (None, 0);
        }
        self.note_monster_places();
    }

    /// Call it after placing the monsters.
    #[inline]
    pub(crate) fn note_monster_places(&mut self) {
        let places = self.monsters.iter().map(|monster| monster.place);
        self.state.monster_places = places.fold(RoughSet::default(), RoughSet::with);
    }
}

impl Clone for Phase {
    #[inline]
    fn clone(&self) -> Self {
        let mut field = self.field.clone();
        if self.scent.is_strong() {
            field.copy_trail(&self.field);
        }
        Self { field, monsters: self.monsters.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.field.clone_from(&source.field);
        if source.scent.is_strong() {
            self.field.copy_trail(&source.field);
        }
        self.monsters.clone_from(&source.monsters);
        (self.scent, self.state) = (source.scent, source.state);
    }
}
