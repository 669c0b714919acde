//! Where the monsters may be as Pac-Man walks a path, and with what chance.
//!
//! This is a player's model of the monsters, made from their documented habits. It follows each
//! monster on its own, which is much cheaper than playing out every combination in copies of the
//! game. A test checks that its odds are those of `Game::monster_moves`.

use std::ops::Range;

use super::HORIZON;
use super::map::{Cell, Map, TileId};
use super::survey::Survey;
use crate::maze::{Direction, Exits};
use crate::pacman::monster::aim::{WHIM, aim, towards};
use crate::pacman::{Character, Game, Monster};

/// The chance of a capture is multiplied by this for each step that it lies ahead, because he can
/// still change his plan when he sees how the monsters turn.
const DISCOUNT: f32 = 0.94;
/// A threat is forgotten once it cannot add this much to the risk.
const NEGLIGIBLE: f32 = 0.006;
/// In a larger crowd only the nearest monsters are followed, which bounds the time and memory.
const MOST_MONSTERS: usize = 40;

/// One place where a monster may be.
#[derive(Clone, Copy)]
struct Threat {
    chance: f32,
    tile: TileId,
    heading: Option<Direction>,
    character: Character,
    /// The last step in which it is harmless, counted from now.
    harmless_until: u8,
}

/// All the threats at one point of a path, as a range of `Forecast::threats`.
pub(super) type Threats = Range<usize>;

/// Pac-Man, just after his move in one of the coming steps, which count from 1.
#[derive(Clone, Copy)]
pub(super) struct Pacman {
    pub(super) step: usize,
    pub(super) tile: TileId,
    pub(super) heading: Direction,
    /// The last step in which he is invincible.
    pub(super) invincible_until: usize,
}

impl Pacman {
    fn is_invincible(self) -> bool {
        self.step <= self.invincible_until
    }
}

#[derive(Clone, Default)]
pub(super) struct Forecast {
    threats: Vec<Threat>,
    /// For each step, `DISCOUNT` to the power of that step.
    discounts: Vec<f32>,
    /// For each step, whether the monsters move in it.
    monsters_move: Vec<bool>,
    harmless_duration: usize,
}

impl Forecast {
    /// Forgets all paths, and gives the threats as they are now.
    pub(super) fn start(&mut self, game: &Game, map: &Map, survey: &Survey) -> Threats {
        self.harmless_duration = game.config().harmless_duration() as usize;
        self.discounts.clear();
        self.monsters_move.clear();
        let mut discount = 1.0;
        let mut moves = 0;
        for step in 0..=HORIZON as u32 {
            self.discounts.push(discount);
            self.monsters_move.push(game.monster_moves_within(step) > moves);
            (discount, moves) = (discount * DISCOUNT, game.monster_moves_within(step));
        }

        let dangerous = game.monsters().iter().filter(|monster| {
            (monster.harmless_steps().max(game.invincible_steps()) as usize) < HORIZON
        });
        self.threats.clear();
        self.threats.extend(dangerous.map(|monster| Threat::new(monster, map)));
        if self.threats.len() > MOST_MONSTERS {
            self.threats.sort_by_key(|threat| survey.steps_from_pacman(threat.tile));
            self.threats.truncate(MOST_MONSTERS);
        }
        0..self.threats.len()
    }

    /// The risk that he walks into a monster, before the monsters move.
    pub(super) fn risk_on_arrival(&self, threats: Threats, pacman: Pacman) -> f32 {
        let met = self.threats[threats].iter().filter(|threat| threat.meets(pacman));
        met.map(|threat| threat.chance).sum::<f32>() * self.weight(pacman)
    }

    /// Plays the monsters' part of a step. Gives the threats after it, and the risk of the step.
    pub(super) fn advance(&mut self, map: &Map, before: Threats, pacman: Pacman) -> (Threats, f32) {
        let start = self.threats.len();
        let mut met = 0.0;
        let monsters_move = self.monsters_move[pacman.step];
        let harmless_until = pacman.step + self.harmless_duration - 1;
        let wakes_in_sight = pacman.is_invincible() && harmless_until < HORIZON;
        // A monster that he makes harmless is still followed, if it will soon be dangerous again.
        let touched = |threat: Threat| {
            if wakes_in_sight && threat.meets(pacman) {
                Threat { harmless_until: harmless_until as u8, ..threat }
            } else {
                threat
            }
        };
        // Any other threat that meets him is counted and dropped.
        let mut keep = |threats: &mut Vec<Threat>, threat: Threat| {
            let threat = touched(threat);
            if threat.meets(pacman) { met += threat.chance } else { threats.push(threat) }
        };
        for index in before {
            let threat = touched(self.threats[index]);
            let cell = map.cell(threat.tile);
            let ways = cell.exits.onward(threat.heading);
            let moved = |way, chance| Threat {
                chance,
                tile: cell.neighbor(way),
                heading: Some(way),
                ..threat
            };
            let is_moving = monsters_move && !threat.meets(pacman);
            match ways.iter().next().filter(|_| is_moving) {
                None => keep(&mut self.threats, threat),
                Some(way) if ways.without(way).is_empty() => {
                    keep(&mut self.threats, moved(way, threat.chance));
                }
                // At a junction the threat splits, and the parts that cannot matter are dropped.
                Some(_) => {
                    // The two close in on each other by at most two tiles a step.
                    let soonest = pacman.step + map.least_distance(cell, map.cell(pacman.tile)) / 2;
                    let Some(&discount) = self.discounts.get(soonest) else { continue };
                    for (way, chance) in threat.odds(map, ways, pacman) {
                        if threat.chance * chance * discount >= NEGLIGIBLE {
                            keep(&mut self.threats, moved(way, threat.chance * chance));
                        }
                    }
                }
            }
        }
        (start..self.threats.len(), met * self.weight(pacman))
    }

    /// What a certain capture in this step adds to the risk.
    fn weight(&self, pacman: Pacman) -> f32 {
        if pacman.is_invincible() { 0.0 } else { self.discounts[pacman.step] }
    }
}

impl Threat {
    fn new(monster: &Monster, map: &Map) -> Self {
        Self {
            chance: 1.0,
            tile: map.id(monster.position()),
            heading: monster.heading(),
            character: monster.character(),
            harmless_until: monster.harmless_steps() as u8,
        }
    }

    fn is_harmless(&self, step: usize) -> bool {
        step <= self.harmless_until.into()
    }

    fn meets(&self, pacman: Pacman) -> bool {
        self.tile == pacman.tile && !self.is_harmless(pacman.step)
    }

    /// The chance that it takes each of the ways on from a junction.
    fn odds(
        &self,
        map: &Map,
        ways: Exits,
        pacman: Pacman,
    ) -> impl Iterator<Item = (Direction, f32)> + use<> {
        let at_random = if self.is_harmless(pacman.step) { 1.0 } else { 1.0 / WHIM as f32 };
        let at = point(map.cell(self.tile));
        let prey = point(map.cell(pacman.tile));
        let aimed = towards(aim(self.character, at, prey, Some(pacman.heading), &map.maze), ways);
        let share = at_random / ways.len() as f32;
        ways.iter()
            .map(move |way| (way, if way == aimed { share + 1.0 - at_random } else { share }))
    }
}

fn point(cell: &Cell) -> (i32, i32) {
    (cell.x.into(), cell.y.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pacman::{Autopilot, Config};

    #[test]
    fn the_forecast_odds_are_the_games_own() {
        let mut junctions = 0;
        let mut wandering = 0;
        for seed in 0..3 {
            let config = Config::default().with_size(25, 25).unwrap().with_monsters(8).unwrap();
            let mut game = Game::new(config, seed);
            let map = Map::new(game.maze());
            let mut autopilot = Autopilot::new();
            while game.phase() == 1 && !game.is_over() {
                let heading = autopilot.choose(&game).unwrap();
                game.begin_step(Some(heading));
                if !game.is_mid_step() {
                    continue;
                }
                let pacman =
                    Pacman { step: 1, tile: map.id(game.position()), heading, invincible_until: 0 };
                for (index, monster) in game.monsters().iter().enumerate() {
                    let threat = Threat::new(monster, &map);
                    let ways = map.cell(threat.tile).exits.onward(threat.heading);
                    for (ours, real) in
                        threat.odds(&map, ways, pacman).zip(game.monster_moves(index))
                    {
                        assert!(
                            ours.0 == real.0 && (f64::from(ours.1) - real.1).abs() < 1e-6,
                            "{game:?}"
                        );
                    }
                    assert_eq!(ways.len(), game.monster_moves(index).len());
                    junctions += usize::from(ways.len() > 1);
                    wandering += usize::from(ways.len() > 1 && monster.is_harmless());
                }
                game.finish_step(&[None; 8]).unwrap();
            }
        }
        assert!(junctions > 500 && wandering > 10, "{junctions} and {wandering}");
    }
}
