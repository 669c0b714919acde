//! Runs somebody else's program: a compiler, a solution or a bot. It may hang, flood its output, or
//! start programs of its own.

#[cfg_attr(
    all(
        target_os = "linux",
        target_endian = "little",
        any(target_arch = "x86_64", target_arch = "aarch64")
    ),
    path = "confinement_linux.rs"
)]
#[cfg_attr(
    not(all(
        target_os = "linux",
        target_endian = "little",
        any(target_arch = "x86_64", target_arch = "aarch64")
    )),
    path = "confinement_none.rs"
)]
mod confinement;
pub mod crash;
mod fair_time;
#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(windows, path = "group_windows.rs")]
mod group;
#[cfg(target_os = "linux")]
mod orphans;
mod pipes;
mod sandbox;
mod usage;

use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use self::fair_time::Meter;
pub use self::fair_time::repeat_alone_if;
use self::group::Group;
pub use self::pipes::MAX_LINE_BYTES;
use self::pipes::{Input, PipeThread};
pub use self::sandbox::Sandbox;
pub use self::usage::Excess;
use self::usage::Tree;
use fliperama::text::decode;

/// How often a wait for a pipe checks for a signal, for the program's end and for its limits.
const CHECK_INTERVAL: Duration = Duration::from_millis(20);
/// How long a program has to end by itself once its input or its output is closed.
pub const TIME_TO_END: Duration = Duration::from_millis(500);

/// Says whether to cut a wait short, as when a signal ends this program.
pub type MustEnd<'a> = &'a mut dyn FnMut() -> bool;

/// A program that is ready to start. [`shell`] and [`Sandbox::launch`] make one.
pub struct Launch {
    pub command: Command,
    /// The folder of a program whose memory, threads and files are limited.
    bounded_folder: Option<PathBuf>,
}

/// The user's own command, which runs as it would in the system's shell.
pub fn shell(line: &str) -> Launch {
    Launch { command: group::shell(line), bounded_folder: None }
}

/// A running program. Dropping it kills the program and every process that it started.
///
/// Each wait takes the time that is `left`, and subtracts what the program uses. That leaves out the
/// time that it waits for a core, and the time that we are stopped by Ctrl-Z.
pub struct Process {
    group: Group,
    input: Option<Input>,
    lines: Receiver<Vec<u8>>,
    errors: Receiver<Vec<u8>>,
    /// The threads of its input and its output.
    pipe_threads: [PipeThread; 2],
    errors_thread: PipeThread,
    bounded_folder: Option<PathBuf>,
    last_bounds_check: Instant,
    excess: Option<Excess>,
    earlier_out_of_memory_kills: Option<u64>,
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
    /// Starts a program in a group of its own.
    pub fn start(Launch { mut command, bounded_folder }: Launch) -> io::Result<Self> {
        let earlier_out_of_memory_kills = usage::out_of_memory_kills();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::start(command)?;
        let (input, output, errors) = group.pipes().expect("all three were asked for");
        let writer = PipeThread::default();
        let reader = PipeThread::default();
        let errors_thread = PipeThread::default();
        Ok(Self {
            group,
            input: Some(Input::start(input, &writer)?),
            lines: pipes::lines(output, &reader)?,
            errors: pipes::tail(errors, &errors_thread)?,
            errors_thread,
            pipe_threads: [writer, reader],
            bounded_folder,
            last_bounds_check: Instant::now(),
            excess: None,
            earlier_out_of_memory_kills,
        })
    }

    /// The limit for which it was killed, if it was.
    pub fn excess(&self) -> Option<Excess> {
        self.excess
    }

    /// Whether the system ended it, for a reason that says nothing about the program.
    pub fn was_stopped_by_the_system(&self, status: ExitStatus) -> bool {
        // The user's own command may well kill itself, but a solution has no reason to.
        let was_killed = self.excess.is_none() && group::was_killed_outright(status);
        was_killed && self.bounded_folder.is_some() || self.was_killed_for_lack_of_memory(status)
    }

    /// Whether it was killed while the system was killing programs to free memory.
    pub fn was_killed_for_lack_of_memory(&self, status: ExitStatus) -> bool {
        self.excess.is_none()
            && group::was_killed_outright(status)
            && usage::out_of_memory_kills() != self.earlier_out_of_memory_kills
    }

    /// Writes to its input, without waiting. What it can no longer read is dropped.
    pub fn send(&mut self, bytes: impl Into<Vec<u8>>) {
        if let Some(input) = &mut self.input {
            input.send(bytes.into());
        }
    }

    /// Waits until all that was sent is in the pipe. It is false if the pipe stays full.
    pub fn flush(&mut self, left: &mut Duration, must_end: MustEnd) -> bool {
        let sent = |process: &mut Self| match &mut process.input {
            Some(input) => input.wait_until_sent(CHECK_INTERVAL).then_some(()),
            None => Some(()),
        };
        self.in_intervals(left, must_end, sent).is_some()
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
        let receive = |process: &mut Self| match process.lines.recv_timeout(CHECK_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => {
                // A child can keep a crashed program's pipe open. Its last lines can still be read.
                if process.group.status().is_some() {
                    process.group.kill();
                }
                None
            }
            received => Some(received.ok()),
        };
        match self.in_intervals(left, must_end, receive) {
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
        self.in_intervals(left, must_end, |process| {
            for _ in 0..CHECK_INTERVAL.as_millis() {
                if let Some(status) = process.group.status() {
                    return Some(status);
                }
                thread::sleep(Duration::from_millis(1));
            }
            None
        })
    }

    /// Kills it and all that it started, and gives the end of its standard error. Lines that it
    /// has written can still be read.
    pub fn kill(&mut self) -> String {
        self.group.kill();
        // A process that escaped can hold the pipe open for ever, so only our own thread is waited for.
        const MAX_WAITS: usize = 20;
        for _ in 0..MAX_WAITS {
            match self.errors.recv_timeout(TIME_TO_END) {
                Ok(tail) => return decode(&tail).into_owned(),
                Err(RecvTimeoutError::Timeout) if self.errors_thread.has_work() => {}
                Err(_) => break,
            }
        }
        String::new()
    }

    /// Repeats an `attempt` that takes [`CHECK_INTERVAL`] to fail.
    fn in_intervals<T>(
        &mut self,
        left: &mut Duration,
        must_end: MustEnd,
        mut attempt: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let mut meter = Meter::default();
        while !left.is_zero() && !must_end() {
            self.check_bounds();
            if let Some(found) = attempt(self) {
                return Some(found);
            }
            let threads = Tree::of(self.group.program_id()).threads();
            let is_held_up =
                self.pipe_threads.iter().chain([&self.errors_thread]).any(PipeThread::has_work);
            *left = left.saturating_sub(meter.charge(CHECK_INTERVAL, threads, is_held_up));
        }
        None
    }

    /// Kills a program that uses too much of anything.
    fn check_bounds(&mut self) {
        let Some(folder) = &self.bounded_folder else { return };
        if self.excess.is_some() || self.last_bounds_check.elapsed() < CHECK_INTERVAL {
            return;
        }
        self.excess = Tree::of(self.group.program_id()).excess(folder);
        self.last_bounds_check = Instant::now();
        if self.excess.is_some() {
            self.group.kill();
        }
    }
}
