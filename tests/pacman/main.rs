//! Pac-Man: the rules, the monsters, the autopilot, and the `pacman_sim` example.

mod autopilot;
mod batch;
#[path = "../common/mod.rs"]
mod common;
mod config;
mod controller;
mod copies;
mod durations;
mod golden;
mod golden_traces;
mod half_steps;
mod levels;
mod lives;
mod monsters;
mod observations;
mod old_rules;
mod radar;
mod reference;
mod rules;
mod samples;
mod setups;
#[cfg(feature = "programs")]
mod simulator;
mod state_keys;
mod trial;

use fliperama::maze::Direction;
use fliperama::pacman::{Config, Events, Game, Setup};

/// A game on a maze from text, with monsters of this speed. At 1 they keep still for 99 steps.
fn game_on(maze: &str, speed: u32) -> Game {
    let config = Config::default().with_maze(maze.parse().unwrap());
    Game::new(config.with_monster_speed(speed).unwrap(), 0)
}

/// [`game_on`], after a step for each letter of `keys`.
fn game_after(maze: &str, speed: u32, keys: &str) -> Game {
    let mut game = game_on(maze, speed);
    press(&mut game, keys);
    game
}

/// Settings that start from the first position on a maze, after `change` has edited it.
fn starting_from(maze: &str, change: impl FnOnce(&mut Setup)) -> Config {
    let mut setup = Setup::new(maze.parse().unwrap());
    change(&mut setup);
    Config::default().with_setup(setup).unwrap()
}

/// Steps once for each letter of `keys`, and gives the last step's events.
fn press(game: &mut Game, keys: &str) -> Events {
    keys.chars().map(|key| game.step(Direction::from_letter(key))).last().unwrap()
}

fn board(game: &Game) -> Vec<u8> {
    let mut board = vec![0; game.maze().width() * game.maze().height()];
    game.write_board(&mut board).unwrap();
    board
}

/// An endless, repeatable stream of keys, half of them none.
fn random_keys(seed: u64) -> impl Iterator<Item = Option<Direction>> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    let states = std::iter::successors(Some(seed), next).skip(2);
    states.map(|state| Direction::ALL.get((state >> 61) as usize).copied())
}
