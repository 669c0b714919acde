//! A bot is known by its name and the digest of its code, and never by its command.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::common::Scratch;
use crate::common::programs::{self, Finished, command_for};
use crate::{arguments, json_lines, read};

const GAMES: &str = "--seed 1 --games 2 --max-steps 3 --move-timeout 30000 --json --table";
const LOOP: &str = "while read view; do echo L; echo thinking >&2; done\n";

fn play_in(scratch: &Scratch, flags: &str, command: &str) -> Finished {
    let mut sim = command_for("pacman-sim");
    sim.args(arguments(&format!("{GAMES} {flags}"), &["--bot-command", command]));
    programs::run(sim.current_dir(scratch.path("")), "")
}

/// How many of the two games `--resume` takes from the folder.
fn reused(scratch: &Scratch, command: &str) -> usize {
    let errors = play_in(scratch, "--record-dir games --resume", command).stderr;
    let (_, count) = errors.rsplit_once("taken from the folder: ").expect(&errors);
    count.trim().parse().unwrap()
}

fn write(scratch: &Scratch, name: &str, text: &str) {
    let path = std::path::PathBuf::from(scratch.path(name));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn resume_plays_again_after_a_change_to_the_code_and_only_then() {
    let scratch = Scratch::new();
    let code = ["ana/bot.sh", "ana/helper.py", "ana/search/astar.py", "data/weights", "data/model"];
    let others = ["ana/notes.txt", "ana/old/bot.sh", "bia/bot.sh", "ana/bot.log", "ana/log.py"];
    let script = format!("# It imports search.astar.\n{LOOP}");
    for name in code.iter().chain(&others) {
        write(&scratch, name, &script);
    }
    let command =
        "echo >> ana/log.py; cd ana && sh bot.sh ../data/weights --model=../data/model 2>>bot.log";
    assert_eq!([reused(&scratch, command), reused(&scratch, command)], [0, 2]);
    for name in others {
        write(&scratch, name, "changed");
    }
    assert_eq!(reused(&scratch, command), 2);
    for name in code {
        write(&scratch, name, &format!("{script}# changed\n"));
        assert_eq!(reused(&scratch, command), 0, "{name}");
    }
}

#[test]
fn resume_sees_code_that_the_command_does_not_name() {
    let scratch = Scratch::new();
    write(&scratch, "bot.sh", LOOP);
    let command = "sh -c 'eval \"$(cat b?t.sh)\"'";
    assert_eq!([reused(&scratch, command), reused(&scratch, command)], [0, 2]);
    write(&scratch, "bot.sh", &LOOP.replace('L', "R"));
    assert_eq!(reused(&scratch, command), 0);
}

#[test]
fn resume_sees_the_data_that_a_bot_reads_and_not_the_log_that_it_writes() {
    let scratch = Scratch::new();
    write(&scratch, "data/key.txt", "L");
    let script = "key=$(cat 'data/key.txt')\necho start >> 'starts.txt'\n";
    write(&scratch, "ana/bot.sh", &format!("{script}{}", LOOP.replace('L', "$key")));
    let command = "sh ana/bot.sh";
    assert_eq!([reused(&scratch, command), reused(&scratch, command)], [0, 2]);
    write(&scratch, "data/key.txt", "R");
    assert_eq!([reused(&scratch, command), reused(&scratch, command)], [0, 2]);
}

#[test]
fn a_game_in_which_the_bot_never_started_is_played_again() {
    let scratch = Scratch::new();
    assert_eq!([reused(&scratch, "./bot"), reused(&scratch, "./bot")], [0, 0]);
    write(&scratch, "bot", &format!("#!/bin/sh\n{LOOP}"));
    assert_eq!(reused(&scratch, "./bot"), 0);
    // This leaves the digest as it is.
    fs::set_permissions(scratch.path("bot"), fs::Permissions::from_mode(0o755)).unwrap();
    let finished = play_in(&scratch, "--record-dir games --resume", "./bot");
    assert_eq!(json_lines(&finished.success())[0]["forfeits"], 0);
    assert_eq!(reused(&scratch, "./bot"), 2);
}

#[test]
fn no_record_or_report_holds_the_command() {
    let scratch = Scratch::new();
    write(&scratch, "ana.sh", "read view; echo L; read view; echo \"Error: $API_KEY\" >&2; exit 1");
    let command = "API_KEY=sk-12345678 sh ana.sh --password hunter2";
    let table = play_in(&scratch, "--record-dir games --report report.html", command).success();
    let row = &json_lines(&table)[0];
    assert_eq!(row["bot"], "ana.sh");
    for file in ["report.html", "games/1-ana-sh-seed1.json"] {
        let text = read(&scratch.path(file));
        assert!(text.contains("ana.sh") && text.contains(row["digest"].as_str().unwrap()));
        assert!(!text.contains("sk-12345678") && !text.contains("hunter2"), "{file}");
    }
}

#[test]
fn bots_whose_scripts_have_one_name_get_numbers() {
    let scratch = Scratch::new();
    write(&scratch, "ana/bot.sh", LOOP);
    write(&scratch, "bia/bot.sh", LOOP);
    let table = play_in(&scratch, "--bot-command=ana/bot.sh", "sh bia/bot.sh").success();
    let mut names = Vec::from_iter(json_lines(&table).iter().map(|row| row["bot"].to_string()));
    names.sort();
    assert_eq!(names, [r#""bot.sh 2""#, r#""bot.sh""#]);
}

#[test]
fn a_secret_that_a_bot_repeats_from_its_arguments_is_not_kept() {
    let scratch = Scratch::new();
    write(&scratch, "ana.sh", "echo \"Error: unknown $*\" >&2; exit 1");
    let command = "sh ana.sh --api-key=sk-1234 --password hunter2 --search expectimax";
    play_in(&scratch, "--record-dir games", command).success();
    let record = read(&scratch.path("games/1-ana-sh-seed1.json"));
    assert!(
        record.contains("unknown --api-key=... --password ... --search expectimax"),
        "{record}"
    );
}
