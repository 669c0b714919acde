//! Iterators that remove elements.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::{Bound, RangeBounds};

use super::CircularList;
use super::iter::Lap;

impl<T> CircularList<T> {
    /// Removes the elements at a range of indices, and returns them as an iterator. The front has
    /// index 0. It walks the shorter way to each end of the range, and then each step is O(1).
    ///
    /// Dropping the iterator removes the rest of the range. The other elements keep their handles.
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([1, 2, 3, 4]);
    /// assert!(ring.drain(1..3).eq([2, 3]));
    /// assert_eq!(ring, [1, 4].into());
    /// ```
    ///
    /// # Panics
    /// If the range starts after its end, or ends beyond the length.
    #[track_caller]
    pub fn drain(&mut self, range: impl RangeBounds<usize>) -> Drain<'_, T> {
        Drain { lap: self.lap_over(range), list: self }
    }

    /// Returns an iterator that removes and yields the elements for which `filter` returns true,
    /// from front to back. `filter` may change any element. O(1) for each element examined.
    ///
    /// The elements that have not been examined when the iterator is dropped stay in the list. If
    /// `filter` panics, the element that it was examining stays too.
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([1, 2, 3, 4]);
    /// let even: Vec<_> = ring.extract_if(|number| *number % 2 == 0).collect();
    /// assert_eq!((ring, even), ([1, 3].into(), vec![2, 4]));
    /// ```
    pub fn extract_if<F: FnMut(&mut T) -> bool>(&mut self, filter: F) -> ExtractIf<'_, T, F> {
        ExtractIf { lap: self.lap_from(self.front), list: self, filter }
    }

    #[track_caller]
    pub(super) fn lap_over(&self, range: impl RangeBounds<usize>) -> Lap {
        let start = match range.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(&last) => last.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => self.len,
        };
        let len = self.len;
        assert!(start <= end && end <= len, "a list of {len} elements has no range {start}..{end}");
        Lap {
            first: self.slot_at(start),
            last: self.prev_slot(self.slot_at(end)),
            len: end - start,
        }
    }
}

/// The iterator that [`CircularList::drain`] returns.
///
/// If it is leaked, or if dropping an element panics, the elements that it has not reached stay in
/// the list.
pub struct Drain<'a, T> {
    pub(super) list: &'a mut CircularList<T>,
    pub(super) lap: Lap,
}

impl<T> Iterator for Drain<'_, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let slot = self.lap.take_first(&self.list.arena.links)?;
        Some(self.list.remove_slot(slot)?.0)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.lap.len, Some(self.lap.len))
    }
}

impl<T> DoubleEndedIterator for Drain<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        let slot = self.lap.take_last(&self.list.arena.links)?;
        Some(self.list.remove_slot(slot)?.0)
    }
}

impl<T> ExactSizeIterator for Drain<'_, T> {}
impl<T> FusedIterator for Drain<'_, T> {}

impl<T> Drop for Drain<'_, T> {
    fn drop(&mut self) {
        self.for_each(drop);
        if self.list.is_empty() {
            // New elements then fill the arena from its start, so `shrink_to_fit` can free the rest.
            self.list.arena.trim();
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for Drain<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Drain").field(&self.list.iter_over(self.lap)).finish()
    }
}

/// The iterator that [`CircularList::extract_if`] returns.
#[must_use = "iterators are lazy; use `retain` to remove elements without keeping them"]
pub struct ExtractIf<'a, T, F> {
    list: &'a mut CircularList<T>,
    lap: Lap,
    filter: F,
}

impl<T, F: FnMut(&mut T) -> bool> Iterator for ExtractIf<'_, T, F> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        loop {
            let slot = self.lap.take_first(&self.list.arena.links)?;
            if (self.filter)(self.list.arena.value_mut(slot)?) {
                return Some(self.list.remove_slot(slot)?.0);
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.lap.len))
    }
}

impl<T, F: FnMut(&mut T) -> bool> FusedIterator for ExtractIf<'_, T, F> {}

impl<T: fmt::Debug, F> fmt::Debug for ExtractIf<'_, T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ExtractIf").field(&self.list.iter_over(self.lap)).finish()
    }
}
