//! A program and its children as one Windows job object, which can be killed as a whole.

use std::io;
use std::os::windows::process::CommandExt;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

/// The job kills its processes when it is closed, even if this program is killed outright.
pub struct Group(Box<dyn ChildWrapper>);

/// The command that runs a line in the system's shell.
pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("cmd");
    // With /S, cmd removes the outer quotes and no others. Code page 65001 makes its own messages
    // UTF-8. Without `<nul`, chcp would eat the program's input.
    shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"chcp 65001 <nul >nul & {line}\""));
    shell
}

/// Windows does not kill a process for lack of memory.
pub fn was_killed_outright(_: ExitStatus) -> bool {
    false
}

impl Group {
    pub fn start(command: Command) -> io::Result<Self> {
        // With a console of its own, the program does not get this one's Ctrl-C.
        let mut command = CommandWrap::from(command);
        command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(KillOnDrop).wrap(JobObject);
        command.spawn().map(Self)
    }

    pub fn program_id(&self) -> u32 {
        self.0.id()
    }

    pub fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        Some((self.0.stdin().take()?, self.0.stdout().take()?, self.0.stderr().take()?))
    }

    /// The status of the program itself, whatever its children do.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.inner_mut().try_wait().ok().flatten()
    }

    /// Kills the program, and every process that it started.
    pub fn kill(&mut self) {
        _ = self.0.start_kill();
        _ = self.0.inner_mut().wait();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
