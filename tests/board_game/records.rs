//! Saving and replaying.

use fliperama::board_game::{Game, Move, Setup, Square};
use fliperama::record::Recorder;

use crate::{board, coins, config, pieces};

const VERSION_1: &str = include_str!("../records/board_game.json");
const VERSION_3: &str = include_str!("../records/board_game-setup.json");

#[test]
fn the_version_1_record_replays_for_good() {
    let recorder = Recorder::<Game>::from_json(VERSION_1).unwrap();
    let game = recorder.game();
    assert_eq!(recorder.seed(), u64::MAX - 2);
    assert_eq!(
        format!("{} {:?} {}", board(game), pieces(game), game.round()),
        "aaAAAbbBBbB.Ba [14, 8] 25"
    );
    assert!(game.is_over());
}

#[test]
fn the_version_3_record_replays_for_good() {
    let recorder = Recorder::<Game>::from_json(VERSION_3).unwrap();
    let game = recorder.game();
    assert_eq!((board(game), pieces(game), game.round()), ("AAb..C.a".into(), vec![2, 3, 6], 5));
}

#[test]
fn a_position_comes_back_equal() {
    for pieces in [[1, 1], [1, 2]] {
        let config = config(20, 4, 5).with_setup(Setup::new([Square::Free; 12], pieces)).unwrap();
        let json = Recorder::<Game>::new(config.clone(), 1).to_json().unwrap();
        assert_eq!(Recorder::<Game>::from_json(json).unwrap().game().config(), &config);
    }
}

#[test]
fn a_damaged_position_is_refused_with_the_cause() {
    for (good, bad, cause) in [
        (r#""squares": 9"#, r#""squares": 10"#, "does not have 10 squares and 3 pieces"),
        (r#""squares": 9"#, r#""squares": 1e9"#, "does not have 1000000000 squares"),
        ("ABa...C.a", "ABa.é.C.a", "'é' is not a square"),
        ("ABa...C.a", "ABa.d.C.a", "player 4 is in the position with no piece"),
        (r#""player": 1"#, r#""player": 5"#, "there is no player 5"),
        (r#""round": 4"#, r#""round": 9"#, "no round 9"),
    ] {
        let error = Recorder::<Game>::from_json(VERSION_3.replacen(good, bad, 1));
        let error = error.expect_err(bad).to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_game_saved_at_any_point_comes_back_equal() {
    let mut recorder = Recorder::<Game>::new(config(11, 4, 20).with_dice([2, 6]).unwrap(), 8);
    for next in coins(1).flat_map(|way| [Move::Roll, Move::Go(way)]) {
        if recorder.actions().len() == 71 {
            recorder.reseed(u64::MAX);
        }
        let loaded = Recorder::<Game>::from_json(recorder.to_json().unwrap()).unwrap();
        assert_eq!((loaded.game(), loaded.actions()), (recorder.game(), recorder.actions()));
        if recorder.play(next).is_err() {
            break;
        }
    }
    assert!(recorder.game().is_over() && recorder.actions().len() > 71);
}

#[test]
fn a_damaged_record_is_refused_with_the_cause() {
    for (good, bad, cause) in [
        (
            r#""squares": 14"#,
            r#""squares": 9"#,
            "squares must be a whole number from 10 to 10000, not 9",
        ),
        (r#""rounds": 25"#, r#""rounds": 1e10"#, "rounds must be a whole number from 1 to 1000000"),
        (r#""rounds": 25"#, r#""rounds": 25, "walls": 1"#, "unknown field `walls`"),
        (r#""rounds": 25"#, r#""rounds": 2"#, "the game is over"),
        (r#""dice": "341""#, r#""dice": "347""#, "1 to 6, not 7"),
        (r#""dice": "341""#, r#""dice": "3,4""#, "dice: ',' is not a digit"),
        ("[\n    \"r", "[\n    \"rr", "action 2 of the record is illegal: the die has been rolled"),
        ("[\n    \"r", "[\n    \"", "action 1 of the record is illegal: the die has not been"),
        ("[\n    \"r", "[\n    \"é", "is no action of this game"),
        ("[\n    \"r", "[\n    \"rx", "is no action of this game"),
        (r#""board": ""#, r#""board": "A"#, "miss the recorded end"),
        (r#""pieces": ["#, r#""pieces": [1, 1, 1, 1,"#, "more numbers than there are players"),
    ] {
        let error =
            Recorder::<Game>::from_json(VERSION_1.replace("\r\n", "\n").replacen(good, bad, 1));
        let error = error.expect_err(bad).to_string();
        assert!(error.contains(cause), "{error}");
    }
}
