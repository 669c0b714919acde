//! Operations on the whole ring.

use super::{CircularList, Handle};

/// Operations on the whole ring. If a closure or an element's `Drop` panics, the list stays
/// usable, and holds the elements that had not been removed yet.
impl<T> CircularList<T> {
    /// Rotates the ring so that the element `steps` after the front becomes the front. `steps` may
    /// exceed the length. It walks the shorter way: O(min(k, n - k)), where k is `steps % n`.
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

    /// Rotates the ring the other way than [`rotate_left`](Self::rotate_left), at the same cost.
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

    /// The handle of the first element, from the front, for which `matches` returns true. O(n).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from(["Ana", "Bia", "Caio"]);
    /// let bia = ring.find_handle(|name| name.starts_with('B')).unwrap();
    /// assert_eq!(ring.remove(bia), Some("Bia"));
    /// ```
    pub fn find_handle(&self, mut matches: impl FnMut(&T) -> bool) -> Option<Handle> {
        self.handles().find(|&handle| matches(&self[handle]))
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

    /// Removes the elements for which `keep` returns false, from front to back. The others keep
    /// their handles. O(n).
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        self.retain_mut(|element| keep(element));
    }

    /// Like [`retain`](Self::retain), but `keep` may change the elements. O(n).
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

    /// Keeps the first `len` elements, with their handles, and drops the others from front to back.
    /// A shorter list stays as it is. O(k) for the k elements that are dropped, except that a `len` of
    /// 0 is a [`clear`](Self::clear).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([1, 2, 3]);
    /// ring.truncate(2);
    /// assert_eq!(ring, [1, 2].into());
    /// ```
    pub fn truncate(&mut self, len: usize) {
        if len < self.len {
            self.drain(len..);
        }
    }

    /// Drops every element, from front to back. All handles become stale. The list keeps its memory
    /// until [`shrink_to_fit`](Self::shrink_to_fit). O(slots), after which it has no slots.
    pub fn clear(&mut self) {
        self.drain(..);
    }

    /// The slot `index` steps from the front. `index` is at most `len`.
    pub(super) fn slot_at(&self, index: usize) -> u32 {
        self.slot_after(self.front, index)
    }

    /// The slot any number of steps forwards from `start`, or backwards if `steps` is negative.
    pub(super) fn slot_moved_by(&self, start: u32, steps: isize) -> u32 {
        let forwards = steps.checked_rem_euclid(self.len as isize).unwrap_or(0);
        self.slot_after(start, forwards as usize)
    }

    /// The slot `steps` forwards from `start`, reached the shorter way. `steps` is at most `len`.
    fn slot_after(&self, start: u32, steps: usize) -> u32 {
        if steps <= self.len / 2 {
            (0..steps).fold(start, |slot, _| self.next_slot(slot))
        } else {
            (steps..self.len).fold(start, |slot, _| self.prev_slot(slot))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::arena::NONE;
    use super::*;

    /// With the far half of the ring cut out, only a walk the shorter way can arrive.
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
        let mut cursor = ring.cursor_front();
        cursor.move_by(-190);
        assert_eq!(cursor.current(), Some(&15));
    }
}
