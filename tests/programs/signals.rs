//! Every ending signal lets a program save first.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use libc::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1};

use crate::common::Scratch;
use crate::common::programs::command_path;
use crate::{arguments, json_lines, read, run, send_signal};

const ENDING: [i32; 6] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGALRM];

/// Starts a program after some shell commands. It leaves no core dump.
fn start(before: &str, program: &str, args: &[&str]) -> Child {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -c 0; {before} exec \"$0\" \"$@\"")]);
    shell.arg(command_path()).arg(program).args(args);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Types the input, and waits for a line that shows it was played. The input stays open.
fn play(child: &mut Child, input: &str, sign: &str) {
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(sign)));
}

/// Sends the signal, and checks that the last line printed is that of the record. Gives the signal
/// that ended the program, if one did.
fn end_by(signal: i32, mut child: Child, record: &str) -> Option<i32> {
    let _input = child.stdin.take();
    send_signal(child.id(), signal);
    let output = child.wait_with_output().unwrap();
    let replayed = run("replay", "--json", &[record]).success();
    assert!(String::from_utf8_lossy(&output.stdout).ends_with(&replayed), "{signal}: {output:?}");
    assert!(output.status.success() || output.status.signal().is_some(), "{output:?}");
    output.status.signal()
}

#[test]
fn the_turn_based_games_save_and_give_their_summary() {
    let games = [
        ("vinte-um", "Ana\n50\n10\n", "aposta:", r#""A1000""#),
        ("board-game", "10\n2\n5\nh\n", "Jogador 1 (A) anda", r#""rh"#),
    ];
    for ((program, input, sign, moves), signal) in
        games.into_iter().flat_map(|game| ENDING.map(|signal| (game, signal)))
    {
        let scratch = Scratch::new();
        let path = scratch.path("game.json");
        let mut child = start("", program, &["--json", "--record", &path]);
        play(&mut child, input, sign);
        let is_orderly = [SIGHUP, SIGINT, SIGTERM].contains(&signal);
        assert_eq!(end_by(signal, child, &path), (!is_orderly).then_some(signal));
        assert!(read(&path).contains(moves), "{program} {signal}");
    }
}

#[test]
fn pacman_sim_saves() {
    for signal in ENDING {
        let scratch = Scratch::new();
        let path = scratch.path("game.json");
        let flags = "--monsters 0 --bot still --max-steps 99999999 --json --record";
        let mut child = start("", "pacman-sim", &arguments(flags, &[&path]));
        // The seed is shown once signals are being caught.
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        let is_orderly = [SIGINT, SIGTERM].contains(&signal);
        assert_eq!(end_by(signal, child, &path), (!is_orderly).then_some(signal));
    }
}

#[test]
fn a_signal_inherited_as_ignored_stays_ignored() {
    let mut child = start("trap '' HUP;", "board-game", &["--json"]);
    play(&mut child, "10\n2\n1\nh\n", "Jogador 1 (A) anda");
    send_signal(child.id(), SIGHUP);
    // A caught signal might be handled only after the game, so ask the system too.
    if let Ok(status) = std::fs::read_to_string(format!("/proc/{}/status", child.id())) {
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
        let ignored = u64::from_str_radix(ignored.trim(), 16).unwrap();
        assert_ne!(ignored & 1 << (SIGHUP - 1), 0);
    }
    child.stdin.as_mut().unwrap().write_all(b"h\n").unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(json_lines(output.lines().last().unwrap())[0]["over"], true);
}
