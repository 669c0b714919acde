//! [`Observation::Radar`](super::Observation::Radar), whose documentation has the layout.
//!
//! A [`Search`] goes from junction to junction of a [`Map`], and fills the rings. A batch keeps a
//! [`Graph`] as each game's map, so that the search can skip whole corridors.
//!
//! `tests/pacman/reference` has the same written plainly, and `tests/pacman/radar.rs` compares the two.

mod address;
mod corridor;
mod every_tile;
mod graph;
mod map;
mod mark;
mod queue;
mod rings;
mod search;

pub(in crate::pacman) use graph::Graph;
pub(in crate::pacman) use queue::SearchMemory;

use crate::maze::Direction;
use crate::pacman::Game;
use every_tile::EveryTile;
use map::Map;
use rings::{BYTES_PER_RING, REACH};
use search::{NearestFruit, Search};

/// The facts that follow the rings. Each has eight bits.
const OTHER_FACTS: usize = 7;
pub(super) const LEN: usize = REACH * BYTES_PER_RING + OTHER_FACTS * 8;

impl Game {
    /// Writes the radar tile by tile, which needs nothing from the steps before.
    pub(super) fn fill_radar(&self, bytes: &mut [u8]) {
        self.search_and_write(bytes, &mut EveryTile, &mut SearchMemory::default());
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
            return self.search_and_write(bytes, &mut EveryTile, memory);
        }
        let field = &self.phase.field;
        let pacman = self.phase.state.pacman;
        if ate_fruit {
            graph.remove_fruit(field, pacman);
        }
        let split = graph.split(field, pacman);
        self.search_and_write(bytes, graph, memory);
        if let Some(split) = split {
            graph.rejoin(split);
        }
    }

    #[inline(never)]
    fn search_and_write(&self, bytes: &mut [u8], map: &mut impl Map, memory: &mut SearchMemory) {
        let mut rings = [0; REACH];
        let mut search = Search::new(&self.phase.field, map, memory, self.phase.state.pacman);
        let nearest = search.run(&mut rings);
        for monster in self.monsters() {
            search.show(monster, &mut rings);
        }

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
