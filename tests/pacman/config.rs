//! Difficulties, single settings, and how phases grow harder.

use fliperama::pacman::{Config, ConfigError, Difficulty, Game, HARDEST_PHASE};

use crate::{game_on, press};

#[test]
fn difficulties_set_points_monsters_and_speed() {
    let settings = |&difficulty| {
        let config = Config::default().with_difficulty(difficulty);
        let game = Game::new(config.clone(), 0);
        let mut short = Game::new(config.with_maze("%P..%".parse().unwrap()), 0);
        press(&mut short, "R.");
        (difficulty.to_string(), short.score(), game.monsters().len(), game.monster_speed())
    };
    let expected = [("easy", 52, 3, 40), ("normal", 102, 4, 50), ("hard", 204, 5, 70)];
    assert!(Difficulty::ALL.iter().map(settings).eq(expected.map(|e| (e.0.into(), e.1, e.2, e.3))));
    assert_eq!(Config::default(), Config::default().with_difficulty(Difficulty::Normal));
}

#[test]
fn each_setting_stands_alone() -> Result<(), ConfigError> {
    let config = Config::default().with_fruit_points(7)?.with_phase_bonus(1000)?;
    let config = config.with_monsters(9)?.with_monster_speed(33)?.with_size(21, 17)?;
    let game = Game::new(config.clone(), 0);
    assert_eq!((game.monsters().len(), game.monster_speed()), (9, 33));
    assert_eq!((game.maze().width(), game.maze().height()), config.size());
    assert_eq!((config.size(), config.maze(), game.config()), ((21, 17), None, &config));

    let mut game = Game::new(config.with_maze("%P..%".parse().unwrap()), 0);
    press(&mut game, "R.");
    assert_eq!((game.score(), game.monsters().len(), game.config().size()), (1014, 0, (5, 1)));
    Ok(())
}

#[test]
fn settings_out_of_range_are_refused_with_the_range() {
    let new = Config::default;
    assert!(new().with_monsters(32).is_ok() && new().with_fruit_points(1_000_000).is_ok());
    for (refused, message) in [
        (new().with_size(14, 40), "from 15 to 256"),
        (new().with_monsters(33), "the most is 32"),
        (new().with_monster_speed(0), "from 1 to 100"),
        (new().with_monster_speed(101), "from 1 to 100"),
        (new().with_fruit_points(1_000_001), "the most is 1000000"),
        (new().with_phase_bonus(u32::MAX), "the most is 1000000"),
    ] {
        assert!(refused.unwrap_err().to_string().contains(message));
    }
}

#[test]
fn a_text_maze_is_refilled_with_the_same_monsters_faster_up_to_the_cap() {
    let mut game = game_on("%P.%GG%", 70);
    let speeds: Vec<_> = (0..HARDEST_PHASE + 2)
        .map(|_| {
            let speed = game.monster_speed();
            assert!(game.monsters().len() == 2 && press(&mut game, "R").new_phase());
            speed
        })
        .collect();
    assert_eq!(speeds, (70..=100).step_by(2).chain([100, 100]).collect::<Vec<_>>());
}

#[test]
fn extra_monsters_start_on_the_marks_and_no_two_alike_together() {
    let game = Game::new(Config::default().with_monsters(16).unwrap(), 1);
    let starts: std::collections::HashSet<_> =
        game.monsters().iter().map(|monster| (monster.position(), monster.character())).collect();
    assert_eq!(starts.len(), 16);
    assert!(starts.iter().all(|(at, _)| game.maze().monster_starts().any(|mark| mark == *at)));
}
