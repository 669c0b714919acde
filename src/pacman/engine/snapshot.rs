//! From a set-up to a phase in play, and back.

use super::field::Field;
use super::phase::{Phase, State};
use super::place::Place;
use crate::maze::{Position, Spot};
use crate::pacman::config::Mazes;
use crate::pacman::{Config, Game, Monster, Setup};

impl Phase {
    pub(crate) fn from_setup(setup: &Setup, config: &Config) -> Self {
        let mut phase = Self::empty(Field::new(setup.maze.clone()), config);
        phase.arrange(setup, config);
        phase
    }

    /// As [`from_setup`](Self::from_setup), in this phase's memory.
    pub(crate) fn restart_from_setup(&mut self, setup: &Setup, config: &Config) {
        match &config.mazes {
            Mazes::Generated(_) => self.field.replace_maze(setup.maze.clone()),
            Mazes::Fixed(field) => self.field.clone_from(field),
        }
        self.arrange(setup, config);
    }

    /// Makes a phase on the set-up's maze, with all of its fruit, show a checked set-up.
    fn arrange(&mut self, setup: &Setup, config: &Config) {
        let place = |at: Position| Place::new(Spot::new(at.x, at.y), setup.maze.width());
        self.field.keep_fruit(&setup.fruit);
        self.monsters.clear();
        self.monsters.extend(setup.monsters.iter().enumerate().map(|(number, monster)| Monster {
            place: place(monster.position),
            heading: monster.heading,
            character: monster.character,
            harmless_steps: monster.harmless_steps as u8,
            ..Monster::new(number, place(monster.start))
        }));
        self.state = State {
            number: setup.phase,
            fruit_left: setup.fruit.len(),
            pacman: place(setup.position),
            heading: setup.heading,
            wanted: setup.wanted,
            invincible_steps: setup.invincible_steps as u8,
            most_harmless_steps: setup.most_harmless_steps() as u8,
            durations: config.durations,
            monster_speed: config.monster_speed_in(setup.phase),
            monster_credit: setup.monster_credit,
            ..self.state
        };
        self.note_monster_places();
        self.restore_scent(setup.still_steps);
    }

    /// Call it after placing everyone.
    pub(crate) fn restore_scent(&mut self, still_steps: u32) {
        self.scent.still_steps = still_steps;
        self.scent.prepare(&mut self.field, self.state.pacman, &self.monsters);
    }
}

impl Game {
    /// The position as plain data. A game that starts from it, with the same settings and the seed
    /// `s`, plays on exactly as this one does after `reseed(s)`.
    ///
    /// ```
    /// use fliperama::maze::Direction;
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let mut game = Game::new(Config::default(), 1);
    /// game.step(Some(Direction::Left));
    /// let again = Game::new(game.config().clone().with_setup(game.setup())?, 2);
    /// assert_eq!(again.state_key(), game.state_key());
    /// # Ok::<(), fliperama::pacman::SetupError>(())
    /// ```
    pub fn setup(&self) -> Setup {
        Setup {
            phases_cleared: 0,
            maze: self.maze().clone(),
            repeats_maze: self.config().maze().is_some(),
            fruit: self.fruit(),
            phase: self.phase(),
            score: self.score(),
            steps: self.steps(),
            lives: self.lives(),
            position: self.position(),
            heading: self.heading(),
            wanted: self.wanted(),
            invincible_steps: self.invincible_steps(),
            still_steps: self.phase.scent.still_steps,
            monsters: self.monsters().iter().map(Monster::setup).collect(),
            monster_credit: self.phase.state.monster_credit,
            is_mid_step: self.is_mid_step(),
        }
    }
}
