//! For how long Pac-Man stays invincible, and a monster harmless.

use fliperama::pacman::trial::Trial;
use fliperama::pacman::{Autopilot, Config, ConfigError, Game, Setup};

use crate::press;

fn lasting(maze: &str, invincible: u32, harmless: u32) -> Config {
    let config = Config::default().with_maze(maze.parse().unwrap()).with_monster_speed(1).unwrap();
    config.with_invincible_duration(invincible).unwrap().with_harmless_duration(harmless).unwrap()
}

#[test]
fn each_timer_runs_for_its_duration_with_its_first_step_included() {
    // He eats the special fruit in step 1, and walks into the monster in step 3.
    let maze = "%.Po G%";
    assert!(press(&mut Game::new(lasting(maze, 2, 9), 0), "R..").caught());

    let mut game = Game::new(lasting(maze, 3, 9), 0);
    assert!(press(&mut game, "R..").made_harmless());
    assert_eq!((game.invincible_steps(), game.monsters()[0].harmless_steps()), (0, 8));
    assert!(press(&mut game, "........").is_empty());
    assert!(press(&mut game, ".").caught());

    let mut game = Game::new(lasting(maze, 255, 255), 0);
    press(&mut game, "R..");
    assert_eq!((game.invincible_steps(), game.monsters()[0].harmless_steps()), (252, 254));
}

#[test]
fn a_duration_is_from_1_to_255_and_no_timer_of_a_setup_exceeds_it() {
    for steps in [0, 256] {
        assert_eq!(
            Config::default().with_invincible_duration(steps),
            Err(ConfigError::Duration(steps))
        );
        assert_eq!(
            Config::default().with_harmless_duration(steps),
            Err(ConfigError::Duration(steps))
        );
    }
    let mut setup = Setup::new("%P.G%".parse().unwrap());
    setup.invincible_steps = 200;
    setup.monsters[0].harmless_steps = 5;
    assert!(Config::default().with_setup(setup.clone()).is_err());
    let config =
        Config::default().with_invincible_duration(200).unwrap().with_setup(setup).unwrap();
    assert_eq!(
        config.clone().with_invincible_duration(199),
        Err(ConfigError::DurationBelowTimer(200))
    );
    assert_eq!(config.with_harmless_duration(4), Err(ConfigError::DurationBelowTimer(5)));
}

#[test]
fn the_autopilot_does_not_count_on_a_special_fruit_that_runs_out_too_soon() {
    // The special fruit is nearer, but lies in a dead end that a monster is about to close.
    let maze = "
        %%%%%%%%%%%%%%%
        %%%%%%%o%%%%%%%
        %%%%%%% %%%%%%%
        %%%%%%% %%%%%%%
        %G     P      %
        %%%%%%% %%%%% %
        %%%%%%%      o%
        %%%%%%%%%%%%%%%";
    let first_key = |invincible| {
        let config = lasting(maze, invincible, 96).with_monster_speed(100).unwrap();
        Autopilot::new().choose(&Game::new(config, 0)).unwrap().letter()
    };
    assert_eq!(first_key(64), 'U');
    assert_ne!(first_key(1), 'U');
}

#[test]
fn the_autopilot_clears_phases_with_any_durations() {
    for (invincible, harmless) in [(1, 1), (12, 1), (12, 3), (64, 2), (255, 255)] {
        let config = Config::default().with_size(21, 21).unwrap();
        let config = config
            .with_invincible_duration(invincible)
            .unwrap()
            .with_harmless_duration(harmless)
            .unwrap();
        let results = Trial::new(config).with_max_phases(1).run(0..8, |_| {
            let mut autopilot = Autopilot::new();
            move |game: &Game| autopilot.choose(game)
        });
        assert_eq!(results.cleared_share(), 1.0, "{invincible} and {harmless}");
    }
}
