//! An LRU cache made of a `HashMap` and a `CircularList`, against the `lru` crate.
//!
//! Both use the `lru` crate's default hasher, so that the comparison is not one of hashers.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use fliperama::list::{CircularList, Handle};
use lru::{DefaultHasher, LruCache};

use crate::measure::{Contender, Table, scramble};

const LOOKUPS: usize = 100_000;

pub fn run() {
    let table = Table::start("An LRU cache, each look-up", ["lru"]);
    for (capacity, entries) in [(1_000, "1,000"), (1_000_000, "1,000,000")] {
        for (keys, outcome) in [(capacity, "all hits"), (2 * capacity, "half misses")] {
            let (ours, our_hits) = look_up::<Ours>(capacity, keys);
            let (peer, peer_hits) = look_up::<LruCache<u64, u64>>(capacity, keys);
            assert_eq!(our_hits, peer_hits, "both must evict the same entries");
            table.row(&format!("{entries} entries, {outcome}"), LOOKUPS, ours, [Some(peer)]);
        }
    }
}

/// Looks up random keys below `keys` in a full cache. It also returns the hits of a first run.
fn look_up<C: Cache>(capacity: usize, keys: usize) -> (Contender<'static>, usize) {
    let mut cache = C::with_capacity(capacity);
    (0..capacity as u64).for_each(|key| _ = cache.get_or_insert(key));
    // Each run has new keys. A large cache would otherwise hold all of them from the run before.
    let mut numbers = 0..;
    let mut next_keys = move || -> Vec<u64> {
        numbers.by_ref().take(LOOKUPS).map(|number| scramble(number) % keys as u64).collect()
    };
    let mut count_hits =
        move |keys: &mut Vec<u64>| keys.iter().filter_map(|&key| cache.get_or_insert(key)).count();
    let hits = count_hits(&mut next_keys());
    (Contender::prepared(next_keys, count_hits), hits)
}

trait Cache: 'static {
    fn with_capacity(capacity: usize) -> Self;
    /// Returns the value of `key`. On a miss it inserts the key, and evicts an entry if it is full.
    fn get_or_insert(&mut self, key: u64) -> Option<u64>;
}

struct Ours {
    entries: CircularList<(u64, u64)>,
    handles: HashMap<u64, Handle, DefaultHasher>,
    capacity: usize,
}

impl Cache for Ours {
    fn with_capacity(capacity: usize) -> Self {
        let handles = HashMap::with_capacity_and_hasher(capacity, DefaultHasher::default());
        Self { entries: CircularList::with_capacity(capacity), handles, capacity }
    }

    #[inline(always)]
    fn get_or_insert(&mut self, key: u64) -> Option<u64> {
        if let Some(&handle) = self.handles.get(&key) {
            self.entries.move_to_front(handle).ok()?;
            return Some(self.entries[handle].1);
        }
        if self.entries.len() == self.capacity {
            self.handles.remove(&self.entries.pop_back()?.0);
        }
        self.handles.insert(key, self.entries.push_front((key, key)));
        None
    }
}

impl Cache for LruCache<u64, u64> {
    fn with_capacity(capacity: usize) -> Self {
        Self::new(NonZeroUsize::new(capacity).expect("a capacity above 0"))
    }

    #[inline(always)]
    fn get_or_insert(&mut self, key: u64) -> Option<u64> {
        if let Some(&value) = self.get(&key) {
            return Some(value);
        }
        self.put(key, key);
        None
    }
}
