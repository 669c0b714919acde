//! Starting from any position.

use fliperama::maze::{Direction, Position};
use fliperama::pacman::{Character, Config, Game, MonsterSetup, Setup};

use crate::{board, press, samples};

fn setup() -> Setup {
    Setup::new("%P.o G% %".parse().unwrap())
}

fn assert_round_trip(game: &Game, key: Option<Direction>) {
    let mut again = Game::new(game.config().clone().with_setup(game.setup()).unwrap(), 9);
    assert_eq!(again.setup(), game.setup());
    assert_eq!((again.state_key(), board(&again)), (game.state_key(), board(game)));

    let (mut original, fresh) = (game.clone(), again.clone());
    original.reseed(9);
    for key in [key; 3] {
        assert_eq!(again.step(key), original.step(key));
    }
    assert_eq!(again.state_key(), original.state_key());
    assert_eq!((again.score(), again.steps()), (original.score(), original.steps()));
    again.reset(9);
    assert_eq!(again, fresh);
}

#[test]
fn the_round_trip_is_exact_in_any_position() {
    samples::for_each_position(60, |game, key| {
        if game.steps() % 5 == 0 || game.is_over() || game.capture().is_some() {
            assert_round_trip(game, key);
            let mut begun = game.clone();
            begun.begin_step(key);
            assert_round_trip(&begun, key);
        }
    });
}

#[test]
fn a_new_setup_is_the_start_of_a_game_on_its_maze() {
    assert_eq!(Game::new(Config::default().with_maze(setup().maze), 0).setup(), setup());
}

#[test]
fn each_impossible_position_is_refused_with_its_cause() {
    type Spoil = fn(&mut Setup);
    let cases: [(Spoil, &str); 15] = [
        (|it| it.position.x = 0, "Pac-Man is placed on (0, 0), which is not a floor tile"),
        (|it| it.position.y = usize::MAX, "which is not a floor tile"),
        (|it| it.position.x = 7, "placed on (7, 0), from where no path leads to the fruit"),
        (|it| it.monsters[0].position.x = 9, "monster 0 is placed on (9, 0)"),
        (|it| it.monsters[0].start.x = 6, "monster 0 is placed on (6, 0)"),
        (|it| it.fruit.push(Position::new(4, 0)), "a fruit is left on (4, 0), where the maze has"),
        (|it| it.phase = 0, "phase must be from 1 to"),
        (|it| it.lives = 10, "lives must be from 0 to 9, not 10"),
        (|it| it.invincible_steps = 65, "invincible_steps must be from 0 to 64, not 65"),
        (|it| it.still_steps = 41, "still_steps must be from 0 to 40, not 41"),
        (|it| it.monster_credit = 100, "monster_credit must be from 0 to 99, not 100"),
        (
            |it| it.monsters[0].harmless_steps = 97,
            "harmless_steps of monster 0 must be from 0 to 96",
        ),
        (|it| it.monsters = vec![it.monsters[0]; 65_536], "65536 monsters are too many"),
        (
            |it| (it.lives, it.is_mid_step) = (0, true),
            "a game with no lives cannot be in the middle",
        ),
        (|it| it.repeats_maze = false, "must be true for this maze: cannot generate a 9x1"),
    ];
    for (spoil, cause) in cases {
        let mut setup = setup();
        spoil(&mut setup);
        let message = Config::default().with_setup(setup).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_largest_values_play_on() {
    let mut setup = setup();
    (setup.phase, setup.score, setup.steps) = (u32::MAX, u64::MAX, u64::MAX);
    (setup.lives, setup.invincible_steps, setup.still_steps) = (9, 64, 40);
    setup.monster_credit = 99;
    setup.monsters = vec![MonsterSetup::new(Position::new(7, 0), Character::Shy); 65_535];
    setup.monsters[0].harmless_steps = 96;
    let mut game = Game::new(Config::default().with_setup(setup).unwrap(), 0);
    assert!(press(&mut game, "R.").new_phase());
    assert_eq!((game.phase(), game.score(), game.monsters().len()), (u32::MAX, u64::MAX, 1));
}

#[test]
fn fruit_may_be_listed_in_any_order_and_may_lie_under_pacman() {
    let mut setup = setup();
    setup.fruit = [3, 2, 3].map(|x| Position::new(x, 0)).into();
    setup.position.x = 2;
    let mut game = Game::new(Config::default().with_setup(setup).unwrap(), 0);
    assert_eq!(game.fruit_left(), 2);
    assert!(game.step(None).ate_fruit() && game.fruit_left() == 1);
}

#[test]
fn the_later_of_two_settings_wins() {
    let mut over = setup();
    over.lives = 0;
    let config = Config::default().with_lives(5).unwrap().with_setup(over).unwrap();
    assert!(Game::new(config.clone(), 0).is_over() && config.difficulty().is_none());
    assert_eq!(Game::new(config.clone().with_lives(3).unwrap(), 0).setup().lives, 3);
    assert_eq!(config.clone().with_size(40, 40).unwrap(), Config::default());
    assert_eq!(config.with_maze(setup().maze), Config::default().with_maze(setup().maze));
}

#[test]
fn equal_timers_run_down_together() {
    let mut setup = setup();
    (setup.invincible_steps, setup.monsters[0].harmless_steps) = (5, 5);
    let mut game = Game::new(Config::default().with_setup(setup).unwrap(), 0);
    game.step(None);
    assert_eq!((game.invincible_steps(), game.monsters()[0].harmless_steps()), (4, 4));
}
