//! The one source of randomness.
//!
//! A seed must give the same game for good. `rand` promises that for the words of a named
//! generator but not for its ranges, so ranges are made here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

/// 2^64 divided by the golden ratio. Its multiples are spread very evenly.
pub(crate) const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

/// The state would tell the numbers to come.
impl std::fmt::Debug for Rng {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Rng").finish_non_exhaustive()
    }
}

impl Rng {
    #[inline]
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many unrelated generators that a seed stands for.
    pub(crate) fn numbered(seed: u64, number: u64) -> Self {
        Self::new(Self::new(seed).word().wrapping_add(number))
    }

    /// 64 random bits.
    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..bound`, by Lemire's multiply-and-reject method. A bound of 0 gives 0.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = (self.word() >> 32) * u64::from(bound);
            let fraction = product as u32;
            // The first test spares the division nearly always.
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }
}

/// One of many unrelated words that `word` stands for. This is SplitMix64's output function.
#[inline]
pub(crate) fn numbered_word(word: u64, number: u64) -> u64 {
    let word = word.wrapping_add(GOLDEN_RATIO.wrapping_mul(number));
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The reference values of xoshiro256++ seeded through SplitMix64.
    #[test]
    fn words_are_pinned() {
        let mut rng = Rng::new(0);
        assert_eq!([rng.word(), rng.word()], [0x5317_5d61_490b_23df, 0x61da_6f3d_c380_d507]);
    }

    /// Without rejection, multiples of 3 would take half of the draws under this bound.
    #[test]
    fn a_huge_bound_is_unbiased() {
        let mut rng = Rng::new(1);
        let multiples = (0..30_000).filter(|_| rng.below(3 << 30).is_multiple_of(3)).count();
        assert!((9_600..10_400).contains(&multiples), "{multiples}");
    }

    #[test]
    fn the_smallest_bounds_give_zero() {
        let mut rng = Rng::new(2);
        assert_eq!([rng.below(0), rng.below(1)], [0, 0]);
    }
}
