//! Finds the processes that left a bot's group, as `setsid` and daemons do. Only Linux allows this.
//!
//! An orphan becomes the child of its nearest ancestor that is a "subreaper". Each bot is one, and
//! so is this program. So a stray process stays below its bot during the game, and is this
//! program's own child afterwards.
#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fs, ptr};

use libc::pid_t;

/// The processes and groups to leave alone: the bots that are playing, this program's own group,
/// and the children that it had before any bot, such as `tee` in `pacman-sim > >(tee log)`.
static SPARED: LazyLock<Mutex<Vec<pid_t>>> = LazyLock::new(|| {
    become_subreaper();
    Mutex::new(children().into_iter().chain([0]).map(group_of).collect())
});

/// Call this before starting a bot, and add the new processes to the list before releasing it.
pub fn prepare(bot: &mut Command) -> MutexGuard<'static, Vec<pid_t>> {
    let before_exec = || {
        become_subreaper();
        Ok(())
    };
    // SAFETY: the closure makes one system call, which is allowed between `fork` and `exec`.
    unsafe { bot.pre_exec(before_exec) };
    spared()
}

/// Kills what was left behind by these processes, which have ended.
pub fn kill_those_of(ended: [pid_t; 2]) {
    let mut spared = spared();
    spared.retain(|id| !ended.contains(id));
    let is_stray = |&child: &pid_t| !spared.contains(&child) && !spared.contains(&group_of(child));
    // Killing a process makes orphans of its children, which the next round finds.
    while children().into_iter().filter(is_stray).filter(|&child| kill(child)).count() > 0 {}
}

fn spared() -> MutexGuard<'static, Vec<pid_t>> {
    SPARED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn children() -> Vec<pid_t> {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists.collect::<String>().split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

fn become_subreaper() {
    // SAFETY: the call takes no pointer.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, libc::c_ulong::from(true)) };
}

/// The group of a process, or of this program for 0.
fn group_of(process: pid_t) -> pid_t {
    // SAFETY: the call takes no pointer.
    unsafe { libc::getpgid(process) }
}

/// Kills a child and waits for it. It is false if that is not permitted.
fn kill(child: pid_t) -> bool {
    // SAFETY: `waitpid` accepts a null pointer for the status.
    unsafe { libc::kill(child, libc::SIGKILL) == 0 && libc::waitpid(child, ptr::null_mut(), 0) > 0 }
}
