//! Pac-Man's work: steps and batches through the Rust and the C API, boards, and copies.

use std::ffi::c_void;
use std::hint::black_box;
use std::ptr::null_mut;

use fliperama::maze::{Direction, Maze};
use fliperama::pacman::{Batch, Config, Game, Observation};

use crate::measure::{Contender, Table};

const CAUGHT: u32 = 8;
/// The size of a batch on one thread.
pub const GAMES: usize = 256;

/// `flp_batch_outcome`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Outcome {
    points: u32,
    events: u32,
    has_ended: bool,
    is_at_step_limit: bool,
    is_finished: bool,
}

// Declared as a C program sees them, so the calls cannot be inlined.
unsafe extern "C" {
    fn flp_pacman_config_new(config: *mut *mut c_void) -> i32;
    fn flp_pacman_config_free(config: *mut c_void);
    fn flp_pacman_new(config: *const c_void, seed: u64, game: *mut *mut c_void) -> i32;
    fn flp_pacman_step(game: *mut c_void, key: i32, events: *mut u32) -> i32;
    fn flp_pacman_free(game: *mut c_void);
    fn flp_batch_new(config: *const c_void, games: usize, seed: u64, out: *mut *mut c_void) -> i32;
    fn flp_batch_step(batch: *mut c_void, keys: *const i32, count: usize, out: *mut Outcome)
    -> i32;
    fn flp_batch_free(batch: *mut c_void);
}

pub fn run() {
    const STEPS: usize = 100_000;
    assert_eq!(rust_steps(STEPS), c_steps(STEPS), "both must play the same games");
    let table = Table::start("A step, new games included", ["Through the C API"]);
    let through_c = Contender::new(|| c_steps(STEPS));
    table.row("Random keys", STEPS, Contender::new(|| rust_steps(STEPS)), [Some(through_c)]);

    const BATCH_STEPS: usize = 400 * GAMES;
    assert_eq!(rust_batch(BATCH_STEPS), c_batch(BATCH_STEPS), "both must play the same games");
    let (in_rust, in_c) = (|| rust_batch(BATCH_STEPS), || c_batch(BATCH_STEPS));
    let work = "With its board, in a batch of 256";
    table.row(work, BATCH_STEPS, Contender::new(in_rust), [Some(Contender::new(in_c))]);

    let table = Table::start("A step and its board, on two threads", ["On one thread"]);
    table.row("In a batch of 4,096", SAME_STEPS, batch_of(4096, 2), [Some(batch_of(4096, 1))]);

    let table = Table::start("A step and its board, in a batch of 256", ["In a batch of 4,096"]);
    table.row("On one thread", SAME_STEPS, batch_of(GAMES, 1), [Some(batch_of(4096, 1))]);
}

/// The steps that a batch of any size makes in one run.
const SAME_STEPS: usize = 50 * 4096;

fn batch_of(games: usize, threads: usize) -> Contender<'static> {
    let mut batch = Batch::new(Config::default(), games, 0).unwrap();
    batch.set_threads(threads).unwrap();
    let keys: Vec<_> = random_keys(SAME_STEPS).map(|key| Some(Direction::ALL[key])).collect();
    Contender::new(move || keys.chunks(games).for_each(|keys| batch.step(keys).unwrap()))
}

/// Numbers from 0 to 3.
pub fn random_keys(count: usize) -> impl Iterator<Item = usize> {
    let mut state = 1_u64;
    (0..count).map(move |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 62) as usize
    })
}

/// Plays random keys on the default configuration, and gives the number of games lost.
pub fn rust_steps(count: usize) -> u64 {
    let (mut game, mut lost) = (Game::new(Config::default(), 0), 0);
    for key in random_keys(count) {
        if game.step(Some(Direction::ALL[key])).caught() {
            lost += 1;
            game = Game::new(Config::default(), lost);
        }
    }
    lost
}

pub fn c_steps(count: usize) -> u64 {
    let (mut config, mut game, mut events, mut lost) = (null_mut(), null_mut(), 0, 0);
    // SAFETY: each handle is made before it is used, and freed once.
    unsafe {
        assert_eq!(flp_pacman_config_new(&mut config) | flp_pacman_new(config, 0, &mut game), 0);
        for key in random_keys(count) {
            assert_eq!(flp_pacman_step(game, key as i32 + 1, &mut events), 0);
            if events & CAUGHT != 0 {
                lost += 1;
                flp_pacman_free(game);
                assert_eq!(flp_pacman_new(config, lost, &mut game), 0);
            }
        }
        flp_pacman_free(game);
        flp_pacman_config_free(config);
    }
    lost
}

/// As [`rust_steps`], but each new game reuses the memory of the last.
pub fn steps_with_reset(count: usize) -> u64 {
    let (mut game, mut lost) = (Game::new(Config::default(), 0), 0);
    for key in random_keys(count) {
        if game.step(Some(Direction::ALL[key])).caught() {
            lost += 1;
            game.reset(lost);
        }
    }
    lost
}

/// Plays `count` steps in all, in a batch, and gives the points gained.
pub fn rust_batch(count: usize) -> u64 {
    batch_steps::<GAMES>(Config::default(), Observation::Board, count)
}

pub fn large_batch(count: usize) -> u64 {
    batch_steps::<4096>(Config::default(), Observation::Board, count)
}

pub fn batch_steps<const GAMES: usize>(
    config: Config,
    observation: Observation,
    count: usize,
) -> u64 {
    let mut batch = Batch::new(config, GAMES, 0).unwrap();
    let mut points = 0;
    batch.set_observation(observation).unwrap();
    let (mut random, mut keys) = (random_keys(count), [None; GAMES]);
    for _ in 0..count / GAMES {
        keys.iter_mut().zip(&mut random).for_each(|(key, n)| *key = Some(Direction::ALL[n]));
        batch.step(&keys).unwrap();
        points += batch.outcomes().iter().map(|outcome| u64::from(outcome.points())).sum::<u64>();
    }
    points
}

pub fn c_batch(count: usize) -> u64 {
    let (mut config, mut batch, mut points) = (null_mut(), null_mut(), 0);
    let (mut random, mut keys) = (random_keys(count), [0; GAMES]);
    let mut outcomes = [Outcome::default(); GAMES];
    // SAFETY: each handle is made before it is used, and freed once. The arrays hold `GAMES` each.
    unsafe {
        assert_eq!(flp_pacman_config_new(&mut config), 0);
        assert_eq!(flp_batch_new(config, GAMES, 0, &mut batch), 0);
        for _ in 0..count / GAMES {
            keys.iter_mut().zip(&mut random).for_each(|(key, n)| *key = n as i32 + 1);
            assert_eq!(flp_batch_step(batch, keys.as_ptr(), GAMES, outcomes.as_mut_ptr()), 0);
            points += outcomes.iter().map(|outcome| u64::from(outcome.points)).sum::<u64>();
        }
        flp_batch_free(batch);
        flp_pacman_config_free(config);
    }
    points
}

pub fn boards(count: usize) -> u64 {
    let (game, mut board) = (Game::new(Config::default(), 0), [0; 1600]);
    (0..count).for_each(|_| black_box(&game).write_board(black_box(&mut board)).unwrap());
    board[0].into()
}

/// What a search does for each successor: it copies a game, makes Pac-Man's half of a step, and
/// finishes the step with a move that it has chosen for each monster.
pub fn successors(count: usize) -> u64 {
    let config = Config::default().with_monster_speed(100).unwrap();
    let (mut game, mut next) = (Game::new(config.clone(), 0), Game::new(config, 0));
    let mut moves = [None; 4];
    for (turn, key) in random_keys(count).map(|key| Some(Direction::ALL[key])).enumerate() {
        // The search moves on now and then, so that it meets many positions.
        if turn % 64 == 0 {
            game.step(key);
            if game.is_over() {
                game.reset(turn as u64);
            }
            for (chosen, monster) in moves.iter_mut().zip(game.monsters()) {
                let exits = game.maze().exits(monster.position());
                *chosen = exits.onward(monster.heading()).iter().next();
            }
        }
        next.clone_from(&game);
        next.begin_step(key);
        if next.is_mid_step() {
            next.finish_step(&moves).unwrap();
        }
    }
    next.steps()
}

pub fn mazes(count: usize) -> u64 {
    let generate = |seed| black_box(Maze::generate(40, 40, seed).unwrap()).width() as u64;
    (0..count as u64).map(generate).sum()
}

pub fn clones(count: usize) -> u64 {
    let game = Game::new(Config::default(), 0);
    (0..count).map(|_| black_box(black_box(&game).clone()).steps()).sum()
}

pub fn clones_from(count: usize) -> u64 {
    let (game, mut copy) = (Game::new(Config::default(), 0), Game::new(Config::default(), 1));
    (0..count).for_each(|_| black_box(&mut copy).clone_from(black_box(&game)));
    copy.steps()
}
