//! The records that each release wrote. Never write those files again.

use std::fs;

use fliperama::maze::Position;
use fliperama::pacman::{Batch, Config, Game};
use fliperama::record::{Playback, Record, Recorder};
use serde_json::Value;

use crate::common::project;

const SHARED_DRAWS: &str = include_str!("../records/pacman-shared-draws.json");

fn rules_of(recorder: &Recorder<Game>) -> Value {
    serde_json::from_str::<Value>(&recorder.to_json().unwrap()).unwrap()["rules"].clone()
}

#[test]
fn every_kept_record_is_saved_again_whole_in_the_current_version() {
    let mut versions = Vec::new();
    for entry in fs::read_dir(project("tests/records")).unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap();
        let record = Record::from_json(&text).unwrap();
        let saved = record.to_json().unwrap();
        assert_eq!(Record::from_json(&saved).unwrap(), record);

        let mut old: Value = serde_json::from_str(&text).unwrap();
        let new: Value = serde_json::from_str(&saved).unwrap();
        assert_eq!(new["version"], 4);
        old["config"].as_object_mut().unwrap().remove("independent_draws");
        for (key, value) in old["config"].as_object().unwrap() {
            assert_eq!(&new["config"][key], value, "{key}");
        }
        // A command may hold a secret, so it is never written again.
        if let Some(bot) = old.get_mut("bot") {
            bot.as_object_mut().unwrap().remove("command");
        }
        let remarks = ["bot", "notes", "ending", "forfeit", "forfeit_pt", "forfeit_errors"];
        for key in ["seed", "actions", "end"].into_iter().chain(remarks) {
            assert_eq!(new[key], old[key], "{key}");
        }
        versions.push(old["version"].as_u64().unwrap());
    }
    assert!((1..=4).all(|version| versions.contains(&version)), "{versions:?}");
}

#[test]
fn a_game_of_the_old_rules_goes_on_and_is_saved_under_them() {
    let mut recorder = Recorder::<Game>::from_json(SHARED_DRAWS).unwrap();
    while !recorder.game().is_over() {
        recorder.step(None);
        recorder = Recorder::from_json(recorder.to_json().unwrap()).unwrap();
    }
    // Release 1.2.0 gave these figures.
    let game = recorder.game();
    assert_eq!((game.steps(), game.score(), game.position()), (245, 205, Position::new(5, 13)));
    assert_eq!(rules_of(&recorder), 1);

    let mut playback = Playback::new(&recorder);
    playback.seek(usize::MAX);
    assert_eq!(playback.record_so_far(), recorder);
    playback.seek(0);
    assert_eq!(rules_of(&playback.record_so_far()), 1);
    assert_eq!(rules_of(&recorder.rewound(9, || Ok::<_, ()>(())).unwrap()), 1);
}

#[test]
fn a_game_that_had_independent_draws_has_todays_rules() {
    let recorder =
        Recorder::<Game>::from_json(include_str!("../records/pacman-lives.json")).unwrap();
    assert_eq!(
        recorder.initial_game(),
        Game::new(recorder.game().config().clone(), recorder.seed())
    );
    assert_eq!(rules_of(&recorder), 2);
}

#[test]
fn no_new_game_takes_the_old_rules_from_a_stored_one() {
    let old = Recorder::<Game>::from_json(SHARED_DRAWS).unwrap();
    let config = Config::default().with_size(15, 15).unwrap().with_lives(2).unwrap();
    let new = Game::new(config, 3);
    assert_ne!(old.initial_game(), new);

    assert_eq!(Game::new(old.game().config().clone(), 3), new);
    assert_eq!(Batch::new(old.game().config().clone(), 1, 3).unwrap().game(0), Some(&new));
    let mut reset = old.game().clone();
    reset.reset(3);
    assert_eq!(reset, new);
    let seen = Game::from_view(&old.game().to_view()).unwrap();
    assert!(seen.to_view().contains(r#""independent_draws":true"#));
}

#[test]
fn a_stored_number_of_monsters_beside_a_maze_is_accepted() {
    let json = include_str!("../records/pacman-monsters-beside-maze.json");
    assert!(json.contains(r#""monsters": 6"#));
    assert_eq!(Recorder::<Game>::from_json(json).unwrap().game().monsters().len(), 1);
}
