//! Work on many threads whose results come out in order, in constant memory.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::sync_channel;
use std::{io, thread};

/// How many batches a thread may be ahead of the output, which evens out long and short games.
const BACKLOG: usize = 64;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Calls `work` for each of `0..count`, and hands `take` the results in order, `batch` at a time.
/// It stops early if `take` says so, and fails if a thread cannot be started.
pub fn in_order<T: Send, Stop>(
    count: u64,
    batch: u64,
    threads: usize,
    work: impl Fn(u64) -> T + Sync,
    mut take: impl FnMut(Vec<T>) -> ControlFlow<Stop>,
) -> io::Result<ControlFlow<Stop>> {
    let batches = count.div_ceil(batch);
    let threads = batches.min(threads as u64) as usize;
    // Each batch gets a channel for its results. The channels queue up in the order of the batches.
    let (queue_end, queue) = sync_channel(BACKLOG * threads);
    let unclaimed = Mutex::new(0..batches);
    let claim_batch = || {
        let mut unclaimed = unclaimed.lock().ok()?;
        let start = unclaimed.next()? * batch;
        let (sender, receiver) = sync_channel(1);
        queue_end.send(receiver).ok()?;
        Some((start, sender))
    };
    let work_on_batches = || {
        while let Some((start, sender)) = claim_batch() {
            let end = start.saturating_add(batch).min(count);
            _ = sender.send((start..end).map(&work).collect());
        }
    };
    thread::scope(|scope| {
        // Dropping the queue stops the threads, so it must be dropped before the scope waits for them.
        let queue = queue;
        for _ in 0..threads {
            thread::Builder::new().spawn_scoped(scope, work_on_batches)?;
        }
        let mut results = (0..batches).map_while(|_| queue.recv().ok()?.recv().ok());
        Ok(results.try_for_each(&mut take))
    })
}
