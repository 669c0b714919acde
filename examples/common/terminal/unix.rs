//! Keys and job control on Unix. Each thread sleeps in a system call, so waiting costs no CPU.
#![allow(unsafe_code)]

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;
use std::{mem, ptr, thread};

use libc::{SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Input;
use crate::common::keys::Decoder;
use crate::common::signals;

/// How often a job in the background looks whether it has the terminal again.
const GLANCE: Duration = Duration::from_millis(20);
/// How many looks it takes before it stops again. A signal to end has arrived by then.
const GLANCES: u32 = 25;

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
    // In the background a read now fails, where it would stop a program that is trying to end.
    block(SIGTTIN);
    for byte in io::stdin().lock().bytes() {
        match byte {
            Ok(byte) if sender.send(byte).is_ok() => {}
            Err(error) if error.raw_os_error() == Some(libc::EIO) && foreground().is_some() => {
                thread::sleep(GLANCE);
            }
            _ => return,
        }
    }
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
    if !signals::is_ignored(SIGTSTP) {
        super::give_back();
        // SAFETY: the call takes no pointer.
        unsafe { libc::kill(0, SIGTSTP) };
    }
}

/// Answers SIGTSTP.
pub(super) fn stop() {
    super::give_back();
    if !signals::has_come() {
        signals::act_by_default(SIGTSTP);
    }
}

/// Waits until this job may use the terminal, and is false if it is told to end first.
///
/// `kill %1` and `bg` both continue a stopped job in the background. After the first it must save
/// and end, and after the second it stops again, as any full-screen program does.
pub(super) fn wait_for_foreground() -> bool {
    let mut glances = 0;
    while is_in_background() {
        if signals::has_come() {
            // The last words must not stop it either, under `stty tostop`.
            block(SIGTTOU);
            return false;
        }
        glances += 1;
        if glances % GLANCES == 0 {
            signals::act_by_default(SIGTTOU)
        } else {
            thread::sleep(GLANCE)
        }
    }
    true
}

pub(super) fn is_in_background() -> bool {
    // SAFETY: the call takes no pointer.
    foreground().is_some_and(|job| job != unsafe { libc::getpgrp() })
}

/// The job that has the terminal, unless the terminal is gone or does not control this program.
fn foreground() -> Option<libc::pid_t> {
    // SAFETY: the call takes no pointer.
    Some(unsafe { libc::tcgetpgrp(libc::STDIN_FILENO) }).filter(|&job| job > 0)
}

/// Blocks a signal in this thread.
fn block(signal: i32) {
    // SAFETY: the set is plain data, and is initialised before it is used.
    unsafe {
        let mut set = mem::zeroed();
        libc::sigemptyset(&mut set);
        libc::sigaddset(&mut set, signal);
        libc::pthread_sigmask(libc::SIG_BLOCK, &set, ptr::null_mut());
    }
}
