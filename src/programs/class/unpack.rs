//! Reading one student's files into memory, within limits. No name in a zip ever reaches the disk here.

use std::fs;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::UNIX_EPOCH;

use fliperama::words::Message;
use zip::ZipArchive;

use super::listing::{self, Entry, Place};
use super::names;
use crate::programs::cli::{Failure, Fallible};
use crate::programs::{files, text};

const MAX_FILES: usize = 10_000;
const MAX_MIB: u64 = 128;
/// How many zips may be one inside another, without the download itself.
const MAX_DEPTH: usize = 4;
/// Files whose times are this close were copied together, so their times say nothing of their age.
const SAME_TIME_SECONDS: u64 = 60;

pub type SharedZip = Arc<Mutex<ZipArchive<fs::File>>>;

#[derive(Default)]
pub struct Contents {
    pub files: Vec<File>,
    /// The files that were too large to read.
    pub too_large: Vec<PathBuf>,
    /// Archives of other kinds, and zips that are damaged or have a password.
    pub unopened: Vec<PathBuf>,
    /// Every archive as it came, the inner ones first.
    pub archives: Vec<File>,
}

impl Contents {
    /// The files that may hold work, and that could not be read.
    pub fn unread_work(&self) -> impl Iterator<Item = Message> {
        let unopened = self.unopened.iter().map(|path| {
            let name = text::name(path);
            message!(
                "não dá para abrir {name}, que não é um zip inteiro e sem senha",
                "cannot open {name}, which is not a whole zip without a password"
            )
        });
        let may_hold_work = |path: &&PathBuf| names::may_hold_code(path);
        let too_large = self.too_large.iter().filter(may_hold_work).map(|path| {
            let name = text::name(path);
            message!("{name} é grande demais", "{name} is too large")
        });
        unopened.chain(too_large)
    }
}

pub struct File {
    /// From the student's folder. A zip counts as a folder, as in `work.zip/lista.c`.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// The zip that held it, which is empty for the download itself.
    archive: PathBuf,
    /// When it was last changed. It can be compared only with the times in the same archive.
    seconds: u64,
}

impl File {
    /// The date on which VPL received it.
    pub fn hand_in(&self) -> Option<&str> {
        self.path.iter().filter_map(|name| name.to_str()).find(|name| names::is_vpl_date(name))
    }

    fn is_older_than(&self, other: &Self) -> bool {
        match (self.hand_in(), other.hand_in()) {
            (Some(own), Some(others)) if own != others => own < others,
            _ => self.archive == other.archive && self.seconds + SAME_TIME_SECONDS < other.seconds,
        }
    }
}

/// The versions of a student's work that the download does not show to be older than another.
pub fn newest<'a, T>(versions: &'a [T], files_of: impl Fn(&T) -> Vec<&File>) -> Vec<&'a T> {
    let last_changed = |version| {
        let files = files_of(version).into_iter();
        files.reduce(|last, file| if last.is_older_than(file) { file } else { last })
    };
    let files: Vec<&File> = versions.iter().filter_map(last_changed).collect();
    let is_old = |file: &File| files.iter().any(|other| file.is_older_than(other));
    versions.iter().filter(|version| !last_changed(version).is_some_and(is_old)).collect()
}

/// Why a submission was not read to the end.
enum Stop {
    Limit(Message),
    Machine(Failure),
}

struct Reader {
    contents: Contents,
    max_file_bytes: u64,
    file_count: usize,
    byte_count: u64,
}

/// See [`super::Submission::read`].
pub fn read(
    entries: &[Entry],
    download: Option<&SharedZip>,
    max_file_bytes: u64,
) -> Fallible<Result<Contents, Message>> {
    let mut reader =
        Reader { contents: Contents::default(), max_file_bytes, file_count: 0, byte_count: 0 };
    match entries.iter().try_for_each(|entry| reader.add_entry(entry, download)) {
        Ok(()) => Ok(Ok(reader.contents)),
        Err(Stop::Limit(cause)) => Ok(Err(cause)),
        Err(Stop::Machine(error)) => Err(error),
    }
}

impl Reader {
    fn add_entry(&mut self, entry: &Entry, download: Option<&SharedZip>) -> Result<(), Stop> {
        let unreadable = |path, error: io::Error| Stop::Machine(files::cannot_read(path, error));
        let file = match (&entry.place, download) {
            (Place::Disk(path), _) => {
                self.read_from_disk(path, &entry.path).map_err(|error| unreadable(path, error))?
            }
            (&Place::Zip(index), Some(zip)) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                let file = self.read_from_zip(&mut zip, index, Path::new(""), &entry.path);
                file.map_err(|error| unreadable(&entry.path, error))?
            }
            (Place::Unreadable(path, cause), _) => return Err(unreadable(path, (*cause).into())),
            _ => return Ok(()),
        };
        self.add(file, 0)
    }

    fn read_from_disk(&mut self, real_path: &Path, path: &Path) -> io::Result<Option<File>> {
        let file = fs::File::open(real_path)?;
        let found = file.metadata()?;
        let seconds = found.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let bytes = self.read_bytes(file, found.len(), path)?;
        Ok(bytes.map(|bytes| File { path: path.into(), bytes, archive: PathBuf::new(), seconds }))
    }

    fn read_from_zip(
        &mut self,
        zip: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        archive: &Path,
        inner_path: &Path,
    ) -> io::Result<Option<File>> {
        let file = zip.by_index(index)?;
        let seconds = file.last_modified().map_or(0, seconds_of);
        let size = file.size();
        let path = archive.join(inner_path);
        let bytes = self.read_bytes(file, size, &path)?;
        Ok(bytes.map(|bytes| File { path, bytes, archive: archive.into(), seconds }))
    }

    /// Gives `None` for a file that is too large. The `size` that a zip states may be false.
    fn read_bytes(
        &mut self,
        file: impl Read,
        size: u64,
        path: &Path,
    ) -> io::Result<Option<Vec<u8>>> {
        let limit = if names::is_archive(path) { MAX_MIB << 20 } else { self.max_file_bytes };
        let mut bytes = Vec::new();
        if size <= limit {
            let result = file.take(limit + 1).read_to_end(&mut bytes);
            self.byte_count += bytes.len() as u64;
            result?;
        }
        if size.max(bytes.len() as u64) > limit {
            self.contents.too_large.push(path.into());
            return Ok(None);
        }
        Ok(Some(bytes))
    }

    fn add(&mut self, file: Option<File>, depth: usize) -> Result<(), Stop> {
        self.file_count += 1;
        if self.file_count > MAX_FILES || self.byte_count > MAX_MIB << 20 {
            return Err(Stop::Limit(message!(
                "a entrega, descompactada, passa de {MAX_FILES} arquivos ou de {MAX_MIB} MiB",
                "unpacked, the submission has over {MAX_FILES} files or over {MAX_MIB} MiB"
            )));
        }
        match file {
            Some(file) if names::is_archive(&file.path) => {
                self.add_archive(&file, depth + 1)?;
                self.contents.archives.push(file);
            }
            Some(file) => self.contents.files.push(file),
            None => {}
        }
        Ok(())
    }

    fn add_archive(&mut self, archive: &File, depth: usize) -> Result<(), Stop> {
        if depth > MAX_DEPTH {
            return Err(Stop::Limit(message!(
                "a entrega tem mais de {MAX_DEPTH} zips, um dentro do outro",
                "the submission has over {MAX_DEPTH} zips, one inside another"
            )));
        }
        let opened = ZipArchive::new(Cursor::new(&archive.bytes)).ok();
        let listed = opened.and_then(|mut zip| Some((listing::of_zip(&mut zip).ok()?, zip)));
        let Some((entries, mut zip)) = listed else {
            self.contents.unopened.push(archive.path.clone());
            return Ok(());
        };
        let earlier_files = self.contents.files.len();
        for entry in entries {
            let Place::Zip(index) = entry.place else { continue };
            let Ok(file) = self.read_from_zip(&mut zip, index, &archive.path, &entry.path) else {
                // Half of a student's work would look like a mistake of his.
                self.contents.files.truncate(earlier_files);
                self.contents.unopened.push(archive.path.clone());
                return self.add(None, depth);
            };
            self.add(file, depth)?;
        }
        Ok(())
    }
}

/// A count that keeps the order of times, and the distance between close ones.
fn seconds_of(time: zip::DateTime) -> u64 {
    let days = u64::from(time.datepart());
    let minutes = (days * 24 + u64::from(time.hour())) * 60 + u64::from(time.minute());
    minutes * 60 + u64::from(time.second())
}
