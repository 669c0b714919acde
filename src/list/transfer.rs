//! Moving elements from one list to another.

use std::ops::RangeBounds;

use super::{CapacityError, CircularList, Drain};

/// Moving elements between lists. Each list has its own arena, so the elements move one at a time
/// and [get new handles](super::Handle#elements-that-move-to-another-list).
impl<T> CircularList<T> {
    /// Moves all of `other`'s elements to the back of this list. O(`other.len()`).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let (mut ring, mut other) = (CircularList::from([1]), CircularList::from([2, 3]));
    /// ring.append(&mut other);
    /// assert_eq!((ring, other), ([1, 2, 3].into(), [].into()));
    /// ```
    pub fn append(&mut self, other: &mut Self) {
        // Reserving comes first, so that `other` keeps its elements if there is no room.
        self.reserve(other.len);
        self.extend(other.drain(..));
    }

    /// Moves the elements from index `at` to the back into a new list. O(n - `at`).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([1, 2, 3]);
    /// let tail = ring.split_off(1);
    /// assert_eq!((ring, tail), ([1].into(), [2, 3].into()));
    /// ```
    ///
    /// # Panics
    /// If `at` is greater than the length.
    #[must_use = "use `drain` if you do not need the other part"]
    #[track_caller]
    pub fn split_off(&mut self, at: usize) -> Self {
        self.split(at..)
    }

    #[track_caller]
    pub(super) fn split(&mut self, range: impl RangeBounds<usize>) -> Self {
        self.try_split(range).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Moves the elements at a range of indices into a new list, or fails and changes nothing.
    #[track_caller]
    pub(crate) fn try_split(
        &mut self,
        range: impl RangeBounds<usize>,
    ) -> Result<Self, CapacityError> {
        let lap = self.lap_over(range);
        let mut part = Self::new();
        part.try_reserve(lap.len)?;
        part.extend(Drain { list: self, lap });
        Ok(part)
    }
}
