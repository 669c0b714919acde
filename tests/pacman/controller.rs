//! The controller that clients share.

use fliperama::maze::Direction::{self, Down, Left, Right, Up};
use fliperama::pacman::{Config, Controller, Events, Game, Mode};

/// The keys of the next three steps, after these turns are pressed within one step.
fn keys_after(turns: &[Direction]) -> [Option<Direction>; 3] {
    let (mut controller, mut keys) = (Controller::new(), [None; 3]);
    turns.iter().for_each(|&turn| controller.steer(turn));
    for taken in &mut keys {
        controller.beat(|key| {
            *taken = key;
            Events::default()
        });
    }
    keys
}

#[test]
fn two_quick_turns_take_a_step_each() {
    assert_eq!(keys_after(&[Up, Left]), [Some(Up), Some(Left), None]);
    assert_eq!(keys_after(&[Up, Up, Up]), [Some(Up), None, None]);
    assert_eq!(keys_after(&[Up, Left, Down]), [Some(Up), Some(Down), None]);
}

#[test]
fn it_steps_only_while_it_runs() {
    let mut controller = Controller::new();
    let refuse = |_| unreachable!("the game must not be stepped");
    controller.pause();
    assert!(controller.beat(refuse).is_empty() && controller.mode() == Mode::Ready);

    controller.toggle_pause();
    controller.steer(Left);
    assert!(controller.beat(refuse).is_empty() && controller.mode() == Mode::Paused);
    controller.toggle_pause();
    assert_eq!(controller, Controller::new());

    controller.steer(Left);
    controller.pause();
    assert!(controller.beat(refuse).is_empty() && controller.mode() == Mode::Paused);
    controller.toggle_pause();
    assert_eq!(controller.mode(), Mode::Running);
}

#[test]
fn a_person_gets_time_after_a_phase_or_a_life_and_a_bot_does_not() {
    let config = Config::default().with_maze("%.PG%".parse().unwrap()).with_lives(2).unwrap();
    let (mut game, mut person) = (Game::new(config, 0), Controller::new());
    let (mut watched, mut bot) = (game.clone(), Controller::unattended());
    for (turn, ended) in [(Left, false), (Right, false), (Right, true)] {
        person.steer(turn);
        person.steer(Up);
        person.beat(|key| game.step(key));
        bot.beat(|_| watched.step(Some(turn)));
        let expected = if ended { [Mode::Over; 2] } else { [Mode::Ready, Mode::Running] };
        assert_eq!([person.mode(), bot.mode()], expected);
        assert_eq!(game, watched);
        while person.shows_capture() {
            person.beat(|_| unreachable!());
            bot.beat(|_| unreachable!());
        }
    }
    person.steer(Left);
    person.toggle_pause();
    assert_eq!(person.mode(), Mode::Over);
}

#[test]
fn a_turn_takes_over_from_a_bot() {
    let mut controller = Controller::unattended();
    assert!(controller.is_unattended());
    controller.steer(Up);
    assert!(!controller.is_unattended());
}

#[test]
fn it_can_be_ended_even_while_paused() {
    let mut controller = Controller::unattended();
    controller.pause();
    controller.end();
    controller.steer(Up);
    assert_eq!(controller.mode(), Mode::Over);
}

#[test]
fn a_lost_life_is_shown_for_ten_beats_in_which_no_key_counts() {
    let config = Config::default().with_maze("%.PG%".parse().unwrap()).with_lives(2).unwrap();
    let (mut game, mut controller) = (Game::new(config, 0), Controller::new());
    controller.steer(Right);
    assert!(controller.beat(|key| game.step(key)).lost_life());
    for _ in 0..10 {
        assert!(controller.shows_capture() && controller.needs_beats());
        controller.steer(Left);
        controller.beat(|_| panic!("no step is due"));
    }
    assert!(!controller.shows_capture() && !controller.needs_beats());
    controller.steer(Left);
    assert!(controller.beat(|key| game.step(key)).new_phase() && controller.shows_bonus());
}

#[test]
fn a_controller_that_has_ended_shows_no_capture() {
    let config = Config::default().with_maze("%.PG%".parse().unwrap()).with_lives(2).unwrap();
    let mut game = Game::new(config, 0);
    let mut controller = Controller::unattended();
    controller.beat(|_| game.step(Some(Right)));
    assert!(controller.shows_capture());
    controller.end();
    assert!(!controller.shows_capture());
}
