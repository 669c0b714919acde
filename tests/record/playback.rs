//! `Playback` against the plain way to go back, which is to play the record again from its start.

use fliperama::board_game::{self, choose_direction};
use fliperama::maze::{Direction, Position};
use fliperama::pacman::{Autopilot, Config, Game};
use fliperama::record::{Action, Note, Playback, Recordable, Recorder};
use fliperama::vinte_um::{APOSTA_MINIMA, Jogo, Opcao};

fn agrees_with_playing_again<G: Recordable>(recorder: &Recorder<G>) {
    let mut again = Recorder::<G>::new(recorder.game().config().clone(), recorder.seed());
    let mut games = vec![again.game().clone()];
    for &action in recorder.actions() {
        again.apply(action).unwrap();
        if matches!(action, Action::Reseed(_)) {
            games.pop();
        }
        games.push(again.game().clone());
    }
    assert!(games.len() > 1000, "{} moves need too few checkpoints", games.len());
    let mut playback = Playback::new(recorder);
    for position in (0..300).map(|n| n * 7919 % games.len()).chain([400, 399, 800, 0]) {
        playback.seek(position);
        assert_eq!((playback.position(), playback.game()), (position, &games[position]));
        let before: Vec<_> = playback.recent(3).into_iter().map(|(game, _)| game).collect();
        assert_eq!(before, games[position.saturating_sub(3)..position]);
        assert_eq!(playback.upcoming().count(), playback.move_count() - position);
        assert_eq!(playback.record_so_far().game(), &games[position]);
        let last = playback.back();
        assert_eq!(playback.game(), &games[playback.position()]);
        assert!(last.is_none() || playback.forward().map(|(next, _)| next) == last);
    }
    playback.seek(500);
    let part = playback.record_so_far();
    assert_eq!(Recorder::from_json(part.to_json().unwrap()).as_ref(), Ok(&part));
    assert_eq!(recorder.rewound(part.actions().len(), || Ok::<_, ()>(())), Ok(part));
    assert_eq!(recorder.rewound(500, || Err("stopped")), Err("stopped"));
    playback.seek(usize::MAX);
    assert!(playback.forward().is_none() && playback.game() == recorder.game());
}

#[test]
fn pacman_is_the_same_after_any_seek() {
    let fixed =
        Config::default().with_maze("%P...o....%\n% %%%%%%% %\n%    .    %".parse().unwrap());
    let mut last_phase = Game::new(fixed.clone(), 0).setup();
    last_phase.phase = u32::MAX - 1;
    let generated = Config::default().with_size(15, 15).unwrap().with_lives(9).unwrap();
    for config in [generated, fixed.clone(), fixed.with_setup(last_phase).unwrap()] {
        let (mut recorder, mut autopilot) = (Recorder::<Game>::new(config, 3), Autopilot::new());
        for step in 0..1500 {
            // Standing still leaves a scent, which a checkpoint must bring back.
            let is_idle = (700..810).contains(&step);
            recorder.step(autopilot.choose(recorder.game()).filter(|_| !is_idle));
            if step % 333 == 0 {
                recorder.reseed(step);
            }
        }
        agrees_with_playing_again(&recorder);
    }
}

#[test]
fn the_games_of_turns_are_the_same_after_any_seek() {
    let mut jogo = Recorder::<Jogo>::new(Default::default(), 3);
    while jogo.actions().len() < 1100 {
        jogo.apostar(APOSTA_MINIMA).and_then(|_| jogo.escolher(Opcao::Manter)).unwrap();
    }
    agrees_with_playing_again(&jogo);

    let config = board_game::Config::default().with_squares(500).unwrap().with_rounds(300).unwrap();
    let mut board = Recorder::<board_game::Game>::new(config, 3);
    while board.roll().is_ok() {
        board.move_piece(choose_direction(board.game()).unwrap()).unwrap();
    }
    agrees_with_playing_again(&board);
}

#[test]
fn a_capture_shows_everyone_where_it_happened() {
    let config = Config::default().with_maze("%.P  G  G%".parse().unwrap()).with_lives(3).unwrap();
    let mut recorder = Recorder::<Game>::new(config.with_monster_speed(100).unwrap(), 0);
    while recorder.play(Some(Direction::Right)).is_ok() {}
    let mut playback = Playback::from(recorder);
    playback.seek_until(|game| game.lives() < 3);
    let moment = playback.capture().unwrap();
    assert_eq!((moment.position(), moment.lives(), moment.steps()), (Position::new(4, 0), 2, 2));
    assert_eq!([0, 1].map(|index| moment.monsters()[index].position().x), [4, 7]);
    assert_eq!((playback.position(), playback.game().position().x), (2, 2));
    playback.forward();
    assert_eq!(playback.capture(), None);
}

#[test]
fn the_largest_maze_has_small_checkpoints() {
    let config = Config::default().with_size(256, 256).unwrap().with_monsters(0).unwrap();
    let mut recorder = Recorder::<Game>::new(config, 1);
    for step in 0..160_000_u64 {
        recorder.step(Some(Direction::ALL[(step.pow(3) % 1_000_003 % 4) as usize]));
    }
    // This is a hundredth of the longest record.
    let bytes =
        |it: &Recorder<Game>| allocation_counter::measure(|| drop(Playback::new(it))).bytes_max;
    let growth = bytes(&recorder) - bytes(&Recorder::new(recorder.game().config().clone(), 1));
    assert!(recorder.game().score() > 1000 && growth < 1 << 20, "{growth}");
}

#[test]
#[ignore = "slow in a debug build"]
fn checkpoints_take_under_100_mb_at_the_limit_on_actions() {
    let row = format!("%P{}%{}%", ".".repeat(200), "G".repeat(41));
    let maze = row.clone() + &format!("\n{}", "%".repeat(row.len())).repeat(255);
    let mut recorder = Recorder::<Game>::new(Config::default().with_maze(maze.parse().unwrap()), 1);
    (0..fliperama::record::MAX_ACTIONS).for_each(|_| _ = recorder.step(Some(Direction::Right)));
    let memory = allocation_counter::measure(|| drop(Playback::new(&recorder)));
    assert!(memory.bytes_max < 100 << 20, "{memory:?}");
}

#[test]
fn each_game_gives_its_state_to_serde() {
    let pilha = ["KC", "10P", "AO"].map(|nome| nome.parse().unwrap());
    let mut jogo = Jogo::new(fliperama::vinte_um::Config::default().with_pilha(pilha).unwrap(), 0);
    jogo.apostar(APOSTA_MINIMA).unwrap();
    let hand = serde_json::json!({"cartas": ["10P", "AO"], "total": 21});
    assert_eq!(serde_json::json!(jogo)["partida"]["mao"], hand);

    let mut board = board_game::Game::new(board_game::Config::default().with_dice([2]).unwrap(), 0);
    board.roll().and_then(|_| board.move_piece(board_game::Direction::Clockwise)).unwrap();
    let state = serde_json::json!(board);
    assert!(state["board"] == "..a................." && state["current_player"] == 2, "{state}");
}

#[test]
fn a_copy_of_a_long_record_costs_no_more_than_one_of_a_short_record() {
    let bytes_after = |steps| {
        let config = Config::default().with_maze("%P.%".parse().unwrap());
        let mut recorder = Recorder::<Game>::new(config, 0);
        let note = Note::from_path([Position::new(1, 0)]);
        let play = |recorder: &mut Recorder<Game>| {
            recorder.add_note(&note).unwrap();
            recorder.step(None);
        };
        (0..steps).for_each(|_| play(&mut recorder));
        allocation_counter::measure(|| play(&mut recorder.clone())).bytes_total
    };
    assert_eq!(bytes_after(10_000), bytes_after(10));
}

#[test]
fn a_rewound_record_keeps_its_bot_and_only_the_earlier_notes() {
    let recorder = Recorder::<Game>::from_json(include_str!("../records/pacman-bot.json")).unwrap();
    let (last_note, _) = recorder.notes().last().unwrap();
    let rewound = recorder.rewound(last_note as usize, || Ok::<_, ()>(())).unwrap();
    assert!(
        rewound.bot().is_some() && rewound.bot() == recorder.bot() && rewound.forfeit().is_none()
    );
    assert!(rewound.notes().eq(recorder.notes().filter(|(steps, _)| *steps < last_note)));
}
