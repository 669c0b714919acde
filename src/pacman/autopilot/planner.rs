//! A best-first search for the path that reaches a fruit soonest at the least risk.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::HORIZON;
use super::forecast::{Forecast, Pacman, Threats};
use super::map::{Map, TileId};
use super::survey::Survey;
use crate::maze::{Direction, Tile};
use crate::pacman::Game;

/// The most paths of one length that are extended.
const WIDTH: usize = 24;
/// How many steps of delay he accepts to avoid a certain capture.
const CAPTURE_COST: f32 = 20000.0;
/// How many steps of delay he accepts to save a special fruit for later.
const SPECIAL_FRUIT_COST: f32 = 20.0;
/// Each step of a path counts this much in its favor, so that the search finishes a good path
/// before it tries all those that are almost as good.
const PROGRESS: f32 = 0.2;

/// A path from where Pac-Man stands.
#[derive(Clone)]
struct Path {
    /// The same path without its last step, as an index of `Planner::paths`.
    parent: Option<usize>,
    first_way: Direction,
    end: Pacman,
    threats: Threats,
    /// The chance of a capture on the way, with later steps counting less.
    risk: f32,
    /// The step in which he first eats a fruit that he wants.
    first_meal: Option<usize>,
    /// It is counted only when few enough fruits are left for a path to eat them all.
    fruit_eaten: usize,
    /// Whether he eats a special fruit before he wants it.
    wastes_special_fruit: bool,
    /// Whether the path reaches the horizon, or ends the danger: it eats the last fruit, or a special
    /// one that lasts beyond the horizon.
    is_complete: bool,
}

#[derive(Clone, Default)]
pub(super) struct Planner {
    forecast: Forecast,
    paths: Vec<Path>,
    /// The path that the last search chose.
    pub(super) best: Option<usize>,
    /// The paths to extend: the cheapest first and, of those, the newest.
    open: BinaryHeap<(Reverse<u32>, usize)>,
    /// For each length, where the paths that have been extended end.
    extended: Vec<Vec<(TileId, Direction)>>,
}

/// What stays the same throughout a search.
pub(super) struct Task<'a> {
    pub(super) game: &'a Game,
    pub(super) map: &'a Map,
    pub(super) survey: &'a Survey,
    /// From 1 down to 0, how much he cares about anything but the next fruit.
    pub(super) caution: f32,
}

impl Planner {
    /// The first move of the best path, unless he is walled in.
    pub(super) fn best_way(&mut self, task: &Task) -> Option<Direction> {
        let Task { game, map, survey, .. } = task;
        self.paths.clear();
        self.open.clear();
        self.extended.resize(HORIZON, Vec::new());
        self.extended.iter_mut().for_each(Vec::clear);

        let threats = self.forecast.start(game, map, survey);
        let here = map.id(game.position());
        // Straight on comes last, so that it wins a tie.
        let mut ways = Direction::ALL;
        ways.sort_by_key(|&way| Some(way) == game.heading());
        for way in ways.into_iter().filter(|&way| map.cell(here).exits.contains(way)) {
            let start = Path {
                parent: None,
                first_way: way,
                end: Pacman {
                    step: 0,
                    tile: here,
                    heading: way,
                    invincible_until: game.invincible_steps() as usize,
                },
                threats: threats.clone(),
                risk: 0.0,
                first_meal: None,
                fruit_eaten: 0,
                wastes_special_fruit: false,
                is_complete: false,
            };
            self.extend(task, &start, None, way);
        }
        while let Some((_, index)) = self.open.pop() {
            let path = self.paths[index].clone();
            if path.is_complete {
                self.best = Some(index);
                return Some(path.first_way);
            }
            let Pacman { step, tile, heading, .. } = path.end;
            let extended = &mut self.extended[step];
            if extended.len() < WIDTH && !extended.contains(&(tile, heading)) {
                extended.push((tile, heading));
                let exits = map.cell(tile).exits;
                // Turning back anywhere would fill the search with paths that go nowhere.
                let may_turn_back = path.first_meal == Some(step);
                for way in if may_turn_back { exits } else { exits.onward(Some(heading)) } {
                    self.extend(task, &path, Some(index), way);
                }
            }
        }
        None
    }

    /// Adds the path that is `path` and one more step. `parent` is the index of `path`.
    fn extend(&mut self, task: &Task, path: &Path, parent: Option<usize>, way: Direction) {
        let Task { game, map, survey, .. } = task;
        let step = path.end.step + 1;
        let tile = map.cell(path.end.tile).neighbor(way);
        let found = game.tile(map.cell(tile).position()).unwrap_or(Tile::Wall);
        let eats = game.fruit_left() <= HORIZON && found.is_fruit() && !self.visits(parent, tile);
        let fruit_eaten = path.fruit_eaten + usize::from(eats);
        let is_last_fruit = fruit_eaten == game.fruit_left();
        let is_special = found == Tile::SpecialFruit && !self.visits(parent, tile);
        let is_wanted = survey.steps_to_fruit(tile) == 0;
        let duration = game.config().invincible_duration() as usize;
        let invincible_until =
            if is_special { step + duration - 1 } else { path.end.invincible_until };
        let end = Pacman { step, tile, heading: way, invincible_until };
        let is_safe_for_long = is_special && duration >= HORIZON;

        let (threats, risk) = if is_safe_for_long {
            (Threats::default(), 0.0)
        } else if is_last_fruit {
            // The phase ends before the monsters move.
            (Threats::default(), self.forecast.risk_on_arrival(path.threats.clone(), end))
        } else {
            self.forecast.advance(map, path.threats.clone(), end)
        };
        let longer = Path {
            parent,
            first_way: path.first_way,
            end,
            threats,
            risk: path.risk + risk,
            first_meal: path.first_meal.or(is_wanted.then_some(step)),
            fruit_eaten,
            wastes_special_fruit: path.wastes_special_fruit || (is_special && !is_wanted),
            is_complete: is_safe_for_long || is_last_fruit || step == HORIZON,
        };
        // Floats that are not negative have the same order as their bits.
        let cost = longer.cost(task).to_bits();
        self.open.push((Reverse(cost), self.paths.len()));
        self.paths.push(longer);
    }

    /// Whether the path with this index has been on the tile.
    fn visits(&self, path: Option<usize>, tile: TileId) -> bool {
        self.tiles_backwards(path).any(|visited| visited == tile)
    }

    /// The tiles of the path with this index, from its end.
    pub(super) fn tiles_backwards(&self, path: Option<usize>) -> impl Iterator<Item = TileId> {
        let steps = std::iter::successors(path, |&index| self.paths[index].parent);
        steps.map(|index| self.paths[index].end.tile)
    }
}

impl Path {
    /// How bad the path is, in steps of delay.
    fn cost(&self, task: &Task) -> f32 {
        let Pacman { step, tile, .. } = self.end;
        let steps_to_meal = match self.first_meal {
            Some(step) => step as f32,
            None => step as f32 + task.survey.steps_to_fruit(tile) as f32,
        };
        let waste = if self.wastes_special_fruit { SPECIAL_FRUIT_COST } else { 0.0 };
        let steps_to_search = if self.is_complete { 0 } else { HORIZON - step };
        steps_to_meal
            + task.caution * (CAPTURE_COST * self.risk + waste)
            + PROGRESS * steps_to_search as f32
    }
}
