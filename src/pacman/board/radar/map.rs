//! What a search needs to know about a maze.

use super::corridor::Corridor;
use super::mark::Leg;
use super::rings::Ring;
use crate::maze::{Direction, Exits};
use crate::pacman::engine::field::Field;
use crate::pacman::engine::place::Place;

/// A maze as numbered junctions, and the corridors between them. The numbers are less than the
/// number of tiles plus two.
pub(super) trait Map {
    /// Whether any tile can lie between two junctions.
    const HAS_CORRIDORS: bool;

    /// Call it before asking for a junction's corridors.
    fn prepare(&mut self, field: &Field, number: usize);

    fn junction(&self, field: &Field, number: usize) -> JunctionTile;

    /// Gives the corridor behind each exit of a junction.
    fn corridors(&self, field: &Field, number: usize) -> impl Fn(Direction) -> Corridor;

    /// The number of the junction on a tile that is not inside a corridor.
    fn number_of(&self, place: Place) -> usize;

    /// The two ways to a tile inside a corridor that a search has entered, or `None` for any other.
    fn approaches(&self, field: &Field, place: Place) -> Option<[Approach; 2]>;
}

/// A junction's own tile.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct JunctionTile {
    pub(super) exits: Exits,
    /// The lowest bit of each layer that the tile is in.
    pub(super) layers: Ring,
}

/// How a tile inside a corridor is reached from one of the corridor's ends.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub(super) junction: usize,
    pub(super) exit: Direction,
    pub(super) leg: Leg,
}
