//! The sequence of seeds that each place in a batch plays.

use std::ops::RangeInclusive;

/// A prime near 2^64 divided by the golden ratio. Since it is prime, adding it again and again
/// visits every seed of a range before it repeats one.
const STRIDE: u64 = 11_400_714_819_323_198_549;

/// A range of seeds that is not empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seeds {
    first: u64,
    last: u64,
}

impl Seeds {
    pub(super) const ALL: Self = Self { first: 0, last: u64::MAX };

    pub(super) fn new(range: &RangeInclusive<u64>) -> Option<Self> {
        (!range.is_empty()).then(|| Self { first: *range.start(), last: *range.end() })
    }

    /// The seed of the range that equals `number` modulo the range's length.
    pub(super) fn wrap(self, number: impl Into<i128>) -> u64 {
        let length = i128::from(self.last - self.first) + 1;
        self.first + (number.into() - i128::from(self.first)).rem_euclid(length) as u64
    }

    pub(super) fn after(self, seed: u64) -> u64 {
        self.wrap(i128::from(seed) + i128::from(STRIDE))
    }
}
