//! What a bot pays for: a step, a batch, a copy, the board, and the autopilot's decision.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use fliperama::maze::Direction;
use fliperama::pacman::{Autopilot, Batch, Config, Game};

/// Times steps chosen by `player`, the new games that they need included.
fn play(criterion: &mut Criterion, name: &str, mut player: impl FnMut(&Game) -> Option<Direction>) {
    let (mut game, mut seed) = (Game::new(Config::default(), 0), 0);
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| {
            if game.is_over() {
                seed += 1;
                game = Game::new(Config::default(), seed);
            }
            game.step(player(&game))
        });
    });
}

fn random_keys() -> impl FnMut() -> Option<Direction> {
    let mut state = 1_u64;
    move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        Some(Direction::ALL[(state >> 62) as usize])
    }
}

/// The rows with two threads need `--features rayon`.
fn batches(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("batch");
    for (games, threads) in [(256, 1), (4096, 1), (4096, 2)] {
        let mut batch = Batch::new(Config::default(), games, 0).unwrap();
        if batch.set_threads(threads).is_err() {
            continue;
        }
        // The keys are made beforehand, because one thread would otherwise make them all.
        let keys: Vec<_> = std::iter::repeat_with(random_keys()).take(256 * games).collect();
        let mut keys = keys.chunks(games).cycle();
        group.throughput(Throughput::Elements(games as u64));
        group.bench_function(format!("{games} games on {threads} threads"), |bencher| {
            bencher.iter(|| batch.step(keys.next().unwrap()))
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut random_key = random_keys();
    play(&mut criterion, "step with random keys", |_| random_key());
    let mut autopilot = Autopilot::new();
    play(&mut criterion, "step with the autopilot", |game| autopilot.choose(game));

    let game = Game::new(Config::default(), 0);
    let (mut copy, mut board) = (game.clone(), [0; 1600]);
    criterion.bench_function("clone", |bencher| bencher.iter(|| black_box(&game).clone()));
    criterion.bench_function("clone_from", |bencher| {
        bencher.iter(|| black_box(&mut copy).clone_from(&game))
    });
    criterion.bench_function("write_board", |bencher| {
        bencher.iter(|| game.write_board(black_box(&mut board)))
    });
    batches(&mut criterion);
    criterion.final_summary();
}
