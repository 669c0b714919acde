//! Random settings and play, for tests that must meet every kind of position.

use fliperama::maze::{Direction, Maze};
use fliperama::pacman::{Config, Game};

use crate::reference::Random;

/// Settings of every kind. Half have a ragged maze from text, and most others a small generated one.
pub fn config(random: &mut Random) -> Config {
    let config = match random.below(20) {
        0 => Config::default().with_size(15 + random.below(242), 15 + random.below(20)).unwrap(),
        1 => Config::default().with_size(15 + random.below(20), 15 + random.below(242)).unwrap(),
        2 => Config::default(),
        3..10 => Config::default().with_size(15 + random.below(8), 15 + random.below(8)).unwrap(),
        _ => Config::default().with_maze(ragged_maze(random)),
    };
    let monsters = [random.below(3), 4, random.below(33)][random.below(3)];
    let config =
        if config.maze().is_none() { config.with_monsters(monsters).unwrap() } else { config };
    let config = config.with_monster_speed(1 + random.below(100) as u32).unwrap();
    let config = config.with_fruit_points(random.below(4) as u32).unwrap();
    let config = config.with_phase_bonus(random.below(200) as u32).unwrap();
    let lives = [1, 1 + random.below(9) as u32][random.below(2)];
    let config = config.with_lives(lives).unwrap();
    if random.below(2) == 0 {
        return config;
    }
    let mut duration = || [1 + random.below(12), 1 + random.below(255)][random.below(2)] as u32;
    config.with_invincible_duration(duration()).unwrap().with_harmless_duration(duration()).unwrap()
}

/// Random tiles with no outer wall, so it has tunnels, dead ends, open rooms and walled-in monsters.
pub fn ragged_maze(random: &mut Random) -> Maze {
    loop {
        let width = [1 + random.below(12), 60 + random.below(10)][random.below(12) / 11];
        let height = 1 + random.below(9);
        let mut tiles: Vec<_> =
            (0..width * height).map(|_| b"%%%%%%          ...oG"[random.below(21)]).collect();
        tiles[random.below(width * height)] = b'P';
        let rows: Vec<_> = tiles.chunks(width).map(|row| str::from_utf8(row).unwrap()).collect();
        if let Ok(maze) = rows.join("\n").parse() {
            return maze;
        }
    }
}

/// A player who in turn heads for fruit, presses random keys, and lets Pac-Man stop.
pub fn key(game: &Game, random: &mut Random) -> Option<Direction> {
    match game.steps() % 200 {
        ..110 if game.maze().positions().count() <= 1000 => {
            game.maze().shortest_path(game.position(), game.nearest_fruit()?)?.first().copied()
        }
        ..140 => Direction::ALL.get(random.below(6)).copied(),
        _ => None,
    }
}

/// Calls `check` with each position of some random games, before the key that is pressed there.
pub fn for_each_position(games: u64, mut check: impl FnMut(&Game, Option<Direction>)) {
    for seed in 0..games {
        let mut random = Random::new(seed);
        let mut game = Game::new(config(&mut random), seed);
        while !game.is_over() && game.steps() < 220 {
            let key = key(&game, &mut random);
            check(&game, key);
            game.step(key);
        }
        check(&game, None);
    }
}
