//! The `maze` example.

use fliperama::maze::{Direction, Maze};
use fliperama::pacman::{Config, Game};
use fliperama::record::Recorder;
use fliperama::{svg, vinte_um};
use serde_json::{Value, json};

use crate::common::Scratch;
use crate::common::programs::{Finished, run_program};

/// Runs `--check` on a file with this text.
fn check(flags: &[&str], text: impl AsRef<[u8]>) -> Finished {
    run_program("maze", &[flags, &["--check", &Scratch::new().file("maze.lay", text)]].concat(), "")
}

#[test]
fn it_prints_the_mazes_of_consecutive_seeds() {
    let args = ["--seed", "7", "--width", "21", "--height", "16", "--count", "2"];
    let [first, second] = [7, 8].map(|seed| Maze::generate(21, 16, seed).unwrap());
    assert_eq!(run_program("maze", &args, "").success(), format!("{first}\n\n{second}\n"));
}

#[test]
fn a_fresh_seed_is_shown_on_standard_error() {
    let finished = run_program("maze", &[], "");
    let seed = finished.stderr.trim().strip_prefix("seed: ").unwrap().parse().unwrap();
    assert_eq!(finished.success(), format!("{}\n", Maze::generate(40, 40, seed).unwrap()));
}

#[test]
fn check_prints_the_maze_as_understood() {
    let text = "\u{feff}  #####\r\n  #@O2#\r\n  #####";
    assert_eq!(check(&[], text).success(), "%%%%%\n%PoG%\n%%%%%\n");
}

#[test]
fn bad_input_is_explained() {
    check(&[], b"%P\xe9%").fails_with("line 1, column 3");
    run_program("maze", &["--check", &Scratch::new().path("missing")], "")
        .fails_with("cannot read");
    run_program("maze", &["--width", "14"], "").fails_with("from 15 to 256");
}

#[test]
fn one_faulty_file_gets_an_error_for_each_fault() {
    let scratch = Scratch::new();
    let file = scratch.file("maze.lay", "%P.@%o%");
    let finished = run_program("maze", &["--check", &file], "");
    let expected = format!(
        "error: {file}: line 1, column 4: a second Pac-Man (P); a maze has exactly one\n\
         error: {file}: line 1, column 6: this fruit is out of Pac-Man's reach\n"
    );
    assert_eq!((finished.code, &*finished.stdout, finished.stderr), (Some(1), "", expected));
}

#[test]
fn many_files_get_a_line_or_an_object_each() {
    let scratch = Scratch::new();
    let (good, bad) = (scratch.file("good", "%P.G%"), scratch.file("bad", "%P@%........%"));
    let missing = scratch.path("missing");
    assert_eq!(
        run_program("maze", &["--check", &good, &good], "").success(),
        format!("{good}: ok\n{good}: ok, but equal to {good}\n")
    );

    let finished = run_program("maze", &["--check", &missing, &bad, &good], "");
    let lines: Vec<_> = finished.stdout.lines().collect();
    assert_eq!((finished.code, lines.len()), (Some(1), 3));
    assert!(lines[0].starts_with(&format!("{missing}: cannot read it")));
    assert!(lines[1].starts_with(&format!("{bad}: 9 faults: line 1, column 3: a second")));
    assert!(lines[1].ends_with("reach (8 times; also at 1:6, 1:7, 1:8, 1:9, 1:10, ...)"));

    let finished = run_program("maze", &["--json", "--check", &good, &bad, &missing], "");
    let objects: Vec<Value> = finished.stdout.lines().map(|line| line.parse().unwrap()).collect();
    let valid = json!({"file": good, "valid": true, "width": 5, "height": 1, "fruit": 1, "monsters": 1, "faults": []});
    let message = "line 1, column 12: this fruit is out of Pac-Man's reach";
    let last = json!({"kind": "unreachable_fruit", "line": 1, "column": 12, "message": message});
    assert_eq!((finished.code, &objects[0], &objects[1]["faults"][8]), (Some(1), &valid, &last));
    assert_eq!(
        (&objects[2]["valid"], &objects[2]["faults"][0]["kind"]),
        (&json!(false), &json!("unreadable"))
    );
}

#[test]
fn the_assignment_is_checked_on_request() {
    let standard = format!("{}\n", Maze::generate(40, 40, 1).unwrap());
    assert_eq!(check(&["--assignment"], &standard).success(), standard);
    check(&["--assignment"], "%P.%")
        .fails_with("the maze is 4x1, and the assignment requires 40x40");
}

#[test]
fn the_berkeley_format_changes_only_the_tunnels() {
    let maze = Maze::generate(40, 40, 5).unwrap().to_string();
    let closed: String = maze.lines().map(|row| format!("%{}%\n", &row[1..39])).collect();
    assert_ne!(closed.trim_end(), maze);
    assert_eq!(run_program("maze", &["--seed", "5", "--format", "berkeley"], "").success(), closed);

    let convert = |text| check(&["--format", "berkeley"], text);
    assert!(convert("P.").stderr.contains("a wall was added"));
    convert("P%.").fails_with("cannot close the maze's tunnels: tile (2, 0)");
}

#[test]
fn it_draws_mazes_and_records() {
    let picture = run_program("maze", &["--seed", "5", "--format", "svg"], "").success();
    assert_eq!(picture, svg::maze(&Maze::generate(40, 40, 5).unwrap()));

    let mut recorder =
        Recorder::<Game>::new(Config::default().with_maze("%P.%".parse().unwrap()), 1);
    (0..20).for_each(|_| _ = recorder.step(Some(Direction::Right)));
    let scratch = Scratch::new();
    let record = scratch.file("game.json", recorder.to_json().unwrap());
    let draw = |more: &[&str]| run_program("maze", &[&["--path", &record], more].concat(), "");
    let all = draw(&["--format", "svg"]);
    assert!(all.stderr.contains("reached phase 21, and the picture ends at 12"));
    assert_eq!(Some(all.success()), svg::record(&recorder, 1..=12));
    assert_eq!(Some(draw(&["--phase", "20"]).success()), svg::record(&recorder, 20..=20));
    draw(&["--phase", "22"]).fails_with("its last is 21");
    draw(&["--format", "text"]).fails_with("--format svg");

    let cards = Recorder::<vinte_um::Jogo>::new(Default::default(), 1).to_json().unwrap();
    run_program("maze", &["--path", &scratch.file("cards.json", cards)], "")
        .fails_with("not a record of Pac-Man");
}

#[test]
fn a_flag_that_would_be_ignored_is_refused() {
    for (args, cause) in [
        ("--json", "--check"),
        ("--assignment", "--check"),
        ("--phase 2", "--path"),
        ("--check a --seed 1", "cannot be used with"),
        ("--check a --path b", "cannot be used with"),
        ("--path a --width 20", "cannot be used with"),
        ("--check a --json --format svg", "cannot be used with"),
        ("--check a b --format svg", "one file"),
        ("--count 2 --format svg", "one maze"),
    ] {
        run_program("maze", &args.split(' ').collect::<Vec<_>>(), "").fails_with(cause);
    }
}

#[cfg(unix)]
#[test]
fn endless_input_and_closed_output_end_it() {
    use crate::common::programs::{command_path, run};
    use std::process::Command;
    run_program("maze", &["--check", "/dev/zero"], "").fails_with("over 1048576 bytes");

    let script = r#"{ "$0" "$1" --seed 1 --count 99999999999; echo "status $?" >&2; } | head -n 1"#;
    let finished = run(Command::new("sh").args(["-c", script]).arg(command_path()).arg("maze"), "");
    assert_eq!(finished.stderr, "status 0\n");
}

#[test]
fn one_cause_is_one_line() {
    let (scratch, text) = (Scratch::new(), Maze::generate(40, 40, 1).unwrap().to_string());
    let errors = |name, contents: &str| {
        run_program("maze", &["--check", &scratch.file(name, contents)], "").stderr
    };
    let blocks = errors("blocks", &text.replace('%', "█"));
    let count =
        format!("'█'; a maze has % . o P G and spaces ({} times", text.matches('%').count());
    assert!(blocks.lines().count() == 1 && blocks.contains(&count), "{blocks}");
    assert!(
        errors("title", &format!("Pontos: 0\n{text}"))
            .ends_with("title: line 1 is not part of the maze\n")
    );
    assert!(
        errors("record", include_str!("../records/pacman.json"))
            .ends_with("not a maze; --path draws it\n")
    );
    if cfg!(unix) {
        assert!(
            errors("two\nlines", "%P%").ends_with("two\\nlines: the maze has no fruit (. or o)\n")
        );
    }
}

#[test]
fn berkeleys_format_refuses_a_monster_that_cannot_move() {
    let scratch = Scratch::new();
    let file = scratch.file("maze", "%%%%%%\n P.%G \n%%%%%%");
    run_program("maze", &["--check", &file, "--format", "berkeley"], "")
        .fails_with("row 2, column 5 cannot move");
}

#[test]
fn several_mazes_in_a_file_are_checked_and_compared() {
    let scratch = Scratch::new();
    let file = scratch.file("all", "XC.X\n\nXCX.\nXXXX\n\n\nXC.X\n");
    let check = |flag| run_program("maze", &["--check", &file, "--symbols", "X.oCW", flag], "");
    let finished = check("--lang=pt");
    let expected = [
        "1: ok".to_owned(),
        "2: 1 defeito: linha 3, coluna 4: o Pac-Man não consegue chegar a esta fruta".into(),
        format!("3: ok, mas igual a {file}, labirinto 1"),
    ];
    assert_eq!(
        finished.stdout,
        expected.map(|line| format!("{file}, labirinto {line}\n")).concat()
    );
    assert_eq!(finished.code, Some(1));
    let last: serde_json::Value =
        serde_json::from_str(check("--json").stdout.lines().last().unwrap()).unwrap();
    assert!(last["maze"] == 3 && last["equal_to"]["maze"] == 1, "{last}");
}
