//! Pac-Man's records.

use fliperama::maze::Direction;
use fliperama::pacman::{Config, Game};
use fliperama::record::{RecordError, Recorder};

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
        (KEPT[0], r#""monsters": 4"#, r#""monsters": 400"#, "too many"),
        (KEPT[0], r#""phase_bonus": 100"#, r#""phase_bonus": 4294967396"#, "out of range"),
        (&on_text, "%P.%", "%P?%", "line 1, column 3"),
        (&on_text, "%P.%", "%P..%", "not 4x1"),
    ] {
        let error = Recorder::<Game>::from_json(record.replace(right, wrong)).unwrap_err();
        assert!(matches!(&error, RecordError::Malformed(text) if text.contains(cause)), "{error}");
    }
}
