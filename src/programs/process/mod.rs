//! Somebody else's program, which may hang, flood its output, or start programs of its own.

pub mod crash;
#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(windows, path = "group_windows.rs")]
mod group;
#[cfg(target_os = "linux")]
mod orphans;
mod pipes;

use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use self::group::Group;
pub use self::group::shell;
use self::pipes::Input;
pub use self::pipes::MAX_LINE_BYTES;
use fliperama::text::decode;

/// How often a wait for a pipe checks for a signal, and for the program's end.
const CHECK_INTERVAL: Duration = Duration::from_millis(50);
/// How long a program has to end by itself once its input or its output is closed.
pub const TIME_TO_END: Duration = Duration::from_millis(500);

/// Says whether to cut a wait short, as when a signal ends this program.
pub type MustEnd<'a> = &'a mut dyn FnMut() -> bool;

/// A running program. Dropping it kills the program and every process that it started.
///
/// Each wait takes the time that is `left`, and subtracts what it uses. It counts intervals and not
/// the clock, which leaves out the time spent stopped by Ctrl-Z.
pub struct Process {
    group: Group,
    input: Option<Input>,
    lines: Receiver<Vec<u8>>,
    errors: Receiver<Vec<u8>>,
}

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    Ended(ExitStatus),
    ClosedOutput,
    /// The time ran out, or the wait was cut short.
    TooSlow,
}

impl Process {
    /// Starts a command, such as [`shell`] makes, in a group of its own.
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::start(command)?;
        let (input, output, errors) = group.pipes().expect("all three were asked for");
        let (lines, errors) = (pipes::lines(output)?, pipes::tail(errors)?);
        Ok(Self { group, input: Some(Input::start(input)?), lines, errors })
    }

    /// Writes to its input, without waiting. What it can no longer read is dropped.
    pub fn send(&mut self, bytes: impl Into<Vec<u8>>) {
        if let Some(input) = &mut self.input {
            input.send(bytes.into());
        }
    }

    /// Waits until all that was sent is in the pipe. It is false if the pipe stays full.
    pub fn flush(&mut self, left: &mut Duration, must_end: MustEnd) -> bool {
        let Some(input) = &mut self.input else { return true };
        let sent = |interval| input.wait_until_sent(interval).then_some(());
        in_intervals(CHECK_INTERVAL, left, must_end, sent).is_some()
    }

    /// Closes its input, after all that was sent.
    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The next line of its output, with its newline. The last line may lack one, and a longer line
    /// than [`MAX_LINE_BYTES`] is cut to that.
    pub fn read_line(
        &mut self,
        left: &mut Duration,
        must_end: MustEnd,
    ) -> Result<Vec<u8>, Silence> {
        let receive = |interval| match self.lines.recv_timeout(interval) {
            Err(RecvTimeoutError::Timeout) => {
                // A child can keep a crashed program's pipe open. Its last lines can still be read.
                if self.group.status().is_some() {
                    self.group.kill();
                }
                None
            }
            received => Some(received.ok()),
        };
        match in_intervals(CHECK_INTERVAL, left, must_end, receive) {
            Some(Some(line)) => Ok(line),
            Some(None) => {
                let status = self.wait(&mut TIME_TO_END.clone(), must_end);
                Err(status.map_or(Silence::ClosedOutput, Silence::Ended))
            }
            None => Err(self.group.status().map_or(Silence::TooSlow, Silence::Ended)),
        }
    }

    /// Waits for its end. Read its output first, since it cannot end while that pipe is full.
    pub fn wait(&mut self, left: &mut Duration, must_end: MustEnd) -> Option<ExitStatus> {
        in_intervals(Duration::from_millis(1), left, must_end, |interval| {
            self.group.status().or_else(|| {
                thread::sleep(interval);
                self.group.status()
            })
        })
    }

    /// Kills it and all that it started, and gives the end of its standard error. Lines that it
    /// has written can still be read.
    pub fn kill(&mut self) -> String {
        self.group.kill();
        decode(&self.errors.recv_timeout(TIME_TO_END).unwrap_or_default()).into_owned()
    }
}

/// Repeats an `attempt` that takes one interval to fail.
fn in_intervals<T>(
    interval: Duration,
    left: &mut Duration,
    must_end: MustEnd,
    mut attempt: impl FnMut(Duration) -> Option<T>,
) -> Option<T> {
    while !left.is_zero() && !must_end() {
        if let Some(found) = attempt(interval.min(*left)) {
            return Some(found);
        }
        *left = left.saturating_sub(interval);
    }
    None
}
