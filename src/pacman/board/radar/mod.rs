//! [`Observation::Radar`](super::Observation::Radar), whose documentation has the layout.
//!
//! A search from Pac-Man fills the rings. A batch keeps a [`Graph`] of each game's maze, so that a
//! [`JunctionSearch`] can skip whole corridors. Where a graph would cost more than it saves, a
//! [`TileSearch`] does the work.
//!
//! `tests/pacman/reference` has the same written plainly, and `tests/pacman/radar.rs` compares them.

mod address;
mod corridor;
mod graph;
mod junction;
mod junction_search;
mod mark;
mod queue;
mod rings;
mod tile_search;

pub(in crate::pacman) use graph::Graph;

use crate::maze::Direction;
use crate::pacman::Game;
use junction_search::JunctionSearch;
use queue::QueueMemory;
use rings::{BYTES_PER_RING, NearestFruit, REACH, Ring};
use tile_search::TileSearch;

/// The facts that follow the rings. Each has eight bits.
const OTHER_FACTS: usize = 7;
pub(super) const LEN: usize = REACH * BYTES_PER_RING + OTHER_FACTS * 8;

/// The memory of the searches, which the next radar can use again, in any game.
#[derive(Clone, Debug, Default)]
pub(in crate::pacman) struct SearchMemory {
    by_tile: TileSearch,
    by_junction: QueueMemory,
}

impl Game {
    /// Writes the radar tile by tile, which needs nothing from the steps before.
    pub(super) fn fill_radar(&self, bytes: &mut [u8]) {
        self.fill_radar_by_tile(bytes, &mut TileSearch::default());
    }

    /// Writes the radar of any position, and starts a new graph for the steps that follow.
    pub(in crate::pacman) fn start_radar(
        &self,
        bytes: &mut [u8],
        graph: &mut Graph,
        memory: &mut SearchMemory,
    ) {
        graph.reset(&self.phase.field, self.phase.state.pacman);
        self.update_radar(bytes, false, graph, memory);
    }

    /// Writes the radar with the graph of the step before. That step must not have started a phase
    /// or cost a life.
    pub(in crate::pacman) fn update_radar(
        &self,
        bytes: &mut [u8],
        ate_fruit: bool,
        graph: &mut Graph,
        memory: &mut SearchMemory,
    ) {
        if !graph.suits_the_maze() {
            return self.fill_radar_by_tile(bytes, &mut memory.by_tile);
        }
        let field = &self.phase.field;
        let pacman = self.phase.state.pacman;
        if ate_fruit {
            graph.remove_fruit(field, pacman);
        }
        let split = graph.split(field, pacman);
        self.fill_radar_by_junction(bytes, graph, &mut memory.by_junction);
        if let Some(split) = split {
            graph.rejoin(split);
        }
    }

    fn fill_radar_by_tile(&self, bytes: &mut [u8], search: &mut TileSearch) {
        let field = &self.phase.field;
        let mut rings = [0; REACH];
        let nearest = search.run(field, self.phase.state.pacman, &mut rings);
        for monster in self.monsters() {
            let mark = search.mark_of(monster.place);
            rings::add_monster(&mut rings, field, monster, mark, search.origin());
        }
        self.write_radar(bytes, &rings, nearest);
    }

    #[inline(never)]
    fn fill_radar_by_junction(
        &self,
        bytes: &mut [u8],
        graph: &mut Graph,
        memory: &mut QueueMemory,
    ) {
        let field = &self.phase.field;
        let mut rings = [0; REACH];
        let mut search = JunctionSearch::new(field, graph, memory, self.phase.state.pacman);
        let nearest = search.run(&mut rings);
        for monster in self.monsters() {
            let mark = search.mark_of(monster.place);
            rings::add_monster(&mut rings, field, monster, mark, search.origin());
        }
        self.write_radar(bytes, &rings, nearest);
    }

    fn write_radar(&self, bytes: &mut [u8], rings: &[Ring; REACH], nearest: NearestFruit) {
        let (near, rest) = bytes[..LEN].split_at_mut(REACH * BYTES_PER_RING);
        for (bytes, ring) in near.chunks_exact_mut(BYTES_PER_RING).zip(rings) {
            unpack(&ring.to_le_bytes(), bytes);
        }
        unpack(&self.other_facts(nearest), rest);
    }

    #[inline(always)]
    fn other_facts(&self, nearest: NearestFruit) -> [u8; OTHER_FACTS] {
        let state = &self.phase.state;
        let bit = |way: Option<Direction>| way.map_or(0, Direction::bit);
        [
            self.phase.field.exits(state.pacman).index() as u8 | (nearest.ways << 4) as u8,
            bit(state.heading) | (bit(state.wanted) << 4),
            powers_of_two_up_to(nearest.distance),
            powers_of_two_up_to(state.fruit_left as u32),
            powers_of_two_up_to(state.invincible_steps.into()),
            powers_of_two_up_to(self.phase.scent.still_steps),
            coming_moves(state.monster_credit, state.monster_speed),
        ]
    }
}

/// A bit for each of the next eight steps, which says whether the monsters move in it.
#[inline]
fn coming_moves(mut credit: u32, speed: u32) -> u8 {
    let mut moves = 0;
    for step in 0..8 {
        credit += speed;
        if credit >= 100 {
            credit -= 100;
            moves |= 1 << step;
        }
    }
    moves
}

/// A bit for each of 1, 2, 4 ... 128 that `count` reaches.
#[inline]
fn powers_of_two_up_to(count: u32) -> u8 {
    ((1_u32 << (32 - count.min(128).leading_zeros())) - 1) as u8
}

/// Writes each bit as a byte of its own, for as long as `bytes` has room.
#[inline]
fn unpack(bits: &[u8], bytes: &mut [u8]) {
    static UNPACKED: [[u8; 8]; 256] = {
        let mut table = [[0; 8]; 256];
        let mut entry = 0;
        while entry < 256 * 8 {
            table[entry / 8][entry % 8] = ((entry / 8) >> (entry % 8)) as u8 & 1;
            entry += 1;
        }
        table
    };
    for (eight, &bits) in bytes.as_chunks_mut().0.iter_mut().zip(bits) {
        *eight = UNPACKED[usize::from(bits)];
    }
}
