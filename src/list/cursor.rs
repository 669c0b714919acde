//! The cursor that reads.

use std::fmt;

use super::{CircularList, Handle};

/// A place in a [`CircularList`] that moves round it either way. Every method is O(1).
///
/// Unlike std's cursors it has no ghost position: it is always on an element, and gives `None`
/// only in an empty list.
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

    /// A cursor on the handle's element, unless the handle is stale. O(1).
    #[inline]
    pub fn cursor_at(&self, handle: Handle) -> Option<Cursor<'_, T>> {
        Some(Cursor { list: self, slot: self.arena.find(handle)? })
    }
}

impl<'a, T> Cursor<'a, T> {
    /// Steps to the next element: from the back, to the front.
    #[inline]
    pub fn move_next(&mut self) {
        self.slot = self.list.next_slot(self.slot);
    }

    /// Steps to the previous element: from the front, to the back.
    #[inline]
    pub fn move_prev(&mut self) {
        self.slot = self.list.prev_slot(self.slot);
    }

    /// The element that the cursor is on.
    #[inline]
    pub fn current(&self) -> Option<&'a T> {
        self.list.arena.value(self.slot)
    }

    /// The next element, which is the current one if that is alone.
    #[inline]
    pub fn peek_next(&self) -> Option<&'a T> {
        self.list.arena.value(self.list.next_slot(self.slot))
    }

    /// The previous element, which is the current one if that is alone.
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
