//! What `replay` says about a record, and how much work it takes on.

use fliperama::pacman::{Config, Difficulty, Game};
use fliperama::record::Recorder;
use serde_json::json;

use crate::common::Scratch;
use crate::common::programs::run_program;
use crate::{json_lines, run};

fn save(scratch: &Scratch, name: &str, config: Config, reseed: Option<u64>) -> String {
    let mut recorder = Recorder::<Game>::new(config, 7);
    recorder.step(None);
    reseed.inspect(|&seed| recorder.reseed(seed));
    scratch.file(name, recorder.to_json().unwrap())
}

/// A record in which Pac-Man stands still in `first_row`, which has one of 50,000 monsters.
fn crowd(first_row: &str, steps: usize) -> String {
    let wall = "%".repeat(252) + "\n";
    let pen = format!("%{}%\n", "G".repeat(250)).repeat(200).replacen('G', " ", 1);
    let maze = format!("{wall}{first_row:%<252}\n{wall}{pen}{wall}");
    let record = Recorder::<Game>::new(Config::default().with_maze(maze.parse().unwrap()), 1);
    let mut json: serde_json::Value = serde_json::from_str(&record.to_json().unwrap()).unwrap();
    json["actions"] = json!([".".repeat(steps)]);
    json.to_string()
}

#[test]
fn changed_settings_and_a_reseed_are_reported_beside_the_same_json() {
    let scratch = Scratch::new();
    let hard = Config::default().with_difficulty(Difficulty::Hard);
    let fair = run("replay", "--lang en --json", &[&save(&scratch, "fair", hard.clone(), None)]);
    assert_eq!(fair.stderr, "");

    let rigged = save(&scratch, "rigged", hard.with_fruit_points(6).unwrap(), Some(8));
    let finished = run("replay", "--lang en --json", &[&rigged]);
    assert_eq!(finished.stdout, fair.stdout);
    assert!(finished.stderr.contains("not standard: fruit_points = 6\n"), "{finished:?}");
    assert!(finished.stderr.contains("was reseeded"));
    assert_eq!(run("replay", "--lang en", &[&rigged]).stderr, finished.stderr);
}

#[test]
fn a_game_from_a_set_up_is_not_standard() {
    let scratch = Scratch::new();
    let mut setup = Game::new(Config::default(), 7).setup();
    setup.score = 5000;
    let path = save(&scratch, "game", Config::default().with_setup(setup).unwrap(), None);
    let finished = run("replay", "--lang en --json", &[&path]);
    assert_eq!(finished.stderr, "note: the settings are not standard: setup = true\n");
}

#[test]
fn info_gives_a_line_for_each_file_even_a_bad_one() {
    let scratch = Scratch::new();
    let easy = save(&scratch, "easy", Config::default().with_difficulty(Difficulty::Easy), Some(1));
    let lives = save(&scratch, "lives", Config::default().with_lives(3).unwrap(), None);
    let (junk, dice, cards) =
        (scratch.file("junk", "?"), scratch.path("dice"), scratch.path("cards"));
    run("board-game", "--squares 10 --players 2 --rounds 1 --dice 6,6 --record", &[&dice])
        .success();
    run_program("vinte-um", &["--cards", "AP", "--record", &cards], "Ana\n5\n").success();

    let finished = run("replay", "--lang en --info", &[&easy, &junk, &lives, &dice, &cards]);
    let lines = json_lines(&finished.stdout);
    let end = json!({"seed": "7", "steps": 1, "score": 0, "phase": 1, "caught": false});
    let expected = json!({"file": easy, "game": "pacman", "seed": "7", "standard": true,
        "difficulty": "easy", "changed": {}, "reseeded": true, "end": end});
    assert_eq!(lines[0], expected);
    assert!(lines[1]["error"].as_str().unwrap().contains("not a fliperama record"));
    let changes = [json!({"lives": 3}), json!({"stacked_dice": 2}), json!({"stacked_cards": 1})];
    assert_eq!(Vec::from_iter(lines[2..].iter().map(|line| line["changed"].clone())), changes);
    assert!(lines[2..].iter().all(|line| line["standard"] == false && line["reseeded"] == false));
    finished.fails_with("1 of 5 files");
    run("replay", "--lang en", &[&easy, &lives]).fails_with("only --info");
}

#[test]
fn a_board_game_from_a_position_is_not_standard() {
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records/board_game-setup.json");
    let info = &json_lines(&run("replay", "--info", &[record]).success())[0];
    assert_eq!((&info["standard"], &info["changed"]["setup"]), (&json!(false), &json!(true)));
}

#[test]
fn a_file_name_with_a_newline_does_not_split_an_error() {
    for (program, flags) in [("replay", ""), ("pacman-sim", "--maze"), ("pacman-sim", "--record")] {
        let errors = run(program, flags, &["no\nsuch/file"]).stderr;
        assert!(errors.lines().all(|line| !line.starts_with("such")), "{errors}");
        assert!(errors.contains("such/file"), "{errors}");
    }
}

#[test]
fn more_than_a_billion_monster_moves_need_a_flag() {
    let scratch = Scratch::new();
    // He is caught within a few steps, so the rest is illegal and the load that is allowed is short.
    let record = |steps| scratch.file("crowd.json", crowd("%PG.", steps));
    run("replay", "--lang en", &[&record(20_000)]).fails_with("is illegal");
    run("replay", "--lang en", &[&record(20_001)]).fails_with("--no-limit");
    run("replay", "--lang en --no-limit", &[&record(20_001)]).fails_with("is illegal");
}

#[cfg(unix)]
#[test]
fn a_long_load_shows_its_progress() {
    use crate::common::terminal::Terminal;
    let scratch = Scratch::new();
    let path = scratch.file("crowd.json", crowd("%P.%G", 20_000));
    let terminal = Terminal::start_program("replay", &[&path, "--json"], (80, 24), &[]);
    terminal.wait_for_text("/20000 ações");
}

#[test]
fn a_long_wait_on_a_large_maze_without_monsters_replays() {
    let scratch = Scratch::new();
    let open_rows = format!("%{}%\n", " ".repeat(254)).repeat(254);
    let maze = scratch.file("maze", format!("{:%<256}\n{open_rows}{:%<256}\n", "%P ", "%."));
    let (moves, path) =
        (format!("R{0}L{0}", ".".repeat(41)).repeat(300), scratch.path("game.json"));
    let played = run("pacman-sim", "--json --maze", &[&maze, "--moves", &moves, "--record", &path]);
    assert_eq!(run("replay", "--lang en --json", &[&path]).success(), played.success());
}
