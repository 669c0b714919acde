//! The C tests and the C example.

use fliperama::board_game::{Direction, Game, Move};
use fliperama::record::Recorder;

use crate::common::c::run_sanitized;
use crate::config;

/// After its checks, the C program prints the record of a game that it played.
#[test]
fn every_function_works_and_a_seed_gives_the_same_game_as_in_rust() {
    let mut recorder = Recorder::<Game>::new(config(13, 3, 40), u64::MAX - 2);
    while recorder.play(Move::Roll).is_ok() {
        let die = recorder.game().die().unwrap();
        recorder.play(Move::Go(Direction::ALL[usize::from(die % 2)])).unwrap();
    }
    assert_eq!(run_sanitized("tests/c/board_game.c", &[]), recorder.to_json().unwrap());
}

#[test]
fn the_example_plays_to_the_end() {
    let output = run_sanitized("examples/c/board_game.c", &["7"]);
    assert!(output.contains("1. player ") && output.contains("2. player "), "{output}");
}

/// The C program covers Vinte e Um too.
#[cfg(target_os = "linux")]
#[test]
fn a_record_that_does_not_fit_in_memory_fails_with_a_status() {
    assert_eq!(crate::common::c::run_on_small_heap("tests/c/turn_games_heap.c"), "done\n");
}
