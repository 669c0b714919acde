//! Keys and signals on Unix. Each thread sleeps in a system call, so waiting costs no CPU.

use std::io::{self, Read};
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{Event, Input};
use crate::common::keys::Decoder;

static ENDING_SIGNAL: AtomicI32 = AtomicI32::new(0);

pub(super) fn listen(inputs: SyncSender<Input>) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    let from_signals = inputs.clone();
    thread::spawn(move || {
        let input =
            |signal| if signal == SIGWINCH { Input::Resized } else { Input::Signal(signal) };
        signals.forever().try_for_each(|signal| from_signals.send(input(signal)))
    });

    let (sender, bytes) = sync_channel(64);
    thread::spawn(move || {
        io::stdin().lock().bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
    });
    thread::spawn(move || decode(&bytes, &inputs));
    Ok(())
}

fn decode(bytes: &Receiver<u8>, inputs: &SyncSender<Input>) {
    let mut decoder = Decoder::default();
    loop {
        let byte = match decoder.patience() {
            Some(wait) => bytes.recv_timeout(wait),
            None => bytes.recv().map_err(RecvTimeoutError::from),
        };
        let key = match byte {
            Ok(byte) => decoder.feed(byte),
            Err(RecvTimeoutError::Timeout) => decoder.give_up(),
            Err(RecvTimeoutError::Disconnected) => return drop(inputs.send(Input::Closed)),
        };
        if key.is_some_and(|key| inputs.send(Input::Key(key)).is_err()) {
            return;
        }
    }
}

/// Does what Ctrl-Z does outside raw mode: signals the whole job, a script that started us included.
pub(super) fn suspend_job() {
    super::give_back();
    if rustix::process::kill_current_process_group(rustix::process::Signal::TSTP).is_err() {
        _ = super::take();
    }
}

pub(super) fn on_signal(signal: i32) -> io::Result<Event> {
    match signal {
        SIGTSTP => {
            super::give_back();
            emulate_default_handler(SIGTSTP)?;
        }
        // After a SIGSTOP, which gives no notice, the shell has had the terminal.
        SIGCONT => super::give_back(),
        _ => {
            ENDING_SIGNAL.store(signal, Ordering::Relaxed);
            return Ok(Event::Quit);
        }
    }
    super::take().map(|()| Event::Resumed)
}

pub(super) fn obey_signal() {
    if let signal @ 1.. = ENDING_SIGNAL.load(Ordering::Relaxed) {
        _ = emulate_default_handler(signal);
    }
}
