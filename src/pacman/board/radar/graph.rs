//! One phase's maze as junctions, and the corridors between them.
//!
//! A *corridor tile* has exactly two exits. Every other floor tile is a *junction*, dead ends
//! included. A corridor tile also serves as a junction where a long corridor or a loop is cut.
//!
//! A junction's corridors are traced when a search first leaves it, so a short game on a large maze
//! pays only for the part that Pac-Man comes near.

use super::address::{Address, Approach};
use super::corridor::{Corridor, Fruit};
use super::junction::Junction;
use super::mark::Leg;
use crate::maze::{Direction, Exits, Maze};
use crate::pacman::Game;
use crate::pacman::engine::field::Field;
use crate::pacman::engine::place::Place;

/// The number of the junction that Pac-Man makes while he splits a corridor. Number 0 is not used, so
/// that an address of all zeros can stand for an unknown tile.
const PACMAN: usize = 1;
/// A generated maze has fewer junctions than its tiles divided by this.
const USUAL_TILES_PER_JUNCTION: usize = 16;
/// A maze with more 2x2 squares of floor than this has open floor. These few make a monsters' house.
const MOST_OPEN_SQUARES: u32 = 12;
/// A maze with fewer floor tiles than this for each junction has too short corridors for a graph.
const FEWEST_TILES_PER_JUNCTION: u32 = 4;
/// So many junctions are brought into the cache before a search.
const TOUCHED_JUNCTIONS: usize = 48;

#[derive(Clone, Debug, Default)]
pub(in crate::pacman) struct Graph {
    /// One for each tile, or none if the graph does not suit the maze.
    addresses: Vec<Address>,
    junctions: Vec<Junction>,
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
        size_of::<Address>() + size_of::<Junction>().div_ceil(USUAL_TILES_PER_JUNCTION);

    /// Forgets everything but what lies around Pac-Man.
    pub(super) fn reset(&mut self, field: &Field, pacman: Place) {
        self.addresses.clear();
        if !is_mostly_corridors(&field.maze) {
            return;
        }
        self.addresses.resize(field.len(), Address::UNKNOWN);
        self.junctions.clear();
        self.junctions.reserve(field.len() / USUAL_TILES_PER_JUNCTION + 8);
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
            self.junctions.push(Junction::new(field, place));
        }
        address.junction()
    }

    #[inline]
    fn corridor(&self, approach: Approach) -> Corridor {
        self.junctions[approach.junction].corridor(approach.exit)
    }

    #[inline]
    fn set_corridor(&mut self, approach: Approach, corridor: Corridor) {
        self.junctions[approach.junction].set_corridor(approach.exit, corridor);
    }

    /// Reads the addresses of Pac-Man and the monsters, to bring them into the cache.
    #[inline]
    pub(in crate::pacman) fn touch_addresses(&self, game: &Game) -> usize {
        let read = |place: Place| self.addresses.get(place.index()).map_or(0, |at| at.junction());
        let pacman = read(game.phase.state.pacman);
        game.monsters().iter().fold(pacman, |sum, monster| sum ^ read(monster.place))
    }

    /// The same for the junctions that were found at about the same time as Pac-Man's, which are
    /// mostly those around it.
    #[inline]
    pub(in crate::pacman) fn touch_junctions(&self, game: &Game) -> usize {
        let Some(own) = self.addresses.get(game.phase.state.pacman.index()) else { return 0 };
        let first = own.junction().saturating_sub(TOUCHED_JUNCTIONS / 2);
        let around = self.junctions[first..].iter().take(TOUCHED_JUNCTIONS);
        around.fold(0, |sum, junction| sum ^ junction.layers()) as usize
    }

    /// Notes that the fruit on this tile was eaten.
    pub(super) fn remove_fruit(&mut self, field: &Field, place: Place) {
        if let Some(approaches) = self.approaches(field, place) {
            for Approach { junction, exit, leg } in approaches {
                self.junctions[junction].remove_fruit(exit, leg.steps());
            }
        } else {
            let number = self.number_of(place);
            self.junctions[number].update_layers(field);
        }
    }

    /// Makes Pac-Man's tile a junction, unless it is one, so that a search can start there.
    #[inline]
    pub(super) fn split(&mut self, field: &Field, place: Place) -> Option<Split> {
        let approaches = self.approaches(field, place)?;
        let corridors = [self.corridor(approaches[0]), self.corridor(approaches[1])];
        self.junctions[PACMAN].exits = field.exits(place);
        for side in 0..2 {
            let leg = approaches[side].leg;
            let way_on = approaches[1 - side].leg.back();
            self.set_corridor(approaches[side], corridors[side].up_to(PACMAN as u32, leg));
            self.junctions[PACMAN].set_corridor(way_on, corridors[side].after(leg.steps()));
        }
        let address = self.addresses[place.index()];
        self.addresses[place.index()] = Address::of_junction(PACMAN);
        Some(Split { place, address, approaches, corridors })
    }

    #[inline]
    pub(super) fn rejoin(&mut self, split: Split) {
        self.addresses[split.place.index()] = split.address;
        self.set_corridor(split.approaches[0], split.corridors[0]);
        self.set_corridor(split.approaches[1], split.corridors[1]);
    }

    /// Some of its corridors may not be known yet.
    #[inline(always)]
    pub(super) fn junction(&self, number: usize) -> &Junction {
        &self.junctions[number]
    }

    #[inline(always)]
    pub(super) fn traced_junction(&mut self, field: &Field, number: usize) -> &Junction {
        if !self.junctions[number].untraced.is_empty() {
            self.trace_all(field, number);
        }
        &self.junctions[number]
    }

    /// The junction on a tile, or one at an end of its corridor. For a tile that has not been traced
    /// it is 0, which no search reaches.
    #[inline]
    pub(super) fn number_of(&self, place: Place) -> usize {
        self.addresses[place.index()].junction()
    }

    /// The two ways to a tile inside a traced corridor, or `None` for any other tile.
    #[inline(always)]
    pub(super) fn approaches(&self, field: &Field, place: Place) -> Option<[Approach; 2]> {
        let mut near = self.addresses[place.index()].approach()?;
        let mut corridor = self.corridor(near);
        if near.leg.steps() > corridor.leg.steps() {
            // Pac-Man has split the corridor, and the tile is on his other side.
            let exit = other_exit(self.junctions[PACMAN].exits, corridor.leg.back());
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

/// A graph only adds work where most steps lead from one junction straight to the next.
fn is_mostly_corridors(maze: &Maze) -> bool {
    let census = maze.census();
    census.open_squares <= MOST_OPEN_SQUARES
        && census.junctions * FEWEST_TILES_PER_JUNCTION <= census.floor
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
