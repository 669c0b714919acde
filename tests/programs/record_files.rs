//! What `--record` replaces, and what it leaves alone.

use crate::common::Scratch;
use crate::common::programs::{Finished, run_program};
use crate::{arguments, read, run};

const OLD_RECORD: &str = include_str!("../records/pacman.json");

/// Each program's flags and input for a game with a move, and for one with none.
const GAMES: [(&str, [(&str, &str); 2]); 3] = [
    ("pacman-sim", [("--moves L", ""), ("--max-steps 0", "")]),
    ("vinte-um", [("", "Ana\n50\n10\n"), ("", "Ana\n50\n")]),
    ("board-game", [("", "10\n2\n5\nh\n"), ("", "10\n2\n5\n")]),
];

fn record(program: &str, (flags, input): (&str, &str), path: &str) -> Finished {
    run_program(program, &arguments(flags, &["--lang=en", "--seed", "1", "--record", path]), input)
}

#[test]
fn a_bots_record_or_an_empty_file_is_replaced() {
    let scratch = Scratch::new();
    for (program, [with_move, _]) in GAMES {
        for old in [include_str!("../records/pacman-bot.json"), ""] {
            let path = scratch.file("game.json", old);
            record(program, with_move, &path).success();
            assert!(read(&path).contains(r#""seed": "1""#), "{program}");
        }
    }
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 1);
}

#[test]
fn a_persons_game_moves_to_a_numbered_name() {
    for (program, [with_move, _]) in GAMES {
        let scratch = Scratch::new();
        let path = scratch.file("game.json", OLD_RECORD);
        let finished = record(program, with_move, &path);
        assert!(finished.stderr.contains(&format!("is now in {}", scratch.path("game-2.json"))));
        assert_eq!(read(&scratch.path("game-2.json")), OLD_RECORD);
        assert!(read(&path).contains(r#""seed": "1""#), "{program}");

        // The very same game again loses nothing.
        record(program, with_move, &path).success();
        assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 2);
    }
}

#[test]
fn a_resumed_board_game_keeps_its_computers_and_the_users_keys() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    record("board-game", ("--computer 2", "10\n2\n2\nh\n"), &path).success();
    let own_keys = r#"{"turma": {"nota": 12345678901234567890.10},"#;
    std::fs::write(&path, read(&path).replacen('{', own_keys, 1)).unwrap();

    let flags = ["--json", "--resume", &path, "--record", &path];
    let output = run_program("board-game", &flags, "h\n").success();
    assert!(output.contains(r#""over":true"#), "player 2 was asked for a move: {output}");
    assert!(read(&path).contains(r#""turma": {"nota": 12345678901234567890.10}"#));
    assert!(read(&path).contains(r#""computer": [2]"#));
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 1);
    run("replay", "--json", &[&path]).success();
}

#[test]
fn a_board_game_is_replaced_only_if_the_computer_played_all_of_it() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    let files = || std::fs::read_dir(scratch.path("")).unwrap().count();
    record("board-game", ("--computer 1,2", "10\n2\n3\n"), &path).success();
    record("board-game", ("", "10\n2\n3\nh\n"), &path).success();
    assert_eq!(files(), 1);

    run("board-game", "--computer 1,2 --resume", &[&path, "--record", &path]).success();
    record("board-game", ("", "10\n2\n3\na\n"), &path).success();
    assert_eq!(files(), 2);
}

/// VirtualBox's shared folders are like this.
#[cfg(target_os = "linux")]
#[test]
fn files_are_saved_where_renaming_takes_no_flags_and_there_are_no_links() {
    use crate::common::programs::{self, command_path};
    if !crate::common::c::has("strace", "strace -o /dev/null true") {
        return;
    }
    let scratch = Scratch::new();
    for moves in ["L", "LL"] {
        let mut strace = std::process::Command::new("strace");
        strace.current_dir(scratch.path("")).args(["-o", "/dev/null"]);
        strace.args([
            "-e",
            "inject=renameat2:error=EINVAL",
            "-e",
            "inject=link,linkat:error=EPERM",
        ]);
        strace
            .arg(command_path())
            .args(arguments("pacman-sim --seed 1 --record-dir .", &["--moves", moves]));
        programs::run(&mut strace, "").success();
    }
    let files = std::fs::read_dir(scratch.path("")).unwrap();
    let mut steps: Vec<String> =
        files.map(|file| read(file.unwrap().path().to_str().unwrap())).collect();
    steps.sort_by_key(String::len);
    assert!(steps.len() == 2 && steps[0].contains("\"L\"") && steps[1].contains("\"LL\""));
}

#[test]
fn a_game_in_which_nobody_moved_replaces_nothing() {
    let scratch = Scratch::new();
    for (program, [_, idle]) in GAMES {
        let path = scratch.file("old.json", OLD_RECORD);
        assert!(record(program, idle, &path).stderr.contains("nobody moved"), "{program}");
        assert_eq!(read(&path), OLD_RECORD);

        let new = scratch.path(program);
        record(program, idle, &new).success();
        run("replay", "--json", &[&new]).success();
    }
}

#[test]
fn any_other_file_is_refused_before_play() {
    let scratch = Scratch::new();
    for (program, [with_move, _]) in GAMES {
        for contents in ["%P..%\n", r#"{"version": 1, "best": {}}"#, &OLD_RECORD.repeat(2)] {
            let path = scratch.file("mine", contents);
            let finished = record(program, with_move, &path);
            assert_eq!((&*finished.stdout, &*read(&path)), ("", contents));
            finished.fails_with("is not a record");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_log_behind_dev_stdout_is_kept() {
    let scratch = Scratch::new();
    let log = scratch.file("log", "yesterday's results\n");
    let mut sim = crate::common::programs::command_for("pacman-sim");
    sim.args(["--moves", "L", "--record", "/dev/stdout"]);
    sim.stdout(std::fs::File::options().append(true).open(&log).unwrap());
    assert_eq!(sim.output().unwrap().status.code(), Some(1));
    assert_eq!(read(&log), "yesterday's results\n");
}

#[cfg(unix)]
#[test]
fn links_are_followed_even_if_they_dangle_and_permissions_are_kept() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};
    let scratch = Scratch::new();
    let [first, second, target] = ["first", "second", "target"].map(|name| scratch.path(name));
    symlink("second", &first).unwrap();
    symlink(&target, &second).unwrap();
    run("pacman-sim", "--seed 1 --moves L --record", &[&first]).success();
    let mode = |path: &str| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(&target), mode(&scratch.file("ordinary", "")));

    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    run("pacman-sim", "--seed 2 --moves L --record", &[&first]).success();
    assert!(read(&target).contains(r#""seed": "2""#) && mode(&target) == 0o640);
    assert!(fs::read_link(&first).is_ok() && fs::read_link(&second).is_ok());

    symlink("loop", scratch.path("loop")).unwrap();
    run("pacman-sim", "--record", &[&scratch.path("loop")]).fails_with("cannot write");
}

#[cfg(unix)]
#[test]
fn a_file_that_appears_during_the_game_is_kept() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    let bot = format!("echo notes > '{path}'; while read view; do echo L; done");
    let flags = "--max-steps 3 --move-timeout 30000 --bot-command";
    let finished = run("pacman-sim", flags, &[&bot, "--record", &path]);
    assert!(finished.stderr.contains("game-2.json"), "{finished:?}");
    assert_eq!(read(&path), "notes\n");
    assert!(read(&scratch.path("game-2.json")).contains("LLL"));
}

#[cfg(unix)]
#[test]
fn a_record_that_another_run_saves_during_the_game_is_kept() {
    let scratch = Scratch::new();
    let (path, theirs) = (scratch.path("game.json"), scratch.file("theirs", OLD_RECORD));
    let bot = format!("cp '{theirs}' '{path}'; while read view; do echo L; done");
    let flags = "--max-steps 3 --move-timeout 30000 --bot-command";
    run("pacman-sim", flags, &[&bot, "--record", &path]).success();
    assert_eq!(read(&path), OLD_RECORD);
    assert!(read(&scratch.path("game-2.json")).contains("LLL"));
}

#[cfg(unix)]
#[test]
fn a_record_that_cannot_be_written_does_not_cost_the_result() {
    let scratch = Scratch::new();
    let folder = scratch.path("games");
    // The bot takes the folder away in its game of this number.
    let bot = |game| {
        let count = format!("$(ls '{folder}' | wc -l)");
        format!("[ {count} -eq {game} ] && rm -r '{folder}'; while read view; do echo L; done")
    };
    let flags = "--seed 1 --max-steps 3 --threads 1 --move-timeout 30000 --json --bot-command";
    let table =
        run("pacman-sim", flags, &[&bot(4), "--games=9", "--table", "--record-dir", &folder]);
    assert_eq!(crate::json_lines(&table.stdout)[0]["games"], 4);
    table.fails_with("cannot write");

    std::fs::create_dir(&folder).unwrap();
    let one = run("pacman-sim", flags, &[&bot(0), "--record", &format!("{folder}/game.json")]);
    assert_eq!(crate::json_lines(&one.stdout)[0]["steps"], 3);
    one.fails_with("cannot write");
}
