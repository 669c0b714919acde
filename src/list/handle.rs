//! The name of one element.

use std::num::NonZeroU32;

/// Names one element of a [`CircularList`](super::CircularList), in 8 bytes (`Option<Handle>` too).
///
/// A handle stays valid while other elements come, go and move. Once its own element has left the
/// list it is *stale* for good: it gives `None` or an error, never another element, however often
/// the element's slot is reused.
///
/// # Clones and other lists
///
/// A clone of a list takes the handles that the original had at that moment, each naming the copy
/// of its element. Apart from that, a handle does not know which list gave it. In another list,
/// or in a clone if it was given after the cloning, it either is stale or names an arbitrary
/// element. That is a logic error, but it neither panics nor damages the list.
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
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle {
    pub(super) slot: u32,
    /// Which of the slot's occupants is meant, counting from 1.
    pub(super) generation: NonZeroU32,
}

#[cfg(feature = "capi")]
impl Handle {
    /// The handle as C holds it. It is never 0.
    pub(crate) fn to_bits(self) -> u64 {
        u64::from(self.generation.get()) << 32 | u64::from(self.slot)
    }

    pub(crate) fn from_bits(bits: u64) -> Option<Self> {
        Some(Self { slot: bits as u32, generation: NonZeroU32::new((bits >> 32) as u32)? })
    }
}
