//! The cost of a turn and of the computer's choice, on the smallest board and on the largest.
#![allow(missing_docs)]

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use fliperama::board_game::{Config, Direction, Game, choose_direction};

/// Times `turns` turns of games that last at most 16 rounds, so that both boards see like play.
/// Making the games is O(squares), and is not timed.
fn time_turns(config: &Config, turns: u64, choose: impl Fn(&Game) -> Direction) -> Duration {
    let (mut elapsed, mut left, mut seeds) = (Duration::ZERO, turns, 0..);
    while let (1.., Some(seed)) = (left, seeds.next()) {
        let mut game = Game::new(config.clone(), seed);
        let start = Instant::now();
        while left > 0 && game.roll().is_ok() {
            black_box(game.move_piece(choose(&game)).unwrap());
            left -= 1;
        }
        elapsed += start.elapsed();
    }
    elapsed
}

fn board_game(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("board_game");
    // The untimed set-up of a large board outweighs its turns many times.
    group.warm_up_time(Duration::from_millis(100)).measurement_time(Duration::from_secs(2));
    for squares in [10, 10_000] {
        let config = Config::default().with_squares(squares).unwrap().with_rounds(16).unwrap();
        let there_and_back = |game: &Game| Direction::BOTH[game.round() as usize % 2];
        group.bench_function(BenchmarkId::new("turn", squares), |bencher| {
            bencher.iter_custom(|turns| time_turns(&config, turns, there_and_back));
        });
        group.bench_function(BenchmarkId::new("computer_turn", squares), |bencher| {
            bencher.iter_custom(|turns| {
                time_turns(&config, turns, |game| choose_direction(game).unwrap())
            });
        });
    }
}

criterion_group!(benches, board_game);
criterion_main!(benches);
