//! Operations on the whole ring.

use super::CircularList;

/// Operations on the whole ring. If a closure or an element's `Drop` panics, the list stays sound,
/// and holds the elements that had not been removed yet.
impl<T> CircularList<T> {
    /// Turns the ring so that the element `steps` after the front becomes the front. Any number of
    /// steps will do. It walks the shorter way: O(min(k, n - k)), where k is `steps % n`.
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([1, 2, 3, 4]);
    /// ring.rotate_left(5);
    /// assert_eq!(ring, [2, 3, 4, 1].into());
    /// ```
    pub fn rotate_left(&mut self, steps: usize) {
        if let Some(steps) = steps.checked_rem(self.len) {
            self.front = self.slot_at(steps);
        }
    }

    /// Undoes [`rotate_left`](Self::rotate_left), at the same cost.
    pub fn rotate_right(&mut self, steps: usize) {
        if let Some(steps) = steps.checked_rem(self.len) {
            self.front = self.slot_at(self.len - steps);
        }
    }

    /// Whether some element equals `value`. O(n).
    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.iter().any(|element| element == value)
    }

    /// Calls `change` on each element from front to back. Unlike [`iter_mut`](Self::iter_mut), it
    /// does not allocate. O(n).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([1, 2, 3]);
    /// ring.for_each_mut(|number| *number *= 10);
    /// assert_eq!(ring, [10, 20, 30].into());
    /// ```
    pub fn for_each_mut(&mut self, mut change: impl FnMut(&mut T)) {
        self.retain_mut(|element| {
            change(element);
            true
        });
    }

    /// Removes the elements that `keep` refuses, from front to back. The others keep their
    /// handles. O(n).
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        self.retain_mut(|element| keep(element));
    }

    /// As [`retain`](Self::retain), but `keep` may change the elements. O(n).
    pub fn retain_mut(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        let len = self.len;
        let mut cursor = self.cursor_front_mut();
        for _ in 0..len {
            if cursor.current().is_some_and(&mut keep) {
                cursor.move_next();
            } else {
                cursor.remove_current();
            }
        }
    }

    /// Moves all of `other`'s elements to the back of this list. O(`other.len()`), since they move
    /// to this list's arena. They get new handles here, and their old ones are stale in `other`.
    pub fn append(&mut self, other: &mut Self) {
        self.reserve(other.len);
        self.extend(std::iter::from_fn(|| other.pop_front()));
    }

    /// Drops every element, from front to back. All handles become stale, and the memory is kept.
    /// O(n).
    pub fn clear(&mut self) {
        while self.pop_front().is_some() {}
    }

    /// The slot `index` steps from the front, reached the shorter way. `index` is at most `len`.
    pub(super) fn slot_at(&self, index: usize) -> u32 {
        if index <= self.len / 2 {
            (0..index).fold(self.front, |slot, _| self.next_slot(slot))
        } else {
            (index..self.len).fold(self.front, |slot, _| self.prev_slot(slot))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::arena::NONE;
    use super::*;

    /// With the far half of the ring cut out, only the shorter way arrives.
    #[test]
    fn walks_take_the_shorter_way() {
        let mut ring: CircularList<_> = (0..100).collect();
        for link in &mut ring.arena.links[25..75] {
            (link.prev, link.next) = (NONE, NONE);
        }
        for index in [0, 1, 20, 80, 99] {
            let handle = ring.handle_at(index).unwrap();
            assert_eq!((ring.get(handle), ring.index_of(handle)), (Some(&index), Some(index)));
        }
        ring.rotate_left(190);
        assert_eq!(ring.front(), Some(&90));
        ring.rotate_right(85);
        assert_eq!(ring.front(), Some(&5));
    }
}
