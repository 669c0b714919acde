//! Iterators that go once around the ring and yield references, handles or values.

use std::fmt;
use std::iter::FusedIterator;

use super::arena::{Arena, Link};
use super::{CircularList, Handle};

impl<T> CircularList<T> {
    /// The elements from front to back. Starting and each step are O(1).
    #[inline]
    pub fn iter(&self) -> Iter<'_, T> {
        self.iter_over(self.lap_from(self.front))
    }

    /// All the elements, starting with `first`, or `None` if that handle is stale. Starting and
    /// each step are O(1).
    ///
    /// ```
    /// # use fliperama::list::CircularList;
    /// let mut ring = CircularList::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|letter| ring.push_back(letter));
    /// assert_eq!(ring.iter_from(b).unwrap().collect::<String>(), "bca");
    /// ```
    #[inline]
    pub fn iter_from(&self, first: Handle) -> Option<Iter<'_, T>> {
        Some(self.iter_over(self.lap_from(self.arena.find(first)?)))
    }

    /// The elements' handles from front to back. Starting and each step are O(1).
    #[inline]
    pub fn handles(&self) -> Handles<'_, T> {
        Handles(self.iter())
    }

    #[inline]
    pub(super) fn iter_over(&self, lap: Lap) -> Iter<'_, T> {
        Iter { arena: &self.arena, lap }
    }

    pub(super) fn handles_over(&self, lap: Lap) -> Handles<'_, T> {
        Handles(self.iter_over(lap))
    }

    #[inline]
    pub(super) fn lap_from(&self, first: u32) -> Lap {
        Lap { first, last: self.prev_slot(first), len: self.len }
    }
}

/// The slots that an iterator has yet to visit.
#[derive(Clone, Copy)]
pub(super) struct Lap {
    pub(super) first: u32,
    pub(super) last: u32,
    pub(super) len: usize,
}

impl Lap {
    #[inline]
    pub(super) fn take_first(&mut self, links: &[Link]) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        let next = links.get(self.first as usize)?.next;
        Some(std::mem::replace(&mut self.first, next))
    }

    #[inline]
    pub(super) fn take_last(&mut self, links: &[Link]) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        let prev = links.get(self.last as usize)?.prev;
        Some(std::mem::replace(&mut self.last, prev))
    }
}

/// The elements of a [`CircularList`], once each. Add `.cycle()` to repeat them without end.
///
/// ```
/// let ring = fliperama::list::CircularList::from([1, 2, 3]);
/// assert!(ring.iter().rev().eq(&[3, 2, 1]));
/// ```
#[must_use = "iterators are lazy"]
pub struct Iter<'a, T> {
    arena: &'a Arena<T>,
    lap: Lap,
}

impl<'a, T> Iterator for Iter<'a, T> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        self.arena.value(self.lap.take_first(&self.arena.links)?)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.lap.len, Some(self.lap.len))
    }
}

impl<T> DoubleEndedIterator for Iter<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.arena.value(self.lap.take_last(&self.arena.links)?)
    }
}

impl<T> ExactSizeIterator for Iter<'_, T> {}
impl<T> FusedIterator for Iter<'_, T> {}

impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<T: fmt::Debug> fmt::Debug for Iter<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<'a, T> IntoIterator for &'a CircularList<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    #[inline]
    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

/// The handles of a [`CircularList`], from front to back.
///
/// ```
/// let mut ring = fliperama::list::CircularList::from([5, 8, 13]);
/// let even = ring.handles().find(|&handle| ring.get(handle).is_some_and(|n| n % 2 == 0));
/// assert_eq!(ring.remove(even.unwrap()), Some(8));
/// ```
#[must_use = "iterators are lazy"]
pub struct Handles<'a, T>(Iter<'a, T>);

impl<T> Iterator for Handles<'_, T> {
    type Item = Handle;

    #[inline]
    fn next(&mut self) -> Option<Handle> {
        let Iter { arena, lap } = &mut self.0;
        arena.handle(lap.take_first(&arena.links)?)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<T> DoubleEndedIterator for Handles<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<Handle> {
        let Iter { arena, lap } = &mut self.0;
        arena.handle(lap.take_last(&arena.links)?)
    }
}

impl<T> ExactSizeIterator for Handles<'_, T> {}
impl<T> FusedIterator for Handles<'_, T> {}

impl<T> Clone for Handles<'_, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> fmt::Debug for Handles<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// The elements of a [`CircularList`] by value, from front to back. Each step is O(1).
///
/// ```
/// let ring = fliperama::list::CircularList::from([1, 2, 3]);
/// assert_eq!(ring.into_iter().collect::<Vec<_>>(), [1, 2, 3]);
/// ```
#[derive(Clone, Debug)]
pub struct IntoIter<T>(CircularList<T>);

impl<T> Iterator for IntoIter<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.0.pop_front()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len, Some(self.0.len))
    }
}

impl<T> DoubleEndedIterator for IntoIter<T> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.0.pop_back()
    }
}

impl<T> ExactSizeIterator for IntoIter<T> {}
impl<T> FusedIterator for IntoIter<T> {}

impl<T> IntoIterator for CircularList<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    #[inline]
    fn into_iter(self) -> IntoIter<T> {
        IntoIter(self)
    }
}
