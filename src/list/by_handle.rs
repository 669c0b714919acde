//! Reading, inserting and removing by handle.

use std::ops::{Index, IndexMut};

use super::{CircularList, Handle, InsertError, StaleHandle};

/// Operations by [`Handle`]. With a stale handle they return `None` or an error, and change nothing.
impl<T> CircularList<T> {
    /// Whether the handle's element is in the list. O(1).
    #[inline]
    pub fn contains_handle(&self, handle: Handle) -> bool {
        self.arena.find(handle).is_some()
    }

    /// The handle's element. O(1).
    #[inline]
    pub fn get(&self, handle: Handle) -> Option<&T> {
        self.arena.value(self.arena.find(handle)?)
    }

    /// A mutable reference to the handle's element. O(1).
    #[inline]
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        self.arena.value_mut(self.arena.find(handle)?)
    }

    /// The handle of the next element. The front comes after the back, and an only element comes
    /// after itself. O(1).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::new();
    /// let (first, last) = (ring.push_back('a'), ring.push_back('b'));
    /// assert_eq!(ring.next(last), Some(first));
    /// assert_eq!(ring.prev(first), Some(last));
    /// ```
    #[inline]
    pub fn next(&self, handle: Handle) -> Option<Handle> {
        self.arena.handle(self.next_slot(self.arena.find(handle)?))
    }

    /// The handle of the previous element. The back comes before the front, and an only element
    /// comes before itself. O(1).
    #[inline]
    pub fn prev(&self, handle: Handle) -> Option<Handle> {
        self.arena.handle(self.prev_slot(self.arena.find(handle)?))
    }

    /// Inserts `value` after `anchor`. If `anchor` is the back, `value` becomes the back. O(1).
    ///
    /// # Errors
    /// If `anchor` is stale. The error holds `value`.
    #[inline]
    pub fn insert_after(&mut self, anchor: Handle, value: T) -> Result<Handle, InsertError<T>> {
        match self.arena.find(anchor) {
            Some(slot) => Ok(self.insert_after_slot(slot, value)),
            None => Err(InsertError(value)),
        }
    }

    /// Inserts `value` before `anchor`. If `anchor` is the front, `value` becomes the front. O(1).
    ///
    /// # Errors
    /// If `anchor` is stale. The error holds `value`.
    #[inline]
    pub fn insert_before(&mut self, anchor: Handle, value: T) -> Result<Handle, InsertError<T>> {
        match self.arena.find(anchor) {
            Some(slot) => Ok(self.insert_before_slot(slot, value)),
            None => Err(InsertError(value)),
        }
    }

    /// Removes the handle's element and returns it. O(1).
    #[inline]
    pub fn remove(&mut self, handle: Handle) -> Option<T> {
        Some(self.remove_slot(self.arena.find(handle)?)?.0)
    }

    /// The element's index. The front has index 0. O(min(index, n - index)).
    pub fn index_of(&self, handle: Handle) -> Option<usize> {
        self.index_of_slot(self.arena.find(handle)?)
    }

    /// The handle of the element at `index`, if `index < len`. O(min(index, n - index)).
    pub fn handle_at(&self, index: usize) -> Option<Handle> {
        if index < self.len { self.arena.handle(self.slot_at(index)) } else { None }
    }

    /// The index of an occupied slot, or `None` in an empty list.
    pub(super) fn index_of_slot(&self, slot: u32) -> Option<usize> {
        let mut behind = slot;
        let mut ahead = self.next_slot(slot);
        for steps in 0..self.len {
            if behind == self.front {
                return Some(steps);
            } else if ahead == self.front {
                return Some(self.len - 1 - steps);
            }
            (behind, ahead) = (self.prev_slot(behind), self.next_slot(ahead));
        }
        None
    }
}

/// `list[handle]` is the handle's element. O(1).
///
/// ```
/// let mut ring = fliperama::list::CircularList::new();
/// let score = ring.push_back(10);
/// ring[score] += 5;
/// assert_eq!(ring[score], 15);
/// ```
///
/// # Panics
/// If the handle is stale. [`get`](CircularList::get) returns `None` instead.
impl<T> Index<Handle> for CircularList<T> {
    type Output = T;

    #[inline]
    fn index(&self, handle: Handle) -> &T {
        let Some(element) = self.get(handle) else { panic!("{StaleHandle}") };
        element
    }
}

impl<T> IndexMut<Handle> for CircularList<T> {
    #[inline]
    fn index_mut(&mut self, handle: Handle) -> &mut T {
        let Some(element) = self.get_mut(handle) else { panic!("{StaleHandle}") };
        element
    }
}
