//! Instruction counts, which unlike times repeat exactly. The program runs itself under callgrind.

use std::process::Command;

use crate::{large, pacman, radar};

/// Set in the child, to `ROW COUNT`. Rows count from 0.
const ORDER: &str = "PEERS_WORK";
/// The page whose figures are the ones that must not rise.
const DOCUMENTED: &str = include_str!("../../../docs/performance.md");

type Work = fn(usize) -> u64;

/// Each has a row of the same name in the documentation, and is repeated this many times.
const WORK: [(&str, Work, usize); 20] = [
    ("A step", pacman::rust_steps, 1 << 20),
    ("A step, with `reset` in place of `new`", pacman::steps_with_reset, 1 << 20),
    ("A step through C", pacman::c_steps, 1 << 20),
    ("A step and its board, in a batch of 256", pacman::rust_batch, 1 << 20),
    ("A step and its board, in a batch of 4,096", pacman::large_batch, 1 << 20),
    ("A step and its radar, in a batch of 256", radar::in_batch, 1 << 17),
    (
        "A step and its radar, on the autopilot's keys",
        radar::with_autopilot,
        radar::AUTOPILOT_STEPS,
    ),
    ("The same with at most 30 fruits left", radar::with_autopilot_late, radar::AUTOPILOT_STEPS),
    ("A step and its radar, in a batch on open floor", radar::in_batch_on_open_floor, 1 << 12),
    ("A step and its radar, without a batch", radar::alone, 1 << 12),
    ("The same on open floor", radar::alone_on_open_floor, 1 << 10),
    ("The batch's step through C", pacman::c_batch, 1 << 20),
    ("`write_board`", pacman::boards, 1 << 14),
    ("A successor with chosen moves for four monsters", pacman::successors, 1 << 17),
    ("`clone` of a game, and its drop", pacman::clones, 1 << 14),
    ("`clone_from`", pacman::clones_from, 1 << 14),
    ("Generating a maze", pacman::mazes, 1 << 12),
    ("`shortest_path` to a neighbour, at 200x200", large::paths_to_neighbor, 1 << 8),
    ("`from_view`, at 200x200", large::views_read, 1 << 3),
    ("Loading a record of 1,000 steps with notes", large::loads_with_notes, 1 << 3),
];

/// The radar's rows have these limits too, whatever the documentation says. Those for open floor are
/// the counts of release 1.2, which went tile by tile everywhere.
const LIMITS: [(&str, f64); 5] = [
    ("A step and its radar, in a batch of 256", 4_500.0),
    ("A step and its radar, on the autopilot's keys", 9_000.0),
    ("The same with at most 30 fruits left", 9_000.0),
    ("A step and its radar, in a batch on open floor", 53_400.0),
    ("The same on open floor", 61_800.0),
];

/// Prints the counts, and fails if one is above its limit, or more than 10% above its documented figure.
pub fn run() {
    println!("\n| Work | Instructions |\n|---|---|");
    let mut risen = Vec::new();
    for (index, &(name, _, times)) in WORK.iter().enumerate() {
        let each = (count(index, times) - count(index, 0)) as f64 / times as f64;
        println!("| {name} | {each:.0} |");
        let is_above_limit = LIMITS.iter().any(|&(row, limit)| row == name && each > limit);
        if is_above_limit || documented(name).is_none_or(|figure| each > 1.1 * figure) {
            risen.push(name);
        }
    }
    if !risen.is_empty() {
        eprintln!(
            "error: above its limit, over 10% above docs/performance.md, or not in it: {}",
            risen.join("; ")
        );
        std::process::exit(1);
    }
}

fn documented(name: &str) -> Option<f64> {
    let row = DOCUMENTED.lines().find_map(|line| line.strip_prefix(&format!("| {name} | ")))?;
    row.split(' ').next()?.replace(',', "").parse().ok()
}

/// Does the work if this process is such a child, and says whether it is.
pub fn serve() -> bool {
    let Ok(order) = std::env::var(ORDER) else { return false };
    let numbers: Vec<usize> = order.split(' ').map(|number| number.parse().unwrap()).collect();
    std::hint::black_box(WORK[numbers[0]].1(numbers[1]));
    true
}

fn count(work: usize, times: usize) -> u64 {
    let profile = std::env::temp_dir().join(format!("peers-{}.callgrind", std::process::id()));
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=callgrind", &format!("--callgrind-out-file={}", profile.display())]);
    valgrind.arg(std::env::current_exe().unwrap()).env(ORDER, format!("{work} {times}"));
    assert!(valgrind.output().expect("valgrind must be installed").status.success());
    let text = std::fs::read_to_string(&profile).unwrap();
    std::fs::remove_file(profile).unwrap();
    text.lines().find_map(|line| line.strip_prefix("summary: ")?.parse().ok()).unwrap()
}
