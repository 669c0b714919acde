//! The slots that nodes live in, and their reuse.

use std::num::NonZeroU32;

use super::{CapacityError, Handle, generation};

/// No slot. It is out of range in every arena, so a checked look-up needs no test for it.
pub(super) const NONE: u32 = u32::MAX;
const MAX_SLOTS: usize = NONE as usize;
/// The highest generation at which new slots may start. It leaves each of them 2^31 uses.
const MAX_FIRST_GENERATION: u32 = 1 << 31;

/// The neighbors of an occupied slot. In a vacant slot, `next` is the next vacant slot and `prev`
/// is the lowest generation for the slot's next element, or 0 if the slot is retired.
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

/// Links are stored apart from values, so that a walk reads few cache lines whatever `T` is.
pub(super) struct Arena<T> {
    pub(super) links: Vec<Link>,
    entries: Vec<Option<Entry<T>>>,
    first_vacant: u32,
    /// How many slots have run out of generations. Reusing one would make a stale handle valid.
    retired: u32,
    /// The lowest generation that a new element gets. It is drawn when the arena first gets memory,
    /// so it differs from other arenas'. It is above that of every handle to a slot that was
    /// trimmed, so those handles stay stale when the arena grows again.
    first_generation: NonZeroU32,
}

impl<T> Arena<T> {
    pub(super) const fn new() -> Self {
        Self {
            links: Vec::new(),
            entries: Vec::new(),
            first_vacant: NONE,
            retired: 0,
            first_generation: generation::UNDRAWN,
        }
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
        if more <= self.entries.capacity().min(self.links.capacity()) - self.links.len() {
            return Ok(());
        }
        self.first_generation = generation::drawn(self.first_generation);
        self.entries.try_reserve(more).and(self.links.try_reserve(more)).or(Err(CapacityError))
    }

    /// Removes the vacant slots at the end of the arena, and keeps their memory. It stops at a slot
    /// whose generation is too high for new slots to start at.
    pub(super) fn trim(&mut self) {
        let slots = self.links.len();
        while let (Some(None), Some(link)) = (self.entries.last(), self.links.last())
            && self.start_at(link.prev)
        {
            self.entries.pop();
            self.links.pop();
        }
        if self.links.len() < slots {
            self.chain_vacant_slots();
        }
    }

    /// Trims the arena and frees the spare memory. Lower slots are reused first from now on.
    pub(super) fn shrink_to_fit(&mut self) {
        self.trim();
        self.chain_vacant_slots();
        shrink(&mut self.entries);
        shrink(&mut self.links);
    }

    /// Makes new slots start at `generation` or later. Returns false if they cannot.
    fn start_at(&mut self, generation: u32) -> bool {
        let allowed = NonZeroU32::new(generation).filter(|_| generation <= MAX_FIRST_GENERATION);
        self.first_generation = self.first_generation.max(allowed.unwrap_or(NonZeroU32::MIN));
        allowed.is_some()
    }

    /// Rebuilds the chain of vacant slots in ascending order.
    fn chain_vacant_slots(&mut self) {
        self.first_vacant = NONE;
        for (slot, (link, entry)) in self.links.iter_mut().zip(&self.entries).enumerate().rev() {
            if entry.is_none() && link.prev != 0 {
                link.next = std::mem::replace(&mut self.first_vacant, slot as u32);
            }
        }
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

    /// The links, and a table of the value in each slot. O(slots).
    pub(super) fn lend_all(&mut self) -> (&[Link], Vec<Option<&mut T>>) {
        let values = self.entries.iter_mut().map(|entry| Some(&mut entry.as_mut()?.value));
        (&self.links, values.collect())
    }

    /// The values of k distinct slots, each paired in `wanted` with its index in the result. It is
    /// O(k log k), because safe code must borrow the slots in ascending order.
    pub(super) fn lend(&mut self, mut wanted: Vec<(u32, u32)>) -> Vec<Option<&mut T>> {
        wanted.sort_unstable();
        let mut values: Vec<_> = wanted.iter().map(|_| None).collect();
        let mut entries = self.entries.iter_mut();
        let mut passed = 0;
        for (slot, index) in wanted {
            let entry = entries.nth((slot - passed) as usize).and_then(Option::as_mut);
            values[index as usize] = entry.map(|entry| &mut entry.value);
            passed = slot + 1;
        }
        values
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
        let generation = NonZeroU32::new(generation.max(self.first_generation.get()))
            .expect("the first generation is not 0");
        self.first_vacant = next;
        self.entries[slot as usize] = Some(Entry { generation, value });
        Handle { slot, generation }
    }

    #[inline(always)]
    fn occupy_new_slot(&mut self, link: Link, value: T) -> Handle {
        let slot = self.links.len();
        assert!(slot < MAX_SLOTS, "the list has outgrown its 2^32 - 1 slots");
        // `push` makes the same test, so the usual path pays for it once.
        if self.entries.len() == self.entries.capacity() {
            self.first_generation = generation::drawn(self.first_generation);
        }
        let generation = self.first_generation;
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
            vacancy.prev = 0;
            self.retired += 1;
        }
        Some((link, value))
    }
}

/// `Vec::shrink_to_fit`, which would abort if the allocator had no smaller block to give. This one
/// leaves the vector as it is.
fn shrink<T>(vector: &mut Vec<T>) {
    let mut smaller = Vec::new();
    if vector.len() < vector.capacity() && smaller.try_reserve_exact(vector.len()).is_ok() {
        smaller.append(vector);
        *vector = smaller;
    }
}

/// `Vec::push`, but the slow path takes the vector by value. If it took the vector's address,
/// the compiler would have to read the list's fields again after every write to a slot.
#[inline(always)]
fn push<T>(vector: &mut Vec<T>, item: T) {
    if vector.len() == vector.capacity() {
        *vector = grow_and_push(std::mem::take(vector), item);
    } else {
        vector.push(item);
    }
}

/// The two vectors grow in turn, so neither can grow in place and each growth copies. To copy less
/// often, a short vector grows to four times its size, where a `Vec` would double.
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
        self.first_generation = generation::of_clone(source.first_generation);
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

        arena.vacate(1);
        arena.shrink_to_fit();
        assert_eq!((arena.links.len(), arena.capacity()), (1, 0));
        assert_eq!(arena.occupy(ALONE, 'd').slot, 1);
    }

    #[test]
    fn a_much_used_slot_is_kept_so_that_new_slots_have_generations_left() {
        for (generation, slots_kept) in [(MAX_FIRST_GENERATION, 0), (MAX_FIRST_GENERATION + 1, 1)] {
            let mut arena = Arena::new();
            for handle in [arena.occupy(ALONE, 'a'), arena.occupy(ALONE, 'b')] {
                arena.vacate(handle.slot);
            }
            arena.links[0].prev = generation;
            arena.shrink_to_fit();
            assert_eq!(arena.links.len(), slots_kept);
            assert_eq!(arena.occupy(ALONE, 'c').generation.get(), generation);
            assert!(arena.occupy(ALONE, 'd').generation.get() <= MAX_FIRST_GENERATION);
        }
    }
}
