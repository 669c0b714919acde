//! The handle, which names one element of a list.

use std::num::NonZeroU32;

/// Names one element of a [`CircularList`](super::CircularList), in 8 bytes (`Option<Handle>` too).
///
/// A handle stays valid while other elements are inserted or removed, and while the list is
/// reordered. Once its own element has left the list, the handle is *stale* forever. The list then
/// answers it with `None` or an error, and never with another element, however often the slot is
/// reused and whether or not the list shrinks.
///
/// # Elements that move to another list
///
/// Appending, splicing and splitting remove elements from one list and insert them into another.
/// Their old handles become stale in the list that they left, and they get new handles in the other
/// list. They stay in their order, so old and new handles can be paired:
///
/// ```
/// let mut ring = fliperama::list::CircularList::from(['a', 'b', 'c']);
/// let old: Vec<_> = ring.handles().skip(1).collect();
/// let tail = ring.split_off(1);
/// let new: std::collections::HashMap<_, _> = old.iter().zip(tail.handles()).collect();
/// assert_eq!((ring.get(old[0]), tail.get(old[0])), (None, None));
/// assert_eq!(tail[new[&old[0]]], 'b');
/// ```
///
/// # Clones and other lists
///
/// A list treats another list's handle as stale, except for odds of one in a billion. Each list
/// numbers its handles from a different start, so their bits may differ from run to run.
///
/// A handle that is valid when its list is cloned is also valid in the clone, where it names the
/// copy of its element. Each of the two refuses the handles that the other gives from then on, except
/// for odds of one in a million. That last check can miss in a slot that had been reused a million
/// times before the cloning, or after hundreds of clones of clones. A handle that is wrongly taken
/// names an arbitrary element, and cannot damage the list.
///
/// # Example
///
/// ```
/// use fliperama::list::CircularList;
///
/// let mut ring = CircularList::new();
/// let old = ring.push_back("old");
/// let copy = ring.clone();
/// ring.remove(old);
/// ring.push_back("new, in the same slot");
/// assert_eq!(ring.get(old), None);
/// assert_eq!(copy.get(old), Some(&"old"));
/// assert_eq!(CircularList::from(["another list"]).get(old), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle {
    pub(super) slot: u32,
    /// Tells apart the elements that have used the slot. It rises with each one.
    pub(super) generation: NonZeroU32,
}

impl Handle {
    /// The handle as C holds it. It is never 0.
    pub(crate) fn to_bits(self) -> u64 {
        u64::from(self.generation.get()) << 32 | u64::from(self.slot)
    }

    pub(crate) fn from_bits(bits: u64) -> Option<Self> {
        Some(Self { slot: bits as u32, generation: NonZeroU32::new((bits >> 32) as u32)? })
    }
}
