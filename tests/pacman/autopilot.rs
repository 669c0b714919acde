//! The autopilot.

use fliperama::maze::{Maze, Tile};
use fliperama::pacman::{Autopilot, Config, Game};

use crate::game_on;

/// Plays until the phase or the game ends, and says whether the phase was cleared.
pub fn play_phase(game: &mut Game) -> bool {
    let (mut autopilot, phase) = (Autopilot::new(), game.phase());
    for _ in 0..20_000 {
        game.step(autopilot.choose(game));
        if game.is_over() || game.phase() > phase {
            return !game.is_over();
        }
    }
    panic!("it dithers in {game:?}\n{}", game.maze());
}

#[test]
#[ignore = "slow in a debug build; .ci/run runs it in release"]
fn strength_on_1000_seeds_that_it_was_not_tuned_on() {
    let clears = |&seed: &u64| play_phase(&mut Game::new(Config::default(), seed));
    let cleared = (1_000_000..1_001_000).filter(clears).count();
    assert!(cleared >= 950, "{cleared}");
}

#[test]
fn it_clears_the_first_phase() {
    let cleared = (500..512).filter(|&seed| play_phase(&mut Game::new(Config::default(), seed)));
    assert!(cleared.count() >= 11);
}

#[test]
fn with_no_monster_and_one_fruit_it_takes_a_shortest_path() {
    // The last is longer than the autopilot's patience.
    for (width, height, seed) in [(40, 40, 1), (40, 40, 2), (15, 15, 3), (21, 256, 4)] {
        let bare =
            Maze::generate(width, height, seed).unwrap().to_string().replace(['.', 'G'], " ");
        let maze: Maze = bare.replacen('o', ".", 1).replace('o', " ").parse().unwrap();
        let fruit = maze.positions().find(|&at| maze.tile(at) == Some(Tile::Fruit)).unwrap();
        let mut game = Game::new(Config::default().with_maze(maze.clone()), 0);
        assert!(play_phase(&mut game));
        assert_eq!(Some(game.steps() as usize), maze.distance(maze.start(), fruit));
    }
}

#[test]
fn it_does_not_dither_for_ever_before_a_guarded_fruit() {
    // It could stay away from this slow monster for 5,000 steps, but never get past it.
    let mut game = game_on(&format!("%P{}G.%", " ".repeat(50)), 1);
    assert!(!play_phase(&mut game) && game.steps() < 700);
}

#[test]
fn it_takes_a_special_fruit_to_get_past_a_monster() {
    assert!(play_phase(&mut game_on("%o  P     G  .%", 100)));
}

#[test]
fn it_cannot_see_the_random_numbers_to_come() {
    let mut game = Game::new(Config::default(), 3);
    let mut autopilot = Autopilot::new();
    for seed in 0..200 {
        let mut other_future = game.clone();
        other_future.reseed(seed);
        let key = autopilot.clone().choose(&other_future);
        assert_eq!(autopilot.choose(&game), key);
        game.step(key);
    }
}

#[test]
fn one_autopilot_serves_game_after_game() {
    let mut used = Autopilot::new();
    for side in [60, 15, 40] {
        let mut game = Game::new(Config::default().with_size(side, side).unwrap(), 1);
        let mut fresh = Autopilot::new();
        for _ in 0..40 {
            let key = fresh.choose(&game);
            assert_eq!(used.choose(&game), key);
            game.step(key);
        }
    }
    let mut over = game_on("%.PG%", 100);
    over.step(None);
    assert_eq!(used.choose(&over), None);
}
