//! Keys and job control on Unix. Each thread sleeps in a system call, so waiting costs no CPU.

use std::io::{self, BufReader, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use libc::{SIGCONT, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::super::keys::Decoder;
use super::{Input, job, signals};

pub(super) fn listen(inputs: SyncSender<Input>) -> io::Result<()> {
    let stop = (!signals::is_ignored(SIGTSTP)).then_some(SIGTSTP);
    let mut signals = Signals::new([SIGCONT, SIGWINCH].into_iter().chain(stop))?;
    let from_signals = inputs.clone();
    thread::spawn(move || {
        let input = |signal| match signal {
            SIGTSTP => Input::Stop,
            SIGCONT => Input::Continued,
            _ => Input::Resized,
        };
        signals.forever().try_for_each(|signal| from_signals.send(input(signal)))
    });

    let (sender, bytes) = sync_channel(64);
    thread::spawn(move || read(&sender));
    thread::spawn(move || decode(&bytes, &inputs));
    Ok(())
}

fn read(sender: &SyncSender<u8>) {
    _ = BufReader::new(job::stdin())
        .bytes()
        .map_while(Result::ok)
        .try_for_each(|input| sender.send(input));
}

fn decode(bytes: &Receiver<u8>, inputs: &SyncSender<Input>) {
    let mut decoder = Decoder::default();
    loop {
        let key = match bytes.recv_timeout(decoder.patience().unwrap_or(Duration::MAX)) {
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
    if !signals::is_ignored(SIGTSTP) {
        super::give_back();
        job::signal(SIGTSTP);
    }
}

/// Answers SIGTSTP.
pub(super) fn stop() {
    super::give_back();
    if !signals::has_come() {
        signals::act_by_default(SIGTSTP);
    }
}
