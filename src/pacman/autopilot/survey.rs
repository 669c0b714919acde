//! How far the tiles around Pac-Man are from him, and from the fruit that he wants.

use super::HORIZON;
use super::map::{Map, TileId};
use crate::maze::Tile;
use crate::pacman::Game;

const UNKNOWN: u32 = u32::MAX;

/// It covers only the tiles that matter to a plan, so a large maze costs little more than a small
/// one. Any other tile counts as very far away.
#[derive(Clone, Default)]
pub(super) struct Survey {
    from_pacman: Search,
    from_fruit: Search,
}

impl Survey {
    pub(super) fn update(&mut self, game: &Game, map: &Map) {
        // If there are monsters, he keeps the special fruits for emergencies and for the end.
        let specials =
            map.special_fruits.iter().filter(|&&at| game.tile(at) == Some(Tile::SpecialFruit));
        let wants_specials = game.monsters().is_empty() || specials.count() == game.fruit_left();
        let is_wanted = |tile| match game.tile(map.cell(tile).position()) {
            Some(Tile::Fruit) => true,
            Some(Tile::SpecialFruit) => wants_specials,
            _ => false,
        };

        let Self { from_pacman, from_fruit } = self;
        from_pacman.clear(map);
        from_fruit.clear(map);
        from_pacman.reach(map.id(game.position()), 0);
        let mut radius = UNKNOWN;
        from_pacman.spread(map, |tile, steps| {
            if is_wanted(tile) {
                from_fruit.reach(tile, 0);
                radius = radius.min(steps + HORIZON as u32);
            }
            steps < radius
        });
        from_fruit.spread(map, |tile, _| from_pacman.steps(tile) != UNKNOWN);
    }

    pub(super) fn steps_from_pacman(&self, tile: TileId) -> u32 {
        self.from_pacman.steps(tile)
    }

    pub(super) fn steps_to_fruit(&self, tile: TileId) -> u32 {
        self.from_fruit.steps(tile)
    }
}

/// A breadth-first search.
#[derive(Clone, Default)]
struct Search {
    steps: Vec<u32>,
    /// Every tile reached, nearest first.
    queue: Vec<TileId>,
}

impl Search {
    fn clear(&mut self, map: &Map) {
        self.queue.drain(..).for_each(|tile| self.steps[usize::from(tile)] = UNKNOWN);
        self.steps.resize(map.tile_count(), UNKNOWN);
    }

    fn steps(&self, tile: TileId) -> u32 {
        self.steps[usize::from(tile)]
    }

    fn reach(&mut self, tile: TileId, steps: u32) {
        if self.steps(tile) == UNKNOWN {
            self.steps[usize::from(tile)] = steps;
            self.queue.push(tile);
        }
    }

    /// Shows each tile and its distance to `visit`, which says whether to go on from that tile.
    fn spread(&mut self, map: &Map, mut visit: impl FnMut(TileId, u32) -> bool) {
        let mut done = 0;
        while let Some(&tile) = self.queue.get(done) {
            done += 1;
            let steps = self.steps(tile);
            if visit(tile, steps) {
                map.cell(tile).neighbors.into_iter().for_each(|next| self.reach(next, steps + 1));
            }
        }
    }
}
