//! The distances from one tile, kept after the field's cells.
//!
//! A step must not allocate, so every game needs room for these. In an allocation of their own they
//! would add half to the cost of a clone. `Maze::distances_from` is the plain form of this search.
//!
//! ```text
//! bytes   0 .. n    n .. 3n                  3n .. 5n
//!         cells     a distance for each      the search's queue, while it runs
//! ```

use super::Field;
use crate::maze::{Maze, Spot};
use crate::pacman::engine::place::Place;

const UNREACHED: u16 = u16::MAX;

/// The most bytes that a field of this maze ever holds.
#[inline]
pub(super) fn room_for(maze: &Maze) -> usize {
    super::cells::room_for(maze) + 4 * maze.width() * maze.height()
}

impl Field {
    /// Measures the distance from `origin` to every tile.
    pub(crate) fn lay_trail(&mut self, origin: Place) {
        self.cells.truncate(self.tiles);
        self.cells.resize(3 * self.tiles, u8::MAX);
        self.reach(origin, 0);
        let mut done = 3 * self.tiles;
        while let Some(&[low, high]) = self.cells.get(done..done + 2) {
            let from = self.place(Spot(u16::from_le_bytes([low, high])));
            let steps = self.steps_to(from).map_or(0, |steps| steps + 1);
            self.exits(from).iter().for_each(|way| self.reach(self.follow(from, way), steps));
            done += 2;
        }
        self.cells.truncate(3 * self.tiles);
    }

    #[inline]
    fn reach(&mut self, place: Place, steps: u16) {
        if self.steps_to(place).is_none() {
            self.cells[self.tiles + 2 * place.index()..][..2].copy_from_slice(&steps.to_le_bytes());
            self.cells.extend(place.spot().0.to_le_bytes());
        }
    }

    pub(crate) fn has_trail(&self) -> bool {
        self.cells.len() > self.tiles
    }

    /// The steps from the trail's origin, or `None` if there is no trail or it does not lead there.
    #[inline]
    pub(crate) fn steps_to(&self, place: Place) -> Option<u16> {
        let bytes = self.cells.get(self.tiles + 2 * place.index()..)?.first_chunk()?;
        Some(u16::from_le_bytes(*bytes)).filter(|&steps| steps != UNREACHED)
    }

    /// A clone has no trail, since most have no use for one. This gives it its original's.
    #[cold]
    pub(crate) fn copy_trail(&mut self, original: &Self) {
        self.cells.extend_from_slice(&original.cells[original.tiles..]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trail_agrees_with_the_mazes_own_search() {
        let generated =
            [(15, 15), (40, 40), (256, 256)].map(|(w, h)| Maze::generate(w, h, 1).unwrap());
        for maze in generated.into_iter().chain(["P.%G% .".parse().unwrap()]) {
            let mut field = Field::new(maze.clone());
            let plain = maze.distances_from(maze.start());
            let room = field.cells.capacity();
            field.lay_trail(field.start());
            for at in maze.positions() {
                let steps = field.steps_to(field.place(maze.spot(at).unwrap()));
                assert_eq!(steps.map(usize::from), plain.to(at), "{at} in\n{maze}");
            }
            assert!(field == Field::new(maze) && field.cells.capacity() == room);
        }
    }
}
