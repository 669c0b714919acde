//! A list that only grows, and whose copies share what they have in common.

use std::sync::Arc;

/// Cloning is O(1), and so is pushing, amortised.
pub struct History<T> {
    last: Option<Arc<Run<T>>>,
}

/// Entries that were pushed with no clone in between.
struct Run<T> {
    entries: Vec<T>,
    earlier: History<T>,
}

impl<T> History<T> {
    pub fn new() -> Self {
        Self { last: None }
    }

    pub fn push(&mut self, entry: T) {
        match self.last.as_mut().and_then(Arc::get_mut) {
            Some(run) => run.entries.push(entry),
            None => {
                let earlier = Self { last: self.last.take() };
                self.last = Some(Arc::new(Run { entries: vec![entry], earlier }));
            }
        }
    }

    /// The entries, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        let runs = std::iter::successors(self.last.as_deref(), |run| run.earlier.last.as_deref());
        runs.collect::<Vec<_>>().into_iter().rev().flat_map(|run| &run.entries)
    }
}

impl<T> Clone for History<T> {
    fn clone(&self) -> Self {
        Self { last: self.last.clone() }
    }
}

/// Dropping a long chain of runs by recursion would overflow the stack.
impl<T> Drop for History<T> {
    fn drop(&mut self) {
        while let Some(mut run) = self.last.take().and_then(Arc::into_inner) {
            self.last = run.earlier.last.take();
        }
    }
}
