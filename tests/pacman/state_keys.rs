//! State keys.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::{BuildHasher, RandomState};

use fliperama::maze::{Direction, Position};
use fliperama::pacman::{Character, Config, Game, Setup};

use crate::{game_on, press, samples, starting_from};

/// The fewest steps that clear the phase, by a breadth-first search through `step`.
fn fewest_steps(start: Game) -> Option<u64> {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([start]));
    while let Some(game) = queue.pop_front() {
        for way in game.maze().exits(game.position()) {
            let mut next = game.clone();
            if next.step(Some(way)).new_phase() {
                return Some(next.steps());
            }
            if seen.insert(next.state_key()) {
                queue.push_back(next);
            }
        }
    }
    None
}

/// The shortest walk through all of `fruit`, by trying every order.
fn shortest_tour(game: &Game, from: Position, fruit: &[Position]) -> usize {
    let via = |&first: &Position| {
        let rest: Vec<_> = fruit.iter().copied().filter(|&other| other != first).collect();
        game.maze().distance(from, first).unwrap() + shortest_tour(game, first, &rest)
    };
    fruit.iter().map(via).min().unwrap_or(0)
}

#[test]
fn a_search_through_step_finds_the_shortest_way_to_eat_everything() {
    let maze = "
        %%%%%%%%%%
        %.  % . .%
        % % % %% %
        %   P    %
        %.%% %%%.%
        %%%%.%%%%%
        %%%%%%%%%%";
    let game = game_on(maze, 37);
    let tour = shortest_tour(&game, game.position(), &game.setup().fruit);
    assert_eq!(fewest_steps(game), Some(tour as u64));
}

#[test]
fn the_key_leaves_out_the_score_the_steps_and_the_random_numbers() {
    let game = Game::new(Config::default(), 1);
    let mut setup = game.setup();
    (setup.score, setup.steps) = (70, 80);
    let other = Game::new(Config::default().with_setup(setup).unwrap(), 2);
    let hasher = RandomState::new();
    assert_eq!(other.state_key(), game.state_key());
    assert_eq!(hasher.hash_one(other.state_key()), hasher.hash_one(game.state_key()));
}

#[test]
fn everything_else_changes_the_key_and_its_hash() {
    let changes: [fn(&mut Setup); 16] = [
        |_| {},
        |it| _ = it.fruit.pop(),
        |it| _ = it.fruit.remove(0),
        |it| it.phase = 2,
        |it| it.lives = 2,
        |it| it.position.x = 2,
        |it| it.heading = Some(Direction::Up),
        |it| it.wanted = Some(Direction::Up),
        |it| it.invincible_steps = 1,
        |it| it.still_steps = 1,
        |it| it.monster_credit = 1,
        |it| it.is_mid_step = true,
        |it| it.monsters[0].start.x = 2,
        |it| it.monsters[0].heading = Some(Direction::Up),
        |it| it.monsters[0].character = Character::Shy,
        |it| it.monsters[0].harmless_steps = 1,
    ];
    let key = |change| Game::new(starting_from("%P ..G%", change), 0).state_key();
    let hasher = RandomState::new();
    let hashes: HashSet<_> = changes.iter().map(|change| hasher.hash_one(key(change))).collect();
    assert_eq!(hashes.len(), changes.len());

    let with_points = Config::default().with_fruit_points(2).unwrap();
    assert_ne!(Game::new(with_points, 0).state_key(), Game::new(Config::default(), 0).state_key());
    assert_ne!(game_on("%P.%", 50).state_key(), game_on("%P. ", 50).state_key());
}

#[test]
fn without_monsters_waiting_changes_nothing() {
    let mut game = game_on("%P.%", 30);
    let key = game.state_key();
    press(&mut game, "..");
    assert_eq!(game.state_key(), key);
}

#[test]
fn games_with_equal_keys_have_the_same_future() {
    let (mut futures, mut repeats) = (HashMap::new(), 0);
    samples::for_each_position(80, |game, _| {
        let mut copy = game.clone();
        copy.reseed(1);
        let events = ["L", ".", "D", ".", "."].map(|key| press(&mut copy, key));
        let future = (events, copy.score() - game.score(), copy.state_key());
        if let Some(earlier) = futures.insert(game.state_key(), future.clone()) {
            assert_eq!(future, earlier);
            repeats += 1;
        }
    });
    assert!(repeats > 100, "{repeats}");
}

#[test]
fn a_key_gives_back_its_position() {
    crate::samples::for_each_position(30, |game, key| {
        let mut half = game.clone();
        half.begin_step(key);
        for key in [game.state_key(), half.state_key()] {
            assert_eq!(Game::new(key.to_config(), 0).state_key(), key);
        }
    });
}
