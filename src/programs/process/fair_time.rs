//! A program's time, without the time that it spends waiting for a core.

use std::sync::{LazyLock, PoisonError, RwLock};
use std::time::Duration;

use super::usage::Thread;

/// A program is always charged this fraction of the real time, so that every wait ends.
const LEAST_SHARE: u32 = 50;

static CAN_MEASURE: LazyLock<bool> =
    LazyLock::new(|| Thread::read("/proc/thread-self".into()).is_some());

/// Charges a program for one wait, interval by interval.
#[derive(Default)]
pub struct Meter {
    /// The program's threads at the end of the last interval.
    before: Option<Vec<Thread>>,
}

impl Meter {
    /// The part of an interval that was the program's own. `is_held_up` says that our side of its
    /// pipes is waiting for a core.
    ///
    /// Most answers come within one interval, and looking at the threads before each of them would
    /// take longer than the answer does. So the first interval is free.
    pub fn charge(&mut self, interval: Duration, now: Vec<Thread>, is_held_up: bool) -> Duration {
        if !*CAN_MEASURE {
            return interval;
        }
        let charge = match &self.before {
            Some(before) => own_time(interval, before, &now, is_held_up),
            None => Duration::ZERO,
        };
        self.before = Some(now);
        charge.max(interval / LEAST_SHARE)
    }
}

fn own_time(interval: Duration, before: &[Thread], now: &[Thread], is_held_up: bool) -> Duration {
    // With a core for each thread, the work would take as long as the busiest thread's.
    let mut longest_running = Duration::ZERO;
    let mut waiting = Duration::ZERO;
    for thread in now {
        let earlier = before.iter().find(|earlier| earlier.path == thread.path);
        let running_before = earlier.map_or(Duration::ZERO, |earlier| earlier.running);
        let waiting_before = earlier.map_or(Duration::ZERO, |earlier| earlier.waiting);
        longest_running = longest_running.max(thread.running.saturating_sub(running_before));
        waiting += thread.waiting.saturating_sub(waiting_before);
    }
    if is_held_up || now.iter().any(|thread| thread.is_ready) {
        return longest_running;
    }
    // It is asleep or blocked, which is its own doing.
    interval.saturating_sub(waiting).max(longest_running)
}

/// Does some work that runs a program under a time limit. If it `timed_out` on a system that cannot
/// tell why, it is done once more, while no other such work runs.
pub fn repeat_alone_if<T>(timed_out: impl Fn(&T) -> bool, work: impl Fn() -> T) -> T {
    static MACHINE: RwLock<()> = RwLock::new(());
    let shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    let first = work();
    drop(shared);
    if *CAN_MEASURE || !timed_out(&first) {
        return first;
    }
    let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
    work()
}
