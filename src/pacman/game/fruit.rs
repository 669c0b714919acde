//! Where the fruit that is left lies.

use super::Game;
use crate::maze::{Position, Spot};
use crate::pacman::engine::place::Place;

impl Game {
    /// The tiles that still have a fruit of either kind, in reading order.
    ///
    /// ```
    /// use fliperama::maze::{Direction, Position};
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let mut game = Game::new(Config::default().with_maze("%P.. o%".parse()?), 0);
    /// game.step(Some(Direction::Right));
    /// assert_eq!(game.fruit(), [Position::new(3, 0), Position::new(5, 0)]);
    /// # Ok::<(), fliperama::maze::Fault>(())
    /// ```
    pub fn fruit(&self) -> Vec<Position> {
        let field = &self.phase.field;
        self.maze().fruit_where(|Position { x, y }| field.has_fruit(Spot::new(x, y)))
    }

    /// The fruit with the shortest path from Pac-Man, or `None` if no fruit is left. It searches only
    /// as far as that fruit. Of several that are as near, it is the first that
    /// [`Distances::iter`](crate::maze::Distances::iter) gives.
    ///
    /// ```
    /// use fliperama::maze::Position;
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let game = Game::new(Config::default().with_maze("P%.  o".parse()?), 0);
    /// assert_eq!(game.nearest_fruit(), Some(Position::new(5, 0))); // through the tunnel
    /// # Ok::<(), fliperama::maze::Fault>(())
    /// ```
    pub fn nearest_fruit(&self) -> Option<Position> {
        // The field finds a tile's neighbors about twice as fast as the maze's own search does.
        let field = &self.phase.field;
        let mut reached = vec![0_u64; field.len().div_ceil(64)];
        let mut queue = Vec::with_capacity(256);
        let mut reach = |queue: &mut Vec<Place>, place: Place| {
            let word = &mut reached[place.index() / 64];
            let bit = 1 << (place.index() % 64);
            if *word & bit == 0 {
                *word |= bit;
                queue.push(place);
            }
        };
        reach(&mut queue, self.phase.state.pacman);
        let mut visited = 0;
        loop {
            let place = *queue.get(visited)?;
            if field.tile(place).is_fruit() {
                return Some(place.position());
            }
            for way in field.exits(place) {
                reach(&mut queue, field.follow(place, way));
            }
            visited += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::maze::Tile;
    use crate::pacman::{Autopilot, Config, Game};

    #[test]
    fn both_agree_with_a_plain_search() {
        let open = Config::default().with_maze("..o..\n..P..\n. .%.".parse().unwrap());
        let generated = Config::default().with_size(19, 15).unwrap().with_monsters(0).unwrap();
        for config in [open, generated] {
            let mut game = Game::new(config, 3);
            let mut autopilot = Autopilot::new();
            while game.phase() < 3 {
                let has_fruit = |&at: &_| game.tile(at).is_some_and(Tile::is_fruit);
                let distances = game.maze().distances_from(game.position());
                assert_eq!(
                    game.nearest_fruit(),
                    distances.iter().map(|(at, _)| at).find(has_fruit)
                );
                assert_eq!(game.fruit(), Vec::from_iter(game.maze().positions().filter(has_fruit)));
                game.step(autopilot.choose(&game));
            }
        }
    }
}
