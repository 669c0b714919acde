//! Confining a program as an ordinary user can. Landlock guards the files, and seccomp refuses the
//! system calls that Landlock does not cover on every kernel.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::os::fd::BorrowedFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io, thread};

use landlock::{
    ABI, Access, AccessFs, PathBeneath, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};
use walkdir::WalkDir;

/// The newest version of Landlock that this has been tried with. An older kernel enforces what it has.
const LANDLOCK: ABI = ABI::V6;
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

const MAX_FILE_BYTES: u64 = 32 << 20;
const MAX_OPEN_FILES: u64 = 256;
const STACK_BYTES: u64 = 8 << 20;
/// The kernel can limit only all of a user's threads together. This many more than now is a last
/// defence, for the moment before `usage.rs` notices a runaway.
const MORE_THREADS: u64 = 2048;

/// The libc crate does not name these on every processor. New calls have one number on all of them.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

#[rustfmt::skip]
const REFUSED_CALLS: &[c_long] = &[
    // The network. io_uring could open a socket without the first call.
    libc::SYS_socket, libc::SYS_io_uring_setup,
    // Changing a file that it cannot open.
    libc::SYS_truncate, libc::SYS_fchmod, libc::SYS_fchmodat, FCHMODAT2, libc::SYS_fchown,
    libc::SYS_fchownat, libc::SYS_utimensat, FILE_SETATTR,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr, SETXATTRAT,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr, REMOVEXATTRAT,
    // Stopping other processes or slowing them down.
    libc::SYS_kill, libc::SYS_setpriority, libc::SYS_ioprio_set, libc::SYS_sched_setaffinity,
    libc::SYS_sched_setattr, libc::SYS_sched_setparam, libc::SYS_sched_setscheduler,
    // Leaving the group with which it is killed, or entering a namespace in which it is root.
    libc::SYS_setsid, libc::SYS_setpgid, libc::SYS_unshare,
    // The user's keys, and shared memory and queues, which outlast a process.
    libc::SYS_add_key, libc::SYS_keyctl, libc::SYS_request_key, libc::SYS_mq_open, libc::SYS_mq_unlink,
    libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_semget, libc::SYS_semctl,
    libc::SYS_msgget, libc::SYS_msgctl, libc::SYS_msgrcv, libc::SYS_msgsnd,
];

/// The older forms of some of those calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const REFUSED_OLD_CALLS: &[c_long] = &[
    libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const REFUSED_OLD_CALLS: &[c_long] = &[];

/// On x86-64, a call has a second number with this bit set, for programs with 32-bit pointers.
const X32_BIT: c_long = 0x4000_0000;

/// Tries it on a thread that then ends. Both kinds of restriction apply to one thread only.
pub fn is_available() -> bool {
    let try_it = || match (ruleset(&[], &env::temp_dir()), call_filter()) {
        (Ok(ruleset), Ok(filter)) => restrict_this_thread(ruleset, &filter).is_ok(),
        _ => false,
    };
    thread::Builder::new().spawn(try_it).is_ok_and(|thread| thread.join().unwrap_or(false))
}

/// Makes the command confine its process. If that fails, the process does not start.
pub fn apply(command: &mut Command, readable: &[PathBuf], writable: &Path) -> io::Result<()> {
    let mut ruleset = Some(ruleset(readable, writable).map_err(io::Error::other)?);
    let filter = call_filter().map_err(io::Error::other)?;
    let max_threads = threads_on_this_machine().saturating_add(MORE_THREADS);
    let before_exec = move || {
        close_inherited_files();
        let ruleset = with_own_process(ruleset.take().ok_or(io::ErrorKind::Unsupported)?)?;
        set_limits(max_threads)?;
        drop_privileges()?;
        restrict_this_thread(ruleset, &filter)
    };
    // SAFETY: the closure only makes system calls. It takes no lock and allocates nothing, so it may
    // run between `fork` and `exec`.
    unsafe { command.pre_exec(before_exec) };
    Ok(())
}

/// The files and folders that we can read and other users cannot, as root can `/etc/shadow`. A
/// submission runs as the same user, so their permissions would not keep it out.
pub fn secrets_in(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let mut secrets = Vec::new();
    let mut walk = WalkDir::new(folder).min_depth(1).max_depth(depth).into_iter();
    while let Some(entry) = walk.next() {
        let Ok(entry) = entry else { continue };
        let Ok(found) = entry.metadata() else { continue };
        let for_others = if found.is_dir() { libc::S_IXOTH } else { libc::S_IROTH };
        if found.permissions().mode() & for_others != 0 {
            continue;
        }
        if found.is_dir() {
            walk.skip_current_dir();
        }
        if (found.is_dir() || found.is_file()) && fs::File::open(entry.path()).is_ok() {
            secrets.push(entry.into_path());
        }
    }
    secrets
}

/// Lets this process read its own folder in `/proc`, as the sanitizers and the JVM must.
fn with_own_process(ruleset: RulesetCreated) -> io::Result<RulesetCreated> {
    // It is never closed. The kernel could otherwise forget the folder, and the rule with it.
    // SAFETY: the path is a C string.
    let folder = unsafe { libc::open(c"/proc/self".as_ptr(), libc::O_PATH) };
    if folder < 0 {
        return Ok(ruleset);
    }
    // SAFETY: it has just been opened.
    let folder = unsafe { BorrowedFd::borrow_raw(folder) };
    let rule = PathBeneath::new(folder, AccessFs::ReadFile | AccessFs::ReadDir);
    ruleset.add_rule(rule).map_err(|_| io::ErrorKind::Unsupported.into())
}

fn ruleset(readable: &[PathBuf], writable: &Path) -> Result<RulesetCreated, RulesetError> {
    let everything = AccessFs::from_all(LANDLOCK);
    Ruleset::default()
        .handle_access(everything)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?
        .add_rules(path_beneath_rules([writable], everything))
}

fn call_filter() -> Result<BpfProgram, BackendError> {
    // A call with no rule is always refused.
    let mut calls: BTreeMap<c_long, Vec<SeccompRule>> = BTreeMap::new();
    for &call in REFUSED_CALLS.iter().chain(REFUSED_OLD_CALLS) {
        calls.insert(call, Vec::new());
    }
    // A program may use its own limits, which is process 0, but not those of others.
    let is_other_process = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, 0)?;
    calls.insert(libc::SYS_prlimit64, vec![SeccompRule::new(vec![is_other_process])?]);
    for (call, rules) in calls.clone() {
        calls.insert(call | X32_BIT, rules);
    }
    let refusal = SeccompAction::Errno(libc::EPERM.cast_unsigned());
    SeccompFilter::new(calls, SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?
        .try_into()
}

fn restrict_this_thread(ruleset: RulesetCreated, filter: &BpfProgram) -> io::Result<()> {
    // On a kernel without Landlock, the crate succeeds and enforces nothing.
    match ruleset.restrict_self() {
        Ok(status) if status.ruleset != RulesetStatus::NotEnforced => {}
        _ => return Err(io::ErrorKind::Unsupported.into()),
    }
    seccompiler::apply_filter(filter).map_err(|_| io::ErrorKind::Unsupported.into())
}

/// The number after the slash in `/proc/loadavg`.
fn threads_on_this_machine() -> u64 {
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let count = load.split(['/', ' ']).nth(4).and_then(|count| count.parse().ok());
    count.unwrap_or(u64::MAX)
}

/// Each limit becomes ours, unless the user's hard limit is lower.
fn set_limits(max_threads: u64) -> io::Result<()> {
    for (resource, wanted) in [
        (libc::RLIMIT_CORE, 0),
        (libc::RLIMIT_FSIZE, MAX_FILE_BYTES),
        (libc::RLIMIT_NOFILE, MAX_OPEN_FILES),
        (libc::RLIMIT_NPROC, max_threads),
        (libc::RLIMIT_STACK, STACK_BYTES),
    ] {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the pointer is to a live `rlimit`.
        check(unsafe { libc::getrlimit(resource, &mut limit) }.into())?;
        limit.rlim_max = limit.rlim_max.min(wanted);
        limit.rlim_cur = limit.rlim_max;
        // SAFETY: the same.
        check(unsafe { libc::setrlimit(resource, &limit) }.into())?;
    }
    Ok(())
}

/// A teacher may be root, as in a container. Landlock then keeps `exec` from giving these back.
fn drop_privileges() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    let this_process: [u32; 2] = [VERSION_3, 0];
    let no_capabilities = [0_u32; 6];
    // SAFETY: the two arrays have the layout of the structs that `capset` reads.
    check(unsafe { libc::syscall(libc::SYS_capset, &this_process, &no_capabilities) })
}

/// Landlock does not check a file that is already open, such as one that the teacher's shell passed
/// on. They close at `exec`. Every kernel with Landlock has this call.
fn close_inherited_files() {
    const FIRST_AFTER_STDERR: u32 = 3;
    // SAFETY: the call takes no pointer.
    unsafe {
        libc::syscall(
            libc::SYS_close_range,
            FIRST_AFTER_STDERR,
            u32::MAX,
            libc::CLOSE_RANGE_CLOEXEC,
        )
    };
}

fn check(result: c_long) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
