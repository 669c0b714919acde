//! `--bot-command`: the protocol, the example bots, and bots that misbehave.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common::c::{WARNINGS, has};
use crate::common::programs::{self, command_for, command_path};
use crate::common::{Scratch, project};
use crate::{arguments, json_lines, read, run, send_signal, wait_for_file, wait_until};

/// No bot that answers is too slow for this, even on a loaded machine.
const PATIENT: &str = "--seed 1 --move-timeout 30000 --json";
const ALWAYS_RIGHT: &str = "while read view; do echo R; done";

fn play(flags: &str, command: &str) -> Vec<Value> {
    json_lines(&run("pacman-sim", flags, &["--bot-command", command]).success())
}

/// Whether a process exists and is no zombie.
fn is_running(process: &str) -> bool {
    let state = programs::run(Command::new("ps").args(["-o", "stat=", "-p", process]), "").stdout;
    state.trim().starts_with(|letter| letter != 'Z')
}

#[test]
fn a_bot_sees_what_a_player_sees_and_never_the_seed() {
    let scratch = Scratch::new();
    let (maze, log) = (scratch.file("maze", "%%%%%%%\n%Po. G%\n%%%%%%%"), scratch.path("log"));
    let bot = format!("while read -r view; do echo \"$view\" >> '{log}'; printf ' r\\r\\n'; done");
    let flags = "--seed 987654321 --lives 2 --max-steps 2 --move-timeout 30000 --maze";
    run("pacman-sim", flags, &[&maze, "--bot-command", &bot]).success();
    let expected = [
        r#"{"steps":0,"phase":1,"score":0,"lives":2,"fruit_left":2,"monster_speed":50,"#,
        r#""pacman":{"x":1,"y":1,"exits":"R","heading":".","wanted":".","invincible_steps":0,"#,
        r#""still_steps":0},"#,
        r#""monsters":[{"x":5,"y":1,"heading":".","harmless_steps":0,"character":"chaser","#,
        r#""start_x":5,"start_y":1}],"#,
        r#""width":7,"height":3,"maze":["%%%%%%%","% o.  %","%%%%%%%"],"#,
        r#""monster_credit":0,"mid_step":false,"floor":"P G","rules":{"fruit_points":1,"#,
        r#""phase_bonus":100,"first_monsters":4,"first_speed":50,"repeats_maze":true,"#,
        r#""independent_draws":true,"invincible_duration":64,"harmless_duration":96}}"#,
    ];
    assert_eq!(read(&log).lines().next().unwrap(), expected.concat());
    let views = json_lines(&read(&log));
    let pacman = json!({"x": 2, "y": 1, "exits": "LR", "heading": "R", "wanted": ".",
        "invincible_steps": 63, "still_steps": 0});
    assert_eq!((views.len(), &views[1]["pacman"]), (2, &pacman));
    assert_eq!(views[1]["maze"][1], "%  .  %");
}

#[test]
fn a_bot_plays_the_game_of_its_keys_and_has_time_to_end() {
    let scratch = Scratch::new();
    let farewell = scratch.path("farewell");
    let bot =
        format!("for key in U . L d R; do read view; echo $key; done; read view; : > '{farewell}'");
    let mut expected = json_lines(&run("pacman-sim", PATIENT, &["--moves", "U.LDR"]).success());
    expected[0]["ending"] = "stopped".into();
    assert_eq!(play(&format!("{PATIENT} --max-steps 5"), &bot), expected);
    assert!(std::fs::exists(farewell).unwrap());
}

#[test]
fn the_c_bot_plays() {
    if !has("a C compiler", "cc --version") {
        return;
    }
    let scratch = Scratch::new();
    let (source, bot) = (project("examples/bots/wanderer.c"), scratch.path("bot"));
    let mut cc = Command::new("cc");
    programs::run(cc.arg("-std=c99").args(WARNINGS).arg(source).args(["-o", &bot]), "").success();
    let maze = scratch.file("maze", "%%%%%\n%P..%\n%%%.%\n%...%\n%%%%%");
    let flags = format!("{PATIENT} --phases 2 --bot-command");
    let line = run("pacman-sim", &flags, &[&format!("'{bot}'"), "--maze", &maze]).success();
    assert_eq!(
        line.trim(),
        r#"{"seed":"1","steps":12,"score":212,"phase":3,"caught":false,"ending":"cleared"}"#
    );
}

#[test]
fn the_python_bot_clears_a_maze() {
    if !has("Python 3.9", "python3 -c 'dict[str, int]'") {
        return;
    }
    let bot = format!("python3 '{}'", project("examples/bots/nearest_fruit.py").display());
    let game = &play(&format!("{PATIENT} --width 15 --height 15 --monsters 0 --phases 1"), &bot)[0];
    assert_eq!((&game["phase"], game.get("forfeit")), (&json!(2), None));
}

/// Plays a bot in a corridor, where he walks towards a monster that guards the last fruit.
fn flees_and_eats(bot: &str) {
    let scratch = Scratch::new();
    let (maze, path) = (scratch.file("maze", "%    P.  G.%"), scratch.path("game.json"));
    let flags = format!("{PATIENT} --monster-speed 1 --max-steps 6 --maze");
    let finished = run("pacman-sim", &flags, &[&maze, "--bot-command", bot, "--record", &path]);
    assert_eq!(finished.stderr, "");
    let game = &json_lines(&finished.success())[0];
    assert_eq!((&game["score"], &game["caught"]), (&json!(1), &json!(false)));
    assert!(read(&path).contains(r#""1": {"say":"fleeing""#));
}

#[test]
fn the_python_bot_flees_when_no_fruit_is_safe() {
    if has("Python 3.9", "python3 -c 'dict[str, int]'") {
        flees_and_eats(&format!(
            "python3 '{}'",
            project("examples/bots/nearest_fruit.py").display()
        ));
    }
}

#[test]
fn the_java_bot_flees_when_no_fruit_is_safe() {
    if has("a Java compiler", "javac -version") {
        flees_and_eats(&format!("java '{}'", project("examples/bots/FruitSeeker.java").display()));
    }
}

#[test]
fn each_fault_is_a_forfeit_with_its_cause() {
    let two_moves = "read view; echo L; read view; echo L; read view";
    for (fault, cause) in [
        ("exit 3", "it ended (exit status: 3)"),
        ("ulimit -c 0; kill -SEGV $$", "SIGSEGV"),
        ("sleep 600 & exit 4", "it ended (exit status: 4)"),
        ("printf 'trace\\nno \\033[2Jway\\n\\n' >&2; exit 1", r#"last error: "no \u{1b}[2Jway""#),
        ("no-such-program-anywhere; exit", "not found"),
        ("exec >&-; sleep 600", "it closed its output"),
        ("echo left; sleep 600", r#"it answered "left", not U, D, L, R or a dot"#),
        ("echo; sleep 600", r#"it answered "", not"#),
        ("cat /dev/zero", "a line that is too long"),
    ] {
        let finished =
            run("pacman-sim", PATIENT, &["--bot-command", &format!("{two_moves}; {fault}")]);
        assert!(finished.stderr.contains("forfeits seed 1 at step 3: "), "{finished:?}");
        let game = &json_lines(&finished.success())[0];
        assert!(game["forfeit"].as_str().unwrap().contains(cause), "{fault}: {game}");
        assert_eq!((&game["steps"], &game["caught"]), (&json!(2), &json!(false)));
    }
}

#[test]
fn a_bot_that_gives_no_answer_in_time_forfeits() {
    let hasty = "--seed 1 --move-timeout 100 --spare-time 200 --json";
    for bot in ["sleep 600", "kill -STOP $$", "yes >&2", "printf R; sleep 600"] {
        let game = &play(hasty, bot)[0];
        let cause = "it did not answer within 100 ms, and used up its 200 ms of spare time";
        assert_eq!(game["forfeit"], cause);
    }
}

#[test]
fn any_slow_move_draws_on_the_spare_time_until_it_is_gone() {
    let third_is_slow = format!("read v; echo R; read v; echo R; sleep 0.3; {ALWAYS_RIGHT}");
    let game = &play("--seed 1 --max-steps 4 --move-timeout 50 --json", &third_is_slow)[0];
    assert_eq!(game["ending"], "stopped");

    let flags = "--seed 1 --monsters 0 --max-steps 200 --move-timeout 1 --spare-time 600 --json";
    let game = &play(flags, "while read view; do sleep 0.2; echo R; done")[0];
    assert_eq!(game["ending"], "forfeited");
    assert!(game["steps"].as_u64().unwrap() > 0, "{game}");
}

#[test]
fn a_bot_that_never_reads_forfeits() {
    // The line for the largest maze does not fit in a pipe.
    let flags = "--seed 1 --width 256 --height 256 --spare-time 0 --json";
    let game = &play(flags, "while sleep 0.1; do echo R; done")[0];
    assert_eq!(game["forfeit"], "it does not read its input");
}

#[test]
fn a_forfeit_costs_only_that_game() {
    let scratch = Scratch::new();
    let (maze, mark) = (scratch.file("maze", "%P..%"), scratch.path("mark"));
    let crashes_once =
        format!("mkdir '{mark}' && read view && echo R && read view && exit; {ALWAYS_RIGHT}");
    let bots = ["--maze", &maze, "--bot-command", &crashes_once, "--bot-command", ALWAYS_RIGHT];
    let rows =
        json_lines(&run("pacman-sim", &format!("{PATIENT} --games 3 --phases 1"), &bots).success());
    let figures =
        |row: &Value| json!([row["bot"], row["games"], row["forfeits"], row["mean_score"]]);
    assert_eq!(figures(&rows[0]), json!(["bot", 3, 0, 102.0]));
    assert_eq!(figures(&rows[1]), json!(["mkdir", 3, 1, 205.0 / 3.0]));
}

#[test]
fn no_child_outlives_its_game() {
    if !has("ps", "ps -p $$") {
        return;
    }
    let scratch = Scratch::new();
    let ids = scratch.path("ids");
    // On Linux that includes a child in a session of its own, and that child's child.
    let escape = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let child = "trap '' TERM HUP; sleep 600 & echo $$ $! >> $0; echo; wait";
    let child = scratch.file("child", child.replace("$0", &format!("'{ids}'")));
    let children = format!("(sh '{child}' &) | read it; ({escape} sh '{child}' &) | read it");
    for ending in [ALWAYS_RIGHT, "exit 1"] {
        play(&format!("{PATIENT} --games 3 --max-steps 2"), &format!("{children}; {ending}"));
    }
    let ids = read(&ids);
    assert_eq!(ids.split_whitespace().count(), 24);
    wait_until("the children's end", || (!ids.split_whitespace().any(is_running)).then_some(()));
}

#[test]
fn a_child_that_is_older_than_the_bots_is_spared() {
    // A shell leaves the program such a child in `pacman-sim > >(tee log)`.
    // It speaks once the program has ended, and so closed the pipe.
    let script = r#"mkfifo pipe; (read line < pipe; echo spared) &
        exec "$0" "$1" --seed 1 --bot-command exit 3> pipe"#;
    let scratch = Scratch::new();
    let mut shell = Command::new("sh");
    shell.current_dir(scratch.path(""));
    let output =
        programs::run(shell.args(["-c", script]).arg(command_path()).arg("pacman-sim"), "");
    assert!(output.success().contains("spared"));
}

#[test]
fn a_signal_ends_the_bots_too() {
    if !has("ps", "ps -p $$") {
        return;
    }
    for signal in [libc::SIGINT, libc::SIGKILL] {
        let scratch = Scratch::new();
        let (id, folder) = (scratch.path("id"), scratch.path("games"));
        let bot = format!("read view; echo L; read view; sleep 600 & echo $! > '{id}'; wait");
        let flags = "--seed 1 --move-timeout 600000 --bot-name bot --bot-command";
        let mut sim = command_for("pacman-sim");
        sim.args(arguments(flags, &[&bot, "--record-dir", &folder])).stderr(Stdio::piped());
        let sim = sim.spawn().unwrap();
        let child = wait_for_file(&id);
        assert!(is_running(child.trim()));
        send_signal(sim.id(), signal);
        let output = sim.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal));
        wait_until("the child's end", || (!is_running(child.trim())).then_some(()));
        if signal == libc::SIGINT {
            assert_eq!(output.stderr, b"interrupted after 0 of 1 seeds\n");
            assert!(read(&format!("{folder}/1-bot-seed1.json")).contains(r#""steps": 1,"#));
        }
    }
}

/// Twelve bots share one core, so each move takes a dozen times its own 50 ms.
#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_core_is_not_charged_and_a_loop_is_still_stopped() {
    if !crate::common::c::has("taskset", "taskset -V") {
        return;
    }
    let think = r#"read a b < /proc/$$/schedstat; end=$((a + 50000000))
        while read a b < /proc/$$/schedstat; [ $a -lt $end ]; do :; done"#;
    let on_one_core = |games: &str, bot: &str| {
        let core =
            r#"core=$(sed -n 's/^Cpus_allowed_list:\s*\([0-9]*\).*/\1/p' /proc/self/status)"#;
        let flags = "--seed 1 --threads 12 --max-steps 3 --move-timeout 200 --spare-time 0 --json";
        let script = format!(
            r#"{core}; taskset -c $core "$0" pacman-sim {flags} --games {games} --bot-command "$1""#
        );
        programs::run(Command::new("sh").args(["-c", &script]).arg(command_path()).arg(bot), "")
            .success()
    };
    let games = on_one_core("12", &format!("while read view; do {think}; echo L; done"));
    assert!(games.lines().count() == 12 && !games.contains("forfeit"), "{games}");
    let games = on_one_core("4", "while :; do :; done");
    assert_eq!(games.matches("did not answer within 200 ms").count(), 4, "{games}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_that_the_machine_cannot_start_does_not_forfeit() {
    if !crate::common::c::has("strace", "strace -o /dev/null true") {
        return;
    }
    let mut strace = Command::new("strace");
    strace.args(["-f", "-o", "/dev/null", "-P", "/bin/sh", "-e", "inject=execve:error=ENOMEM"]);
    strace.arg(command_path()).args(["pacman-sim", "--seed", "1", "--bot-command", "yes L"]);
    let finished = programs::run(&mut strace, "");
    assert_eq!((finished.code, &*finished.stdout), (Some(2), ""));
    assert!(finished.stderr.contains("cannot start the bot"), "{finished:?}");
}
