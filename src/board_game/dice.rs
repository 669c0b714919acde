//! The die: stacked rolls first, then random ones.

use crate::rng::Rng;

pub(super) const FACES: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dice {
    stacked_used: usize,
    rng: Rng,
}

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self { stacked_used: 0, rng: Rng::new(seed) }
    }

    pub(super) fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    pub(super) fn roll(&mut self, stacked: &[u8]) -> u8 {
        match stacked.get(self.stacked_used) {
            Some(&die) => {
                self.stacked_used += 1;
                die
            }
            None => 1 + self.rng.below(FACES.into()) as u8,
        }
    }
}
