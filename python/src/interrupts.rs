//! Answering Ctrl-C during long work. Python only records that a signal arrived, and Rust code must
//! check for it.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use pyo3::prelude::*;

/// Taking the GIL can mean a wait of 5 ms, so it is not taken more often than this.
const PERIOD: Duration = Duration::from_millis(50);
/// Reading the clock costs as much as a step does.
const STEPS_PER_CHECK: usize = 64;

/// Lets a loop run Python's signal handlers, with or without the GIL. A handler, or another thread,
/// may then call anything, so the loop must not hold a borrow of an object that they can reach.
pub struct Interrupts {
    last_check: Instant,
    steps: usize,
}

impl Interrupts {
    pub fn new() -> Self {
        Self { last_check: Instant::now(), steps: 0 }
    }

    /// Fails with what a handler raised, such as `KeyboardInterrupt`.
    pub fn check(&mut self) -> PyResult<()> {
        if self.last_check.elapsed() < PERIOD {
            return Ok(());
        }
        self.last_check = Instant::now();
        Python::attach(|py| {
            // Some consoles send the interrupt from another thread. Releasing the GIL lets it run.
            py.detach(|| ());
            py.check_signals()
        })
    }

    /// [`check`](Self::check) for a loop whose steps are short.
    #[inline]
    pub fn after_step(&mut self) -> PyResult<()> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_CHECK) { self.check() } else { Ok(()) }
    }
}

/// Runs work that cannot check for interrupts on a thread of its own, and waits for it. After an
/// interrupt the thread goes on and its result is dropped, so the work must change nothing.
pub fn run_interruptibly<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (running, ended) = mpsc::channel::<()>();
    let worker = thread::Builder::new().spawn(move || {
        // Dropping the sender tells the waiting thread that the work has ended, even in a panic.
        let _running = running;
        work()
    })?;
    py.detach(move || {
        while ended.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
            Python::attach(|py| py.check_signals())?;
        }
        Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}
