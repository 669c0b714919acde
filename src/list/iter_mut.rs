//! One lap of the ring by mutable reference.

use std::fmt;
use std::iter::FusedIterator;

use super::arena::Link;
use super::iter::Lap;
use super::{CircularList, Handle};

impl<T> CircularList<T> {
    /// The elements from front to back, to change.
    ///
    /// **It allocates**: safe code can lend out slots in the ring's order only through a table of
    /// references. Starting costs O(slots), the most elements that the list has held at once, and
    /// each step O(1). [`for_each_mut`](Self::for_each_mut) and
    /// [`cursor_front_mut`](Self::cursor_front_mut) allocate nothing.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        self.iter_mut_from_slot(self.front)
    }

    /// As [`iter_mut`](Self::iter_mut), but starting with this element, unless the handle is stale.
    pub fn iter_mut_from(&mut self, first: Handle) -> Option<IterMut<'_, T>> {
        Some(self.iter_mut_from_slot(self.arena.find(first)?))
    }

    fn iter_mut_from_slot(&mut self, first: u32) -> IterMut<'_, T> {
        let lap = self.lap_from(first);
        let (links, unvisited) = self.arena.lend();
        IterMut { links, unvisited, lap }
    }
}

/// The elements of a [`CircularList`], once each, to change.
///
/// ```
/// let mut ring = fliperama::list::CircularList::from([1, 2, 3]);
/// for (number, bonus) in ring.iter_mut().rev().zip([100, 10]) {
///     *number += bonus;
/// }
/// assert_eq!(ring, [1, 12, 103].into());
/// ```
#[must_use = "iterators are lazy"]
pub struct IterMut<'a, T> {
    links: &'a [Link],
    /// Indexed by slot.
    unvisited: Vec<Option<&'a mut T>>,
    lap: Lap,
}

impl<'a, T> Iterator for IterMut<'a, T> {
    type Item = &'a mut T;

    #[inline]
    fn next(&mut self) -> Option<&'a mut T> {
        self.unvisited[self.lap.take_first(self.links)? as usize].take()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.lap.len, Some(self.lap.len))
    }
}

impl<T> DoubleEndedIterator for IterMut<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.unvisited[self.lap.take_last(self.links)? as usize].take()
    }
}

impl<T> ExactSizeIterator for IterMut<'_, T> {}
impl<T> FusedIterator for IterMut<'_, T> {}

impl<T: fmt::Debug> fmt::Debug for IterMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lap = self.lap;
        let next = || self.unvisited[lap.take_first(self.links)? as usize].as_ref();
        f.debug_list().entries(std::iter::from_fn(next)).finish()
    }
}

/// It allocates, as [`CircularList::iter_mut`] does.
impl<'a, T> IntoIterator for &'a mut CircularList<T> {
    type Item = &'a mut T;
    type IntoIter = IterMut<'a, T>;

    fn into_iter(self) -> IterMut<'a, T> {
        self.iter_mut()
    }
}
