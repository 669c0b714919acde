//! Instruction counts, which unlike times repeat exactly. The program runs itself under callgrind.

use std::process::Command;

use crate::pacman;

/// Set in the child, to `WORK COUNT`.
const ORDER: &str = "PEERS_WORK";
const COUNT: usize = 1_000_000;

type Work = fn(usize) -> u64;

const WORK: [(&str, Work); 4] = [
    ("A step with random keys, new games included", pacman::rust_steps),
    ("The same through the C API", pacman::c_steps),
    ("`clone` of a 40x40 game, and its drop", pacman::clones),
    ("`clone_from`", pacman::clones_from),
];

pub fn run() {
    if Command::new("valgrind").arg("--version").output().is_err() {
        return println!("\nSkipped: valgrind is not installed.");
    }
    println!("\n| Work | Instructions |\n|---|---|");
    for (index, (name, _)) in WORK.iter().enumerate() {
        let each = (count(index, COUNT) - count(index, 0)) as f64 / COUNT as f64;
        println!("| {name} | {each:.0} |");
    }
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
    assert!(valgrind.output().unwrap().status.success());
    let text = std::fs::read_to_string(&profile).unwrap();
    std::fs::remove_file(profile).unwrap();
    text.lines().find_map(|line| line.strip_prefix("summary: ")?.parse().ok()).unwrap()
}
