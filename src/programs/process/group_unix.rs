//! A program and its children as one Unix process group, which can be killed as a whole.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};

#[cfg(target_os = "linux")]
use super::orphans;

pub struct Group {
    program: Child,
    /// The group's leader. It kills the group when its input closes, which happens even if this
    /// program is killed outright. Until it is waited for, no other group can get its number.
    guard: Option<Box<dyn ChildWrapper>>,
}

/// The command that runs a line in the system's shell.
pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", line]);
    shell
}

/// Whether the status is what the kernel's killer of processes leaves, or its limit on processor time.
pub fn was_killed_outright(status: ExitStatus) -> bool {
    // A shell reports its child's signal as 128 plus the number.
    let signal = status.signal().or(status.code().map(|code| code - 128));
    matches!(signal, Some(libc::SIGKILL | libc::SIGXCPU))
}

impl Group {
    pub fn start(mut command: Command) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        let mut live_groups = orphans::prepare(&mut command);
        let mut guard = shell("trap '' HUP INT TERM; read line; kill -KILL 0");
        guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut guard = CommandWrap::from(guard).wrap(ProcessGroup::leader()).spawn()?;
        let id = guard.id().cast_signed();
        let program =
            command.process_group(id).spawn().inspect_err(|_| _ = guard.inner_mut().wait())?;
        #[cfg(target_os = "linux")]
        live_groups.extend([id, program.id().cast_signed()]);
        Ok(Self { program, guard: Some(guard) })
    }

    pub fn program_id(&self) -> u32 {
        self.program.id()
    }

    pub fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        let Child { stdin, stdout, stderr, .. } = &mut self.program;
        Some((stdin.take()?, stdout.take()?, stderr.take()?))
    }

    /// The status of the program itself, whatever its children do.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.program.try_wait().ok().flatten()
    }

    /// Kills the program, and every process that it started. A second call does nothing.
    pub fn kill(&mut self) {
        let Some(mut guard) = self.guard.take() else { return };
        _ = guard.start_kill();
        // The program itself may have left the group.
        _ = self.program.kill();
        _ = self.program.wait();
        _ = guard.inner_mut().wait();
        #[cfg(target_os = "linux")]
        orphans::kill_those_of([guard.id().cast_signed(), self.program.id().cast_signed()]);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
