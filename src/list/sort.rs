//! A stable merge sort that changes only links.
//!
//! The slice sorts of std would need memory, and may panic if the order is not total. C callers are
//! promised a sort that does neither.

use std::cmp::Ordering;

use super::CircularList;
use super::arena::NONE;

/// Sorting. It is stable: equal elements stay in their order. Every handle stays valid and names
/// the same element. It takes O(n log n) comparisons, and does not allocate.
///
/// If a comparison panics, the list keeps the order that it had before the call. If the comparisons
/// are not a total order, the list keeps all its elements, in an unspecified order.
impl<T> CircularList<T> {
    /// Sorts the elements in ascending order from the front. O(n log n).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::new();
    /// let [three, _, _] = [3, 1, 2].map(|number| ring.push_back(number));
    /// ring.sort();
    /// assert_eq!(ring, [1, 2, 3].into());
    /// assert_eq!(ring.back_handle(), Some(three));
    /// ```
    pub fn sort(&mut self)
    where
        T: Ord,
    {
        self.sort_by(T::cmp);
    }

    /// Sorts the elements with a comparison function. O(n log n).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([0.5, 2.0, 1.0]);
    /// ring.sort_by(|a, b| f64::total_cmp(b, a));
    /// assert_eq!(ring, [2.0, 1.0, 0.5].into());
    /// ```
    pub fn sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let mut unsorted = self.front;
        let len = self.len;
        if len > 1 {
            let mut sorter = Sorter(self);
            let first = sorter.sort(&mut unsorted, len, &mut compare);
            sorter.adopt(first);
        }
    }

    /// Sorts the elements by a key, which is computed again for each comparison. O(n log n).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from(["Caio", "Bia", "Ana"]);
    /// ring.sort_by_key(|name| name.len());
    /// assert_eq!(ring, ["Bia", "Ana", "Caio"].into());
    /// ```
    pub fn sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.sort_by(|a, b| key(a).cmp(&key(b)));
    }
}

/// A list that is being sorted. Its `next` links keep the old order until the last comparison has
/// returned. Meanwhile its `prev` links hold sorted runs: each names the following slot of its run,
/// or `NONE` at the end. Dropping the sorter rebuilds `prev` from `next`, also during a panic.
struct Sorter<'a, T>(&'a mut CircularList<T>);

impl<T> Sorter<'_, T> {
    /// Sorts `len` slots from `unsorted` on into a run, and returns the run's first slot. It leaves
    /// `unsorted` at the slot after them. The recursion is at most 33 calls deep.
    fn sort(
        &mut self,
        unsorted: &mut u32,
        len: usize,
        compare: &mut impl FnMut(&T, &T) -> Ordering,
    ) -> u32 {
        if len == 1 {
            *self.following(*unsorted) = NONE;
            return std::mem::replace(unsorted, self.0.next_slot(*unsorted));
        }
        let left = self.sort(unsorted, len / 2, compare);
        let right = self.sort(unsorted, len - len / 2, compare);
        self.merge(left, right, compare)
    }

    /// Merges two runs, and returns the first slot of the result.
    fn merge(
        &mut self,
        mut left: u32,
        mut right: u32,
        compare: &mut impl FnMut(&T, &T) -> Ordering,
    ) -> u32 {
        let mut first = NONE;
        let mut last = NONE;
        while let (Some(a), Some(b)) = (self.0.arena.value(left), self.0.arena.value(right)) {
            let run = if compare(a, b).is_gt() { &mut right } else { &mut left };
            let least = std::mem::replace(run, *self.following(*run));
            *if last == NONE { &mut first } else { self.following(last) } = least;
            last = least;
        }
        *self.following(last) = if left == NONE { right } else { left };
        first
    }

    /// The link from a slot to the following slot of its run.
    fn following(&mut self, slot: u32) -> &mut u32 {
        &mut self.0.arena.links[slot as usize].prev
    }

    /// Makes the run that starts at `first` the order of the list.
    fn adopt(self, first: u32) {
        self.0.front = first;
        let mut slot = first;
        while let Some(link) = self.0.arena.links.get_mut(slot as usize) {
            slot = link.prev;
            link.next = if slot == NONE { first } else { slot };
        }
    }
}

impl<T> Drop for Sorter<'_, T> {
    fn drop(&mut self) {
        let mut slot = self.0.front;
        for _ in 0..self.0.len {
            let next = self.0.next_slot(slot);
            self.0.arena.links[next as usize].prev = slot;
            slot = next;
        }
    }
}
