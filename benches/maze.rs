//! Maze generation by size. The throughput is in tiles.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput};
use fliperama::maze::Maze;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("generate");
    for side in [15, 40, 64, 128, 256] {
        group.throughput(Throughput::Elements((side * side) as u64));
        group.bench_function(BenchmarkId::from_parameter(format!("{side}x{side}")), |bencher| {
            // A new seed each time, so that the branch predictor cannot learn the maze.
            let mut seeds = 0..;
            bencher
                .iter(|| Maze::generate(black_box(side), black_box(side), seeds.next().unwrap()));
        });
    }
    group.finish();
    criterion.final_summary();
}
