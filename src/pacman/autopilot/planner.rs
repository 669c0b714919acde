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
    /// The step in which he eats the first fruit that he is aiming at.
    first_meal: Option<usize>,
    fruit_eaten: usize,
    /// Whether nothing more can happen to him within the horizon.
    is_complete: bool,
}

#[derive(Clone, Default)]
pub(super) struct Planner {
    forecast: Forecast,
    paths: Vec<Path>,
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

        let (threats, here) = (self.forecast.start(game, map, survey), map.id(game.position()));
        let mut ways: Vec<_> = map.cell(here).exits.iter().collect();
        ways.sort_by_key(|&way| Some(way) == game.heading());
        for way in ways {
            let start = Path {
                parent: None,
                first_way: way,
                end: Pacman { step: 0, tile: here, heading: way },
                threats: threats.clone(),
                risk: 0.0,
                first_meal: None,
                fruit_eaten: 0,
                is_complete: false,
            };
            self.extend(task, &start, None, way);
        }
        while let Some((_, index)) = self.open.pop() {
            let path = self.paths[index].clone();
            if path.is_complete {
                return Some(path.first_way);
            }
            let Pacman { step, tile, heading } = path.end;
            let extended = &mut self.extended[step];
            if extended.len() < WIDTH && !extended.contains(&(tile, heading)) {
                extended.push((tile, heading));
                let exits = map.cell(tile).exits;
                let may_turn_back = path.first_meal == Some(step);
                for way in if may_turn_back { exits } else { exits.onward(Some(heading)) } {
                    self.extend(task, &path, Some(index), way);
                }
            }
        }
        None
    }

    /// Adds the path that is `path` and one more step.
    fn extend(&mut self, task: &Task, path: &Path, parent: Option<usize>, way: Direction) {
        let Task { game, map, survey, caution } = *task;
        let (step, tile) = (path.end.step + 1, map.cell(path.end.tile).neighbor(way));
        let end = Pacman { step, tile, heading: way };
        let found = game.tile(map.cell(tile).position()).unwrap_or(Tile::Wall);
        let can_finish = game.fruit_left() <= HORIZON;
        let eats = can_finish && found.is_fruit() && !self.visits(parent, tile);
        let fruit_eaten = path.fruit_eaten + usize::from(eats);
        let is_last_fruit = fruit_eaten == game.fruit_left();
        let is_special = found == Tile::SpecialFruit;

        let (threats, risk) = if is_special {
            (0..0, 0.0)
        } else if is_last_fruit {
            (0..0, self.forecast.risk_on_arrival(path.threats.clone(), end))
        } else {
            self.forecast.advance(map, path.threats.clone(), end)
        };
        let risk = path.risk + risk;
        let to_fruit = survey.steps_to_fruit(tile);
        let first_meal = path.first_meal.or((to_fruit == 0).then_some(step));
        let is_complete = is_special || is_last_fruit || step == HORIZON;

        let waste = if is_special && to_fruit > 0 { SPECIAL_FRUIT_COST } else { 0.0 };
        let steps_to_search = if is_complete { 0 } else { HORIZON - step };
        let cost = first_meal.map_or(step as f32 + to_fruit as f32, |step| step as f32)
            + caution * (CAPTURE_COST * risk + waste)
            + PROGRESS * steps_to_search as f32;
        // Floats that are not negative have the same order as their bits.
        self.open.push((Reverse(cost.to_bits()), self.paths.len()));
        self.paths.push(Path {
            parent,
            first_way: path.first_way,
            end,
            threats,
            risk,
            first_meal,
            fruit_eaten,
            is_complete,
        });
    }

    fn visits(&self, path: Option<usize>, tile: TileId) -> bool {
        let mut steps = std::iter::successors(path, |&index| self.paths[index].parent);
        steps.any(|index| self.paths[index].end.tile == tile)
    }
}
