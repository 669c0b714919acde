//! The radar's work: on random keys, on the autopilot's keys, and on open floor.

use std::hint::black_box;

use fliperama::maze::Direction;
use fliperama::pacman::{Autopilot, Batch, Config, Game, Observation};

use crate::pacman::{GAMES, batch_steps, random_keys};

/// The steps of the autopilot that are counted.
pub const AUTOPILOT_STEPS: usize = 1 << 11;
/// A phase starts with about 600 fruits.
const FRUIT_LEFT_WHEN_LATE: usize = 30;

pub fn in_batch(count: usize) -> u64 {
    batch_steps::<GAMES>(Config::default(), Observation::Radar, count)
}

pub fn in_batch_on_open_floor(count: usize) -> u64 {
    batch_steps::<16>(open_floor(), Observation::Radar, count)
}

pub fn alone(count: usize) -> u64 {
    write_after_each_step(Config::default(), count)
}

pub fn alone_on_open_floor(count: usize) -> u64 {
    write_after_each_step(open_floor(), count)
}

pub fn with_autopilot(count: usize) -> u64 {
    repeat_autopilot(usize::MAX, count)
}

pub fn with_autopilot_late(count: usize) -> u64 {
    repeat_autopilot(FRUIT_LEFT_WHEN_LATE, count)
}

/// A room of 40x40 that is full of fruit, with a monster in each corner.
fn open_floor() -> Config {
    let mut rows = vec![format!("%{:.<38}%", ""); 40];
    rows[0] = "%".repeat(40);
    rows[1] = format!("%G{:.<36}G%", "");
    rows[20] = format!("%{:.^38}%", "P");
    rows[38] = rows[1].clone();
    rows[39] = rows[0].clone();
    Config::default().with_maze(rows.join("\n").parse().unwrap())
}

fn write_after_each_step(config: Config, count: usize) -> u64 {
    let mut game = Game::new(config, 0);
    let mut radar = [0; 440];
    let mut lost = 0;
    for key in random_keys(count) {
        if game.step(Some(Direction::ALL[key])).caught() {
            lost += 1;
            game.reset(lost);
        }
        game.write_observation(Observation::Radar, black_box(&mut radar)).unwrap();
    }
    lost
}

/// A batch of one game, and the keys that the autopilot pressed from there on.
struct Stretch {
    start: Batch,
    keys: Vec<Option<Direction>>,
}

/// Repeats `count` of the autopilot's steps. Its thinking is the same for any count, even 0, so the
/// difference between two counts leaves it out.
fn repeat_autopilot(most_fruit: usize, count: usize) -> u64 {
    let mut steps = 0;
    for mut stretch in autopilot_stretches(most_fruit) {
        for &key in stretch.keys.iter().take(count - steps) {
            stretch.start.step(&[key]).unwrap();
            steps += 1;
        }
    }
    steps as u64
}

/// The parts of the autopilot's play in which no more than `most_fruit` is left.
fn autopilot_stretches(most_fruit: usize) -> Vec<Stretch> {
    let mut batch = Batch::new(Config::default(), 1, 0).unwrap();
    let mut autopilot = Autopilot::new();
    let mut stretches = Vec::new();
    let mut steps = 0;
    let counts = |batch: &Batch| batch.game(0).unwrap().fruit_left() <= most_fruit;
    let mut play = |batch: &mut Batch| {
        let key = autopilot.choose(batch.game(0).unwrap());
        batch.step(&[key]).unwrap();
        key
    };
    while steps < AUTOPILOT_STEPS {
        while !counts(&batch) {
            play(&mut batch);
        }
        let mut stretch = Stretch { start: batch.clone(), keys: Vec::new() };
        stretch.start.set_observation(Observation::Radar).unwrap();
        while counts(&batch) && steps < AUTOPILOT_STEPS {
            stretch.keys.push(play(&mut batch));
            steps += 1;
        }
        stretches.push(stretch);
    }
    stretches
}
