//! The signals that end a program. They are held back until the program has saved.
//!
//! A program calls [`watch`] before play, stops playing once [`has_come`] is true, saves, and calls
//! [`obey_unless`] last of all.
#![allow(unsafe_code)]

use crate::programs::cli::{self, Fallible, Status};
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;
use std::{io, thread};

#[cfg(unix)]
pub use platform::{act_by_default, is_ignored};

/// The terminal was closed. These numbers are the same on every Unix, and Windows borrows them.
pub const HANG_UP: i32 = 1;
/// Ctrl-C, and on Windows Ctrl-Break too.
pub const INTERRUPT: i32 = 2;
/// Ctrl-\.
pub const QUIT: i32 = 3;
pub const TERMINATE: i32 = 15;

/// After a second signal the program still has this long to save, since some tools, such as
/// `timeout`, send every signal twice.
const GRACE: Duration = Duration::from_secs(1);

static FIRST: AtomicI32 = AtomicI32::new(0);

/// Catches every ending signal but those that were inherited as ignored. Call it once.
///
/// At the first signal `wake` runs on a thread of its own, where it may block. A second request to
/// end kills the program, which may be stuck writing to a full pipe.
pub fn watch(wake: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let (sender, signals) = channel();
    platform::forward(sender)?;
    thread::spawn(move || {
        let Ok(first) = signals.recv() else { return };
        FIRST.store(first, Ordering::SeqCst);
        thread::spawn(wake);
        if let Some(second) =
            signals.iter().find(|signal| [INTERRUPT, QUIT, TERMINATE].contains(signal))
        {
            thread::sleep(GRACE);
            platform::act_by_default(second);
        }
    });
    Ok(())
}

/// Whether a signal has asked the program to end. It is cheap enough to ask at every step.
pub fn has_come() -> bool {
    FIRST.load(Ordering::SeqCst) != 0
}

/// As [`cli::exit_with`], but a signal that has come then ends the program, unless it is `orderly`.
pub fn finish(result: Fallible, orderly: &[i32]) -> Status {
    let status = cli::exit_with(result);
    obey_unless(orderly);
    status
}

/// If a signal has come, ends the program by it, so that the parent sees why. It returns if the
/// signal is one of `orderly`, which end this program normally.
pub fn obey_unless(orderly: &[i32]) {
    let signal = FIRST.load(Ordering::SeqCst);
    if signal != 0 && !orderly.contains(&signal) {
        platform::act_by_default(signal);
    }
}

/// Makes a write beyond `ulimit -f` fail like any other, without a signal.
pub fn make_file_size_limit_an_error() {
    #[cfg(unix)]
    // SAFETY: no handler is installed.
    let _ = unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

#[cfg(unix)]
mod platform {
    use std::{mem, ptr};

    use libc::{SIGABRT, SIGALRM, SIGPROF, SIGSYS, SIGTRAP, SIGUSR1, SIGUSR2, SIGVTALRM};
    use libc::{SIGXCPU, SIGXFSZ, sigaction};

    use super::*;

    /// The signals that end a process by default. It leaves out faults such as SIGSEGV, after which
    /// a program cannot go on, and SIGPIPE, which Rust turns into an error.
    fn ending_signals() -> Vec<i32> {
        [
            &[HANG_UP, INTERRUPT, QUIT, TERMINATE, SIGABRT, SIGSYS, SIGTRAP, SIGUSR1, SIGUSR2][..],
            &[SIGALRM, SIGPROF, SIGVTALRM, SIGXCPU, SIGXFSZ],
            #[cfg(target_os = "linux")]
            &[libc::SIGIO, libc::SIGPWR, libc::SIGSTKFLT],
            #[cfg(target_os = "linux")]
            &Vec::from_iter(libc::SIGRTMIN()..=libc::SIGRTMAX()),
        ]
        .concat()
    }

    pub fn forward(sender: Sender<i32>) -> io::Result<()> {
        let mut signals = signal_hook::iterator::Signals::new([0; 0])?;
        for signal in ending_signals().into_iter().filter(|&signal| !is_ignored(signal)) {
            // Valgrind and qemu keep some real-time signals for themselves.
            _ = signals.add_signal(signal);
        }
        thread::spawn(move || signals.forever().try_for_each(|signal| sender.send(signal)));
        Ok(())
    }

    /// Whether a signal is ignored, as SIGHUP is under `nohup`.
    pub fn is_ignored(signal: i32) -> bool {
        // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only reads.
        unsafe {
            let mut current: sigaction = mem::zeroed();
            sigaction(signal, ptr::null(), &mut current);
            current.sa_sigaction == libc::SIG_IGN
        }
    }

    /// Does what the signal would do if it were not caught. If that is to stop, this returns when
    /// the program is continued, or at once if there is no shell that could continue it.
    pub fn act_by_default(signal: i32) {
        // SAFETY: zeroes are the default action, and the handler put back is the one taken out.
        unsafe {
            let mut caught: sigaction = mem::zeroed();
            sigaction(signal, &mem::zeroed(), &mut caught);
            libc::raise(signal);
            sigaction(signal, &caught, ptr::null_mut());
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::sync::OnceLock;

    use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

    use super::*;

    static SENDER: OnceLock<Sender<i32>> = OnceLock::new();

    pub fn forward(sender: Sender<i32>) -> io::Result<()> {
        let sender = SENDER.get_or_init(|| sender);
        ctrlc::set_handler(|| _ = sender.send(INTERRUPT)).map_err(io::Error::other)?;
        // SAFETY: the handler is a function, so it lives as long as the program.
        match unsafe { SetConsoleCtrlHandler(Some(on_close), 1) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }

    /// When the console closes, Windows kills the program as soon as a handler returns, and
    /// ctrlc's returns at once. This one goes first, and waits for the program to end by itself.
    extern "system" fn on_close(event: u32) -> i32 {
        if let Some(sender) = SENDER.get().filter(|_| event == CTRL_CLOSE_EVENT) {
            _ = sender.send(HANG_UP);
            thread::sleep(Duration::MAX);
        }
        0
    }

    pub fn act_by_default(_: i32) {
        std::process::exit(STATUS_CONTROL_C_EXIT);
    }
}
