//! The marks of the junctions that a search has reached, and the order in which it visits them.

use super::corridor::Corridor;
use super::mark::{Mark, Origin};

/// No junction waits more than one corridor ahead of the search, so the levels can share these lists.
pub(super) const LISTS: u32 = 2 * Corridor::MAX_STEPS;
/// No junction has this number, so it ends a list.
const END: u32 = u32::MAX;

/// The memory of a [`Queue`], which the next search can use again, in any game.
#[derive(Clone, Debug, Default)]
pub(super) struct QueueMemory {
    entries: Vec<Entry>,
    origin: Origin,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    mark: Mark,
    /// The next junction in the same list.
    next: u32,
}

/// A mark for each junction, and linked lists of the junctions: one for those that wait at each
/// distance, and one for those that have been visited.
pub(super) struct Queue<'a> {
    /// Indexed by a junction's number.
    entries: &'a mut [Entry],
    waiting: [u32; LISTS as usize],
    visited: u32,
    origin: Origin,
    /// The lowest mark that an earlier search can have left.
    lowest_stale: Mark,
}

/// A place in one of the lists.
#[derive(Clone, Copy)]
pub(super) struct Cursor(u32);

impl<'a> Queue<'a> {
    /// Starts a search of a maze with this many tiles. Only Pac-Man's junction has been reached.
    #[inline]
    pub(super) fn new(memory: &'a mut QueueMemory, tiles: usize, pacman: usize) -> Self {
        // Two numbers stand for no tile of their own.
        let numbers = tiles + 2;
        let mut lowest_stale = memory.origin.mark();
        if memory.entries.len() != numbers || !memory.origin.try_lower(tiles) {
            memory.entries.clear();
            memory.entries.resize(numbers, Entry { mark: Mark::UNREACHED, next: END });
            memory.origin = Origin::first(tiles);
            lowest_stale = Mark::UNREACHED;
        }
        let origin = memory.origin;
        memory.entries[pacman].mark = origin.mark();
        Self { entries: &mut memory.entries, waiting: [END; _], visited: END, origin, lowest_stale }
    }

    #[inline]
    pub(super) fn origin(&self) -> Origin {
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
        let head = &mut self.waiting[(paths.level() % LISTS) as usize];
        entry.next = std::mem::replace(head, junction);
        if before.mark < self.lowest_stale {
            self.unlink(junction, before);
        }
    }

    /// Takes a junction out of the list that it waited in while it had the entry `old`.
    #[inline(always)]
    fn unlink(&mut self, junction: u32, old: Entry) {
        let mut link = &mut self.waiting[(old.mark.level() % LISTS) as usize];
        while *link != junction {
            let next = *link as usize;
            link = &mut self.entries[next].next;
        }
        *link = old.next;
    }

    /// Moves a junction at this distance to the visited ones, and gives its number and its mark.
    /// All the nearer ones must have been visited.
    #[inline(always)]
    pub(super) fn pop(&mut self, distance: u32) -> Option<(usize, Mark)> {
        let head = &mut self.waiting[(distance % LISTS) as usize];
        let junction = *head;
        let entry = self.entries.get_mut(junction as usize)?;
        *head = entry.next;
        entry.next = std::mem::replace(&mut self.visited, junction);
        Some((junction as usize, entry.mark))
    }

    /// The least distance at which a junction waits. None may wait at `distance` or nearer.
    #[inline]
    pub(super) fn distance_after(&self, distance: u32) -> Option<u32> {
        let mut distances = distance + 1..distance + 1 + Corridor::MAX_STEPS;
        distances.find(|distance| self.waiting[(distance % LISTS) as usize] != END)
    }

    /// The start of the list of visited junctions.
    #[inline]
    pub(super) fn visited(&self) -> Cursor {
        Cursor(self.visited)
    }

    #[inline]
    pub(super) fn forget_visited(&mut self) {
        self.visited = END;
    }

    /// The number and the mark of the junction at the cursor, which then moves on.
    #[inline]
    pub(super) fn next(&self, cursor: &mut Cursor) -> Option<(usize, Mark)> {
        let junction = cursor.0 as usize;
        let entry = self.entries.get(junction)?;
        cursor.0 = entry.next;
        Some((junction, entry.mark))
    }
}
