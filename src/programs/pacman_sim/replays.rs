//! The records that a report has room for.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard};

/// The records of as many of the first seeds as fit whole. Threads add them in any order, so that none
/// has to wait in memory, and what is left at the end does not depend on that order.
pub struct Replays(Mutex<Kept>);

struct Kept {
    records: BTreeMap<Cell, String>,
    bytes: usize,
    max_bytes: usize,
    /// No seed from this column on fits.
    columns: u64,
}

/// A game's place in the grid of bots by seeds. Both numbers count from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub column: u64,
    pub entrant: usize,
}

impl Replays {
    pub fn new(max_columns: u64, max_bytes: usize) -> Self {
        Self(Mutex::new(Kept {
            records: BTreeMap::new(),
            bytes: 0,
            max_bytes,
            columns: max_columns,
        }))
    }

    /// How many of the first seeds may still fit.
    pub fn columns(&self) -> u64 {
        self.kept().columns
    }

    pub fn add(&self, cell: Cell, mut record: String) {
        record.shrink_to_fit();
        let mut kept = self.kept();
        if cell.column >= kept.columns {
            return;
        }
        kept.bytes += record.len();
        kept.records.insert(cell, record);
        while kept.bytes > kept.max_bytes
            && let Some((&last, _)) = kept.records.last_key_value()
        {
            let dropped = kept.records.split_off(&Cell { column: last.column, entrant: 0 });
            kept.bytes -= dropped.values().map(String::len).sum::<usize>();
            kept.columns = last.column;
        }
    }

    pub fn take(&self, cell: Cell) -> Option<String> {
        self.kept().records.remove(&cell)
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().expect("no thread panics with the lock")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_seeds_are_left_out_whatever_the_order_and_the_limit_always_holds() {
        for order in [[0, 1, 2, 3, 4, 5], [5, 4, 3, 2, 1, 0], [4, 0, 2, 5, 3, 1]] {
            let replays = Replays::new(10, 55);
            let cell = |game: usize| Cell { column: game as u64 / 2, entrant: game % 2 };
            for game in order {
                replays.add(cell(game), "x".repeat(10));
                assert!(replays.kept().records.len() <= 5);
            }
            assert_eq!(replays.columns(), 2);
            let kept = (0..6).filter(|&game| replays.take(cell(game)).is_some());
            assert_eq!(Vec::from_iter(kept), [0, 1, 2, 3]);
        }
    }
}
