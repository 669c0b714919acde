//! One phase: everything that starts afresh when a maze is cleared, and the rules of a step.

use std::sync::Arc;

use super::config::{Config, Mazes};
use super::monster::{Hunt, Monster};
use super::scent::Scent;
use super::{Capture, Events, HARMLESS_STEPS, INVINCIBLE_STEPS};
use crate::maze::{Direction, Maze, Spot, Track};
use crate::rng::Rng;

#[derive(PartialEq, Eq)]
pub(super) struct Phase {
    /// Shared between clones, which makes looking ahead cheap.
    pub(super) track: Arc<Track>,
    /// The plane of the fruit not yet eaten.
    pub(super) fruit: Vec<u64>,
    pub(super) monsters: Vec<Monster>,
    scent: Scent,
    pub(super) state: State,
}

/// The part of a phase that is copied whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub(super) number: u32,
    pub(super) fruit_left: usize,
    pub(super) pacman: Spot,
    pub(super) heading: Option<Direction>,
    pub(super) wanted: Option<Direction>,
    pub(super) invincible_steps: u32,
    /// The longest of all timers, so that a step with none running can skip them.
    longest_timer: u32,
    pub(super) monster_speed: u32,
    /// Each step adds the speed; at 100 the monsters move. That spreads their moves evenly.
    pub(super) monster_credit: u32,
}

impl Phase {
    pub(super) fn new(config: &Config, number: u32, rng: &mut Rng) -> Self {
        let track = match &config.mazes {
            Mazes::Drawn(size) => Arc::new(Track::new(Maze::draw(*size, rng))),
            Mazes::Fixed(track) => Arc::clone(track),
        };
        Self::on(track, config, number)
    }

    /// Puts everyone back at the start, and keeps the fruit as it is.
    pub(super) fn return_to_starts(&mut self, config: &Config) {
        let mut fresh = Self::on(Arc::clone(&self.track), config, self.state.number);
        std::mem::swap(&mut fresh.fruit, &mut self.fruit);
        fresh.state.fruit_left = self.state.fruit_left;
        *self = fresh;
    }

    pub(super) fn capture(&self) -> Option<Capture> {
        let spot = self.state.pacman;
        let mut monsters = (0..).zip(&self.monsters);
        let (monster, found) = monsters.find(|(_, it)| it.spot == spot && !it.is_harmless())?;
        Some(Capture { spot, monster, character: found.character() })
    }

    fn on(track: Arc<Track>, config: &Config, number: u32) -> Self {
        let maze = &track.maze;
        let mut monsters = Vec::with_capacity(8);
        maze.monster_spots().for_each(|spot| monsters.push(Monster::new(monsters.len(), spot)));
        if config.maze().is_none() {
            // Extra monsters share the marks, shifted so that no two on a tile are alike.
            let (marks, count) = (monsters.len(), config.monsters_in(number));
            for n in marks..count {
                monsters.push(Monster::new(n, monsters[(n + n / marks) % marks].spot));
            }
            monsters.truncate(count);
        }
        let state = State {
            number,
            fruit_left: maze.fruit_count(),
            pacman: maze.start_spot(),
            heading: None,
            wanted: None,
            invincible_steps: 0,
            longest_timer: 0,
            monster_speed: config.monster_speed_in(number),
            monster_credit: 0,
        };
        Self { fruit: maze.fruit_plane().to_vec(), monsters, scent: Scent::new(maze), track, state }
    }

    /// One step, in the order of the rules. It stops short when Pac-Man is caught or the maze is
    /// cleared; starting the next phase is the game's business.
    #[inline]
    pub(super) fn step(
        &mut self,
        key: Option<Direction>,
        rng: &mut Rng,
        is_independent: bool,
    ) -> Events {
        let mut events = self.move_pacman(key);
        events |= self.contact();
        if events & Events::CAUGHT != 0 {
            return Events(events);
        }
        if self.state.fruit_left == 0 {
            return Events(events | Events::NEW_PHASE);
        }
        if self.move_monsters(rng, is_independent) {
            events |= self.meet();
        }
        self.run_timers_down();
        Events(events)
    }

    /// Moves him, and has him eat what he finds.
    #[inline]
    fn move_pacman(&mut self, key: Option<Direction>) -> u32 {
        let state = &mut self.state;
        let (exits, follow) = self.track.ways(state.pacman);
        let way = match (key.or(state.wanted), state.heading) {
            (Some(turn), _) if exits.contains(turn) => {
                (state.wanted, state.heading) = (None, Some(turn));
                turn
            }
            (wanted, Some(ahead)) if exits.contains(ahead) => {
                state.wanted = wanted;
                ahead
            }
            (wanted, _) => {
                state.wanted = wanted;
                self.scent.note_step(false);
                return 0;
            }
        };
        state.pacman = follow(way);
        self.scent.note_step(true);
        self.eat()
    }

    #[inline]
    fn eat(&mut self) -> u32 {
        let (state, layout) = (&mut self.state, self.track.maze.layout());
        if !layout.get(&self.fruit, state.pacman) {
            return 0;
        }
        layout.clear(&mut self.fruit, state.pacman);
        state.fruit_left -= 1;
        if !self.track.maze.is_marked(state.pacman) {
            return Events::FRUIT;
        }
        state.invincible_steps = INVINCIBLE_STEPS;
        state.longest_timer = state.longest_timer.max(INVINCIBLE_STEPS);
        Events::FRUIT | Events::SPECIAL_FRUIT
    }

    #[inline]
    fn contact(&mut self) -> u32 {
        let pacman = self.state.pacman;
        if self.monsters.iter().any(|monster| monster.spot == pacman) { self.meet() } else { 0 }
    }

    #[cold]
    fn meet(&mut self) -> u32 {
        let (state, mut events) = (&mut self.state, 0);
        for monster in self.monsters.iter_mut().filter(|monster| monster.spot == state.pacman) {
            if monster.is_harmless() {
                continue;
            }
            if state.invincible_steps == 0 {
                return Events::CAUGHT;
            }
            monster.harmless_steps = HARMLESS_STEPS as u16;
            state.longest_timer = state.longest_timer.max(HARMLESS_STEPS);
            events = Events::MADE_HARMLESS;
        }
        events
    }

    /// Says whether one of them stepped onto Pac-Man's tile.
    #[inline]
    fn move_monsters(&mut self, rng: &mut Rng, is_independent: bool) -> bool {
        let state = &mut self.state;
        state.monster_credit += state.monster_speed;
        if state.monster_credit < 100 {
            return false;
        }
        state.monster_credit -= 100;
        let hunt = Hunt {
            pacman: state.pacman,
            pacman_heading: state.heading,
            trail: match self.monsters.is_empty() {
                true => None,
                false => self.scent.trail(&self.track.maze, state.pacman),
            },
            is_independent,
            luck: rng.word(),
        };
        let track = &*self.track;
        self.monsters.iter_mut().fold(false, |has_met, monster| {
            monster.advance(track, &hunt);
            has_met | (monster.spot == hunt.pacman)
        })
    }

    #[inline]
    fn run_timers_down(&mut self) {
        let state = &mut self.state;
        if state.longest_timer > 0 {
            state.longest_timer -= 1;
            state.invincible_steps = state.invincible_steps.saturating_sub(1);
            for monster in &mut self.monsters {
                monster.harmless_steps = monster.harmless_steps.saturating_sub(1);
            }
        }
    }
}

impl Clone for Phase {
    fn clone(&self) -> Self {
        let mut scent = Scent::new(&self.track.maze);
        scent.copy_from(&self.scent, &self.track.maze);
        let (fruit, monsters) = (self.fruit.clone(), self.monsters.clone());
        Self { track: Arc::clone(&self.track), fruit, monsters, scent, state: self.state }
    }

    fn clone_from(&mut self, source: &Self) {
        // Threads that search from one game would otherwise fight over the maze's count.
        if !Arc::ptr_eq(&self.track, &source.track) {
            self.track = Arc::clone(&source.track);
        }
        self.fruit.clone_from(&source.fruit);
        self.monsters.clone_from(&source.monsters);
        self.scent.copy_from(&source.scent, &source.track.maze);
        self.state = source.state;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_of_the_monsters_never_matters() {
        let config = Config::default().with_size(19, 19).unwrap().with_monsters(7).unwrap();
        let mut met = 0;
        for seed in 0..300 {
            let (mut rng, mut keys) = (Rng::new(seed), Rng::new(!seed));
            let mut phase = Phase::new(&config, 1, &mut rng);
            (phase.state.invincible_steps, phase.state.longest_timer) = (60, 60);
            let (mut reversed, mut same_rng) = (phase.clone(), rng.clone());
            reversed.monsters.reverse();
            loop {
                let key = Some(Direction::ALL[keys.below(4) as usize]);
                let events = phase.step(key, &mut rng, false);
                assert_eq!(events, reversed.step(key, &mut same_rng, false));
                assert!(phase.monsters.iter().eq(reversed.monsters.iter().rev()));
                met += usize::from(events.made_harmless());
                if events.caught() || events.new_phase() {
                    break;
                }
            }
        }
        assert!(met > 300, "only {met} meetings were tried");
    }
}
