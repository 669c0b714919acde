//! The rules of a step, in two halves: Pac-Man's, and then the monsters'.
//!
//! `tests/pacman/reference` has the same rules written plainly, and a test compares the two.

use super::phase::Phase;
use crate::maze::{Direction, Exits, Tile};
use crate::pacman::monster::hunt::{Hunt, Luck};
use crate::pacman::{Capture, Events};

/// What follows Pac-Man's half of a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Next {
    /// The monsters' half.
    Monsters,
    /// Nothing: he is caught, the maze is cleared, or the monsters sit this step out.
    EndOfStep,
}

impl Phase {
    /// Gives the bits of the events. The game deals with a capture or a cleared maze.
    #[inline(always)]
    pub(crate) fn pacman_half(&mut self, key: Option<Direction>) -> (u32, Next) {
        self.move_pacman(key);
        let mut events = self.eat();
        if self.state.monster_places.may_hold(self.state.pacman) {
            events |= self.meet();
            if events & Events::CAUGHT != 0 {
                return (events, Next::EndOfStep);
            }
        }
        if self.state.fruit_left == 0 {
            return (events | Events::NEW_PHASE, Next::EndOfStep);
        }
        if !self.spend_monster_credit() {
            self.run_timers_down();
            return (events, Next::EndOfStep);
        }
        self.scent.prepare(&mut self.field, self.state.pacman, &self.monsters);
        (events, Next::Monsters)
    }

    /// `chosen` gives a legal move for the monster of an index, or `None` to let it choose.
    #[inline(always)]
    pub(crate) fn monsters_half(
        &mut self,
        luck: Luck,
        chosen: impl Fn(usize) -> Option<Direction>,
    ) -> u32 {
        let hunt = Hunt { field: &self.field, state: &self.state, scent: &self.scent };
        self.state.monster_places = hunt.move_all(&mut self.monsters, luck, chosen);
        let may_meet = self.state.monster_places.may_hold(self.state.pacman);
        let events = if may_meet { self.meet() } else { 0 };
        self.run_timers_down();
        events
    }

    #[inline(always)]
    fn move_pacman(&mut self, key: Option<Direction>) {
        let exits = self.field.inner_exits(self.state.pacman);
        if exits.is_empty() {
            return self.move_pacman_on_border(key);
        }
        if let Some(way) = self.steer(key, exits) {
            self.state.pacman = self.field.stride(self.state.pacman, way);
        }
    }

    #[cold]
    fn move_pacman_on_border(&mut self, key: Option<Direction>) {
        if let Some(way) = self.steer(key, self.field.exits(self.state.pacman)) {
            self.state.pacman = self.field.follow(self.state.pacman, way);
        }
    }

    /// Turns him if the wanted direction is open, and gives the way that he moves, if any.
    #[inline(always)]
    fn steer(&mut self, key: Option<Direction>, exits: Exits) -> Option<Direction> {
        let state = &mut self.state;
        let wanted = key.or(state.wanted);
        let way = if let Some(turn) = exits.filter(wanted) {
            (state.wanted, state.heading) = (None, wanted);
            Some(turn)
        } else {
            state.wanted = wanted;
            exits.filter(state.heading)
        };
        self.scent.note_step(way.is_some());
        way
    }

    #[inline(always)]
    fn eat(&mut self) -> u32 {
        let state = &mut self.state;
        let Some(tile) = self.field.take_fruit(state.pacman) else { return 0 };
        state.fruit_left -= 1;
        if tile == Tile::Fruit {
            return Events::FRUIT;
        }
        state.invincible_steps = state.durations.invincible;
        Events::FRUIT | Events::SPECIAL_FRUIT
    }

    /// Contact between Pac-Man and the dangerous monsters on his tile.
    #[cold]
    fn meet(&mut self) -> u32 {
        let state = &mut self.state;
        let mut events = 0;
        for (index, monster) in self.monsters.iter_mut().enumerate() {
            if monster.place != state.pacman || monster.is_harmless() {
                continue;
            }
            if state.invincible_steps == 0 {
                let spot = monster.place.spot();
                let character = monster.character;
                self.capture = Some(Capture { spot, monster: index as u16, character });
                return Events::CAUGHT;
            }
            monster.harmless_steps = state.durations.harmless;
            state.most_harmless_steps = state.durations.harmless;
            events = Events::MADE_HARMLESS;
        }
        events
    }

    /// Says whether the monsters move in this step.
    #[inline]
    fn spend_monster_credit(&mut self) -> bool {
        let state = &mut self.state;
        state.monster_credit += state.monster_speed;
        let is_enough = state.monster_credit >= 100;
        if is_enough {
            state.monster_credit -= 100;
        }
        is_enough
    }

    #[inline]
    fn run_timers_down(&mut self) {
        if (self.state.invincible_steps | self.state.most_harmless_steps) != 0 {
            self.run_each_timer_down();
        }
    }

    #[cold]
    fn run_each_timer_down(&mut self) {
        let state = &mut self.state;
        state.invincible_steps = state.invincible_steps.saturating_sub(1);
        if state.most_harmless_steps > 0 {
            state.most_harmless_steps -= 1;
            for monster in &mut self.monsters {
                monster.harmless_steps = monster.harmless_steps.saturating_sub(1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::maze::Direction;
    use crate::pacman::{Config, Game};
    use crate::rng::Rng;

    #[test]
    fn the_order_of_the_monsters_never_matters() {
        let config = Config::default().with_size(19, 19).unwrap().with_monsters(7).unwrap();
        let mut met = 0;
        for seed in 0..300 {
            let mut game = Game::new(config.clone(), seed);
            let mut keys = Rng::new(!seed);
            game.phase.state.invincible_steps = 60;
            let mut reversed = game.clone();
            reversed.phase.monsters.reverse();
            while !game.is_over() && game.phase() == 1 {
                assert!(game.monsters().iter().eq(reversed.monsters().iter().rev()));
                let key = Some(Direction::ALL[keys.below(4) as usize]);
                let events = game.step(key);
                assert_eq!(events, reversed.step(key));
                met += usize::from(events.made_harmless());
            }
        }
        assert!(met > 300, "only {met} meetings were tried");
    }
}
