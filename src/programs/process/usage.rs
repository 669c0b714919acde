//! What a program and its children are using, as Linux's `/proc` tells it. Other systems tell nothing.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fliperama::words::Message;

const MAX_MEMORY_BYTES: u64 = 1 << 30;
const MAX_THREADS: usize = 256;
const MAX_FOLDER_BYTES: u64 = 128 << 20;
const MAX_FOLDER_ENTRIES: usize = 20_000;

pub struct Thread {
    /// Its folder in `/proc`.
    pub path: PathBuf,
    /// How long it has been on a core.
    pub running: Duration,
    /// How long it has waited for a core. A wait is added only when it ends.
    pub waiting: Duration,
    /// Whether it has work to do, and needs only a core or the disk.
    pub is_ready: bool,
}

impl Thread {
    pub fn read(path: PathBuf) -> Option<Self> {
        let times = fs::read_to_string(path.join("schedstat")).ok()?;
        let mut times =
            times.split(' ').map(|nanoseconds| nanoseconds.parse().map(Duration::from_nanos));
        let running = times.next()?.ok()?;
        let waiting = times.next()?.ok()?;
        // The state follows the thread's name, which is in brackets and may hold anything.
        let status = fs::read(path.join("stat")).ok()?;
        let name_end = status.iter().rposition(|&byte| byte == b')')?;
        let is_ready = matches!(status.get(name_end + 2), Some(b'R' | b'D'));
        Some(Self { path, running, waiting, is_ready })
    }
}

/// A limit that a submission has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Memory,
    Threads,
    Disk,
}

impl Excess {
    pub fn message(self) -> Message {
        let gibibytes = MAX_MEMORY_BYTES >> 30;
        let mebibytes = MAX_FOLDER_BYTES >> 20;
        match self {
            Self::Memory => message!(
                "esgotou a memória ({gibibytes} GiB), talvez em um laço infinito",
                "it used up the memory ({gibibytes} GiB), perhaps in an endless loop"
            ),
            Self::Threads => message!(
                "criou mais de {MAX_THREADS} processos ou threads",
                "it started more than {MAX_THREADS} processes or threads"
            ),
            Self::Disk => message!(
                "gravou mais de {mebibytes} MiB, ou mais de {MAX_FOLDER_ENTRIES} arquivos",
                "it wrote more than {mebibytes} MiB, or more than {MAX_FOLDER_ENTRIES} files"
            ),
        }
    }
}

/// A program and all the processes below it, by their folders in `/proc`.
pub struct Tree {
    processes: Vec<PathBuf>,
    threads: Vec<PathBuf>,
}

impl Tree {
    /// It stops looking just past the limit on threads, so that a runaway cannot keep it busy.
    pub fn of(program: u32) -> Self {
        let mut tree = Self { processes: Vec::new(), threads: Vec::new() };
        let mut unvisited = vec![program.to_string()];
        while let Some(id) = unvisited.pop()
            && tree.threads.len() <= MAX_THREADS
        {
            let process = Path::new("/proc").join(id);
            for thread in fs::read_dir(process.join("task")).into_iter().flatten().flatten() {
                let children =
                    fs::read_to_string(thread.path().join("children")).unwrap_or_default();
                unvisited.extend(children.split_whitespace().map(String::from));
                tree.threads.push(thread.path());
            }
            tree.processes.push(process);
        }
        tree
    }

    pub fn threads(self) -> Vec<Thread> {
        self.threads.into_iter().filter_map(Thread::read).collect()
    }

    /// `folder` is where the program may write.
    pub fn excess(&self, folder: &Path) -> Option<Excess> {
        let memory: u64 = self.processes.iter().filter_map(|process| memory_of(process)).sum();
        if self.threads.len() > MAX_THREADS {
            Some(Excess::Threads)
        } else if memory > MAX_MEMORY_BYTES {
            Some(Excess::Memory)
        } else if is_overfull(folder) {
            Some(Excess::Disk)
        } else {
            None
        }
    }
}

/// The bytes that a process has in memory.
fn memory_of(process: &Path) -> Option<u64> {
    let status = fs::read(process.join("status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(kibibytes.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

fn is_overfull(top: &Path) -> bool {
    let mut bytes = 0;
    let mut entries = 0;
    let mut folders = vec![top.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            // This does not follow a link.
            let Ok(found) = entry.metadata() else { continue };
            bytes += found.len();
            entries += 1;
            if bytes > MAX_FOLDER_BYTES || entries > MAX_FOLDER_ENTRIES {
                return true;
            }
            if found.is_dir() {
                folders.push(entry.path());
            }
        }
    }
    false
}

/// How many processes the kernel has killed for lack of memory since it started.
pub fn out_of_memory_kills() -> Option<u64> {
    let counters = fs::read_to_string("/proc/vmstat").ok()?;
    counters.lines().find_map(|line| line.strip_prefix("oom_kill "))?.parse().ok()
}
