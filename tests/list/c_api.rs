//! The C tests and the C example.

use crate::common::c::run_sanitized;

#[test]
fn every_function_works_and_refuses_misuse() {
    assert_eq!(run_sanitized("tests/c/list.c", &[]), "ok\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_list_that_does_not_fit_in_memory_fails_with_a_status() {
    assert_eq!(crate::common::c::run_on_small_heap("tests/c/list_heap.c"), "done\n");
}

#[test]
fn the_example_runs_its_tasks_in_turn() {
    let output = run_sanitized("examples/c/list.c", &[]);
    let tasks: Vec<_> = output.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(tasks, ["compile", "test", "compile", "test", "compile"]);
}
