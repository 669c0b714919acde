//! The search that goes tile by tile, breadth first. It needs no graph, so it is the faster one for a
//! single radar, and for open floor.

use std::ops::Range;

use super::mark::{Mark, Origin};
use super::rings::{self, NearestFruit, REACH, Ring};
use crate::pacman::engine::field::Field;
use crate::pacman::engine::place::Place;

/// The next search can use its memory again, in any game.
#[derive(Clone, Debug, Default)]
pub(super) struct TileSearch {
    /// One for each tile.
    marks: Vec<Mark>,
    /// The tiles that have been reached, nearest first.
    queue: Vec<Place>,
    origin: Origin,
}

impl TileSearch {
    /// Fills in the layers of tiles.
    pub(super) fn run(
        &mut self,
        field: &Field,
        pacman: Place,
        rings: &mut [Ring; REACH],
    ) -> NearestFruit {
        if self.marks.len() != field.len() || !self.origin.try_lower(field.len()) {
            self.marks.clear();
            self.marks.resize(field.len(), Mark::UNREACHED);
            self.queue.resize(field.len(), pacman);
            self.origin = Origin::first(field.len());
        }
        let own = self.origin.mark();
        self.marks[pacman.index()] = own;
        let mut count = 0;
        for exit in field.exits(pacman) {
            let mark = own.starting(exit).after_step().arriving(exit);
            count =
                reach(&mut self.marks, &mut self.queue, count, field.follow(pacman, exit), mark);
        }

        let mut nearest = NearestFruit::default();
        let mut visited = 0;
        let mut distance = 0;
        while visited < count {
            distance += 1;
            // What lies beyond the last ring matters only if no fruit is nearer.
            let goes_on = distance < REACH as u32 || nearest.distance == 0;
            let tiles = visited..count;
            visited = count;
            let ring;
            (ring, count) = visit(field, &mut self.marks, &mut self.queue, tiles, goes_on);
            if let Some(shown) = rings.get_mut(distance as usize - 1) {
                *shown = ring;
            }
            if nearest.distance == 0 && rings::has_fruit(ring) {
                nearest = NearestFruit { distance, ways: rings::ways_to_fruit(ring) };
            }
        }
        nearest
    }

    pub(super) fn origin(&self) -> Origin {
        self.origin
    }

    /// Beyond the last ring, a mark only shows that the tile is that far.
    pub(super) fn mark_of(&self, place: Place) -> Mark {
        self.marks[place.index()]
    }
}

/// Gives the ring that the queue's last `tiles` make, and the queue's length once their neighbors have
/// joined it. It is not inlined, so that its loop has the registers to itself.
#[inline(never)]
fn visit(
    field: &Field,
    marks: &mut [Mark],
    queue: &mut [Place],
    tiles: Range<usize>,
    goes_on: bool,
) -> (Ring, usize) {
    let mut ring = 0;
    let mut count = tiles.end;
    for index in tiles {
        let place = queue[index];
        let mark = marks[place.index()];
        let inner = field.inner_exits(place);
        let code = field.code(place);
        let is_on_border = inner.is_empty();
        let exits = if is_on_border { field.exits(place) } else { inner };
        ring |= mark.first_ways() * rings::layers_of_tile(exits, code);
        if goes_on {
            let beyond = mark.after_step();
            for exit in mark.onward(exits) {
                let next = if is_on_border {
                    field.follow(place, exit)
                } else {
                    field.stride(place, exit)
                };
                count = reach(marks, queue, count, next, beyond.arriving(exit));
            }
        }
    }
    (ring, count)
}

/// Notes some paths to a tile, and gives the queue's new length.
#[inline(always)]
fn reach(
    marks: &mut [Mark],
    queue: &mut [Place],
    count: usize,
    place: Place,
    paths: Mark,
) -> usize {
    if marks[place.index()].merge(paths) {
        queue[count] = place;
        return count + 1;
    }
    count
}
