//! Creating thousands of files, each as safely as [`create_numbered`](super::create_numbered) does.
//!
//! A file gets its name only once all of it is on the disk. Waiting for the disk takes far longer than
//! writing a small file, but files that are written first and then waited for share most of that time.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};

use tempfile::TempPath;

use super::{cannot_write, create_temp_file_beside, take_unused_name};
use crate::programs::cli::Fallible;

/// The most files that wait together. Few ever do, unless they come faster than the disk takes them.
const MAX_GROUP: usize = 2048;
/// A disk serves requests that come at the same time with one flush.
const WAITING_THREADS: usize = 32;

pub struct NewFiles {
    drafts: SyncSender<Draft>,
    finisher: JoinHandle<Fallible>,
}

/// A whole file that is still under a temporary name.
struct Draft {
    file: TempPath,
    name: PathBuf,
}

impl NewFiles {
    pub fn start() -> io::Result<Self> {
        let (drafts, queue) = sync_channel(MAX_GROUP);
        let finisher = thread::Builder::new().spawn(move || finish_all(&queue))?;
        Ok(Self { drafts, finisher })
    }

    /// Writes a file, which gets `name`, or that name with a number, in a moment.
    pub fn create(&self, name: PathBuf, contents: &str) -> Fallible {
        let written = create_temp_file_beside(&name).and_then(|mut file| {
            file.as_file_mut().write_all(contents.as_bytes())?;
            Ok(file.into_temp_path())
        });
        let file = written.map_err(|error| cannot_write(&name, error))?;
        self.drafts.send(Draft { file, name }).map_err(|refused| {
            let cause = message!("um arquivo anterior falhou", "an earlier file failed");
            cannot_write(&refused.0.name, cause)
        })
    }

    /// Waits until every file has its name.
    pub fn finish(self) -> Fallible {
        drop(self.drafts);
        self.finisher.join().expect("finishing files does not panic")
    }
}

fn finish_all(queue: &Receiver<Draft>) -> Fallible {
    while let Ok(first) = queue.recv() {
        let mut group = vec![first];
        group.extend(queue.try_iter().take(MAX_GROUP));
        wait_for_disk(&group)?;
        for Draft { file, name } in group {
            take_unused_name(file, &name).map_err(|error| cannot_write(&name, error))?;
        }
    }
    Ok(())
}

fn wait_for_disk(group: &[Draft]) -> Fallible {
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for share in group.chunks(group.len().div_ceil(WAITING_THREADS)) {
            match thread::Builder::new().spawn_scoped(scope, || sync_each(share)) {
                Ok(thread) => threads.push(thread),
                // Where threads are scarce, it only takes longer.
                Err(_) => sync_each(share)?,
            }
        }
        threads.into_iter().try_for_each(|thread| thread.join().expect("a sync does not panic"))
    })
}

fn sync_each(drafts: &[Draft]) -> Fallible {
    for draft in drafts {
        // Keeping the files open until now would pass the system's limit on open files.
        let file = OpenOptions::new().write(true).open(&draft.file);
        file.and_then(|file| file.sync_all()).map_err(|error| cannot_write(&draft.name, error))?;
    }
    Ok(())
}
