//! The cost of a turn and of the computer's choice, on the smallest board and on the largest.
#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use fliperama::board_game::{Config, Direction, Game, choose_direction};

/// Player 2 rolls what player 1 did, and so frees each square that he marks. The game then lasts
/// its million rounds on any board, and starting one, which is O(squares), counts for nothing.
fn long_game(squares: usize) -> Game {
    let rounds = *Config::ROUNDS.end();
    let dice = (1..=6).cycle().take(rounds as usize).flat_map(|die| [die, die]);
    let config = Config::default().with_squares(squares).unwrap().with_rounds(rounds).unwrap();
    Game::new(config.with_dice(dice).unwrap(), 0)
}

fn board_game(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("board_game");
    for squares in [10, 10_000] {
        let start = long_game(squares);
        let mut game = start.clone();
        group.bench_function(BenchmarkId::new("turn", squares), |bencher| {
            bencher.iter(|| {
                if game.is_over() {
                    game = start.clone();
                }
                game.roll().and_then(|_| game.move_piece(black_box(Direction::Clockwise))).unwrap()
            });
        });

        let mut game = start.clone();
        game.roll().unwrap();
        group.bench_function(BenchmarkId::new("choose_direction", squares), |bencher| {
            bencher.iter(|| choose_direction(black_box(&game)).unwrap());
        });
    }
}

criterion_group!(benches, board_game);
criterion_main!(benches);
