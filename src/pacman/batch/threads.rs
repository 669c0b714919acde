//! Sharing a batch's work between threads.

use super::BatchError;

/// The calling thread, and a pool of others if more were asked for.
#[derive(Clone, Debug, Default)]
pub(super) struct Threads {
    #[cfg(feature = "rayon")]
    others: Option<std::sync::Arc<Pool>>,
}

/// `fork` copies a pool without its threads, so only the process that made one may touch it.
#[cfg(feature = "rayon")]
#[derive(Debug)]
struct Pool {
    threads: Option<rayon::ThreadPool>,
    process: u32,
}

#[cfg(feature = "rayon")]
impl Pool {
    fn get(&self) -> Option<&rayon::ThreadPool> {
        self.threads.as_ref().filter(|_| self.process == std::process::id())
    }
}

#[cfg(feature = "rayon")]
impl Drop for Pool {
    fn drop(&mut self) {
        // Ending a pool takes locks, which a thread that was left behind may hold.
        if self.get().is_none() {
            std::mem::forget(self.threads.take());
        }
    }
}

impl Threads {
    pub(super) const MAX: usize = 256;

    pub(super) fn new(count: usize) -> Result<Self, BatchError> {
        match count {
            1 => Ok(Self::default()),
            #[cfg(feature = "rayon")]
            2..=Self::MAX => match rayon::ThreadPoolBuilder::new().num_threads(count - 1).build() {
                Ok(threads) => {
                    let pool = Pool { threads: Some(threads), process: std::process::id() };
                    Ok(Self { others: Some(pool.into()) })
                }
                Err(_) => Err(BatchError::ThreadsDidNotStart),
            },
            #[cfg(not(feature = "rayon"))]
            2..=Self::MAX => Err(BatchError::ThreadsNotBuilt),
            _ => Err(BatchError::ThreadCount(count)),
        }
    }

    /// How many of `games` games each thread takes.
    pub(super) fn share(&self, games: usize) -> usize {
        #[cfg(feature = "rayon")]
        if let Some(others) = self.others.as_ref().and_then(|pool| pool.threads.as_ref()) {
            return games.div_ceil(others.current_num_threads() + 1);
        }
        games
    }

    /// Does `work` on each share. The caller takes the first, so that it does not just wait.
    pub(super) fn run<T: Send>(&self, shares: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
        #[cfg(feature = "rayon")]
        if let Some(others) = self.others.as_deref().and_then(Pool::get) {
            let mut shares = shares;
            let work = &work;
            return others.in_place_scope(|scope| {
                let own = shares.next();
                shares.for_each(|share| scope.spawn(move |_| work(share)));
                own.into_iter().for_each(work);
            });
        }
        shares.for_each(work);
    }
}
