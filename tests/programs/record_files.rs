//! What `--record` replaces, and what it leaves alone.

use crate::common::Scratch;
use crate::common::programs::{Finished, example};
use crate::{arguments, read, run};

const OLD_RECORD: &str = include_str!("../records/pacman.json");

/// Each program's flags and input for a game with a move, and for one with none.
const GAMES: [(&str, [(&str, &str); 2]); 3] = [
    ("pacman_sim", [("--moves L", ""), ("--max-steps 0", "")]),
    ("vinte_um", [("", "Ana\n50\n10\n"), ("", "Ana\n50\n")]),
    ("board_game", [("", "10\n2\n5\nh\n"), ("", "10\n2\n5\n")]),
];

fn record(program: &str, (flags, input): (&str, &str), path: &str) -> Finished {
    example(program, &arguments(flags, &["--lang=en", "--seed", "1", "--record", path]), input)
}

#[test]
fn an_older_record_or_an_empty_file_is_replaced() {
    let scratch = Scratch::new();
    for (program, [with_move, _]) in GAMES {
        for old in [OLD_RECORD, ""] {
            let path = scratch.file("game.json", old);
            record(program, with_move, &path).success();
            assert!(read(&path).contains(r#""seed": "1""#), "{program}");
        }
    }
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 1);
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
    let mut sim = std::process::Command::new(crate::common::programs::example_path("pacman_sim"));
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
    run("pacman_sim", "--seed 1 --moves L --record", &[&first]).success();
    let mode = |path: &str| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(&target), mode(&scratch.file("ordinary", "")));

    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    run("pacman_sim", "--seed 2 --moves L --record", &[&first]).success();
    assert!(read(&target).contains(r#""seed": "2""#) && mode(&target) == 0o640);
    assert!(fs::read_link(&first).is_ok() && fs::read_link(&second).is_ok());

    symlink("loop", scratch.path("loop")).unwrap();
    run("pacman_sim", "--record", &[&scratch.path("loop")]).fails_with("cannot write");
}

#[cfg(unix)]
#[test]
fn a_file_that_appears_during_the_game_is_kept() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    let bot = format!("echo notes > '{path}'; while read view; do echo L; done");
    let flags = "--max-steps 3 --move-timeout 30000 --bot-command";
    let finished = run("pacman_sim", flags, &[&bot, "--record", &path]);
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
    run("pacman_sim", flags, &[&bot, "--record", &path]).success();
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
        run("pacman_sim", flags, &[&bot(4), "--games=9", "--table", "--record-dir", &folder]);
    assert_eq!(crate::json_lines(&table.stdout)[0]["games"], 4);
    table.fails_with("cannot write");

    std::fs::create_dir(&folder).unwrap();
    let one = run("pacman_sim", flags, &[&bot(0), "--record", &format!("{folder}/game.json")]);
    assert_eq!(crate::json_lines(&one.stdout)[0]["steps"], 3);
    one.fails_with("cannot write");
}
