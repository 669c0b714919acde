//! The `pacman_sim` example.

use crate::common::Scratch;
use crate::common::programs::{Finished, run_program};

fn sim(flags: &str, more: &[&str]) -> Finished {
    run_program("pacman-sim", &flags.split(' ').chain(more.iter().copied()).collect::<Vec<_>>(), "")
}

/// The output of games in a corridor with two fruits.
fn in_corridor(flags: &str) -> String {
    sim(flags, &["--maze", &Scratch::new().file("maze", "%P..%")]).success()
}

#[test]
fn moves_are_played_until_they_run_out() {
    let line = in_corridor("--seed 18446744073709551613 --moves R..r --json");
    let expected =
        r#"{"seed":"18446744073709551613","steps":4,"score":103,"phase":2,"caught":false}"#;
    assert_eq!(line.trim_end(), expected);
}

#[test]
fn limits_on_steps_and_phases_stop_a_game() {
    let play = |flags: &str| in_corridor(&format!("--seed 1 {flags}"));
    assert_eq!(play("--phases 3"), "seed 1: score 306, phase 4, steps 6, cleared\n");
    assert_eq!(
        play("--max-steps 3 --difficulty hard"),
        "seed 1: score 206, phase 2, steps 3, stopped at the limit\n"
    );
    assert_eq!(
        play("--bot still"),
        "seed 1: score 0, phase 1, steps 1000000, stopped at the limit\n"
    );
}

#[test]
fn any_number_of_threads_gives_the_same_lines() {
    let play =
        |threads| sim("--seed 5 --games 301 --bot random --json --threads", &[threads]).success();
    let lines = play("1");
    assert_eq!([play("2"), play("7"), play("400")], [(); 3].map(|()| lines.clone()));
    assert_eq!(lines.lines().count(), 301);
    let last = sim("--seed 305 --bot random --json", &[]).success();
    assert!(lines.ends_with(&last) && last.contains(r#""caught":true"#));
}

#[test]
fn bad_flags_are_explained() {
    sim("--moves RXL", &[]).fails_with("move 2 is 'X'");
    sim("--moves R --bot still", &[]).fails_with("cannot be used with");
    sim("--difficulty insane", &[]).fails_with("easy, normal or hard");
    sim("--games 2 --record", &[&Scratch::new().path("game.json")]).fails_with("one game");
}

#[cfg(unix)]
#[test]
fn on_a_terminal_it_shows_progress_and_a_summary() {
    use crate::common::terminal::Terminal;
    let scratch = Scratch::new();
    let maze = scratch.file("maze", "%P..%");
    let args = ["--seed", "1", "--games", "3", "--phases", "1", "--maze", &maze];
    let terminal = Terminal::start_program("pacman-sim", &args, (80, 24), &[]);
    let screen = terminal.wait_for_text("   2         3 ####").contents();
    assert!(screen.contains("3 games: mean score 102.0, standard deviation 0.0, from 102 to 102"));
    assert!(String::from_utf8_lossy(&terminal.bytes()).contains("/3 games"));
}
