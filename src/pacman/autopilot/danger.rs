//! The earliest step at which each tile could be deadly, whatever the monsters choose.

use crate::maze::{Direction, Exits, Position};
use crate::pacman::{Game, Monster};

/// How many steps ahead the autopilot looks.
pub(super) const HORIZON: u32 = 40;

#[derive(Clone, Debug, Default)]
pub(super) struct Danger {
    width: usize,
    /// For each tile, the first of the coming steps, from 1, in which standing there may be fatal.
    /// `HORIZON` stands for that or later.
    deadly_from: Vec<u8>,
    /// For each tile, the headings on which the monsters being followed have reached it.
    arrived: Vec<Exits>,
    /// Where they may be, on what heading, after how many moves.
    queue: Vec<(Position, Option<Direction>, u32)>,
}

impl Danger {
    pub(super) fn survey(&mut self, game: &Game) {
        let tiles = game.maze().width() * game.maze().height();
        self.width = game.maze().width();
        self.deadly_from.clear();
        self.deadly_from.resize(tiles, HORIZON as u8);
        self.arrived.resize(tiles, Exits::default());

        // Monsters that turn dangerous in the same step are followed together.
        let harmless_for =
            |monster: &Monster| monster.harmless_steps().max(game.invincible_steps());
        for delay in game.invincible_steps()..HORIZON - 1 {
            let monsters = game.monsters().iter().filter(|monster| harmless_for(monster) == delay);
            self.queue.extend(monsters.map(|monster| (monster.position(), monster.heading(), 0)));
            self.follow(game, delay);
        }
    }

    pub(super) fn deadly_from(&self, tile: Position) -> u32 {
        self.deadly_from[tile.y * self.width + tile.x].into()
    }

    /// Spreads the queued monsters along every way that they may take, and empties the queue.
    fn follow(&mut self, game: &Game, delay: u32) {
        let maze = game.maze();
        let (mut done, mut soonest) = (0, 1);
        while let Some(&(tile, heading, moves)) = self.queue.get(done) {
            done += 1;
            while game.monster_moves_within(soonest) < moves {
                soonest += 1;
            }
            if soonest >= HORIZON {
                break;
            }
            let deadly_from = &mut self.deadly_from[tile.y * self.width + tile.x];
            *deadly_from = soonest.max(delay + 1).min((*deadly_from).into()) as u8;

            for way in maze.exits(tile).onward(heading) {
                let Some(next) = maze.neighbor(tile, way) else { continue };
                let arrived = &mut self.arrived[next.y * self.width + next.x];
                if !arrived.contains(way) {
                    *arrived = arrived.iter().chain([way]).collect();
                    self.queue.push((next, Some(way), moves + 1));
                }
            }
        }
        for (tile, ..) in self.queue.drain(..) {
            self.arrived[tile.y * self.width + tile.x] = Exits::default();
        }
    }
}
