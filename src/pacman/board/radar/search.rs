//! The search from Pac-Man, which goes from junction to junction, nearest first.
//!
//! This is Dijkstra's search. Once it has the distances of a corridor's two ends, it adds all the
//! corridor's fruit to the rings at once, without visiting its tiles.

use super::corridor::{Corridor, Fruit};
use super::map::Map;
use super::mark::Mark;
use super::queue::{Queue, SearchMemory};
use super::rings::{self, FruitRings, REACH, Ring};
use crate::pacman::Monster;
use crate::pacman::engine::field::Field;
use crate::pacman::engine::place::Place;

const LAST_RING: u32 = REACH as u32;

/// The distance of the nearest fruit, and the directions in which its shortest paths start.
#[derive(Clone, Copy, Default)]
pub(super) struct NearestFruit {
    pub(super) distance: u32,
    pub(super) ways: u32,
}

pub(super) struct Search<'a, M> {
    field: &'a Field,
    map: &'a mut M,
    queue: Queue<'a>,
    /// The number of Pac-Man's junction.
    pacman: usize,
}

impl<'a, M: Map> Search<'a, M> {
    /// Pac-Man's tile must be a junction of the map.
    #[inline]
    pub(super) fn new(
        field: &'a Field,
        map: &'a mut M,
        memory: &'a mut SearchMemory,
        pacman: Place,
    ) -> Self {
        let pacman = map.number_of(pacman);
        let queue = Queue::new(memory, field.len() + 2, pacman);
        Self { field, map, queue, pacman }
    }

    /// Fills in the layers of tiles.
    #[inline]
    pub(super) fn run(&mut self, rings: &mut [Ring; REACH]) -> NearestFruit {
        self.leave_pacman();
        visit_inner_rings(self.field, self.map, &mut self.queue, rings);
        if M::HAS_CORRIDORS {
            self.fruit_in_corridors().add_to(rings);
        }
        // What lies beyond the last ring matters only if no fruit is nearer.
        let goes_on = !rings.iter().copied().any(rings::has_fruit);
        rings[REACH - 1] |= visit(self.field, self.map, &mut self.queue, LAST_RING, goes_on);

        let Some(index) = rings.iter().copied().position(rings::has_fruit) else {
            return self.find_far_fruit();
        };
        NearestFruit { distance: index as u32 + 1, ways: rings::ways_to_fruit(rings[index]) }
    }

    #[inline]
    fn leave_pacman(&mut self) {
        self.map.prepare(self.field, self.pacman);
        let mark = self.queue.mark(self.pacman);
        for exit in self.map.junction(self.field, self.pacman).exits {
            let corridor = self.map.corridors(self.field, self.pacman)(exit);
            self.queue.offer(corridor.end, mark.starting(exit).after(corridor.leg));
        }
    }

    /// Calls `action` with each corridor that leaves Pac-Man, and the mark of the paths into it.
    #[inline(always)]
    fn for_each_of_pacmans_corridors(&self, mut action: impl FnMut(Corridor, Mark)) {
        let mark = self.queue.mark(self.pacman);
        let corridors = self.map.corridors(self.field, self.pacman);
        for exit in self.map.junction(self.field, self.pacman).exits {
            action(corridors(exit), mark.starting(exit));
        }
    }

    /// The corridors that lead on from a visited junction, away from Pac-Man.
    #[inline(always)]
    fn corridors_onward(&self, junction: usize, mark: Mark) -> impl Iterator<Item = Corridor> {
        let exits = mark.onward(self.map.junction(self.field, junction).exits);
        exits.iter().map(self.map.corridors(self.field, junction))
    }

    /// Every junction that is nearer than the last ring must have been visited.
    #[inline(never)]
    fn fruit_in_corridors(&self) -> FruitRings {
        let mut found = FruitRings::default();
        self.for_each_of_pacmans_corridors(|corridor, start| {
            found.add(self.owned_fruit(corridor, start), start.first_ways());
        });
        for distance in 1..LAST_RING {
            let mut cursor = self.queue.list(distance);
            while let Some((junction, mark)) = self.queue.next(&mut cursor) {
                let mut fruit = Fruit::default();
                for corridor in self.corridors_onward(junction, mark) {
                    fruit.add(self.owned_fruit(corridor, mark));
                }
                found.add(fruit.farther(distance), mark.first_ways());
            }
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
        let origin = self.queue.origin();
        let mut nearest = Mark::UNREACHED;
        self.for_each_of_pacmans_corridors(|corridor, start| {
            note_first_fruit(&mut nearest, corridor, start);
        });
        let mut distance = 1;
        let mut last_with_junction = 0;
        while origin + distance <= nearest.level()
            && distance <= last_with_junction + Corridor::MAX_STEPS
        {
            if distance > LAST_RING {
                let ring = visit(self.field, self.map, &mut self.queue, distance, true);
                if rings::has_fruit(ring) {
                    let ways = rings::ways_to_fruit(ring);
                    nearest.merge(Mark::at_level(origin + distance).with_first_ways(ways));
                }
            }
            let mut cursor = self.queue.list(distance);
            while let Some((junction, mark)) = self.queue.next(&mut cursor) {
                last_with_junction = distance;
                if !M::HAS_CORRIDORS {
                    break;
                }
                for corridor in self.corridors_onward(junction, mark) {
                    note_first_fruit(&mut nearest, corridor, mark);
                }
            }
            self.queue.release(distance);
            distance += 1;
        }
        match nearest.first_ways() {
            0 => NearestFruit::default(),
            ways => NearestFruit { distance: nearest.level() - origin, ways },
        }
    }

    /// Adds a monster to its ring, if it is in one. Call it after [`run`](Self::run).
    #[inline]
    pub(super) fn show(&self, monster: &Monster, rings: &mut [Ring; REACH]) {
        let mark = self.mark_of(monster.place);
        let distance = (mark.level() - self.queue.origin()) as usize;
        let Some(ring) = rings.get_mut(distance.wrapping_sub(1)) else { return };
        if monster.is_harmless() {
            *ring |= mark.first_ways() * rings::HARMLESS;
        }
        if usize::from(monster.harmless_steps) <= REACH {
            let moves = self.field.legal_moves(monster);
            let may_approach = mark.onward(moves) != moves;
            let layer = if may_approach { rings::APPROACHING } else { rings::RECEDING };
            *ring |= mark.first_ways() * layer;
        }
    }

    /// The mark of any floor tile. Beyond the last ring, it only shows that the tile is that far.
    #[inline]
    fn mark_of(&self, place: Place) -> Mark {
        let Some(approaches) = self.map.approaches(self.field, place) else {
            return self.queue.mark(self.map.number_of(place));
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
    map: &mut impl Map,
    queue: &mut Queue,
    rings: &mut [Ring; REACH],
) {
    for distance in 1..LAST_RING {
        rings[distance as usize - 1] = visit(field, map, queue, distance, true);
    }
}

/// Gives the ring that the junctions at this distance make. If the search `goes_on`, the junctions
/// beyond them join the queue.
#[inline(always)]
fn visit(
    field: &Field,
    map: &mut impl Map,
    queue: &mut Queue,
    distance: u32,
    goes_on: bool,
) -> Ring {
    let mut ring = 0;
    let mut cursor = queue.list(distance);
    while let Some((junction, mark)) = queue.next(&mut cursor) {
        if goes_on {
            map.prepare(field, junction);
        }
        let tile = map.junction(field, junction);
        ring |= mark.first_ways() * tile.layers;
        if goes_on {
            for corridor in mark.onward(tile.exits).iter().map(map.corridors(field, junction)) {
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
