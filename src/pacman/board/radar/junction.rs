//! One junction of the graph, with the corridors that leave it.

use super::corridor::{Corridor, Fruit};
use super::mark::Leg;
use super::rings::{self, Ring};
use crate::maze::{Direction, Exits};
use crate::pacman::engine::field::Field;
use crate::pacman::engine::place::Place;

/// A large batch's graphs do not fit in the cache, so a junction fills exactly one cache line. For
/// that, the corridors' parts are stored apart, each indexed by the direction of the exit.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Junction {
    fruit: [Fruit; 4],
    ends: [u16; 4],
    legs: [Leg; 4],
    pub(super) place: Place,
    layers: u16,
    pub(super) exits: Exits,
    /// The exits whose corridors are not known yet.
    pub(super) untraced: Exits,
}

const _: () = assert!(size_of::<Junction>() == 64);

impl Junction {
    #[inline]
    pub(super) fn new(field: &Field, place: Place) -> Self {
        let exits = field.exits(place);
        let mut junction = Self { place, exits, untraced: exits, ..Self::default() };
        junction.update_layers(field);
        junction
    }

    /// Call it when the fruit on its own tile has been eaten.
    #[inline]
    pub(super) fn update_layers(&mut self, field: &Field) {
        self.layers = rings::layers_of_tile(self.exits, field.code(self.place)) as u16;
    }

    /// The lowest bit of each layer that its own tile is in.
    #[inline]
    pub(super) fn layers(&self) -> Ring {
        self.layers.into()
    }

    #[inline(always)]
    pub(super) fn corridor(&self, exit: Direction) -> Corridor {
        let exit = exit as usize;
        Corridor { fruit: self.fruit[exit], end: self.ends[exit].into(), leg: self.legs[exit] }
    }

    #[inline]
    pub(super) fn set_corridor(&mut self, exit: Direction, corridor: Corridor) {
        let exit = exit as usize;
        self.fruit[exit] = corridor.fruit;
        // A maze that has a graph has far fewer junctions than its 65,536 tiles.
        self.ends[exit] = corridor.end as u16;
        self.legs[exit] = corridor.leg;
    }

    /// Sets a corridor that has just been traced.
    #[inline]
    pub(super) fn connect(&mut self, exit: Direction, corridor: Corridor) {
        self.set_corridor(exit, corridor);
        self.untraced = self.untraced.without(exit);
    }

    #[inline]
    pub(super) fn remove_fruit(&mut self, exit: Direction, steps: u32) {
        self.fruit[exit as usize].remove(steps);
    }
}
