//! The map on which every tile is a junction, whose number is its index.

use super::corridor::{Corridor, Fruit};
use super::map::{Approach, JunctionTile, Map};
use super::mark::Leg;
use super::rings;
use crate::maze::Direction;
use crate::pacman::engine::field::Field;
use crate::pacman::engine::place::Place;

/// It takes no work to make, so it is the faster map for a single radar, and for open floor.
pub(super) struct EveryTile;

impl Map for EveryTile {
    const HAS_CORRIDORS: bool = false;

    #[inline(always)]
    fn prepare(&mut self, _: &Field, _: usize) {}

    #[inline(always)]
    fn junction(&self, field: &Field, number: usize) -> JunctionTile {
        let code = field.code_at(number);
        let exits = field.exits_at(number);
        JunctionTile { exits, layers: rings::layers_of_tile(exits, code) }
    }

    #[inline(always)]
    fn corridors(&self, field: &Field, number: usize) -> impl Fn(Direction) -> Corridor {
        let neighbors = field.neighbors_of(number);
        move |exit| Corridor {
            fruit: Fruit::default(),
            end: neighbors(exit) as u32,
            leg: Leg::new(1, exit.opposite()),
        }
    }

    #[inline]
    fn number_of(&self, place: Place) -> usize {
        place.index()
    }

    #[inline]
    fn approaches(&self, _: &Field, _: Place) -> Option<[Approach; 2]> {
        None
    }
}
