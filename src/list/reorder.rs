//! Moving elements within the ring, by changing only links.

use super::arena::Link;
use super::{CircularList, Handle, MoveRangeError, StaleHandle};

/// Changing the order. Every handle stays valid and names the same element. A call that returns an
/// error changes nothing.
impl<T> CircularList<T> {
    /// Moves an element to the front. The others stay in their order. O(1).
    ///
    /// This is how an LRU cache marks an entry as used; `examples/lru_cache.rs` is such a cache.
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::new();
    /// let [_, _, c, _] = ['a', 'b', 'c', 'd'].map(|letter| ring.push_back(letter));
    /// ring.move_to_front(c)?;
    /// assert_eq!(ring, ['c', 'a', 'b', 'd'].into());
    /// # Ok::<(), fliperama::list::StaleHandle>(())
    /// ```
    ///
    /// # Errors
    /// If the handle is stale.
    #[inline]
    pub fn move_to_front(&mut self, handle: Handle) -> Result<(), StaleHandle> {
        let slot = self.slot_of(handle)?;
        self.move_slot_before(slot, self.front);
        Ok(())
    }

    /// Moves an element to the back. The others stay in their order. O(1).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::new();
    /// let [_, b, _, _] = ['a', 'b', 'c', 'd'].map(|letter| ring.push_back(letter));
    /// ring.move_to_back(b)?;
    /// assert_eq!(ring, ['a', 'c', 'd', 'b'].into());
    /// # Ok::<(), fliperama::list::StaleHandle>(())
    /// ```
    ///
    /// # Errors
    /// If the handle is stale.
    #[inline]
    pub fn move_to_back(&mut self, handle: Handle) -> Result<(), StaleHandle> {
        let slot = self.slot_of(handle)?;
        self.move_slot_after(slot, self.back_slot());
        Ok(())
    }

    /// Rotates the ring so that this element is the front. Every element keeps its neighbors. O(1).
    ///
    /// **This is the wrong call for an LRU cache**, because the elements that were before this one
    /// go to the back. Use [`move_to_front`](Self::move_to_front) to move only this element.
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

    /// Moves an element to just after `anchor`. The order is the same as if it were removed and
    /// inserted there. If the element is `anchor` itself, nothing changes. O(1).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::new();
    /// let [a, _, c, _] = ['a', 'b', 'c', 'd'].map(|letter| ring.push_back(letter));
    /// ring.move_after(a, c)?;
    /// assert_eq!(ring, ['b', 'c', 'a', 'd'].into());
    /// # Ok::<(), fliperama::list::StaleHandle>(())
    /// ```
    ///
    /// # Errors
    /// If either handle is stale.
    #[inline]
    pub fn move_after(&mut self, handle: Handle, anchor: Handle) -> Result<(), StaleHandle> {
        self.move_slot_after(self.slot_of(handle)?, self.slot_of(anchor)?);
        Ok(())
    }

    /// Moves an element to just before `anchor`. The order is the same as if it were removed and
    /// inserted there. If the element is `anchor` itself, nothing changes. O(1).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::new();
    /// let [a, _, c, _] = ['a', 'b', 'c', 'd'].map(|letter| ring.push_back(letter));
    /// ring.move_before(c, a)?;
    /// assert_eq!(ring, ['c', 'a', 'b', 'd'].into());
    /// # Ok::<(), fliperama::list::StaleHandle>(())
    /// ```
    ///
    /// # Errors
    /// If either handle is stale.
    #[inline]
    pub fn move_before(&mut self, handle: Handle, anchor: Handle) -> Result<(), StaleHandle> {
        self.move_slot_before(self.slot_of(handle)?, self.slot_of(anchor)?);
        Ok(())
    }

    /// Moves the elements from `first` to `last`, both included, to just after `anchor`. The order
    /// is the same as if they were removed and inserted there.
    ///
    /// The range runs forwards from `first`, and may continue from the back to the front. The cost
    /// is O(k) for k elements, because the range is searched for `anchor`.
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::new();
    /// let [a, b, c, _] = ['a', 'b', 'c', 'd'].map(|letter| ring.push_back(letter));
    /// ring.move_range_after(a, b, c)?;
    /// assert_eq!(ring, ['c', 'a', 'b', 'd'].into());
    /// # Ok::<(), fliperama::list::MoveRangeError>(())
    /// ```
    ///
    /// # Errors
    /// If a handle is stale, or if `anchor` is in the range.
    pub fn move_range_after(
        &mut self,
        first: Handle,
        last: Handle,
        anchor: Handle,
    ) -> Result<(), MoveRangeError> {
        self.detach_range(first, last, anchor)?;
        let neighbors = Link { prev: anchor.slot, next: self.next_slot(anchor.slot) };
        self.attach_range(first.slot, last.slot, neighbors);
        Ok(())
    }

    /// Like [`move_range_after`](Self::move_range_after), but moves the range to just before
    /// `anchor`. O(k) for k elements.
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::new();
    /// let [a, _, c, d] = ['a', 'b', 'c', 'd'].map(|letter| ring.push_back(letter));
    /// ring.move_range_before(c, d, a)?;
    /// assert_eq!(ring, ['c', 'd', 'a', 'b'].into());
    /// # Ok::<(), fliperama::list::MoveRangeError>(())
    /// ```
    ///
    /// # Errors
    /// If a handle is stale, or if `anchor` is in the range.
    pub fn move_range_before(
        &mut self,
        first: Handle,
        last: Handle,
        anchor: Handle,
    ) -> Result<(), MoveRangeError> {
        self.detach_range(first, last, anchor)?;
        self.attach_range_before(first.slot, last.slot, anchor.slot);
        Ok(())
    }

    /// Exchanges the positions of two elements. Each handle follows its element. O(1).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::new();
    /// let [a, _, c, _] = ['a', 'b', 'c', 'd'].map(|letter| ring.push_back(letter));
    /// ring.swap(a, c)?;
    /// assert_eq!(ring, ['c', 'b', 'a', 'd'].into());
    /// # Ok::<(), fliperama::list::StaleHandle>(())
    /// ```
    ///
    /// # Errors
    /// If either handle is stale.
    pub fn swap(&mut self, a: Handle, b: Handle) -> Result<(), StaleHandle> {
        let a = self.slot_of(a)?;
        let b = self.slot_of(b)?;
        let swapped = |slot| {
            if slot == a {
                b
            } else if slot == b {
                a
            } else {
                slot
            }
        };
        // Each takes the other's neighbors, and the two may be neighbors of each other.
        let new_neighbors =
            |old| Link { prev: swapped(self.prev_slot(old)), next: swapped(self.next_slot(old)) };
        for (slot, neighbors) in [(a, new_neighbors(b)), (b, new_neighbors(a))] {
            self.attach_range(slot, slot, neighbors);
        }
        self.front = swapped(self.front);
        Ok(())
    }

    /// Reverses the order of the elements, so that the back becomes the front. O(n).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::from([1, 2, 3]);
    /// ring.reverse();
    /// assert_eq!(ring, [3, 2, 1].into());
    /// ```
    pub fn reverse(&mut self) {
        self.front = self.back_slot();
        let mut slot = self.front;
        for _ in 0..self.len {
            let link = &mut self.arena.links[slot as usize];
            *link = Link { prev: link.next, next: link.prev };
            slot = link.next;
        }
    }

    #[inline]
    fn slot_of(&self, handle: Handle) -> Result<u32, StaleHandle> {
        self.arena.find(handle).ok_or(StaleHandle)
    }

    #[inline]
    fn move_slot_after(&mut self, slot: u32, anchor: u32) {
        if slot != anchor {
            self.detach(slot, self.arena.links[slot as usize]);
            self.attach_range(slot, slot, Link { prev: anchor, next: self.next_slot(anchor) });
        }
    }

    #[inline]
    fn move_slot_before(&mut self, slot: u32, anchor: u32) {
        if slot != anchor {
            self.detach(slot, self.arena.links[slot as usize]);
            self.attach_range_before(slot, slot, anchor);
        }
    }

    /// Checks the three handles, and then takes the range out of the ring.
    fn detach_range(
        &mut self,
        first: Handle,
        last: Handle,
        anchor: Handle,
    ) -> Result<(), MoveRangeError> {
        let first = self.slot_of(first)?;
        let last = self.slot_of(last)?;
        let anchor = self.slot_of(anchor)?;
        let mut slot = first;
        let mut has_front = first == self.front;
        while slot != last && slot != anchor {
            slot = self.next_slot(slot);
            has_front |= slot == self.front;
        }
        if slot == anchor {
            return Err(MoveRangeError::AnchorInRange);
        }
        let neighbors = Link { prev: self.prev_slot(first), next: self.next_slot(last) };
        self.detach(if has_front { self.front } else { first }, neighbors);
        Ok(())
    }

    #[inline]
    fn attach_range_before(&mut self, first: u32, last: u32, anchor: u32) {
        self.attach_range(first, last, Link { prev: self.prev_slot(anchor), next: anchor });
        if anchor == self.front {
            self.front = first;
        }
    }

    /// Links the slots from `first` to `last` between two neighbors.
    #[inline]
    fn attach_range(&mut self, first: u32, last: u32, Link { prev, next }: Link) {
        let links = &mut self.arena.links[..];
        links[first as usize].prev = prev;
        links[last as usize].next = next;
        links[prev as usize].next = first;
        links[next as usize].prev = last;
    }
}
