//! Going on with a tournament, and repeating one of its games.

use std::fs;
use std::process::{Command, Stdio};

use crate::common::Scratch;
use crate::common::programs::{self, command_for, command_path};
use crate::{arguments, json_lines, read, run, send_signal, wait_for_file};

const GAMES: &str =
    "--seed 1 --games 4 --max-steps 20 --move-timeout 30000 --threads 1 --each --json";

/// A bot that adds a line to `log` in each game, and then runs `first`.
fn bot(log: &str, first: &str) -> String {
    format!("echo >> '{log}'; {first}\nwhile read view; do echo L; done")
}

#[test]
fn an_interrupted_tournament_goes_on_to_the_same_results() {
    let scratch = Scratch::new();
    let [log, folder, stuck] = ["log", "games", "stuck"].map(|name| scratch.path(name));
    let hang = format!("read view; echo L; echo $$ > '{stuck}'; sleep 600");
    let bot = bot(&log, &format!("if [ $(wc -l < '{log}') -eq 3 ]; then {hang}; fi"));
    let bots = [
        "--bot=random",
        "--bot-command=read view; echo L; read view; exit 3",
        "--bot-command",
        &bot,
    ];
    let with_folder = [&bots[..], &["--record-dir", &folder]].concat();

    let mut first = command_for("pacman-sim");
    first.args(arguments(GAMES, &with_folder)).stdout(Stdio::null()).stderr(Stdio::null());
    let mut first = first.spawn().unwrap();
    wait_for_file(&stuck);
    send_signal(first.id(), libc::SIGINT);
    first.wait().unwrap();

    let resumed = run("pacman-sim", &format!("{GAMES} --resume"), &with_folder);
    assert!(resumed.stderr.contains("taken from the folder: 8\n"), "{resumed:?}");
    assert_eq!(read(&log).len(), 5);
    assert_eq!(resumed.success(), run("pacman-sim", GAMES, &bots).success());

    let files = || fs::read_dir(&folder).unwrap().count();
    assert_eq!(files(), 13);
    run("pacman-sim", &format!("{GAMES} --resume"), &with_folder).success();
    assert_eq!((files(), read(&log).len()), (13, 9));
}

#[test]
fn a_game_with_other_settings_or_another_command_is_not_counted() {
    let scratch = Scratch::new();
    let [log, folder] = ["log", "games"].map(|name| scratch.path(name));
    let games_played = |flags: &str, first: &str| {
        fs::write(&log, "").unwrap();
        let more = ["--bot-name=Ana", "--bot-command", &bot(&log, first), "--record-dir", &folder];
        run("pacman-sim", &format!("{flags} --resume"), &more).success();
        read(&log).len()
    };
    assert_eq!(games_played(GAMES, ""), 4);
    assert_eq!(games_played(&format!("{GAMES} --bot still"), ""), 0);
    assert_eq!(games_played(&GAMES.replace("--games 4", "--games 5"), ""), 1);
    assert_eq!(games_played(&GAMES.replace("--each", ""), ""), 0);
    assert_eq!(games_played(GAMES, ":"), 4);
    for other in [
        format!("{GAMES} --lives 2"),
        format!("{GAMES} --phases 1"),
        GAMES.replace("steps 20", "steps 10"),
        GAMES.replace("30000", "20000"),
    ] {
        assert_eq!(games_played(&other, ""), 4, "{other}");
    }

    let file = |seed| format!("{folder}/1-Ana-seed{seed}.json");
    fs::copy(file(1), file(2)).unwrap();
    fs::write(file(3), &read(&file(3))[..99]).unwrap();
    assert_eq!(games_played(GAMES, ""), 2);
    run("pacman-sim", "--resume --record-dir", &[&folder])
        .fails_with("lowest seed in the folder is 1");
}

#[test]
fn the_table_ends_with_the_command_that_repeats_a_game() {
    let scratch = Scratch::new();
    let maze = scratch.file("Zé's maze", "%%%%%%%\n%P...G%\n%.%.%.%\n%.....%\n%%%%%%%");
    let flags = "--seed 4 --games 3 --difficulty hard --lives 3 --max-steps 25 --no-timeout";
    let bot = "while read -r view; do echo 'D'; read -r view && echo \"R\"; done";
    let more = ["--maze", &maze, "--bot=still", "--bot-command", bot];
    let table = run("pacman-sim", flags, &more).success();
    let command = table.lines().last().unwrap().strip_prefix("fliperama").unwrap();
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("\"$0\"{command} --json")).arg(command_path());
    let mut game = json_lines(&programs::run(&mut shell, "").success()).remove(0);
    game["bot"] = "bot".into();
    let each = run("pacman-sim", &format!("{flags} --each --json"), &more).success();
    assert_eq!(game, json_lines(&each)[1]);
}

#[test]
fn a_record_beyond_the_limit_on_files_leaves_the_table_of_the_earlier_seeds() {
    let scratch = Scratch::new();
    let flags = "--seed 820 --games 30 --bot random --table --json --threads 4 --record-dir";
    run("pacman-sim", flags, &[&scratch.path("whole")]).success();
    let size = |seed| read(&scratch.path(&format!("whole/1-random-seed{seed}.json"))).len();
    let fitting = (820..850).take_while(|&seed| size(seed) <= 1024).count();

    // A block of `ulimit` has 512 bytes in most shells, and 1,024 in that of macOS.
    let fill = r#"ulimit -c 0; ulimit -f 1; head -c 2000 /dev/zero > "$0""#;
    programs::run(Command::new("sh").args(["-c", fill, &scratch.path("block")]), "");
    let blocks = 1024 / read(&scratch.path("block")).len();

    let script = format!(r#"ulimit -f {blocks}; exec "$0" "$@""#);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).arg(command_path()).arg("pacman-sim");
    let finished = programs::run(shell.args(arguments(flags, &[&scratch.path("cut")])), "");
    assert_eq!(json_lines(&finished.stdout)[0]["games"], fitting);
    finished.fails_with("cannot write");
}
