//! The radar against its plain reference. A game searches tile by tile, and a batch from junction to
//! junction, so each position checks both.

use fliperama::maze::{Direction, Maze, Position, Tile};
use fliperama::pacman::Observation::Radar;
use fliperama::pacman::{Batch, Character, Config, Game, MonsterSetup, Setup};

use crate::reference::{self, Random};
use crate::samples;

/// Plays a batch of one game, which starts again when it ends.
fn assert_agrees_in_play(config: Config, steps: usize, random: &mut Random) {
    let mut batch = Batch::new(config, 1, random.word()).unwrap();
    batch.set_observation(Radar).unwrap();
    for step in 0..steps {
        let game = batch.game(0).unwrap();
        let expected = reference::radar(game);
        let mut alone = [9; 440];
        game.write_observation(Radar, &mut alone).unwrap();
        assert_eq!(alone[..], expected, "alone: {game:?} on\n{}", game.maze());
        assert_eq!(batch.observations(), expected, "in a batch: {game:?} on\n{}", game.maze());

        let wanders = step % 16 >= 12;
        let key =
            if wanders { Direction::ALL.get(random.below(5)).copied() } else { to_fruit(game) };
        batch.step(&[key]).unwrap();
    }
}

fn to_fruit(game: &Game) -> Option<Direction> {
    game.maze().shortest_path(game.position(), game.nearest_fruit()?)?.first().copied()
}

/// Any position on this maze: some fruit is gone, and Pac-Man and the monsters stand anywhere.
fn anywhere_in(maze: &Maze, random: &mut Random) -> Config {
    let floor: Vec<Position> = maze.distances_from(maze.start()).iter().map(|(at, _)| at).collect();
    let mut setup = Setup::new(maze.clone());
    let wanted_fruit = [1, 3, 20, setup.fruit.len()][random.below(4)];
    while setup.fruit.len() > wanted_fruit {
        setup.fruit.swap_remove(random.below(setup.fruit.len()));
    }
    setup.position = floor[random.below(floor.len())];
    setup.phase = 1 + random.below(20) as u32;
    setup.lives = 1 + random.below(3) as u32;
    setup.monster_credit = random.below(100) as u32;
    setup.monsters.clear();
    for _ in 0..random.below(7) {
        let mut monster = MonsterSetup::new(floor[random.below(floor.len())], Character::Shy);
        monster.heading = Direction::ALL.get(random.below(5)).copied();
        monster.harmless_steps = random.below(2) as u32 * random.below(30) as u32;
        setup.monsters.push(monster);
    }
    Config::default().with_setup(setup).unwrap()
}

fn assert_agrees_on(maze: &Maze, games: usize, random: &mut Random) {
    assert_agrees_in_play(Config::default().with_maze(maze.clone()), 20, random);
    for _ in 0..games {
        assert_agrees_in_play(anywhere_in(maze, random), 20, random);
    }
}

/// A maze with fruit of either kind wherever `is_floor` says. Its first floor tile is the start.
fn drawn(
    width: usize,
    height: usize,
    mut is_floor: impl FnMut(usize, usize) -> bool,
) -> Option<Maze> {
    let mut text = String::new();
    for y in 0..height {
        for x in 0..width {
            let fruit = if (3 * x + y) % 7 == 0 { 'o' } else { '.' };
            text.push(if is_floor(x, y) { fruit } else { '%' });
        }
        text.push('\n');
    }
    let start = text.find(['.', 'o'])?;
    text.replace_range(start..=start, "P");
    text.parse().ok()
}

#[test]
fn it_agrees_on_generated_mazes() {
    let mut random = Random::new(1);
    for (width, height) in [(15, 15), (19, 26), (40, 40), (70, 16)] {
        let config = Config::default().with_size(width, height).unwrap();
        assert_agrees_in_play(config, 100, &mut random);
    }
}

#[test]
fn it_agrees_late_in_a_phase_and_in_late_phases() {
    let mut random = Random::new(2);
    for _ in 0..12 {
        let maze = Maze::generate(15 + random.below(26), 15 + random.below(26), random.word());
        assert_agrees_on(&maze.unwrap(), 2, &mut random);
    }
}

#[test]
fn it_agrees_on_open_floor() {
    let mut random = Random::new(3);
    let walled_room = drawn(22, 12, |x, y| x % 21 > 0 && y % 11 > 0);
    let room_with_no_walls = drawn(36, 5, |_, _| true);
    let pillars = drawn(22, 12, |x, y| x % 2 == 0 || y % 2 == 0);
    let small_room_on_a_loop = drawn(40, 5, |x, y| y == 2 || (x < 4 && y < 4));
    for maze in [walled_room, room_with_no_walls, pillars, small_room_on_a_loop] {
        assert_agrees_on(&maze.unwrap(), 4, &mut random);
    }
}

#[test]
fn it_agrees_in_long_corridors() {
    let mut random = Random::new(4);
    for length in [15, 16, 17, 18, 19, 32, 33, 34, 35, 70] {
        let dead_ends = drawn(length + 1, 1, |x, _| x > 0);
        let three_ways =
            drawn(length + 1, 6, |x, y| x > 0 && y > 0 && (y % 2 == 1 || x == 1 || x == length));
        for maze in [dead_ends, three_ways] {
            assert_agrees_on(&maze.unwrap(), 4, &mut random);
        }
    }
}

#[test]
fn it_agrees_on_loops_with_no_junction() {
    let mut random = Random::new(5);
    for length in [2, 3, 4, 5, 8, 15, 16, 17, 30, 31, 32, 33, 34, 49, 80] {
        let through_a_tunnel = drawn(length, 1, |_, _| true);
        let upright = drawn(1, length, |_, _| true);
        let round_a_wall = drawn(length / 2 + 3, 4, |x, y| {
            x > 0 && y > 0 && (y != 2 || x == 1 || x == length / 2 + 2)
        });
        for maze in [through_a_tunnel, upright, round_a_wall] {
            assert_agrees_on(&maze.unwrap(), 3, &mut random);
        }
    }
}

#[test]
fn it_agrees_on_odd_mazes() {
    let mut random = Random::new(6);
    let by_hand = [
        "P.",
        "P.\n.o",
        "%P.%G%",
        "%%%%%%%%%\n%...%...%\n%.%.P.%o%\n%...%...%\n%%%%%%%%%",
        "%%%%%%%%%%\n%.....%%%%\n%.%%%...P%\n%..o..%%%%\n%%%%%%%%%%",
        "%.%%\n.P.o\n%.%%\n%G%%",
    ];
    for text in by_hand {
        assert_agrees_on(&text.parse().unwrap(), 6, &mut random);
    }
    for _ in 0..60 {
        assert_agrees_on(&samples::ragged_maze(&mut random), 2, &mut random);
    }
}

#[test]
fn it_agrees_on_mazes_with_changed_walls() {
    let mut random = Random::new(7);
    let mut tried = 0;
    while tried < 12 {
        let mut builder = Maze::generate(22, 22, random.word()).unwrap().to_builder();
        for _ in 0..30 {
            let at = Position::new(random.below(22), random.below(22));
            builder.set_tile(at, [Tile::Floor, Tile::Floor, Tile::Wall][random.below(3)]).unwrap();
        }
        if let Ok(maze) = builder.build() {
            assert_agrees_on(&maze, 2, &mut random);
            tried += 1;
        }
    }
}

/// A search numbers its marks below those of the one before, and clears them when no number is left.
/// On the largest maze that happens after 127 searches.
#[test]
fn it_agrees_after_many_searches_of_the_largest_maze() {
    let config = Config::default().with_size(256, 256).unwrap();
    let mut batch = Batch::new(config, 2, 0).unwrap();
    batch.set_observation(Radar).unwrap();
    let mut alone = [0; 440];
    for key in crate::random_keys(8).take(150) {
        batch.step(&[key; 2]).unwrap();
        batch.game(1).unwrap().write_observation(Radar, &mut alone).unwrap();
        assert_eq!(batch.observations()[440..], alone);
    }
    assert_eq!(alone[..], reference::radar(batch.game(1).unwrap()));
}
