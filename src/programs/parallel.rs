//! Work on many threads whose results come out in order, in constant memory.

use std::ops::ControlFlow;
use std::sync::mpsc::sync_channel;
use std::{io, thread};

/// How many batches a thread may be ahead of the output, which evens out long and short games.
const BACKLOG: usize = 16;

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
    let threads = batches.min(threads as u64);
    thread::scope(|scope| {
        // The threads take batches in rotation, so reading them in turn restores the order.
        let mut results = Vec::new();
        for first in 0..threads {
            let ((sender, receiver), work) = (sync_channel(BACKLOG), &work);
            thread::Builder::new().spawn_scoped(scope, move || {
                let mut starts = (first..batches).step_by(threads as usize).map(|n| n * batch);
                starts.try_for_each(|start| {
                    sender.send((start..start.saturating_add(batch).min(count)).map(work).collect())
                })
            })?;
            results.push(receiver);
        }
        Ok(results.iter().cycle().map_while(|thread| thread.recv().ok()).try_for_each(&mut take))
    })
}
