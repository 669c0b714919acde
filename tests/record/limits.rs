//! A limit bounds the work that is really done.

use std::ops::ControlFlow;

use fliperama::maze::Direction::{Left, Right};
use fliperama::pacman::trial::Trial;
use fliperama::pacman::{Config, Game, Setup};
use fliperama::record::{Loader, Record, RecordError, Recorder};

/// An open square of 256x256 tiles, with these tiles at its top left and at its bottom right.
fn hall(first: &str, last: &str) -> Config {
    let (wall, floor) = ("%".repeat(256), format!("%{}%\n", " ".repeat(254)).repeat(252));
    let maze = format!("{wall}\n%{first:<254}%\n{floor}%{last:>254}%\n{wall}");
    Config::default().with_maze(maze.parse().unwrap())
}

/// A record of these keys. Its end is wrong, which only a load that gets there can tell.
fn record(config: Config, keys: String) -> String {
    let json = Recorder::<Game>::new(config, 0).to_json().unwrap();
    json.replace(r#""actions": []"#, &format!(r#""actions": ["{keys}"]"#))
}

#[test]
fn searches_and_new_phases_count_against_the_limit() {
    let shuffle = format!("R{0}L{0}", ".".repeat(150)).repeat(140);
    let searches = record(hall("P %", ".G  ").with_monster_speed(1).unwrap(), shuffle);
    let phases = record(hall("P.", ""), "R".repeat(100_000));
    for json in [searches, phases] {
        let error = Loader::new().with_max_monster_moves(50_000).load(json).unwrap_err();
        assert!(matches!(error, RecordError::TooManyMonsterMoves { .. }), "{error}");
    }
}

#[test]
fn a_report_of_progress_can_stop_a_load() {
    let mut stopped_at = 0;
    let stop = |done, _| {
        stopped_at = done;
        ControlFlow::Break(())
    };
    let loaded =
        Loader::new().with_stoppable_progress(stop).load(record(hall("P.", ""), "R".repeat(9000)));
    assert_eq!(loaded.unwrap_err(), RecordError::Stopped);
    assert!((1..200).contains(&stopped_at), "{stopped_at}");
}

#[test]
fn limits_hold_when_the_counters_are_at_their_largest() {
    let mut setup = Setup::new("%.P%".parse().unwrap());
    (setup.steps, setup.phase, setup.score) = (u64::MAX - 2, u32::MAX, u64::MAX);
    let config = Config::default().with_setup(setup).unwrap();
    let trial = Trial::new(config.clone()).with_max_steps(10);
    assert_eq!(trial.play(0, |_| Some(Right)).steps(), 10);
    assert_eq!(trial.with_max_phases(3).play(0, |_| Some(Left)).phases_cleared(), 3);

    let mut recorder = Recorder::<Game>::new(config, 0);
    (0..50).for_each(|_| _ = recorder.step(Some(Left)));
    let picture = fliperama::svg::record(&recorder, u32::MAX..=u32::MAX).unwrap();
    assert_eq!(picture.matches("class=\"phase\"").count(), 1);
}

#[test]
fn a_record_of_billions_of_monster_moves_is_refused_unless_the_limit_is_lifted() {
    let crowd = format!("%P.%{}", " ".repeat(252))
        + &format!("\n{}", "%".repeat(256))
        + &format!("\n{}", "G".repeat(256)).repeat(200);
    let json = record(Config::default().with_maze(crowd.parse().unwrap()), ".".repeat(40_000));
    let is_refused =
        |error| matches!(error, RecordError::TooManyMonsterMoves { limit: 1_000_000_000, .. });
    assert!(is_refused(Recorder::<Game>::from_json(&json).unwrap_err()));
    assert!(is_refused(Record::from_json(&json).unwrap_err()));

    let lifted = Loader::new().with_max_monster_moves(u64::MAX);
    let started = lifted.with_stoppable_progress(|_, _| ControlFlow::Break(())).load(&json);
    assert_eq!(started.unwrap_err(), RecordError::Stopped);
}

#[test]
fn a_record_that_is_too_large_for_its_notes_loses_only_them() {
    use fliperama::record::{Bot, Forfeit, MAX_BYTES};
    let mut recorder = Recorder::<fliperama::pacman::Game>::new(Default::default(), 1);
    recorder.set_bot(Bot::new("Ana").with_digest("x".repeat(MAX_BYTES - 1000)));
    for _ in 0..10 {
        recorder.add_note(&format!(r#"{{"say":"{}"}}"#, "x".repeat(100)).parse().unwrap()).unwrap();
        recorder.step(None);
    }
    recorder.set_forfeit(Forfeit::new("ele terminou", "it ended"));

    let (json, warning) = recorder.to_json_with_warning().unwrap();
    assert!(warning.unwrap().contains("notes were left out"));
    let end = &json[json.len() - 200..];
    assert!(json[..1000].contains("Ana") && end.contains("it ended") && !end.contains("say"));
}
