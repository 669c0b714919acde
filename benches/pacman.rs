//! What a bot pays for: a step, a copy, the board, and the autopilot's decision.

use std::hint::black_box;

use criterion::Criterion;
use fliperama::maze::Direction;
use fliperama::pacman::{Autopilot, Config, Game};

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

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut random = 1_u64;
    play(&mut criterion, "step with random keys", |_| {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        Some(Direction::ALL[(random >> 62) as usize])
    });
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
    criterion.final_summary();
}
