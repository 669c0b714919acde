//! Pac-Man's records.

use fliperama::maze::Direction;
use fliperama::pacman::{Config, Game};
use fliperama::record::{Loader, RecordError, Recorder};

use crate::KEPT;

fn on_text(maze: &str) -> Recorder<Game> {
    Recorder::new(Config::default().with_maze(maze.parse().unwrap()), 1)
}

#[test]
fn the_version_1_record_replays_for_good() {
    let recorder = Recorder::<Game>::from_json(KEPT[0]).unwrap();
    assert_eq!((recorder.seed(), recorder.actions().len()), (u64::MAX - 2, 150));
    assert_eq!((recorder.game().score(), recorder.game().config()), (146, &Config::default()));
}

#[test]
fn steps_are_letters_and_a_reseed_has_its_own_line() {
    let mut recorder = on_text("%P...%");
    recorder.step(Some(Direction::Right));
    recorder.step(None);
    recorder.reseed(u64::MAX);
    recorder.step(Some(Direction::Up));
    let document: serde_json::Value = serde_json::from_str(&recorder.to_json().unwrap()).unwrap();
    assert_eq!(document["actions"], serde_json::json!(["R.", "reseed 18446744073709551615", "U"]));
    assert_eq!(document["config"]["maze"], "%P...%");
}

#[test]
fn a_step_after_the_end_is_neither_recorded_nor_read() {
    let mut recorder = on_text("%.PG%");
    assert!(recorder.step(Some(Direction::Right)).caught() && recorder.step(None).is_empty());
    let json = recorder.to_json().unwrap().replace(r#""R""#, r#""R.""#);
    let error = Recorder::<Game>::from_json(json).unwrap_err();
    assert_eq!(error.to_string(), "action 2 of the record is illegal: the game is over");
}

#[test]
fn settings_are_checked_as_the_setters_check_them() {
    let on_text = on_text("%P.%").to_json().unwrap();
    for (record, right, wrong, cause) in [
        (KEPT[0], r#""width": 40"#, r#""width": 4"#, "from 15 to 256"),
        (
            KEPT[0],
            r#""monsters": 4"#,
            r#""monsters": 400"#,
            "monsters must be a whole number from 0 to 32",
        ),
        (KEPT[0], r#""phase_bonus": 100"#, r#""phase_bonus": 4294967396"#, "from 0 to 1000000"),
        (&on_text, "%P.%", "%P?%", "line 1, column 3"),
        (&on_text, "%P.%", "%P..%", "not 4x1"),
    ] {
        let error = Recorder::<Game>::from_json(record.replace(right, wrong)).unwrap_err();
        assert!(matches!(&error, RecordError::Malformed(text) if text.contains(cause)), "{error}");
    }
}

/// Version 2 records, which every release must read: one with new settings, and one with a set-up.
const KEPT_2: [&str; 2] =
    [include_str!("../records/pacman-lives.json"), include_str!("../records/pacman-setup.json")];

#[test]
fn the_version_2_records_replay_for_good() {
    let [lives, setup] = KEPT_2.map(|json| Recorder::<Game>::from_json(json).unwrap());
    let (config, game) = (lives.game().config(), lives.game());
    assert_eq!(config.lives(), 3);
    assert!(game.phase() == 2 && game.is_over());

    let start = setup.initial_game().setup();
    assert_eq!((start.phase, start.score, start.lives, start.fruit.len()), (4, 500, 2, 9));
    assert_eq!((start.wanted, start.monsters[1].harmless_steps), (Some(Direction::Up), 3));
}

#[test]
fn the_record_with_a_maze_seed_replays_for_good() {
    let json = include_str!("../records/pacman-maze-seed.json");
    let recorder = Recorder::<Game>::from_json(json).unwrap();
    assert_eq!((recorder.game().config().maze_seed(), recorder.game().phase()), (Some(5), 2));
    let damaged = json.replace(r#""maze_seed": "5""#, r#""maze_seed": "-5""#);
    let error = Recorder::<Game>::from_json(damaged).unwrap_err().to_string();
    assert!(error.contains("maze_seed must be a whole number from 0"), "{error}");
}

#[test]
fn a_game_from_any_position_is_recorded_exactly() {
    let config = Config::default().with_size(15, 16).unwrap().with_lives(2).unwrap();
    let mut game = Game::new(config.clone(), 3);
    for key in Direction::ALL.map(Some).into_iter().cycle().take(100).chain([None; 300]) {
        game.begin_step(key);
        let mut recorder =
            Recorder::<Game>::new(config.clone().with_setup(game.setup()).unwrap(), 8);
        recorder.step(key);
        assert_eq!(Recorder::from_json(recorder.to_json().unwrap()), Ok(recorder));
    }
    assert!(game.is_over());
}

#[test]
fn the_new_settings_are_checked() {
    let [lives, setup] = KEPT_2;
    for (record, right, wrong, cause) in [
        (lives, r#""lives": 3"#, r#""lives": 0"#, "from 1 to 9"),
        (setup, r#""setup": {"#, r#""lives": 2, "setup": {"#, "belong inside the setup"),
        (setup, r#""fruit": "1"#, r#""fruit": ""#, "a 0 or a 1 for each of the maze's 11 fruits"),
        (setup, r#""fruit": "1"#, r#""fruit": "2"#, "a 0 or a 1 for each"),
        (setup, r#""wanted": "U""#, r#""wanted": "N""#, "'N' is not one of the directions"),
        (setup, r#""shy""#, r#""bold""#, "unknown variant `bold`"),
        (setup, r#""start_x": 5"#, r#""start_x": 50"#, "setup: monster 0 is placed on (50, 1)"),
        (setup, r#""width": 7"#, r#""width": 8"#, "not 8x5"),
    ] {
        let error = Recorder::<Game>::from_json(record.replace(right, wrong)).unwrap_err();
        assert!(matches!(&error, RecordError::Malformed(text) if text.contains(cause)), "{error}");
    }
}

#[test]
fn a_long_whole_number_may_be_written_as_a_double() {
    let mut setup = Game::new(Config::default(), 0).setup();
    setup.score = 68_824_580_538_631;
    let recorder = Recorder::<Game>::new(Config::default().with_setup(setup).unwrap(), 0);
    let json = recorder.to_json().unwrap().replace("68824580538631", "68824580538631.000000");
    assert_eq!(Recorder::from_json(json), Ok(recorder));
}

#[test]
fn the_limit_on_monster_moves_counts_the_most_monsters_of_any_phase() {
    let moves = |json: &str| match Loader::new().with_max_monster_moves(0).load(json) {
        Err(RecordError::TooManyMonsterMoves { moves, limit: 0, .. }) => moves,
        other => panic!("{other:?}"),
    };
    assert_eq!(moves(KEPT[0]), 150 * 9);
    assert!(Loader::new().with_max_monster_moves(150 * 9).load(KEPT[0]).is_ok());

    let mut crowded = on_text("%P.%G%").game().setup();
    crowded.monsters = vec![crowded.monsters[0]; 50];
    let mut recorder = Recorder::<Game>::new(Config::default().with_setup(crowded).unwrap(), 0);
    recorder.step(None);
    assert_eq!(moves(&recorder.to_json().unwrap()), 50);
}

#[test]
fn a_long_load_reports_its_progress_up_to_the_end() {
    let mut recorder = on_text(&format!("%P.%{}%", "G%".repeat(100)));
    (0..2000).for_each(|_| _ = recorder.step(None));
    let mut reports = Vec::new();
    let note = |done, total| {
        reports.push((done, total));
        std::ops::ControlFlow::Continue(())
    };
    Loader::new().with_stoppable_progress(note).load(recorder.to_json().unwrap()).unwrap();
    assert!((3..10).contains(&reports.len()) && reports.is_sorted(), "{reports:?}");
    assert_eq!(reports.last(), Some(&(2000, 2000)));
}
