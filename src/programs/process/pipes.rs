//! A program's pipes. Threads of their own use them, since it can make any read or write block.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::mpsc::{Receiver, Sender, channel, sync_channel};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use super::usage::Thread;

/// The most that is kept of one line of output.
pub const MAX_LINE_BYTES: usize = 64 << 10;
/// How much of the end of standard error is kept. Java's longest stack trace fits.
const TAIL_BYTES: usize = 64 << 10;
/// How many lines are read ahead, which bounds the memory that a flood takes.
const BACKLOG: usize = 16;

/// One of our threads that a program depends on. While it waits for a core, the program can only wait.
#[derive(Default)]
pub struct PipeThread {
    /// The thread's folder in `/proc`, from when it starts.
    folder: Arc<OnceLock<PathBuf>>,
}

impl PipeThread {
    fn spawn(&self, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let folder = Arc::clone(&self.folder);
        thread::Builder::new().spawn(move || {
            folder
                .get_or_init(|| Path::new("/proc/thread-self").canonicalize().unwrap_or_default());
            work();
        })?;
        Ok(())
    }

    pub fn has_work(&self) -> bool {
        let Some(folder) = self.folder.get() else { return true };
        Thread::read(folder.clone()).is_some_and(|thread| thread.is_ready)
    }
}

/// Dropping it closes the pipe, once all has been written.
pub struct Input {
    to_write: Sender<Vec<u8>>,
    written: Receiver<()>,
    unwritten: usize,
}

impl Input {
    pub fn start(mut pipe: ChildStdin, thread: &PipeThread) -> io::Result<Self> {
        let (to_write, queue) = channel::<Vec<u8>>();
        let (done, written) = channel();
        thread.spawn(move || {
            for bytes in queue {
                // Whether a write reaches a program that is about to end is a matter of timing.
                _ = pipe.write_all(&bytes);
                _ = done.send(());
            }
        })?;
        Ok(Self { to_write, written, unwritten: 0 })
    }

    pub fn send(&mut self, bytes: Vec<u8>) {
        if self.to_write.send(bytes).is_ok() {
            self.unwritten += 1;
        }
    }

    pub fn wait_until_sent(&mut self, limit: Duration) -> bool {
        while self.unwritten > 0 && self.written.recv_timeout(limit).is_ok() {
            self.unwritten -= 1;
        }
        self.unwritten == 0
    }
}

pub fn lines(pipe: ChildStdout, thread: &PipeThread) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = sync_channel(BACKLOG);
    let mut pipe = BufReader::new(pipe);
    thread.spawn(move || {
        let mut line = Vec::new();
        while let Ok(1..) = (&mut pipe).take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line) {
            let is_cut = !line.ends_with(b"\n");
            if sender.send(std::mem::take(&mut line)).is_err() {
                break;
            }
            if is_cut {
                _ = pipe.skip_until(b'\n');
            }
        }
    })?;
    Ok(receiver)
}

/// Reads standard error to its end, and then sends the last of it.
pub fn tail(mut pipe: ChildStderr, thread: &PipeThread) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = channel();
    thread.spawn(move || {
        let (mut tail, mut chunk) = (VecDeque::<u8>::new(), [0; 4096]);
        while let Ok(count @ 1..) = pipe.read(&mut chunk) {
            tail.extend(&chunk[..count]);
            tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
        }
        // Half a character at the start would make all the rest look like another encoding.
        let is_cut = tail.len() == TAIL_BYTES;
        let is_half = |&byte: &u8| is_cut && byte & 0xc0 == 0x80;
        _ = sender.send(tail.into_iter().skip_while(is_half).collect());
    })?;
    Ok(receiver)
}
