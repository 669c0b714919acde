//! The cursor that edits.

use std::fmt;

use super::arena::NONE;
use super::{CircularList, Cursor, Handle};

/// A [`Cursor`] that can also change, insert and remove elements. Every method is O(1).
///
/// ```
/// use fliperama::list::CircularList;
///
/// let mut ring = CircularList::from([1, 2, 3]);
/// let mut cursor = ring.cursor_back_mut();
/// assert_eq!(cursor.remove_current(), Some(3));
/// assert_eq!(cursor.current(), Some(&mut 1));
/// cursor.insert_after(10);
/// assert_eq!(ring, [1, 10, 2].into());
/// ```
pub struct CursorMut<'a, T> {
    list: &'a mut CircularList<T>,
    slot: u32,
}

impl<T> CircularList<T> {
    /// An editing cursor on the front. O(1).
    #[inline]
    pub fn cursor_front_mut(&mut self) -> CursorMut<'_, T> {
        CursorMut { slot: self.front, list: self }
    }

    /// An editing cursor on the back. O(1).
    #[inline]
    pub fn cursor_back_mut(&mut self) -> CursorMut<'_, T> {
        CursorMut { slot: self.back_slot(), list: self }
    }

    /// An editing cursor on the handle's element, unless the handle is stale. O(1).
    #[inline]
    pub fn cursor_at_mut(&mut self, handle: Handle) -> Option<CursorMut<'_, T>> {
        Some(CursorMut { slot: self.arena.find(handle)?, list: self })
    }
}

impl<T> CursorMut<'_, T> {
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
    pub fn current(&mut self) -> Option<&mut T> {
        self.list.arena.value_mut(self.slot)
    }

    /// The next element, which is the current one if that is alone.
    #[inline]
    pub fn peek_next(&mut self) -> Option<&mut T> {
        self.list.arena.value_mut(self.list.next_slot(self.slot))
    }

    /// The previous element, which is the current one if that is alone.
    #[inline]
    pub fn peek_prev(&mut self) -> Option<&mut T> {
        self.list.arena.value_mut(self.list.prev_slot(self.slot))
    }

    /// The current element's handle.
    #[inline]
    pub fn handle(&self) -> Option<Handle> {
        self.as_cursor().handle()
    }

    /// Inserts after the current element; after the back, `value` is the new back. The cursor stays
    /// where it is, or lands on `value` if the list was empty.
    #[inline(always)]
    pub fn insert_after(&mut self, value: T) -> Handle {
        let inserted = self.list.insert_after_slot(self.slot, value);
        self.land_if_nowhere(inserted)
    }

    /// Inserts before the current element; before the front, `value` is the new front. The cursor
    /// stays where it is, or lands on `value` if the list was empty.
    #[inline(always)]
    pub fn insert_before(&mut self, value: T) -> Handle {
        let inserted = self.list.insert_before_slot(self.slot, value);
        self.land_if_nowhere(inserted)
    }

    /// Removes the current element and gives it back. The cursor goes to the next one.
    #[inline]
    pub fn remove_current(&mut self) -> Option<T> {
        let (value, next) = self.list.remove_slot(self.slot)?;
        self.slot = next;
        Some(value)
    }

    /// Turns the ring so that the current element is the front.
    #[inline]
    pub fn make_front(&mut self) {
        self.list.front = self.slot;
    }

    /// A reading cursor on the same element.
    #[inline]
    pub fn as_cursor(&self) -> Cursor<'_, T> {
        Cursor { list: self.list, slot: self.slot }
    }

    /// The list that the cursor is in.
    #[inline]
    pub fn as_list(&self) -> &CircularList<T> {
        self.list
    }

    #[inline]
    fn land_if_nowhere(&mut self, inserted: Handle) -> Handle {
        if self.slot == NONE {
            self.slot = inserted.slot;
        }
        inserted
    }
}

impl<T: fmt::Debug> fmt::Debug for CursorMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CursorMut").field(&self.as_cursor().current()).finish()
    }
}
