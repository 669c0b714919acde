//! The draws from which an exercise makes its cases. They are the same in every run.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub fn new() -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(21))
    }

    /// A number from `least` to `most`.
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + (self.0.next_u64() % (most - least + 1) as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() - 1)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.between(0, last));
        }
    }
}
