//! A list whose copies share what they have in common.

use std::collections::TryReserveError;
use std::sync::{Arc, OnceLock};
use std::{fmt, iter};

/// Cloning and pushing take the same time however long it is, so a search can copy a recorded game
/// at every step.
pub(super) struct Log<T> {
    last: Arc<Run<T>>,
    /// All the entries in one piece. It is made when a log of several runs is read.
    joined: OnceLock<Vec<T>>,
}

/// Entries that were pushed with no clone in between.
struct Run<T> {
    earlier: Option<Arc<Run<T>>>,
    /// The number of entries in the earlier runs.
    start: usize,
    entries: Vec<T>,
}

impl<T: Clone> Log<T> {
    pub(super) fn len(&self) -> usize {
        self.last.start + self.last.entries.len()
    }

    pub(super) fn last(&self) -> Option<&T> {
        self.runs_backwards().find_map(|run| run.entries.last())
    }

    pub(super) fn as_slice(&self) -> &[T] {
        if self.last.earlier.is_none() {
            return &self.last.entries;
        }
        self.joined.get_or_init(|| {
            let mut runs: Vec<&[T]> = self.runs_backwards().map(|run| &run.entries[..]).collect();
            runs.reverse();
            runs.concat()
        })
    }

    #[inline]
    pub(super) fn push(&mut self, entry: T) {
        self.own_run().entries.push(entry);
    }

    pub(super) fn try_reserve(&mut self, entries: usize) -> Result<(), TryReserveError> {
        self.own_run().entries.try_reserve(entries)
    }

    /// Keeps the first `len` entries. There must be so many.
    pub(super) fn truncate(&mut self, len: usize) {
        let run = self.own_run();
        match len.checked_sub(run.start) {
            Some(kept) => run.entries.truncate(kept),
            None => *self = Self::from(self.as_slice()[..len].to_vec()),
        }
    }

    /// A last run that no clone shares.
    #[inline]
    fn own_run(&mut self) -> &mut Run<T> {
        if let Some(entries) = self.joined.take() {
            *self = Self::from(entries);
        }
        if Arc::strong_count(&self.last) > 1 {
            let earlier = Some(Arc::clone(&self.last));
            self.last = Arc::new(Run { earlier, start: self.len(), entries: Vec::new() });
        }
        Arc::get_mut(&mut self.last).expect("no clone holds this run")
    }

    fn runs_backwards(&self) -> impl Iterator<Item = &Run<T>> {
        iter::successors(Some(&*self.last), |run| run.earlier.as_deref())
    }
}

impl<T> From<Vec<T>> for Log<T> {
    fn from(entries: Vec<T>) -> Self {
        Self { last: Arc::new(Run { earlier: None, start: 0, entries }), joined: OnceLock::new() }
    }
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self::from(Vec::new())
    }
}

impl<T> Clone for Log<T> {
    fn clone(&self) -> Self {
        Self { last: Arc::clone(&self.last), joined: OnceLock::new() }
    }
}

impl<T: Clone + PartialEq> PartialEq for Log<T> {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl<T: Clone + Eq> Eq for Log<T> {}

impl<T: Clone + fmt::Debug> fmt::Debug for Log<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

/// Dropping a long chain of runs by recursion would overflow the stack.
impl<T> Drop for Run<T> {
    fn drop(&mut self) {
        while let Some(mut run) = self.earlier.take().and_then(Arc::into_inner) {
            self.earlier = run.earlier.take();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn logs_and_their_clones_behave_as_vectors_do() {
        let mut rng = Rng::new(1);
        let mut pairs = vec![(Log::default(), Vec::new())];
        for entry in 0..5000 {
            let chosen = rng.below(pairs.len() as u32) as usize;
            let (log, vector) = &mut pairs[chosen];
            match rng.below(20) {
                0 => pairs.push(pairs[chosen].clone()),
                1 => assert_eq!(log.as_slice(), *vector),
                2 => {
                    vector.truncate(vector.len().saturating_sub(rng.below(4) as usize));
                    log.truncate(vector.len());
                }
                _ => {
                    log.push(entry);
                    vector.push(entry);
                }
            }
        }
        for (log, vector) in &pairs {
            assert_eq!(
                (log.len(), log.last(), log.as_slice()),
                (vector.len(), vector.last(), &vector[..])
            );
        }
    }

    #[test]
    fn a_long_chain_of_runs_is_dropped_without_recursion() {
        let mut log = Log::default();
        for entry in 0..200_000 {
            let _clone = log.clone();
            log.push(entry);
        }
        assert_eq!(log.runs_backwards().count(), 200_001);
    }
}
