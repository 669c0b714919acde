//! What the programs share (files, text, signals), and the tournaments of `pacman-sim`.

#[cfg(unix)]
mod bots;
#[cfg(target_os = "linux")]
mod class;
mod command;
#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod forfeits;
#[cfg(unix)]
mod identity;
mod languages;
#[cfg(unix)]
mod post_mortem;
#[cfg(unix)]
mod prompts;
mod record_files;
mod replay;
mod report;
#[cfg(unix)]
mod reruns;
mod resume;
#[cfg(unix)]
mod signals;
mod text;
mod tournaments;
mod web;

use common::programs::{Finished, run_program};
use serde_json::Value;

/// Runs a program with no input. `flags` is split at spaces, and `more` follows as it is.
fn run(program: &str, flags: &str, more: &[&str]) -> Finished {
    run_program(program, &arguments(flags, more), "")
}

fn arguments<'a>(flags: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    flags.split_whitespace().chain(more.iter().copied()).collect()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

fn read(path: &str) -> String {
    std::fs::read_to_string(path).unwrap()
}

/// Waits until a file has something in it, and gives that.
#[cfg(unix)]
fn wait_for_file(path: &str) -> String {
    wait_until(path, || std::fs::read_to_string(path).ok().filter(|text| !text.is_empty()))
}

/// Only a failing test uses up the 30 seconds.
#[cfg(unix)]
fn wait_until<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    let mut attempts = (0..3000).map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        find()
    });
    attempts.find_map(|found| found).unwrap_or_else(|| panic!("waited in vain for {what}"))
}

#[cfg(unix)]
fn send_signal(process: u32, signal: i32) {
    let kill = format!("kill -{signal} {process}");
    common::programs::run(std::process::Command::new("sh").args(["-c", &kill]), "").success();
}
