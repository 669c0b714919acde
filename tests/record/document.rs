//! What records survive, and what is refused.

use fliperama::pacman::{Config, Game};
use fliperama::record::{MAX_BYTES, MAX_DEPTH, Record, RecordError, Recorder};
use serde_json::{Value, json};

use crate::KEPT;

fn saved_again(json: impl AsRef<[u8]>) -> Result<String, RecordError> {
    match Record::from_json(json)? {
        Record::Pacman(recorder) => recorder.to_json(),
        Record::VinteUm(recorder) => recorder.to_json(),
        Record::BoardGame(recorder) => recorder.to_json(),
        other => panic!("{other:?}"),
    }
}

fn through_doubles(value: &mut Value) {
    match value {
        Value::Number(number) => *value = json!(number.as_f64()),
        Value::Array(items) => items.iter_mut().for_each(through_doubles),
        Value::Object(fields) => fields.values_mut().for_each(through_doubles),
        _ => {}
    }
}

/// The refusal of a kept record in which the value at a JSON pointer has been replaced.
fn refusal(record: &str, pointer: &str, value: Value) -> RecordError {
    let mut document: Value = serde_json::from_str(record).unwrap();
    *document.pointer_mut(pointer).unwrap() = value;
    Record::from_json(document.to_string()).unwrap_err()
}

#[test]
fn the_examples_in_the_manual_are_valid() {
    let block = |page: &'static str, kind| {
        page.split("```").find_map(|block| block.strip_prefix(kind)).unwrap()
    };
    let record = block(include_str!("../../docs/formats.md"), "json");
    assert_eq!(Recorder::<Game>::from_json(record).unwrap().seed(), u64::MAX - 2);
    let maze = block(include_str!("../../docs/mazes.md"), "text");
    assert_eq!(maze.parse::<fliperama::maze::Maze>().unwrap().fruit_count(), 15);
}

#[test]
fn records_survive_other_tools() {
    for record in KEPT {
        // A `Value` sorts its keys.
        let mut document: Value = serde_json::from_str(record).unwrap();
        through_doubles(&mut document);
        document["comment"] = json!([["]]]", "\\", "[".repeat(99)]]);
        let mangled = format!("\u{feff}{document:#}").replace('\n', "\r\n\t");
        assert!(mangled.contains(r#""version": 1.0"#));
        for text in [mangled, document.to_string()] {
            assert_eq!(saved_again(text).unwrap(), saved_again(record).unwrap());
        }
    }
}

#[test]
fn a_record_cut_anywhere_is_refused_as_cut() {
    for record in KEPT.map(|record| record.trim_end().as_bytes()) {
        for length in 1..record.len() {
            assert_eq!(Record::from_json(&record[..length]).unwrap_err(), RecordError::Truncated);
        }
    }
}

#[test]
fn a_foreign_file_is_refused_as_foreign() {
    let files: [&[u8]; 7] =
        [b"", b"%P.%", b"[1]", b"{}", b"{} {}", br#"{"format":"other"}"#, b"\x89PNG\r\n"];
    for file in files {
        let error = Record::from_json(file).unwrap_err();
        assert!(matches!(error, RecordError::NotARecord(_)), "{error}");
    }
    assert_eq!(refusal(KEPT[0], "/game", json!("chess")), RecordError::OtherGame("chess".into()));
    assert_eq!(
        Recorder::<Game>::from_json(KEPT[1]).unwrap_err(),
        RecordError::OtherGame("vinte_um".into())
    );
}

#[test]
fn a_newer_version_is_refused_whatever_else_it_holds() {
    let newer = r#"{"format": "fliperama-record", "version": 5, "actions": 7}"#;
    assert_eq!(Record::from_json(newer).unwrap_err(), RecordError::NewerFormat(5));
    assert_eq!(refusal(KEPT[0], "/rules", json!(3)), RecordError::NewerRules(3));
}

#[test]
fn a_damaged_field_is_named() {
    for record in KEPT {
        for (pointer, value) in [
            ("/version", json!(0)),
            ("/rules", json!(1.5)),
            ("/seed", json!(7)),
            ("/seed", json!("+7")),
            ("/seed", json!("18446744073709551616")),
            ("/config", json!({"surprise": 1})),
            ("/actions", json!([1])),
            ("/end", Value::Null),
        ] {
            let error = refusal(record, pointer, value);
            assert!(
                matches!(&error, RecordError::Malformed(cause) if cause.starts_with(&pointer[1..])),
                "{error}"
            );
        }
        let error = refusal(record, "/version", json!("1")).to_string();
        assert!(error.contains("expected a JSON number"), "{error}");
        let twice = record.replacen('{', r#"{"seed": "1","#, 1);
        assert!(
            Record::from_json(twice).unwrap_err().to_string().contains("duplicate field `seed`")
        );
    }
}

#[test]
fn actions_are_checked_and_so_is_the_end() {
    for record in KEPT {
        for bad in ["?\u{1b}", "reseed x"] {
            let error = refusal(record, "/actions", json!(["reseed 1", bad]));
            assert!(matches!(error, RecordError::IllegalAction { number: 2, .. }), "{error}");
            assert!(!error.to_string().contains('\u{1b}'));
        }
        assert!(matches!(refusal(record, "/actions", json!([])), RecordError::WrongEnd { .. }));
    }
}

#[test]
fn the_limits_on_size_and_nesting_are_exact() {
    let nested = |depth| {
        let note = format!(r#"{{"note": {}{},"#, "[".repeat(depth - 1), "]".repeat(depth - 1));
        Record::from_json(KEPT[0].replacen('{', &note, 1)).err()
    };
    assert_eq!([nested(MAX_DEPTH), nested(MAX_DEPTH + 1)], [None, Some(RecordError::TooDeep)]);

    let huge = vec![0xff; MAX_BYTES + 1];
    assert_eq!(Record::from_json(&huge).unwrap_err(), RecordError::TooLarge);
    assert!(matches!(Record::from_json(&huge[1..]), Err(RecordError::NotARecord(_))));
}

#[test]
#[ignore = "slow in a debug build"]
fn the_limit_on_actions_is_exact_both_ways() {
    let config = Config::default().with_maze("%P.%".parse().unwrap());
    let mut recorder = Recorder::<Game>::new(config, 0);
    (0..fliperama::record::MAX_ACTIONS).for_each(|_| _ = recorder.step(None));
    let json = recorder.to_json().unwrap();
    assert!(Record::from_json(&json).is_ok());
    assert_eq!(
        Record::from_json(json.replacen("...", "....", 1)).unwrap_err(),
        RecordError::TooLarge
    );
    recorder.step(None);
    assert_eq!(recorder.to_json(), Err(RecordError::TooLarge));
}

#[test]
fn the_memory_of_a_replay_grows_linearly() {
    let bytes_for = |steps| {
        let mut recorder =
            Recorder::<Game>::new(Config::default().with_maze("%P.%".parse().unwrap()), 0);
        (0..steps).for_each(|_| _ = recorder.step(None));
        let json = recorder.to_json().unwrap();
        allocation_counter::measure(|| drop(Record::from_json(&json).unwrap())).bytes_total
    };
    // A load first checks for free memory, which does not depend on the steps. An action takes 16
    // bytes, and that check asks for twice the text, which is a little over a byte for each.
    assert!(bytes_for(1 << 16) - bytes_for(0) <= 19 << 16);
}

#[test]
fn each_games_own_calls_record_what_play_does() -> Result<(), Box<dyn std::error::Error>> {
    use fliperama::board_game::{self, Direction, Move};
    use fliperama::vinte_um::{Dinheiro, Jogada, Jogo, Opcao};

    let mut by_name = Recorder::<board_game::Game>::new(Default::default(), 1);
    let mut by_play = by_name.clone();
    assert_eq!(by_name.roll()?, by_name.move_piece(Direction::Anticlockwise)?.die());
    [Move::Roll, Move::Go(Direction::Anticlockwise)]
        .into_iter()
        .try_for_each(|m| by_play.play(m).map(drop))?;
    assert_eq!(by_name, by_play);

    let (mut by_name, bet) = (Recorder::<Jogo>::new(Default::default(), 1), Dinheiro::de_reais(3));
    let mut by_play = by_name.clone();
    assert_eq!(by_name.apostar(bet)?.numero(), by_name.escolher(Opcao::Carta)?.numero());
    assert!(by_name.sair().is_ok() && by_name.sair().is_err());
    [Jogada::Apostar(bet), Jogada::Escolher(Opcao::Carta), Jogada::Sair]
        .into_iter()
        .try_for_each(|m| by_play.play(m).map(drop))?;
    assert!(by_name == by_play && by_name.into_game().is_over());
    Ok(())
}
