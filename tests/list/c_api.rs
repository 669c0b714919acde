//! The C tests and the C example.

use crate::common::c::run_sanitized;

#[test]
fn every_function_works_and_refuses_misuse() {
    assert_eq!(run_sanitized("tests/c/list.c", &[]), "ok\n");
}

#[test]
fn the_example_runs_its_tasks_in_turn() {
    let output = run_sanitized("examples/c/list.c", &[]);
    let tasks: Vec<_> = output.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(tasks, ["compile", "test", "compile", "test", "compile"]);
}
