//! Random numbers, as the library makes them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`. The few words that would make some numbers likelier are skipped.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        loop {
            let product = (self.word() >> 32) * bound;
            if product % (1 << 32) >= (1 << 32) % bound {
                return (product >> 32) as usize;
            }
        }
    }
}
