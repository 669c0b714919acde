//! One phase's maze as junctions, and the corridors between them.
//!
//! A *corridor tile* has exactly two exits. Every other floor tile is a *junction*, dead ends
//! included. A corridor tile also serves as a junction where a long corridor or a loop is cut.
//!
//! A junction's corridors are traced when a search first leaves it, so a short game on a large maze
//! pays only for the part that Pac-Man comes near.

use super::address::Address;
use super::corridor::{Corridor, Fruit};
use super::every_tile::EveryTile;
use super::map::{Approach, JunctionTile, Map};
use super::mark::Leg;
use crate::maze::{Direction, Exits};
use crate::pacman::engine::field::Field;
use crate::pacman::engine::place::Place;

/// The number of the junction that Pac-Man makes while he splits a corridor. Number 0 is not used, so
/// that an address of all zeros can stand for an unknown tile.
const PACMAN: usize = 1;
/// A generated maze has fewer junctions than its tiles divided by this.
const TILES_PER_JUNCTION: usize = 16;
/// On open floor every tile is a junction, and a graph only adds work. A maze with more 2x2 squares
/// of floor than this gets none. These few are enough for a monsters' house.
const MOST_OPEN_SQUARES: u32 = 12;

#[derive(Clone, Debug, Default)]
pub(in crate::pacman) struct Graph {
    /// One for each tile, or none if the graph does not suit the maze.
    addresses: Vec<Address>,
    junctions: Vec<Junction>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Junction {
    place: Place,
    tile: JunctionTile,
    /// The exits whose corridors are not known yet.
    untraced: Exits,
    /// Indexed by the direction of the exit.
    corridors: [Corridor; 4],
}

/// What [`Graph::rejoin`] needs to undo a [`Graph::split`].
pub(super) struct Split {
    place: Place,
    address: Address,
    approaches: [Approach; 2],
    /// The whole corridor, as it is seen from each end.
    corridors: [Corridor; 2],
}

impl Graph {
    /// The bytes that the graph of a generated maze takes for each tile, at most.
    pub(in crate::pacman) const BYTES_PER_TILE: usize =
        size_of::<Address>() + size_of::<Junction>().div_ceil(TILES_PER_JUNCTION);

    /// Forgets everything but what lies around Pac-Man.
    pub(super) fn reset(&mut self, field: &Field, pacman: Place) {
        self.addresses.clear();
        if field.maze.open_squares() > MOST_OPEN_SQUARES {
            return;
        }
        self.addresses.resize(field.len(), Address::UNKNOWN);
        self.junctions.clear();
        self.junctions.reserve(field.len() / TILES_PER_JUNCTION + 8);
        self.junctions.resize(PACMAN + 1, Junction::default());
        let first = self.find_or_add_junction(field, first_junction(field, pacman));
        self.trace_all(field, first);
    }

    #[inline]
    pub(super) fn suits_the_maze(&self) -> bool {
        !self.addresses.is_empty()
    }

    #[cold]
    fn trace_all(&mut self, field: &Field, junction: usize) {
        while let Some(exit) = self.junctions[junction].untraced.iter().next() {
            self.trace(field, junction, exit);
        }
    }

    /// Stores the corridor that leaves a junction by this exit, as it is seen from each of its ends.
    #[inline]
    fn trace(&mut self, field: &Field, junction: usize, exit: Direction) {
        let mut fruit_going = Fruit::default();
        let mut fruit_returning = Fruit::default();
        let mut way = exit;
        let mut end = field.follow(self.junctions[junction].place, way);
        let mut steps = 1;
        while steps < Corridor::MAX_STEPS && self.addresses[end.index()] == Address::UNKNOWN {
            let Some(next_way) = way_on(field.exits(end), way) else { break };
            let leg = Leg::new(steps, way.opposite());
            self.addresses[end.index()] = Address::in_corridor(Approach { junction, exit, leg });
            let fruit = Fruit::of_code(field.code(end));
            fruit_going.add(fruit.farther(steps - 1));
            fruit_returning = fruit_returning.farther(1);
            fruit_returning.add(fruit);
            way = next_way;
            end = field.follow(end, way);
            steps += 1;
        }

        let far_junction = self.find_or_add_junction(field, end);
        let back = way.opposite();
        let going =
            Corridor { fruit: fruit_going, end: far_junction as u32, leg: Leg::new(steps, back) };
        let returning =
            Corridor { fruit: fruit_returning, end: junction as u32, leg: Leg::new(steps, exit) };
        self.junctions[junction].connect(exit, going);
        self.junctions[far_junction].connect(back, returning);
    }

    #[inline]
    fn find_or_add_junction(&mut self, field: &Field, place: Place) -> usize {
        let address = &mut self.addresses[place.index()];
        if *address == Address::UNKNOWN {
            *address = Address::of_junction(self.junctions.len());
            let tile = tile_on(field, place);
            self.junctions.push(Junction {
                place,
                tile,
                untraced: tile.exits,
                ..Junction::default()
            });
        }
        address.junction()
    }

    #[inline]
    fn corridor(&self, approach: Approach) -> &Corridor {
        &self.junctions[approach.junction].corridors[approach.exit as usize]
    }

    #[inline]
    fn corridor_mut(&mut self, approach: Approach) -> &mut Corridor {
        &mut self.junctions[approach.junction].corridors[approach.exit as usize]
    }

    /// Notes that the fruit on this tile was eaten.
    pub(super) fn remove_fruit(&mut self, field: &Field, place: Place) {
        if let Some(approaches) = self.approaches(field, place) {
            for approach in approaches {
                self.corridor_mut(approach).fruit.remove(approach.leg.steps());
            }
        } else {
            let number = self.number_of(place);
            self.junctions[number].tile = tile_on(field, place);
        }
    }

    /// Makes Pac-Man's tile a junction, unless it is one, so that a search can start there.
    #[inline]
    pub(super) fn split(&mut self, field: &Field, place: Place) -> Option<Split> {
        let approaches = self.approaches(field, place)?;
        let corridors = [*self.corridor(approaches[0]), *self.corridor(approaches[1])];
        self.junctions[PACMAN].tile.exits = field.exits(place);
        for side in 0..2 {
            let leg = approaches[side].leg;
            let way_on = approaches[1 - side].leg.back();
            *self.corridor_mut(approaches[side]) = corridors[side].up_to(PACMAN as u32, leg);
            self.junctions[PACMAN].corridors[way_on as usize] = corridors[side].after(leg.steps());
        }
        let address = self.addresses[place.index()];
        self.addresses[place.index()] = Address::of_junction(PACMAN);
        Some(Split { place, address, approaches, corridors })
    }

    #[inline]
    pub(super) fn rejoin(&mut self, split: Split) {
        self.addresses[split.place.index()] = split.address;
        *self.corridor_mut(split.approaches[0]) = split.corridors[0];
        *self.corridor_mut(split.approaches[1]) = split.corridors[1];
    }
}

impl Map for Graph {
    const HAS_CORRIDORS: bool = true;

    #[inline(always)]
    fn prepare(&mut self, field: &Field, number: usize) {
        if !self.junctions[number].untraced.is_empty() {
            self.trace_all(field, number);
        }
    }

    #[inline(always)]
    fn junction(&self, _: &Field, number: usize) -> JunctionTile {
        self.junctions[number].tile
    }

    #[inline(always)]
    fn corridors(&self, _: &Field, number: usize) -> impl Fn(Direction) -> Corridor {
        let corridors = &self.junctions[number].corridors;
        move |exit| corridors[exit as usize]
    }

    /// For a tile that has not been traced it is 0, which no search reaches.
    #[inline]
    fn number_of(&self, place: Place) -> usize {
        self.addresses[place.index()].junction()
    }

    #[inline(always)]
    fn approaches(&self, field: &Field, place: Place) -> Option<[Approach; 2]> {
        let mut near = self.addresses[place.index()].approach()?;
        let mut corridor = self.corridor(near);
        if near.leg.steps() > corridor.leg.steps() {
            // Pac-Man has split the corridor, and the tile is on his other side.
            let exit = other_exit(self.junctions[PACMAN].tile.exits, corridor.leg.back());
            let leg = near.leg.shortened_by(corridor.leg.steps());
            near = Approach { junction: PACMAN, exit, leg };
            corridor = self.corridor(near);
        }
        let steps = corridor.leg.steps() - near.leg.steps();
        let far = Approach {
            junction: corridor.end as usize,
            exit: corridor.leg.back(),
            leg: Leg::new(steps, other_exit(field.exits(place), near.leg.back())),
        };
        Some([near, far])
    }
}

impl Junction {
    #[inline]
    fn connect(&mut self, exit: Direction, corridor: Corridor) {
        self.corridors[exit as usize] = corridor;
        self.untraced = self.untraced.without(exit);
    }
}

#[inline]
fn tile_on(field: &Field, place: Place) -> JunctionTile {
    EveryTile.junction(field, place.index())
}

/// Pac-Man's tile, or a junction at one end of his corridor. A long corridor or a loop may have none
/// nearby, and is then cut where the walk stops.
fn first_junction(field: &Field, pacman: Place) -> Place {
    let mut place = pacman;
    let Some(first_exit) = field.exits(pacman).iter().next() else { return pacman };
    let mut way = first_exit.opposite();
    for _ in 1..Corridor::MAX_STEPS {
        let Some(next_way) = way_on(field.exits(place), way) else { break };
        way = next_way;
        place = field.follow(place, way);
    }
    place
}

/// The way out of a corridor tile that was entered in this direction, or `None` at a junction.
#[inline]
fn way_on(exits: Exits, heading: Direction) -> Option<Direction> {
    let others = exits.without(heading.opposite());
    others.forced(None)
}

/// The exit of a corridor tile that is not `known`.
#[inline]
fn other_exit(exits: Exits, known: Direction) -> Direction {
    Direction::from_number(exits.without(known).index().trailing_zeros())
}
