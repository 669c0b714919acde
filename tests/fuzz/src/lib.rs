//! The fuzz targets, which live with the tests.

#[path = "../../robustness/targets/mod.rs"]
mod targets;

pub use targets::{best_scores, bot_reply, card, maze, money, record, setup, view};

unsafe extern "C" {
    fn random_calls(bytes: *const u8, length: usize);
}

/// Runs `tests/c/random_calls.c` on the calls that `bytes` spell.
pub fn c_calls(bytes: &[u8]) {
    // SAFETY: it reads only the bytes given.
    unsafe { random_calls(bytes.as_ptr(), bytes.len()) }
}
