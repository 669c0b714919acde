//! Where the fruit that is left lies. Searches ask this at every node, so it is tuned.

use super::Game;
use crate::maze::Position;
use crate::pacman::TileCode;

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
        let (field, width) = (&self.phase.field, self.maze().width());
        // Every tile is written, and only a fruit is kept, so that the loop has no branch to guess.
        let (mut found, mut count) = (vec![Position::default(); self.fruit_left() + 1], 0);
        let mut row = vec![0; width];
        for y in 0..self.maze().height() {
            field.write_codes(y * width, &mut row);
            for (x, &code) in row.iter().enumerate() {
                found[count] = Position::new(x, y);
                count += usize::from(code >= TileCode::Fruit as u8);
            }
        }
        found.truncate(count);
        found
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
        let (field, start) = (&self.phase.field, self.phase.state.pacman);
        let (mut queue, mut is_reached) =
            (Vec::with_capacity(field.len()), vec![false; field.len()]);
        queue.push(start);
        is_reached[start.index()] = true;
        let mut done = 0;
        loop {
            let place = *queue.get(done)?;
            if field.tile(place).is_fruit() {
                return Some(place.position());
            }
            done += 1;
            for next in field.exits(place).iter().map(|way| field.follow(place, way)) {
                if !std::mem::replace(&mut is_reached[next.index()], true) {
                    queue.push(next);
                }
            }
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
            let (mut game, mut autopilot) = (Game::new(config, 3), Autopilot::new());
            while game.phase() < 3 {
                let has_fruit = |&at: &_| game.tile(at).is_some_and(Tile::is_fruit);
                let distances = game.maze().distances_from(game.position());
                assert_eq!(game.nearest_fruit(), distances.iter().map(|it| it.0).find(has_fruit));
                assert_eq!(game.fruit(), Vec::from_iter(game.maze().positions().filter(has_fruit)));
                game.step(autopilot.choose(&game));
            }
        }
    }
}
