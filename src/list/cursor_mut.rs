//! The cursor that edits.

use std::fmt;

use super::arena::NONE;
use super::{CircularList, Cursor, Handle};

/// A [`Cursor`] that can also change, insert and remove elements. Methods are O(1) unless they
/// say otherwise.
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

    /// An editing cursor on the handle's element, or `None` if the handle is stale. O(1).
    #[inline]
    pub fn cursor_at_mut(&mut self, handle: Handle) -> Option<CursorMut<'_, T>> {
        Some(CursorMut { slot: self.arena.find(handle)?, list: self })
    }
}

impl<T> CursorMut<'_, T> {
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
    /// let mut ring = fliperama::list::CircularList::from([0, 1, 2, 3]);
    /// let mut cursor = ring.cursor_front_mut();
    /// cursor.move_by(-5);
    /// assert_eq!(cursor.current(), Some(&mut 3));
    /// ```
    pub fn move_by(&mut self, steps: isize) {
        self.slot = self.list.slot_moved_by(self.slot, steps);
    }

    /// The element that the cursor is on.
    #[inline]
    pub fn current(&mut self) -> Option<&mut T> {
        self.list.arena.value_mut(self.slot)
    }

    /// The next element. In a list of one element, that is the current one.
    #[inline]
    pub fn peek_next(&mut self) -> Option<&mut T> {
        self.list.arena.value_mut(self.list.next_slot(self.slot))
    }

    /// The previous element. In a list of one element, that is the current one.
    #[inline]
    pub fn peek_prev(&mut self) -> Option<&mut T> {
        self.list.arena.value_mut(self.list.prev_slot(self.slot))
    }

    /// The current element's handle.
    #[inline]
    pub fn handle(&self) -> Option<Handle> {
        self.as_cursor().handle()
    }

    /// Inserts after the current element. If that is the back, `value` becomes the back. The cursor
    /// stays where it is, or moves to `value` if the list was empty.
    #[inline(always)]
    pub fn insert_after(&mut self, value: T) -> Handle {
        let inserted = self.list.insert_after_slot(self.slot, value);
        self.land_if_nowhere(inserted)
    }

    /// Inserts before the current element. If that is the front, `value` becomes the front. The
    /// cursor stays where it is, or moves to `value` if the list was empty.
    #[inline(always)]
    pub fn insert_before(&mut self, value: T) -> Handle {
        let inserted = self.list.insert_before_slot(self.slot, value);
        self.land_if_nowhere(inserted)
    }

    /// Removes the current element and returns it. The cursor moves to the next one.
    #[inline]
    pub fn remove_current(&mut self) -> Option<T> {
        let (value, next) = self.list.remove_slot(self.slot)?;
        self.slot = next;
        Some(value)
    }

    /// Inserts another list, or any other sequence, after the current element. The cursor stays
    /// where it is, or moves to the first new element if the list was empty. O(k) for k elements,
    /// which [get new handles](Handle#elements-that-move-to-another-list).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([1, 2, 3]);
    /// let mut cursor = ring.cursor_front_mut();
    /// cursor.move_next();
    /// cursor.splice_after(CircularList::from([8, 9]));
    /// assert_eq!(ring, [1, 2, 8, 9, 3].into());
    /// ```
    pub fn splice_after(&mut self, values: impl IntoIterator<Item = T>) {
        self.splice(values, Self::insert_after);
    }

    /// Like [`splice_after`](Self::splice_after), but inserts before the current element. If that is
    /// the front, the first new element becomes the front. O(k) for k elements.
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([1, 2, 3]);
    /// let mut cursor = ring.cursor_front_mut();
    /// cursor.move_next();
    /// cursor.splice_before([8, 9]);
    /// assert_eq!(ring, [1, 8, 9, 2, 3].into());
    /// ```
    pub fn splice_before(&mut self, values: impl IntoIterator<Item = T>) {
        self.splice(values, Self::insert_before);
    }

    /// Moves the elements after the current one, up to the back, into a new list. The current
    /// element becomes the back. O(k) for the k elements that move, which
    /// [get new handles](Handle#elements-that-move-to-another-list).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([1, 2, 3]);
    /// let mut cursor = ring.cursor_front_mut();
    /// cursor.move_next();
    /// let tail = cursor.split_after();
    /// assert_eq!((ring, tail), ([1, 2].into(), [3].into()));
    /// ```
    pub fn split_after(&mut self) -> CircularList<T> {
        let start = self.list.index_of_slot(self.slot).map_or(0, |index| index + 1);
        self.list.split(start..)
    }

    /// Moves the elements before the current one, starting at the front, into a new list. The
    /// current element becomes the front. O(k) for the k elements that move, which
    /// [get new handles](Handle#elements-that-move-to-another-list).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([1, 2, 3]);
    /// let mut cursor = ring.cursor_front_mut();
    /// cursor.move_next();
    /// let head = cursor.split_before();
    /// assert_eq!((head, ring), ([1].into(), [2, 3].into()));
    /// ```
    pub fn split_before(&mut self) -> CircularList<T> {
        let end = self.list.index_of_slot(self.slot).unwrap_or(0);
        self.list.split(..end)
    }

    /// Rotates the ring so that the current element is the front. The elements that were before it
    /// go to the back, so this is not [`move_to_front`](CircularList::move_to_front).
    #[inline]
    pub fn make_front(&mut self) {
        self.list.front = self.slot;
    }

    /// A read-only cursor on the same element.
    #[inline]
    pub fn as_cursor(&self) -> Cursor<'_, T> {
        Cursor { list: self.list, slot: self.slot }
    }

    /// The list that the cursor is in.
    #[inline]
    pub fn as_list(&self) -> &CircularList<T> {
        self.list
    }

    /// Inserts the first value with `insert_first`, and each other value after the one before it.
    fn splice(
        &mut self,
        values: impl IntoIterator<Item = T>,
        insert_first: fn(&mut Self, T) -> Handle,
    ) {
        let mut values = values.into_iter();
        self.list.reserve(values.size_hint().0);
        if let Some(value) = values.next() {
            let first = insert_first(self, value);
            values.fold(first, |last, value| self.list.insert_after_slot(last.slot, value));
        }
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
