//! The iterator over mutable references.

use std::fmt;
use std::iter::FusedIterator;

use super::arena::Link;
use super::iter::Lap;
use super::{CircularList, Handle};

/// With more slots than this for each element, sorting the elements' slots costs less than making
/// a table of all slots.
const MAX_SLOTS_PER_ELEMENT: usize = 8;

impl<T> CircularList<T> {
    /// Mutable references to the elements, from front to back.
    ///
    /// **It allocates**, because safe code can lend the elements in the ring's order only through a
    /// table of references. Starting costs O(n), or O(n log n) if most slots are vacant, however
    /// many elements the list once held. Each step is O(1). [`for_each_mut`](Self::for_each_mut)
    /// and [`cursor_front_mut`](Self::cursor_front_mut) allocate nothing.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        self.iter_mut_from_slot(self.front)
    }

    /// Like [`iter_mut`](Self::iter_mut), but starts with `first`. It returns `None` if that handle
    /// is stale.
    pub fn iter_mut_from(&mut self, first: Handle) -> Option<IterMut<'_, T>> {
        Some(self.iter_mut_from_slot(self.arena.find(first)?))
    }

    fn iter_mut_from_slot(&mut self, first: u32) -> IterMut<'_, T> {
        let lap = self.lap_from(first);
        let unvisited = if self.arena.links.len() / MAX_SLOTS_PER_ELEMENT <= self.len {
            let (links, values) = self.arena.lend_all();
            Unvisited::BySlot { links, values, lap }
        } else {
            let slots = self.handles_over(lap).map(|handle| handle.slot).zip(0..).collect();
            Unvisited::InOrder(self.arena.lend(slots).into_iter())
        };
        IterMut { unvisited }
    }
}

/// Mutable references to the elements of a [`CircularList`], once each.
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
    unvisited: Unvisited<'a, T>,
}

enum Unvisited<'a, T> {
    /// A table with an entry for every slot, and the links that give the order.
    BySlot { links: &'a [Link], values: Vec<Option<&'a mut T>>, lap: Lap },
    /// Only the elements, already in order.
    InOrder(std::vec::IntoIter<Option<&'a mut T>>),
}

impl<'a, T> Iterator for IterMut<'a, T> {
    type Item = &'a mut T;

    #[inline]
    fn next(&mut self) -> Option<&'a mut T> {
        match &mut self.unvisited {
            Unvisited::BySlot { links, values, lap } => {
                values[lap.take_first(links)? as usize].take()
            }
            Unvisited::InOrder(values) => values.next()?,
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        match &self.unvisited {
            Unvisited::BySlot { lap, .. } => (lap.len, Some(lap.len)),
            Unvisited::InOrder(values) => values.size_hint(),
        }
    }
}

impl<T> DoubleEndedIterator for IterMut<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        match &mut self.unvisited {
            Unvisited::BySlot { links, values, lap } => {
                values[lap.take_last(links)? as usize].take()
            }
            Unvisited::InOrder(values) => values.next_back()?,
        }
    }
}

impl<T> ExactSizeIterator for IterMut<'_, T> {}
impl<T> FusedIterator for IterMut<'_, T> {}

impl<T: fmt::Debug> fmt::Debug for IterMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.unvisited {
            Unvisited::BySlot { links, values, lap } => {
                let mut lap = *lap;
                let next = || values[lap.take_first(links)? as usize].as_ref();
                f.debug_list().entries(std::iter::from_fn(next)).finish()
            }
            Unvisited::InOrder(values) => {
                f.debug_list().entries(values.as_slice().iter().flatten()).finish()
            }
        }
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
