//! What a handle can do.

use super::arena::Link;
use super::{CircularList, Handle, InsertError, StaleHandle};

/// Operations by [`Handle`]. A stale one gives `None` or an error, and changes nothing.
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

    /// The handle's element, to change. O(1).
    #[inline]
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        self.arena.value_mut(self.arena.find(handle)?)
    }

    /// The element after this one: the front after the back, and itself if it is alone. O(1).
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

    /// The element before this one: the back before the front, and itself if it is alone. O(1).
    #[inline]
    pub fn prev(&self, handle: Handle) -> Option<Handle> {
        self.arena.handle(self.prev_slot(self.arena.find(handle)?))
    }

    /// Inserts `value` after `anchor`. After the back, it is the new back. O(1).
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

    /// Inserts `value` before `anchor`. Before the front, it is the new front. O(1).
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

    /// Removes the handle's element and gives it back. O(1).
    #[inline]
    pub fn remove(&mut self, handle: Handle) -> Option<T> {
        Some(self.remove_slot(self.arena.find(handle)?)?.0)
    }

    /// Moves an element to just after `anchor`, as removing and inserting it would, but it keeps
    /// its handle. Moving an element beside itself changes nothing. O(1).
    ///
    /// # Errors
    /// If either handle is stale.
    #[inline]
    pub fn move_after(&mut self, handle: Handle, anchor: Handle) -> Result<(), StaleHandle> {
        let (slot, anchor) = (self.slot_of(handle)?, self.slot_of(anchor)?);
        if slot != anchor {
            self.detach(slot, self.arena.links[slot as usize]);
            self.reattach(slot, Link { prev: anchor, next: self.next_slot(anchor) });
        }
        Ok(())
    }

    /// Moves an element to just before `anchor`, as removing and inserting it would, but it keeps
    /// its handle. Moving an element beside itself changes nothing. O(1).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut recent = CircularList::new();
    /// let [a, _, c, _] = ['a', 'b', 'c', 'd'].map(|page| recent.push_back(page));
    /// recent.move_before(c, a)?;
    /// assert_eq!(recent, ['c', 'a', 'b', 'd'].into());
    /// # Ok::<(), fliperama::list::StaleHandle>(())
    /// ```
    ///
    /// # Errors
    /// If either handle is stale.
    #[inline]
    pub fn move_before(&mut self, handle: Handle, anchor: Handle) -> Result<(), StaleHandle> {
        let (slot, anchor) = (self.slot_of(handle)?, self.slot_of(anchor)?);
        if slot != anchor {
            self.detach(slot, self.arena.links[slot as usize]);
            self.reattach(slot, Link { prev: self.prev_slot(anchor), next: anchor });
            if anchor == self.front {
                self.front = slot;
            }
        }
        Ok(())
    }

    /// Turns the ring so that this element is the front. Every element keeps its neighbors. O(1).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::new();
    /// let [_, _, c, _] = ['a', 'b', 'c', 'd'].map(|letter| ring.push_back(letter));
    /// ring.make_front(c)?;
    /// assert_eq!(ring, ['c', 'd', 'a', 'b'].into());
    /// # Ok::<(), fliperama::list::StaleHandle>(())
    /// ```
    ///
    /// # Errors
    /// If the handle is stale.
    #[inline]
    pub fn make_front(&mut self, handle: Handle) -> Result<(), StaleHandle> {
        self.front = self.slot_of(handle)?;
        Ok(())
    }

    /// How many steps the element is from the front, which is at 0. O(min(index, n - index)).
    pub fn index_of(&self, handle: Handle) -> Option<usize> {
        let slot = self.arena.find(handle)?;
        let (mut behind, mut ahead) = (slot, self.next_slot(slot));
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

    /// The element `index` steps from the front, if `index < len`. O(min(index, n - index)).
    pub fn handle_at(&self, index: usize) -> Option<Handle> {
        if index < self.len { self.arena.handle(self.slot_at(index)) } else { None }
    }

    #[inline]
    fn slot_of(&self, handle: Handle) -> Result<u32, StaleHandle> {
        self.arena.find(handle).ok_or(StaleHandle)
    }

    #[inline]
    fn reattach(&mut self, slot: u32, neighbors: Link) {
        self.arena.links[slot as usize] = neighbors;
        self.attach(slot, neighbors);
    }
}
