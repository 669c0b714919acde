//! The slots that nodes live in, and their reuse.

use std::num::NonZeroU32;

use super::{CapacityError, Handle};

/// No slot. It is out of range in every arena, so a checked look-up needs no test for it.
pub(super) const NONE: u32 = u32::MAX;
const MAX_SLOTS: usize = NONE as usize;

/// The neighbors of an occupied slot. In a vacant slot, `next` is the next vacant slot and `prev`
/// is the generation of the occupant to come.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) prev: u32,
    pub(super) next: u32,
}

/// The generation's niche makes `Option<Entry<T>>` no larger than this.
#[derive(Clone)]
struct Entry<T> {
    generation: NonZeroU32,
    value: T,
}

/// Links lie apart from values, so that a walk stays in few cache lines whatever `T` is.
pub(super) struct Arena<T> {
    pub(super) links: Vec<Link>,
    entries: Vec<Option<Entry<T>>>,
    first_vacant: u32,
    /// How many slots have run out of generations. Reusing one would revive a stale handle.
    retired: u32,
}

impl<T> Arena<T> {
    pub(super) const fn new() -> Self {
        Self { links: Vec::new(), entries: Vec::new(), first_vacant: NONE, retired: 0 }
    }

    pub(super) fn capacity(&self) -> usize {
        self.links.capacity().min(self.entries.capacity()).min(MAX_SLOTS) - self.retired as usize
    }

    /// Makes room for `count` elements in all.
    pub(super) fn try_hold(&mut self, count: usize) -> Result<(), CapacityError> {
        let slots = count.saturating_add(self.retired as usize);
        if u32::try_from(slots).is_err() {
            return Err(CapacityError);
        }
        let more = slots.saturating_sub(self.entries.len());
        self.entries.try_reserve(more).and(self.links.try_reserve(more)).or(Err(CapacityError))
    }

    #[inline]
    pub(super) fn link(&self, slot: u32) -> Option<Link> {
        self.links.get(slot as usize).copied()
    }

    #[inline]
    pub(super) fn value(&self, slot: u32) -> Option<&T> {
        Some(&self.entry(slot)?.value)
    }

    #[inline]
    pub(super) fn value_mut(&mut self, slot: u32) -> Option<&mut T> {
        Some(&mut self.entries.get_mut(slot as usize)?.as_mut()?.value)
    }

    /// The links, and a table of the value in each slot.
    pub(super) fn lend(&mut self) -> (&[Link], Vec<Option<&mut T>>) {
        let values = self.entries.iter_mut().map(|entry| Some(&mut entry.as_mut()?.value));
        (&self.links, values.collect())
    }

    #[inline]
    pub(super) fn handle(&self, slot: u32) -> Option<Handle> {
        Some(Handle { slot, generation: self.entry(slot)?.generation })
    }

    /// The handle's slot, unless it is stale.
    #[inline]
    pub(super) fn find(&self, handle: Handle) -> Option<u32> {
        (self.entry(handle.slot)?.generation == handle.generation).then_some(handle.slot)
    }

    #[inline]
    fn entry(&self, slot: u32) -> Option<&Entry<T>> {
        self.entries.get(slot as usize)?.as_ref()
    }

    /// The slot that [`occupy`](Self::occupy) takes next.
    #[inline]
    pub(super) fn next_to_occupy(&self) -> u32 {
        self.first_vacant.min(self.links.len() as u32)
    }

    /// Puts a node in a vacant slot, or else in a new one.
    #[inline(always)]
    pub(super) fn occupy(&mut self, link: Link, value: T) -> Handle {
        let slot = self.first_vacant;
        let Some(vacancy) = self.links.get_mut(slot as usize) else {
            return self.occupy_new_slot(link, value);
        };
        let Link { prev: generation, next } = std::mem::replace(vacancy, link);
        let generation = NonZeroU32::new(generation).expect("a spent slot is retired");
        self.first_vacant = next;
        self.entries[slot as usize] = Some(Entry { generation, value });
        Handle { slot, generation }
    }

    #[inline(always)]
    fn occupy_new_slot(&mut self, link: Link, value: T) -> Handle {
        let (slot, generation) = (self.links.len(), NonZeroU32::MIN);
        assert!(slot < MAX_SLOTS, "the list has outgrown its 2^32 - 1 slots");
        push(&mut self.entries, Some(Entry { generation, value }));
        push(&mut self.links, link);
        Handle { slot: slot as u32, generation }
    }

    /// Takes the node out of a slot, if there is one.
    #[inline]
    pub(super) fn vacate(&mut self, slot: u32) -> Option<(Link, T)> {
        let Entry { generation, value } = self.entries.get_mut(slot as usize)?.take()?;
        let vacancy = &mut self.links[slot as usize];
        let link = *vacancy;
        if let Some(generation) = generation.checked_add(1) {
            *vacancy = Link { prev: generation.get(), next: self.first_vacant };
            self.first_vacant = slot;
        } else {
            self.retired += 1;
        }
        Some((link, value))
    }
}

/// `Vec::push`, but the vector is handed to the slow path by value. Were its address handed over,
/// the compiler would have to read the list's fields again after every write to a slot.
#[inline(always)]
fn push<T>(vector: &mut Vec<T>, item: T) {
    if vector.len() == vector.capacity() {
        *vector = grow_and_push(std::mem::take(vector), item);
    } else {
        vector.push(item);
    }
}

/// Two vectors that grow in turn stand in each other's way and get copied, so short ones quadruple
/// where a `Vec` would double.
#[cold]
#[inline(never)]
fn grow_and_push<T>(mut vector: Vec<T>, item: T) -> Vec<T> {
    const SHORT: usize = 1024;
    if vector.len() < SHORT {
        vector.reserve(3 * vector.len());
    }
    vector.push(item);
    vector
}

impl<T: Clone> Arena<T> {
    /// Becomes a copy of `source`, slot for slot, in the memory that it already has.
    pub(super) fn copy(&mut self, source: &Self) {
        self.links.clone_from(&source.links);
        self.entries.clone_from(&source.entries);
        (self.first_vacant, self.retired) = (source.first_vacant, source.retired);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALONE: Link = Link { prev: 0, next: 0 };

    #[test]
    fn a_slot_for_a_u64_takes_24_bytes() {
        assert_eq!(size_of::<Link>() + size_of::<Option<Entry<u64>>>(), 24);
    }

    #[test]
    fn a_slot_that_runs_out_of_generations_is_never_reused() {
        let mut arena = Arena::new();
        let first = arena.occupy(ALONE, 'a');
        arena.vacate(first.slot);
        arena.links[0].prev = u32::MAX;
        let last = arena.occupy(ALONE, 'b');
        assert_eq!((last.slot, last.generation), (0, NonZeroU32::MAX));

        let capacity = arena.capacity();
        arena.vacate(last.slot);
        assert_eq!(arena.capacity(), capacity - 1);
        assert_eq!(arena.occupy(ALONE, 'c').slot, 1);
        assert_eq!([arena.find(first), arena.find(last)], [None, None]);

        arena.try_hold(100).unwrap();
        assert!(arena.capacity() >= 100);
        assert_eq!(arena.try_hold(MAX_SLOTS), Err(CapacityError));
    }
}
