//! The marks of the junctions that a search has reached, and the order in which it visits them.

use super::corridor::Corridor;
use super::mark::Mark;

/// No junction waits more than one corridor ahead of the search, so the levels can share these lists.
const LISTS: u32 = 2 * Corridor::MAX_STEPS;
/// No junction has this number, so it ends a list.
const END: u32 = u32::MAX;

/// The memory of a [`Queue`], which the next search can use again, in any game.
#[derive(Clone, Debug, Default)]
pub(in crate::pacman) struct SearchMemory {
    entries: Vec<Entry>,
    /// The last search's origin. The next one's is so far below it that all older marks look farther
    /// than any new one, and so need no clearing.
    origin: u32,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    mark: Mark,
    /// The next junction of the same level.
    next: u32,
}

/// A mark for each junction, and a linked list of the junctions at each distance.
pub(super) struct Queue<'a> {
    /// Indexed by a junction's number.
    entries: &'a mut [Entry],
    heads: [u32; LISTS as usize],
    /// The level of Pac-Man's tile. It is a multiple of the number of lists.
    origin: u32,
    /// The lowest mark that an earlier search can have left.
    lowest_stale: Mark,
}

/// A place in one of the lists.
#[derive(Clone, Copy)]
pub(super) struct Cursor(u32);

impl<'a> Queue<'a> {
    /// Starts a search of this many junctions, in which only Pac-Man's has been reached.
    #[inline]
    pub(super) fn new(memory: &'a mut SearchMemory, junctions: usize, pacman: usize) -> Self {
        let levels = (junctions as u32 + LISTS).next_multiple_of(LISTS);
        if memory.entries.len() != junctions || memory.origin < levels {
            memory.entries.clear();
            memory.entries.resize(junctions, Entry { mark: Mark::UNREACHED, next: END });
            memory.origin = Mark::UNREACHED.level();
        }
        let lowest_stale = Mark::at_level(memory.origin);
        memory.origin -= levels;
        memory.entries[pacman].mark = Mark::at_level(memory.origin);
        Self { entries: &mut memory.entries, heads: [END; _], origin: memory.origin, lowest_stale }
    }

    #[inline]
    pub(super) fn origin(&self) -> u32 {
        self.origin
    }

    #[inline]
    pub(super) fn mark(&self, junction: usize) -> Mark {
        self.entries[junction].mark
    }

    /// Notes some paths to a junction. If they are its shortest so far, it moves to their list.
    #[inline(always)]
    pub(super) fn offer(&mut self, junction: u32, paths: Mark) {
        let entry = &mut self.entries[junction as usize];
        let before = *entry;
        if !entry.mark.merge(paths) {
            return;
        }
        let head = &mut self.heads[(paths.level() % LISTS) as usize];
        entry.next = std::mem::replace(head, junction);
        if before.mark < self.lowest_stale {
            unlink(self.entries, &mut self.heads, junction, before);
        }
    }

    /// The start of the list at this distance from Pac-Man.
    #[inline]
    pub(super) fn list(&self, distance: u32) -> Cursor {
        Cursor(self.heads[(distance % LISTS) as usize])
    }

    /// The number and the mark of the junction at the cursor, which then moves on.
    #[inline]
    pub(super) fn next(&self, cursor: &mut Cursor) -> Option<(usize, Mark)> {
        let junction = cursor.0 as usize;
        let entry = self.entries.get(junction)?;
        cursor.0 = entry.next;
        Some((junction, entry.mark))
    }

    /// Empties a list that is no longer needed, so that a greater distance can use it.
    #[inline]
    pub(super) fn release(&mut self, distance: u32) {
        self.heads[(distance % LISTS) as usize] = END;
    }
}

/// Takes a junction out of the list that it was in while it had the entry `old`.
#[inline(always)]
fn unlink(entries: &mut [Entry], heads: &mut [u32; LISTS as usize], junction: u32, old: Entry) {
    let mut link = &mut heads[(old.mark.level() % LISTS) as usize];
    while *link != junction {
        let next = *link as usize;
        link = &mut entries[next].next;
    }
    *link = old.next;
}
