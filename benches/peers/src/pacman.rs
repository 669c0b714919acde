//! Pac-Man's work: steps through the Rust and the C API, and copies.

use std::ffi::c_void;
use std::hint::black_box;
use std::ptr::null_mut;

use fliperama::maze::Direction;
use fliperama::pacman::{Batch, Config, Game};

use crate::measure::{Contender, Table};

const CAUGHT: u32 = 8;

// Declared as a C program sees them, so the calls cannot be inlined.
unsafe extern "C" {
    fn flp_pacman_config_new(config: *mut *mut c_void) -> i32;
    fn flp_pacman_config_free(config: *mut c_void);
    fn flp_pacman_new(config: *const c_void, seed: u64, game: *mut *mut c_void) -> i32;
    fn flp_pacman_step(game: *mut c_void, key: i32, events: *mut u32) -> i32;
    fn flp_pacman_free(game: *mut c_void);
}

pub fn run() {
    const STEPS: usize = 100_000;
    assert_eq!(rust_steps(STEPS), c_steps(STEPS), "both must play the same games");
    let table = Table::start("A step, new games included", ["Through the C API"]);
    let through_c = Contender::new(|| c_steps(STEPS));
    table.row("Random keys", STEPS, Contender::new(|| rust_steps(STEPS)), [Some(through_c)]);
}

/// Numbers from 0 to 3.
fn random_keys(count: usize) -> impl Iterator<Item = usize> {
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

pub fn clones(count: usize) -> u64 {
    let game = Game::new(Config::default(), 0);
    (0..count).map(|_| black_box(black_box(&game).clone()).steps()).sum()
}

pub fn clones_from(count: usize) -> u64 {
    let (game, mut copy) = (Game::new(Config::default(), 0), Game::new(Config::default(), 1));
    (0..count).for_each(|_| black_box(&mut copy).clone_from(black_box(&game)));
    copy.steps()
}
