//! The standard traits, all of which read the ring from front to back.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::CircularList;

impl<T> Default for CircularList<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// The original's [handles](super::Handle) are valid in the copy too. O(slots), vacant ones
/// included.
impl<T: Clone> Clone for CircularList<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        copy.clone_from(self);
        copy
    }

    /// Reuses this list's memory. The handles that this list gave earlier must not be used again:
    /// they now count as handles of another list.
    fn clone_from(&mut self, source: &Self) {
        // The arena is taken out, so that a panic in `T::clone` leaves an empty list.
        let mut arena = std::mem::take(self).arena;
        arena.copy(&source.arena);
        *self = Self { arena, front: source.front, len: source.len };
    }
}

impl<T: fmt::Debug> fmt::Debug for CircularList<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

/// Lists are equal if they have equal elements in the same order from the front, whatever their
/// handles are. O(n).
impl<T: PartialEq> PartialEq for CircularList<T> {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.iter().eq(other)
    }
}

impl<T: Eq> Eq for CircularList<T> {}

/// Lists are ordered lexicographically, from the front. O(n).
impl<T: PartialOrd> PartialOrd for CircularList<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.iter().partial_cmp(other)
    }
}

impl<T: Ord> Ord for CircularList<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().cmp(other)
    }
}

/// O(n).
impl<T: Hash> Hash for CircularList<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.len.hash(state);
        self.iter().for_each(|element| element.hash(state));
    }
}

/// Pushes each value at the back, in O(1) each.
impl<T> Extend<T> for CircularList<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        let values = values.into_iter();
        self.reserve(values.size_hint().0);
        values.for_each(|value| _ = self.push_back(value));
    }
}

impl<'a, T: Copy> Extend<&'a T> for CircularList<T> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, values: I) {
        self.extend(values.into_iter().copied());
    }
}

/// O(n).
impl<T> FromIterator<T> for CircularList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut list = Self::new();
        list.extend(values);
        list
    }
}

/// O(n).
///
/// ```
/// let ring = fliperama::list::CircularList::from(vec![1, 2, 3]);
/// assert_eq!(ring.back(), Some(&3));
/// ```
impl<T> From<Vec<T>> for CircularList<T> {
    fn from(values: Vec<T>) -> Self {
        Self::from_iter(values)
    }
}

impl<T, const N: usize> From<[T; N]> for CircularList<T> {
    fn from(values: [T; N]) -> Self {
        Self::from_iter(values)
    }
}

/// From front to back. O(n).
///
/// ```
/// let ring = fliperama::list::CircularList::from([1, 2, 3]);
/// assert_eq!(Vec::from(ring), [1, 2, 3]);
/// ```
impl<T> From<CircularList<T>> for Vec<T> {
    fn from(list: CircularList<T>) -> Self {
        list.into_iter().collect()
    }
}
