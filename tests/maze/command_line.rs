//! The `maze` example.

use fliperama::maze::Maze;

use crate::common::Scratch;
use crate::common::programs::example;

#[test]
fn it_prints_the_mazes_of_consecutive_seeds() {
    let args = ["--seed", "7", "--width", "21", "--height", "16", "--count", "2"];
    let [first, second] = [7, 8].map(|seed| Maze::generate(21, 16, seed).unwrap());
    assert_eq!(example("maze", &args, "").success(), format!("{first}\n\n{second}\n"));
}

#[test]
fn a_fresh_seed_is_shown_on_standard_error() {
    let finished = example("maze", &[], "");
    let seed = finished.stderr.trim().strip_prefix("seed: ").unwrap().parse().unwrap();
    assert_eq!(finished.success(), format!("{}\n", Maze::generate(40, 40, seed).unwrap()));
}

#[test]
fn check_prints_the_maze_as_understood() {
    let scratch = Scratch::new();
    let file = scratch.file("maze.lay", "\u{feff}  #####\r\n  #@O2#\r\n  #####");
    assert_eq!(example("maze", &["--check", &file], "").success(), "%%%%%\n%PoG%\n%%%%%\n");
}

#[test]
fn bad_input_is_explained() {
    let scratch = Scratch::new();
    let check = |path: &str| example("maze", &["--check", path], "");
    check(&scratch.file("latin1", b"%P\xe9%")).fails_with("line 1, column 3");
    check(&scratch.path("missing")).fails_with("cannot read");
    example("maze", &["--width", "14"], "").fails_with("from 15 to 256");
}

#[cfg(unix)]
#[test]
fn endless_input_and_closed_output_end_it() {
    use crate::common::programs::{example_path, run};
    use std::process::Command;
    example("maze", &["--check", "/dev/zero"], "").fails_with("over 1048576 bytes");

    let script = r#"{ "$0" --seed 1 --count 99999999999; echo "status $?" >&2; } | head -n 1"#;
    let finished = run(Command::new("sh").args(["-c", script]).arg(example_path("maze")), "");
    assert_eq!(finished.stderr, "status 0\n");
}
