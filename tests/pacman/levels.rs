//! The maze seed, and the levels of a batch.

use std::collections::HashSet;

use fliperama::maze::{Maze, Tile};
use fliperama::pacman::{Autopilot, Batch, BatchError, Config, Game, Levels, Observation};

fn small() -> Config {
    Config::default().with_size(17, 15).unwrap()
}

fn mazes(texts: &[&str]) -> Levels {
    Levels::from_mazes(texts.iter().map(|text| text.parse().unwrap())).unwrap()
}

/// The mazes of the first four phases.
fn mazes_met(config: Config, seed: u64, reseeds: bool) -> Vec<Maze> {
    let (mut game, mut autopilot) =
        (Game::new(config.with_lives(9).unwrap(), seed), Autopilot::new());
    let mut mazes = Vec::new();
    while mazes.len() < 4 {
        assert!(!game.is_over());
        if game.phase() as usize > mazes.len() {
            mazes.push(game.maze().clone());
        }
        if reseeds {
            game.reseed(game.steps());
        }
        game.step(autopilot.choose(&game));
    }
    mazes
}

#[test]
fn a_maze_seed_gives_the_mazes_of_that_seed_whatever_the_luck() {
    let config = small().with_monsters(1).unwrap();
    let expected = mazes_met(config.clone(), 5, false);
    let level = config.with_maze_seed(Some(5));
    assert_eq!(mazes_met(level.clone(), 1, false), expected);
    assert_eq!(mazes_met(level, 2, true), expected);
}

#[test]
fn one_level_has_many_games() {
    let after_30_steps = |seed| {
        let mut game = Game::new(Config::default().with_maze_seed(Some(5)), seed);
        (0..30).for_each(|_| _ = game.step(None));
        game.monsters().to_vec()
    };
    assert!((0..20).map(after_30_steps).collect::<HashSet<_>>().len() > 3);
}

#[test]
fn a_batch_plays_every_level_about_equally_often() {
    for levels in [Levels::from_seeds([3, 4, 5]), Levels::from_range(3..=5)] {
        let mut batch = Batch::new(small(), 30, 0).unwrap();
        batch.set_levels(Some(levels.unwrap())).unwrap();
        batch.set_max_steps(Some(1)).unwrap();
        let mut counts = [0; 3];
        for _ in 0..30 {
            batch.step(&[None; 30]).unwrap();
            for index in 0..30 {
                let (level, seed) = (batch.level(index), batch.seed(index).unwrap());
                assert_eq!(
                    batch.game(index),
                    Some(&Game::new(small().with_maze_seed(level), seed))
                );
                counts[level.unwrap() as usize - 3] += 1;
            }
        }
        assert!(counts.iter().all(|count| (250..350).contains(count)), "{counts:?}");
    }
}

#[test]
fn new_levels_and_a_games_own_settings_last_from_one_start_to_the_next() {
    let own = Config::default().with_maze("%P..G%".parse().unwrap());
    let mut batch = Batch::new(own.clone(), 1, 0).unwrap();
    let shown = |batch: &Batch| (batch.level(0), batch.game(0).unwrap().maze().to_string());
    batch.set_levels(Some(mazes(&["%.P.o%"]))).unwrap();
    assert_eq!(shown(&batch), (None, "%P..G%".into()));
    batch.restart_with(0, None, own.with_maze("%GP.G%".parse().unwrap()), Some(7)).unwrap();
    assert_eq!(shown(&batch), (Some(7), "%GP.G%".into()));
    batch.restart(0, None).unwrap();
    assert_eq!(shown(&batch), (Some(0), "%.P.o%".into()));
    batch.set_levels(None).unwrap();
    batch.reset(0);
    assert_eq!(shown(&batch), (None, "%P..G%".into()));
}

#[test]
fn levels_that_do_not_fit_are_refused() {
    let own = Config::default().with_maze("%P.G%".parse().unwrap());
    let mut batch = Batch::new(own.clone(), 1, 0).unwrap();
    batch.set_levels(Some(mazes(&["GP.G%"]))).unwrap();
    let crowded = batch.set_observation(Observation::State).unwrap_err();
    batch.set_levels(None).unwrap();
    batch.set_observation(Observation::State).unwrap();
    assert_eq!(batch.set_levels(Some(mazes(&["%P..%", "GP.G%"]))), Err(crowded));
    let refusals: [(BatchError, &str); 6] = [
        (crowded, "2 monsters are too many: the state has room for 1"),
        (batch.set_levels(Some(mazes(&["%P.G%", "P."]))).unwrap_err(), "be 5x1, not 2x1"),
        (batch.restart_with(0, None, small(), None).unwrap_err(), "be 5x1, not 17x15"),
        (batch.set_levels(Levels::from_seeds([1]).ok()).unwrap_err(), "too small to generate"),
        (Levels::from_mazes([]).unwrap_err(), "is empty"),
        (mazes(&["P."]).config(&own, 1).unwrap_err(), "no level 1"),
    ];
    for (error, cause) in refusals {
        assert!(error.to_string().contains(cause), "{error}");
    }
    batch.reset(0);
    assert_eq!(batch.game(0), Some(&Game::new(own, 0)));
}

#[test]
fn the_split_shares_no_walls_even_at_the_smallest_sizes() {
    for (width, height) in [(15, 15), (16, 15), (15, 16), (16, 16), (17, 17), (18, 18)] {
        let walls = |seed| -> Vec<_> {
            let maze = Maze::generate(width, height, seed).unwrap();
            maze.positions().map(|at| maze.tile(at) == Some(Tile::Wall)).collect()
        };
        let training: HashSet<_> =
            Levels::training_seeds(width, height).unwrap().take(300).map(walls).collect();
        let test: HashSet<_> =
            Levels::test_seeds(width, height).unwrap().take(100).map(walls).collect();
        assert!(training.is_disjoint(&test) && test.len() > 5, "{}", test.len());
    }
    assert!(Levels::test_seeds(14, 40).is_err());
}
