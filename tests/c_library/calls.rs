//! C programs that call the maze and Pac-Man functions, under the sanitizers.

use std::process::Command;

use fliperama::maze::Direction;
use fliperama::pacman::{Autopilot, Config, Game};

use crate::common::c::{compile, run_sanitized};
use crate::common::programs::run;
use crate::common::{Scratch, project};

#[test]
fn mazes_and_statuses() {
    run_sanitized("tests/c/maze.c", &[]);
}

#[test]
fn mazes_from_tiles() {
    run_sanitized("tests/c/maze_tiles.c", &[]);
}

#[test]
fn pacman() {
    run_sanitized("tests/c/pacman.c", &[]);
}

#[test]
fn setups_and_half_steps() {
    run_sanitized("tests/c/search.c", &[]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_record_or_a_batch_that_does_not_fit_in_memory_fails_with_a_status() {
    assert_eq!(crate::common::c::run_on_small_heap("tests/c/pacman_heap.c"), "done\n");
}

#[test]
fn default_configurations_tables_and_loops() {
    run_sanitized("tests/c/conveniences.c", &[]);
}

#[test]
fn batches() {
    run_sanitized("tests/c/batch.c", &[]);
}

#[test]
fn observations_and_levels() {
    run_sanitized("tests/c/learning.c", &[]);
}

#[test]
fn the_same_seed_and_keys_give_the_same_game_as_in_rust() {
    let keys = "L..U...R..U.L...D..R...U...".repeat(20);
    let trace = |seed| {
        let (mut game, mut board) = (Game::new(Config::default(), seed), [0; 1600]);
        keys.chars().for_each(|key| _ = game.step(Direction::from_letter(key)));
        game.write_board(&mut board).unwrap();
        format!("{} {}\n", game.steps(), board.map(|code| code.to_string()).concat())
    };
    let expected: String = (u64::MAX - 4..=u64::MAX).chain(0..5).map(trace).collect();
    assert_eq!(run_sanitized("tests/c/pacman_trace.c", &[&keys]), expected);
}

#[test]
fn the_short_example_clears_a_phase() {
    let points = Game::new(Config::default(), 42).fruit_left() + 100;
    assert_eq!(run_sanitized("examples/c/hello.c", &[]), format!("success: {points} points\n"));
}

/// The output of each C program on a page of the manual.
fn run_page(page: &str) -> Vec<String> {
    let (text, scratch) = (std::fs::read_to_string(project(page)).unwrap(), Scratch::new());
    let programs = text.split("```").filter_map(|block| block.strip_prefix("c\n"));
    programs.map(|program| run_sanitized(&scratch.file("snippet.c", program), &[])).collect()
}

#[test]
fn the_readme_shows_the_short_example() {
    assert!(include_str!("../../README.md").contains(include_str!("../../examples/c/hello.c")));
}

#[test]
fn the_programs_in_the_manual_run() {
    let outputs = run_page("docs/c.md");
    assert!(fliperama::record::Record::from_json(&outputs[0]).is_ok());
    let score = outputs[2].trim().strip_prefix("score ").unwrap().parse::<u32>();
    assert!(score.unwrap() > 100);
    assert!(run_page("docs/mazes.md")[0].starts_with("the maze has no special fruit"));
    assert!(run_page("docs/reinforcement-learning.md")[0].trim().parse::<u32>().unwrap() > 64);
}

#[test]
fn the_manuals_bot_answers_each_line_as_the_autopilot_plays() {
    let (mut game, mut autopilot) = (Game::new(Config::default(), 7), Autopilot::new());
    let (mut lines, mut keys) = (String::new(), String::new());
    for _ in 0..60 {
        let key = autopilot.choose(&game);
        lines += &(game.to_view() + "\n");
        keys.extend([key.map_or('.', Direction::letter), '\n']);
        game.step(key);
    }
    let mut programs =
        include_str!("../../docs/c.md").split("```").filter_map(|it| it.strip_prefix("c\n"));
    let (source, scratch) =
        (programs.find(|it| it.contains("_from_view")).unwrap(), Scratch::new());
    let bot = compile(&scratch.file("bot.c", source), &[], &scratch);
    assert_eq!(run(&mut Command::new(bot), &lines).success(), keys);
}
