//! `Maze::generate` against the maze crates.
//!
//! The peers draw a plain tree of cells with walls between them, so 19x19 cells fill 39x39 tiles.
//! Ours also has loops, a mirror, tunnels, fruit and starts.

use std::hint::black_box;

use fliperama::maze::Maze;
use knossos::maze::{Algorithm, OrthogonalMazeBuilder, RecursiveBacktracking, Sidewinder};
use maze_generator::prelude::Generator;
use maze_generator::recursive_backtracking::RbGenerator;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

use crate::measure::{Contender, Table};

pub fn run() {
    let peers = ["knossos Sidewinder", "knossos backtracker", "irrgarten", "maze_generator"];
    let table = Table::start("A whole maze", peers);
    for (side, batch) in [(40, 16), (128, 2), (256, 1)] {
        let cells = (side - 1) / 2;
        let peers = [
            mazes(batch, move |seed| knossos(cells, seed, Sidewinder)),
            mazes(batch, move |seed| knossos(cells, seed, RecursiveBacktracking)),
            mazes(batch, move |seed| {
                let maze = irrgarten::Maze::new(2 * cells + 1, 2 * cells + 1).unwrap();
                maze.generate(&mut Xoshiro256PlusPlus::seed_from_u64(seed))
            }),
            mazes(batch, move |seed| {
                let mut key = [0; 32];
                key[..8].copy_from_slice(&seed.to_le_bytes());
                RbGenerator::new(Some(key)).generate(cells as i32, cells as i32).unwrap()
            }),
        ];
        table.row(&format!("{side}x{side}"), batch, ours(side, batch), peers.map(Some));
    }

    // Each draws the same area: 1,638,400 tiles.
    let table = Table::start("1,000 tiles, in mazes of 40x40", ["128x128", "256x256"]);
    table.row("Ours alone", 1638, ours(40, 1024), [Some(ours(128, 100)), Some(ours(256, 25))]);
}

fn ours(side: usize, batch: usize) -> Contender<'static> {
    mazes(batch, move |seed| Maze::generate(black_box(side), black_box(side), seed).unwrap())
}

fn knossos(cells: usize, seed: u64, algorithm: impl Algorithm + 'static) -> impl Sized {
    let builder = OrthogonalMazeBuilder::new().width(cells).height(cells);
    builder.seed(Some(seed)).algorithm(Box::new(algorithm)).build()
}

/// Draws and drops `batch` mazes, never from the same seed, so that no branch can be learnt.
fn mazes<M>(batch: usize, generate: impl Fn(u64) -> M + 'static) -> Contender<'static> {
    let mut seeds = 0..;
    Contender::new(move || {
        seeds.by_ref().take(batch).for_each(|seed| drop(black_box(generate(seed))))
    })
}
