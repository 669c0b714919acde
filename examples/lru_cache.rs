//! A least-recently-used cache, made of a `HashMap` and a `CircularList`. Each operation is O(1).
//!
//!     cargo run --example lru_cache

use std::collections::HashMap;
use std::hash::Hash;
use std::io::{self, Write};

use fliperama::list::{CircularList, Handle};

struct LruCache<K, V> {
    /// The most recently used entry is the front, and the next one to be evicted is the back.
    entries: CircularList<(K, V)>,
    handles: HashMap<K, Handle>,
    capacity: usize,
}

impl<K: Clone + Eq + Hash, V> LruCache<K, V> {
    fn new(capacity: usize) -> Self {
        Self { entries: CircularList::new(), handles: HashMap::new(), capacity }
    }

    /// Returns the value of `key`, and marks its entry as the most recently used.
    fn get(&mut self, key: &K) -> Option<&V> {
        let handle = *self.handles.get(key)?;
        // Not `make_front`, which would rotate the ring and send the newer entries to the back.
        self.entries.move_to_front(handle).ok()?;
        Some(&self.entries[handle].1)
    }

    /// Stores a value. If the cache was full, it returns the entry that it evicted.
    fn put(&mut self, key: K, value: V) -> Option<(K, V)> {
        let handle = self.entries.push_front((key.clone(), value));
        if let Some(replaced) = self.handles.insert(key, handle) {
            self.entries.remove(replaced);
        }
        if self.entries.len() <= self.capacity {
            return None;
        }
        let (key, value) = self.entries.pop_back()?;
        self.handles.remove(&key);
        Some((key, value))
    }

    /// The keys, starting with the most recently used.
    fn keys(&self) -> impl Iterator<Item = &K> {
        self.entries.iter().map(|(key, _)| key)
    }
}

fn main() -> io::Result<()> {
    let mut cache = LruCache::new(3);
    let mut report = String::new();
    for name in ["Ana", "Bia", "Caio", "Bia", "Davi", "Caio", "Ana"] {
        let outcome = match cache.get(&name) {
            Some(letters) => format!("hit, {letters} letters"),
            None => match cache.put(name, name.len()) {
                Some((evicted, _)) => format!("miss, evicts {evicted}"),
                None => "miss".to_owned(),
            },
        };
        report += &format!("{name:5}{outcome:18}{:?}\n", Vec::from_iter(cache.keys()));
    }
    io::stdout().write_all(report.as_bytes())
}
