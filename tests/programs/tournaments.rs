//! The settings of `pacman_sim`, its table, and the games that it keeps.

use fliperama::pacman::trial::{Outcome, Statistics};
use fliperama::pacman::{Config, Difficulty, Game};
use fliperama::record::Recorder;

use crate::common::Scratch;
use crate::{json_lines, read, run};

#[test]
fn the_settings_flags_change_a_difficulty() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    let flags =
        "--lives 3 --independent-draws --monsters 2 --monster-speed 9 --width 20 --height 17";
    run("pacman_sim", flags, &["--difficulty", "hard", "--moves", "L", "--record", &path])
        .success();
    let hard = Config::default().with_difficulty(Difficulty::Hard).with_independent_draws(true);
    let expected =
        || hard.with_lives(3)?.with_monsters(2)?.with_monster_speed(9)?.with_size(20, 17);
    let recorder = Recorder::<Game>::from_json(read(&path)).unwrap();
    assert_eq!(Ok(recorder.game().config().clone()), expected());
}

#[test]
fn bad_flags_are_explained() {
    for (flags, cause) in [
        ("--lives 10", "from 1 to 9"),
        ("--monsters 33", "the most is 32"),
        ("--monster-speed 0", "from 1 to 100"),
        ("--height 14", "from 15 to 256"),
        ("--width 20 --maze m", "cannot be used with"),
        ("--monsters 2 --maze m", "cannot be used with"),
        ("--moves L --bot-command a", "cannot be used with"),
        ("--bot still --bot random --record r", "--record-dir"),
        ("--bot-command a --bot-command b --bot-name c", "one --bot-name for each"),
    ] {
        run("pacman_sim", flags, &[]).fails_with(cause);
    }
}

#[test]
fn the_table_sums_up_the_games_that_each_bot_plays_alone_with_independent_draws() {
    let games = "--seed 3 --games 6 --width 15 --height 15 --max-steps 400 --json";
    let rows =
        json_lines(&run("pacman_sim", games, &["--bot=random", "--bot=autopilot"]).success());
    assert_eq!(rows.len(), 2);
    for (row, bot) in rows.iter().zip(["autopilot", "random"]) {
        let alone = run("pacman_sim", games, &["--independent-draws", "--bot", bot]).success();
        let statistics = Statistics::from_iter(json_lines(&alone).iter().map(|game| {
            let [score, phase] = ["score", "phase"].map(|name| game[name].as_u64().unwrap());
            Outcome::new(score, phase as u32 - 1, 0)
        }));
        let (low, high) = statistics.confidence_interval().unwrap();
        let expected = serde_json::json!({"bot": bot, "games": 6, "forfeits": 0,
            "mean_score": statistics.mean_score(), "interval_low": low, "interval_high": high,
            "mean_phases_cleared": statistics.mean_phases_cleared(),
            "ms_per_move": row["ms_per_move"].as_f64().unwrap()});
        assert_eq!(*row, expected);
    }
}

#[test]
fn the_table_is_aligned() {
    let scratch = Scratch::new();
    let maze = scratch.file("maze", "%P.%");
    let flags = "--games 2 --max-steps 1 --bot still --bot autopilot --maze";
    let expected = "\
bot        games  mean score    95% interval  phases  forfeits  ms a move
autopilot      2       101.0  101.0 to 101.0    1.00         0          -
still          2         0.0      0.0 to 0.0    0.00         0          -
";
    assert_eq!(run("pacman_sim", flags, &[&maze]).success(), expected);
}

#[test]
fn a_name_stays_text_in_csv_and_json() {
    for (name, cell) in [
        ("=HYPERLINK(\"x\",\"y\")", r#""'=HYPERLINK(""x"",""y"")""#),
        (" +1", r#""' +1""#),
        ("-1", r#""'-1""#),
        ("@a", r#""'@a""#),
        ("\t=1\n=2", r#""\t=1 =2""#),
        ("João, 2º", r#""João, 2º""#),
    ] {
        let flag = format!("--bot-name={name}");
        let csv = run("pacman_sim", "--max-steps 0 --csv --bot-command exit", &[&flag]).success();
        let heading =
            "bot,games,mean_score,interval_low,interval_high,mean_phases_cleared,forfeits";
        assert_eq!(csv, format!("{heading},ms_per_move\n{cell},1,0.0000,,,0.0000,0,\n"));
    }
    let flags = "--max-steps 0 --table --json --bot-command exit --bot-name";
    assert_eq!(json_lines(&run("pacman_sim", flags, &["\"é\\"]).success())[0]["bot"], "\"é\\");
}

#[test]
fn record_dir_keeps_every_game_and_replaces_nothing() {
    let scratch = Scratch::new();
    let folder = scratch.path("new/games");
    let flags = "--seed 8 --games 2 --max-steps 30 --json --record-dir";
    let lines = run("pacman_sim", flags, &[&folder, "--bot", "random"]).success();
    let rivals = ["--bot", "random", "--bot-command", "exit", "--bot-name", "../Zé"];
    run("pacman_sim", flags, &[&[&*folder][..], &rivals].concat()).success();

    let files = std::fs::read_dir(&folder).unwrap();
    let mut names =
        Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    names.sort();
    let stems = [
        "1-random-seed8-2",
        "1-random-seed8",
        "1-random-seed9-2",
        "1-random-seed9",
        "2-Ze-seed8",
        "2-Ze-seed9",
    ];
    assert_eq!(names, stems.map(|stem| format!("{stem}.json")));
    let replay = |seed| run("replay", "--json", &[&format!("{folder}/1-random-seed{seed}.json")]);
    assert_eq!(replay(8).success() + &replay(9).success(), lines);

    let file = scratch.file("file", "mine");
    run("pacman_sim", "--record-dir", &[&file]).fails_with("cannot keep records");
}
