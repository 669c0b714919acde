//! The search that goes from junction to junction of a graph, nearest first.
//!
//! This is Dijkstra's search. Once it has the distances of a corridor's two ends, it adds all the
//! corridor's fruit to the rings at once, without visiting its tiles.

use super::corridor::{Corridor, Fruit};
use super::graph::Graph;
use super::mark::{Mark, Origin};
use super::queue::{Queue, QueueMemory};
use super::rings::{self, FruitRings, NearestFruit, REACH, Ring};
use crate::maze::Direction;
use crate::pacman::engine::field::Field;
use crate::pacman::engine::place::Place;

const LAST_RING: u32 = REACH as u32;

pub(super) struct JunctionSearch<'a> {
    field: &'a Field,
    graph: &'a mut Graph,
    queue: Queue<'a>,
    /// The number of Pac-Man's junction.
    pacman: usize,
}

impl<'a> JunctionSearch<'a> {
    /// Pac-Man's tile must be a junction of the graph.
    #[inline]
    pub(super) fn new(
        field: &'a Field,
        graph: &'a mut Graph,
        memory: &'a mut QueueMemory,
        pacman: Place,
    ) -> Self {
        let pacman = graph.number_of(pacman);
        let queue = Queue::new(memory, field.len(), pacman);
        Self { field, graph, queue, pacman }
    }

    /// Fills in the layers of tiles.
    #[inline]
    pub(super) fn run(&mut self, rings: &mut [Ring; REACH]) -> NearestFruit {
        let own = self.origin().mark();
        let junction = self.graph.traced_junction(self.field, self.pacman);
        for exit in junction.exits {
            let corridor = junction.corridor(exit);
            self.queue.offer(corridor.end, own.starting(exit).after(corridor.leg));
        }
        visit_inner_rings(self.field, self.graph, &mut self.queue, rings);
        self.fruit_in_corridors().add_to(rings);
        // What lies beyond the last ring matters only if no fruit is nearer.
        let goes_on = !rings.iter().copied().any(rings::has_fruit);
        rings[REACH - 1] |= visit(self.field, self.graph, &mut self.queue, LAST_RING, goes_on);

        let Some(index) = rings.iter().copied().position(rings::has_fruit) else {
            return self.find_far_fruit();
        };
        NearestFruit { distance: index as u32 + 1, ways: rings::ways_to_fruit(rings[index]) }
    }

    /// Every junction that is nearer than the last ring must have been visited, and no other.
    #[inline(never)]
    fn fruit_in_corridors(&self) -> FruitRings {
        let mut found = FruitRings::default();
        let junction = self.graph.junction(self.pacman);
        for exit in junction.exits {
            let fruit = self.owned_fruit(junction.corridor(exit), self.origin().mark());
            found.add(fruit, exit.bit().into());
        }
        let mut cursor = self.queue.visited();
        while let Some((number, mark)) = self.queue.next(&mut cursor) {
            let junction = self.graph.junction(number);
            let mut fruit = Fruit::default();
            // A wall has no fruit, and the way back owns none. Taking all four leaves no branch to guess.
            for exit in Direction::ALL {
                fruit.add(self.owned_fruit(junction.corridor(exit), mark));
            }
            found.add(fruit.farther(self.origin().distance_of(mark)), mark.first_ways());
        }
        found
    }

    /// The fruit whose shortest paths enter the corridor at its start. Of a corridor of `n` steps
    /// between ends at the distances `a` and `b`, the first end owns `(b + n - a) / 2` tiles. A tile
    /// that is as near by both ends belongs to both.
    #[inline(always)]
    fn owned_fruit(&self, corridor: Corridor, start: Mark) -> Fruit {
        let end = self.queue.mark(corridor.end as usize);
        corridor.fruit.first((end.level() + corridor.leg.steps() - start.level()) / 2)
    }

    /// Goes on past the last ring, until no junction is left that is as near as the nearest fruit.
    #[inline(never)]
    fn find_far_fruit(&mut self) -> NearestFruit {
        let origin = self.origin();
        let mut nearest = Mark::UNREACHED;
        let junction = self.graph.junction(self.pacman);
        for exit in junction.exits {
            note_first_fruit(&mut nearest, junction.corridor(exit), origin.mark().starting(exit));
        }
        let mut distance = LAST_RING;
        loop {
            let mut cursor = self.queue.visited();
            while let Some((number, mark)) = self.queue.next(&mut cursor) {
                let junction = self.graph.junction(number);
                if rings::has_fruit(junction.layers()) {
                    nearest.merge(mark);
                }
                for exit in Direction::ALL {
                    note_first_fruit(&mut nearest, junction.corridor(exit), mark);
                }
            }
            self.queue.forget_visited();
            match self.queue.distance_after(distance) {
                Some(next) if next <= origin.distance_of(nearest) => distance = next,
                _ => break,
            }
            visit(self.field, self.graph, &mut self.queue, distance, true);
        }
        match nearest.first_ways() {
            0 => NearestFruit::default(),
            ways => NearestFruit { distance: origin.distance_of(nearest), ways },
        }
    }

    #[inline]
    pub(super) fn origin(&self) -> Origin {
        self.queue.origin()
    }

    /// The mark of any floor tile. Beyond the last ring, it only shows that the tile is that far.
    #[inline]
    pub(super) fn mark_of(&self, place: Place) -> Mark {
        let Some(approaches) = self.graph.approaches(self.field, place) else {
            return self.queue.mark(self.graph.number_of(place));
        };
        let mut mark = Mark::UNREACHED;
        for approach in approaches {
            let mut start = self.queue.mark(approach.junction);
            if approach.junction == self.pacman {
                start = start.starting(approach.exit);
            }
            mark.merge(start.after(approach.leg));
        }
        mark
    }
}

/// This is the hottest loop. It is not inlined and is no method, because the compiler then knows that
/// its arguments do not overlap, and gives it all the registers.
#[inline(never)]
fn visit_inner_rings(
    field: &Field,
    graph: &mut Graph,
    queue: &mut Queue,
    rings: &mut [Ring; REACH],
) {
    for distance in 1..LAST_RING {
        rings[distance as usize - 1] = visit(field, graph, queue, distance, true);
    }
}

/// Gives the ring that the junctions at this distance make. If the search `goes_on`, the junctions
/// beyond them join the queue.
#[inline(always)]
fn visit(
    field: &Field,
    graph: &mut Graph,
    queue: &mut Queue,
    distance: u32,
    goes_on: bool,
) -> Ring {
    let mut ring = 0;
    while let Some((number, mark)) = queue.pop(distance) {
        ring |= mark.first_ways() * graph.junction(number).layers();
        if goes_on {
            let junction = graph.traced_junction(field, number);
            for exit in mark.onward(junction.exits) {
                let corridor = junction.corridor(exit);
                queue.offer(corridor.end, mark.after(corridor.leg));
            }
        }
    }
    ring
}

/// It need not ask which end owns the fruit, since only the shortest of all the paths is kept.
#[inline]
fn note_first_fruit(nearest: &mut Mark, corridor: Corridor, start: Mark) {
    if !corridor.fruit.is_empty() {
        nearest.merge(start.after(corridor.leg_to_first_fruit()));
    }
}
