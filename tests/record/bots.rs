//! The line that a bot gets, its reply, and what a record keeps of it.

use fliperama::maze::{Direction, Position};
use fliperama::pacman::trial::Ending;
use fliperama::pacman::{Autopilot, Config, Difficulty, Game};
use fliperama::record::{Bot, Forfeit, Note, NoteError, Recorder, Reply};
use fliperama::words::{Explain, Lang};
use serde_json::{Value, json};

fn configs() -> [Config; 4] {
    let small = Config::default().with_size(15, 15).unwrap();
    let maze = |text: &str| Config::default().with_maze(text.parse().unwrap());
    [
        small
            .clone()
            .with_lives(3)
            .unwrap()
            .with_invincible_duration(200)
            .unwrap()
            .with_harmless_duration(3)
            .unwrap(),
        small.with_difficulty(Difficulty::Hard).with_fruit_points(7).unwrap(),
        maze("%%%% %%%\n  P.o.  \n%.%%.%G%\n%..  ..%\n%%%% %%%").with_lives(2).unwrap(),
        maze("    \n P. \n    "),
    ]
}

#[test]
fn a_line_gives_back_the_position_and_the_rules_with_fair_luck() {
    for (config, seed) in configs().into_iter().zip(0..) {
        let (mut game, mut autopilot) = (Game::new(config, seed), Autopilot::new());
        for step in 0..300 {
            let (mut read, mut fair) = (Game::from_view(&game.to_view()).unwrap(), game.clone());
            assert_eq!((read.setup(), read.state_key()), (game.setup(), game.state_key()));
            // Standing at a wall leaves a scent, and ends in captures.
            let key = autopilot.choose(&game).filter(|_| step < 200);
            fair.reseed(game.fair_seed());
            assert_eq!((read.step(key), read.to_view()), (fair.step(key), fair.to_view()));
            _ = if step % 7 == 0 { game.begin_step(key) } else { game.step(key) };
        }
    }
}

#[test]
fn the_autopilot_plays_the_same_from_lines() {
    for (config, seed) in configs().into_iter().zip(0..) {
        let mut game = Game::new(config, seed);
        let (mut inside, mut outside) = (Autopilot::new(), Autopilot::new());
        while game.steps() < 400 && !game.is_over() {
            let key = inside.choose(&game);
            assert_eq!(outside.choose(&Game::from_view(&game.to_view()).unwrap()), key);
            game.step(key);
        }
    }
}

#[test]
fn a_line_holds_no_random_numbers_and_still_fits_a_small_buffer() {
    let mut game = Game::new(Config::default(), 1);
    let line = game.to_view();
    game.reseed(2);
    assert_eq!(game.to_view(), line);

    // The longest line comes at the end of a phase with the most monsters.
    let crowded = Config::default().with_monsters(10).unwrap();
    for seed in 0..30 {
        let mut bare = Game::new(crowded.clone(), seed).setup();
        bare.fruit.truncate(1);
        (bare.steps, bare.score) = (999_999, 999_999);
        let length = Game::new(crowded.clone().with_setup(bare).unwrap(), 0).to_view().len();
        assert!(length < 4096, "{length}");
    }
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    let line = Game::new(Config::default().with_maze("%P.G%".parse().unwrap()), 0).to_view();
    for (good, bad, cause) in [
        (r#""monster_credit":0,"#, "", "missing field `monster_credit`"),
        (r#""monster_credit":0"#, r#""monster_credit":100"#, "from 0 to 99"),
        (r#""floor":"PG""#, r#""floor":"P""#, "one character for each space"),
        (r#""floor":"PG""#, r#""floor":"PG.""#, "one character for each space"),
        (r#""floor":"PG""#, r#""floor":"GG""#, "in its maze"),
        (r#""width":5"#, r#""width":6"#, "height rows of width tiles"),
        (r#""first_speed":50"#, r#""first_speed":0"#, "from 1 to 100"),
        (r#""wanted":".""#, r#""wanted":"x""#, "not U, D, L, R or a dot"),
        (r#""x":1"#, r#""x":0"#, "not a floor tile"),
    ] {
        let error = Game::from_view(&line.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(Game::from_view(&format!("\u{feff}{line}\r\n")).is_ok());
}

#[test]
fn a_bad_note_never_costs_the_key() {
    let mark = |mark: Value| json!({"marks": [mark]}).to_string();
    for (note, cause) in [
        ("fleeing".into(), "not a JSON object"),
        (r#"["a"]"#.into(), "not a JSON object"),
        (r#"{"say":"a""#.into(), "EOF"),
        (r#"{"sai":"a"}"#.into(), "unknown field `sai`"),
        (r#"{"path":[[1,-1]]}"#.into(), "-1 is not a whole number"),
        (json!({"say": "é".repeat(201)}).to_string(), "more than 200 characters"),
        (json!({"path": vec![[10, 10]; 5000]}).to_string(), "longer than 32768 bytes"),
        (mark(json!({"x": 1})), "missing field `y`"),
        (mark(json!({"x": 1, "y": 1, "text": "a".repeat(17)})), "more than 16 characters"),
        (mark(json!({"x": 1, "y": 1, "color": "red;x"})), "use #rrggbb or one of red"),
        (mark(json!({"x": 1, "y": 1, "color": "#+1+1+1"})), "use #rrggbb"),
    ] {
        let reply: Reply = format!("u {note}\r\n").parse().unwrap();
        assert_eq!(reply.key(), Some(Direction::Up));
        assert!(reply.note().unwrap_err().to_string().contains(cause), "{reply:?}");
    }
    assert!(json!({"say": "é".repeat(200)}).to_string().parse::<Note>().is_ok());
    for line in ["", "up", "L{}", "é", "{} L"] {
        assert!(line.parse::<Reply>().is_err(), "{line}");
    }
}

#[test]
fn a_record_keeps_the_bot_its_notes_and_its_forfeit_in_keys_of_their_own() {
    let mut recorder = Recorder::<Game>::new(Config::default(), 7);
    let note: Note = r#"{"say":"</script>\n\u001b","marks":[{"x":3.0,"y":1}]}"#.parse().unwrap();
    recorder.step(None);
    let mut plain = recorder.clone();
    recorder.set_bot(Bot::new("Zé").with_digest("5f0c").with_limits("--max-steps 9"));
    recorder.add_note(&note).unwrap();
    recorder.step(None);
    plain.step(None);
    recorder.set_forfeit(Forfeit::new("ele terminou", "it ended").with_errors(vec!["oops".into()]));
    recorder.set_ending(Ending::Forfeited);

    let json = recorder.to_json().unwrap();
    let mut loaded = Recorder::<Game>::from_json(&json).unwrap();
    assert_eq!((&loaded, loaded.note_at(0)), (&recorder, None));
    assert!(loaded.notes().eq([(1, note)]));
    assert_eq!(loaded.forfeit().unwrap().explain(Lang::Pt), "ele terminou");
    let old_keys = plain.to_json().unwrap();
    assert!(json.starts_with(old_keys.trim_end_matches(['}', '\n'])), "{json}");

    assert_eq!(loaded.forfeit().unwrap().errors(), ["oops"]);
    assert_eq!(loaded.ending(), Some(Ending::Forfeited));

    loaded.step(None);
    assert_eq!((loaded.forfeit(), loaded.ending()), (None, None));
    assert!(!loaded.to_json().unwrap().contains("forfeit"));
}

#[test]
fn the_record_of_a_bot_replays_for_good() {
    let json = include_str!("../records/pacman-bot.json");
    let recorder = Recorder::<Game>::from_json(json).unwrap();
    let (bot, forfeit) = (recorder.bot().unwrap(), recorder.forfeit().unwrap());
    assert_eq!((bot.name(), bot.digest()), ("Ana", None));
    assert!(!recorder.to_json().unwrap().contains("python3 ana.py"));
    assert_eq!(bot.limits(), Some("--max-steps 50 --move-timeout 1000 --start-timeout 2000"));
    assert!(forfeit.explain(Lang::Pt).starts_with("ele terminou"), "{forfeit:?}");
    assert_eq!(recorder.note_at(0).unwrap().say(), "começando");
    assert_eq!(recorder.note_at(1).unwrap().marks()[0].text(), "0.8");
}

#[test]
fn keys_that_were_put_to_another_use_are_ignored() {
    let plain = Recorder::<Game>::new(Config::default(), 7);
    let mut record: Value = serde_json::from_str(&plain.to_json().unwrap()).unwrap();
    for other in [json!("mine"), json!([1]), json!({"0": {"say": 1}, "x": {"say": "a"}})] {
        (record["bot"], record["notes"], record["forfeit"]) = (other.clone(), other, json!(7));
        assert_eq!(Recorder::from_json(record.to_string()).as_ref(), Ok(&plain));
    }
}

#[test]
fn notes_beyond_the_limit_are_dropped_and_the_record_still_opens() {
    let mut recorder = Recorder::<Game>::new(Config::default().with_monsters(0).unwrap(), 7);
    let long = Note::from_path(vec![Position::new(10, 10); 5000]);
    assert_eq!(recorder.add_note(&long), Err(NoteError::TooLong));
    let mark = json!({"x": 1, "y": 1, "text": "\u{1}".repeat(16)});
    let note = json!({"marks": vec![mark; 230]}).to_string().parse().unwrap();
    while recorder.add_note(&note).is_ok() {
        recorder.step(None);
    }
    assert_eq!(recorder.add_note(&note), Err(NoteError::RecordFull));
    let json = recorder.to_json().unwrap();
    assert!((Note::MAX_TOTAL_BYTES - 50_000..Note::MAX_TOTAL_BYTES + 5000).contains(&json.len()));
    assert!(Recorder::from_json(json) == Ok(recorder));
}

#[test]
fn loading_a_record_leaves_its_notes_for_whoever_asks() {
    let mut recorder = Recorder::<Game>::new(Config::default().with_monsters(0).unwrap(), 1);
    let plain = recorder.to_json().unwrap();
    let note = Note::from_path([Position::new(1, 1)]);
    for _ in 0..1000 {
        recorder.add_note(&note).unwrap();
        recorder.step(None);
    }
    let json = recorder.to_json().unwrap();
    let load = || Recorder::<Game>::from_json(&json).unwrap();
    assert!(allocation_counter::measure(|| drop(load())).count_total < 1000);
    assert_eq!(load().note_at(999), Some(note.clone()));
    assert_eq!(load(), recorder);

    let mut played_on = load();
    played_on.add_note(&note).unwrap();
    assert_eq!(played_on.notes().count(), 1001);

    let with_bad_note = plain.replacen('{', r#"{"notes": {"0": 7},"#, 1);
    assert_eq!(Recorder::<Game>::from_json(with_bad_note), Recorder::from_json(plain));
}
