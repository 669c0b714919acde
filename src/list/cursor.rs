//! The read-only cursor.

use std::fmt;

use super::{CircularList, Handle};

/// A position in a [`CircularList`] that can move around it in both directions. Methods are O(1)
/// unless they say otherwise.
///
/// Unlike std's cursors it has no "ghost" position between the back and the front. It is always on
/// an element, and returns `None` only in an empty list.
///
/// ```
/// use fliperama::list::CircularList;
///
/// let days = CircularList::from(["Fri", "Sat", "Sun"]);
/// let mut cursor = days.cursor_back();
/// cursor.move_next();
/// assert_eq!(cursor.current(), Some(&"Fri"));
/// assert_eq!(cursor.peek_prev(), Some(&"Sun"));
/// ```
pub struct Cursor<'a, T> {
    pub(super) list: &'a CircularList<T>,
    pub(super) slot: u32,
}

impl<T> CircularList<T> {
    /// A cursor on the front. O(1).
    #[inline]
    pub fn cursor_front(&self) -> Cursor<'_, T> {
        Cursor { list: self, slot: self.front }
    }

    /// A cursor on the back. O(1).
    #[inline]
    pub fn cursor_back(&self) -> Cursor<'_, T> {
        Cursor { list: self, slot: self.back_slot() }
    }

    /// A cursor on the handle's element, or `None` if the handle is stale. O(1).
    #[inline]
    pub fn cursor_at(&self, handle: Handle) -> Option<Cursor<'_, T>> {
        Some(Cursor { list: self, slot: self.arena.find(handle)? })
    }
}

impl<'a, T> Cursor<'a, T> {
    /// Moves to the next element. From the back, it moves to the front.
    #[inline]
    pub fn move_next(&mut self) {
        self.slot = self.list.next_slot(self.slot);
    }

    /// Moves to the previous element. From the front, it moves to the back.
    #[inline]
    pub fn move_prev(&mut self) {
        self.slot = self.list.prev_slot(self.slot);
    }

    /// Moves `steps` elements forwards, or backwards if `steps` is negative. It may go around any
    /// number of times, and walks the shorter way: O(min(k, n - k)), where k is `steps` modulo n.
    ///
    /// ```
    /// let ring = fliperama::list::CircularList::from([0, 1, 2, 3]);
    /// let mut cursor = ring.cursor_front();
    /// cursor.move_by(-5);
    /// assert_eq!(cursor.current(), Some(&3));
    /// ```
    pub fn move_by(&mut self, steps: isize) {
        self.slot = self.list.slot_moved_by(self.slot, steps);
    }

    /// The element that the cursor is on.
    #[inline]
    pub fn current(&self) -> Option<&'a T> {
        self.list.arena.value(self.slot)
    }

    /// The next element. In a list of one element, that is the current one.
    #[inline]
    pub fn peek_next(&self) -> Option<&'a T> {
        self.list.arena.value(self.list.next_slot(self.slot))
    }

    /// The previous element. In a list of one element, that is the current one.
    #[inline]
    pub fn peek_prev(&self) -> Option<&'a T> {
        self.list.arena.value(self.list.prev_slot(self.slot))
    }

    /// The current element's handle.
    #[inline]
    pub fn handle(&self) -> Option<Handle> {
        self.list.arena.handle(self.slot)
    }

    /// The list that the cursor is in.
    #[inline]
    pub fn as_list(&self) -> &'a CircularList<T> {
        self.list
    }
}

impl<T> Clone for Cursor<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Cursor<'_, T> {}

impl<T: fmt::Debug> fmt::Debug for Cursor<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cursor").field(&self.current()).finish()
    }
}
