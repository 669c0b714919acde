//! Telling the students apart in a download from Moodle or VPL, or in a folder made by hand.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use fliperama::words::Message;
use zip::ZipArchive;

use super::listing::{self, Entry};
use super::names::{self, MoodleName};
use super::results::is_result_file;
use super::unpack::{self, Contents, SharedZip};
use crate::programs::cli::Fallible;
use crate::programs::{files, text};

pub struct Class {
    /// One for each student, in the order of their names.
    pub submissions: Vec<Submission>,
    /// What was passed over, for the teacher to know.
    pub notices: Vec<Message>,
}

#[derive(Clone)]
pub struct Student {
    /// Two students can have the same.
    pub name: String,
    /// Moodle's number for the participant, which the grading worksheet has too.
    pub id: Option<u64>,
    /// The name of the student's folder in the download, or the one that Moodle would give it.
    pub folder: String,
}

pub struct Submission {
    pub student: Student,
    /// With their paths from the student's folder.
    entries: Vec<Entry>,
    zip: Option<SharedZip>,
}

impl Class {
    /// Lists a folder or a zip. No submission is read yet.
    pub fn open(path: &Path) -> Fallible<Self> {
        if !path.is_dir() {
            let mut zip = open_zip(path)?;
            let entries = listing::of_zip(&mut zip).map_err(|e| files::cannot_read(path, e))?;
            return Self::new(path, entries, Some(Arc::new(Mutex::new(zip))));
        }
        let mut entries = listing::of_class_folder(path)?;
        let is_download = |entry: &Entry| {
            entry.names().count() == 1 && is_zipped_download(&path.join(&entry.path))
        };
        if let [only] = &entries[..]
            && is_download(only)
        {
            return Self::open(&path.join(&only.path));
        }
        // The zip often stays in the folder into which it was unpacked.
        entries.retain(|entry| !is_download(entry));
        Self::new(path, entries, None)
    }

    fn new(path: &Path, mut entries: Vec<Entry>, zip: Option<SharedZip>) -> Fallible<Self> {
        while is_wrapped(&entries, zip.is_some()) {
            entries.retain(|entry| entry.names().count() > 1);
            for entry in &mut entries {
                entry.path = entry.path.iter().skip(1).collect();
            }
        }
        let mut submissions = BTreeMap::new();
        let mut notices = Vec::new();
        for entry in entries {
            let Some((student, inner_path)) = owner_of(&entry) else {
                if !matches!(entry.path.to_str(), Some("Report.txt")) {
                    notices.push(not_a_submission(&entry.path));
                }
                continue;
            };
            let key = (text::normalized(&student.name), student.name.clone(), student.id);
            let new = || Submission { student, entries: Vec::new(), zip: zip.clone() };
            submissions
                .entry(key)
                .or_insert_with(new)
                .entries
                .push(Entry { path: inner_path, ..entry });
        }

        let (earlier_results, submissions): (Vec<_>, Vec<_>) =
            submissions.into_values().partition(Submission::is_earlier_results);
        notices.extend(
            earlier_results.iter().map(|out| not_a_submission(out.student.folder.as_ref())),
        );
        if submissions.is_empty() {
            let name = text::name(path);
            return Err(message!(
                "{name} não tem nenhuma entrega: cada aluno deve ter uma subpasta, um zip ou um arquivo de código",
                "{name} has no submission: each student must have a subfolder, a zip or a source file"
            )
            .into());
        }
        Ok(Self { submissions, notices })
    }
}

impl Submission {
    /// One student's own folder, or the zip that he is about to hand in.
    pub fn open(path: &Path) -> Fallible<Self> {
        path.metadata().map_err(|error| files::cannot_read(path, error))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut entries = listing::of_folder(path)?;
        if !path.is_dir() {
            entries.iter_mut().for_each(|entry| entry.path = name.clone().into());
        }
        Ok(Self { student: Student { folder: name.clone(), name, id: None }, entries, zip: None })
    }

    /// Reads the files into memory, with those of any zip among them. A file of over `max_file_bytes`
    /// is only named. The outer error is this machine's, and the inner one is the submission's.
    pub fn read(&self, max_file_bytes: u64) -> Fallible<Result<Contents, Message>> {
        unpack::read(&self.entries, self.zip.as_ref(), max_file_bytes)
    }

    /// Whether it is the `--out` folder of an earlier run.
    fn is_earlier_results(&self) -> bool {
        let mut paths = self.entries.iter().map(|entry| &entry.path);
        self.student.id.is_none()
            && !paths.clone().any(|path| names::is_source(path))
            && paths.any(|path| is_result_file(path))
    }
}

fn open_zip(path: &Path) -> Fallible<ZipArchive<fs::File>> {
    let file = fs::File::open(path).map_err(|error| files::cannot_read(path, error))?;
    ZipArchive::new(file).map_err(|error| {
        let error = io::Error::from(error);
        let cause = message!(
            "não é uma pasta nem um zip inteiro",
            "it is neither a folder nor a whole zip ({error})"
        );
        files::cannot_read(path, cause)
    })
}

fn is_zipped_download(path: &Path) -> bool {
    if names::extension(path) != "zip" || MoodleName::parse(&path.to_string_lossy()).is_some() {
        return false;
    }
    let entries = open_zip(path).ok().and_then(|mut zip| listing::of_zip(&mut zip).ok());
    entries.is_some_and(|entries| entries.iter().any(|entry| is_from_a_course(entry, 0)))
}

/// Whether Moodle or VPL chose the entry's name at this depth for a student.
fn is_from_a_course(entry: &Entry, depth: usize) -> bool {
    let mut names = entry.names().skip(depth);
    names.next().is_some_and(|name| MoodleName::parse(name).is_some())
        || names.next().is_some_and(names::is_vpl_date)
}

/// Whether the class is inside one more folder, which is then not a student's.
fn is_wrapped(entries: &[Entry], is_zip: bool) -> bool {
    let tops: BTreeSet<&str> = entries.iter().filter_map(|entry| entry.names().next()).collect();
    if tops.len() != 1 || entries.iter().any(|entry| is_from_a_course(entry, 0)) {
        return false;
    }
    let inner: BTreeSet<&str> = entries.iter().filter_map(|entry| entry.names().nth(1)).collect();
    // Zipping a folder puts that folder at the top.
    let is_zipped_folder =
        is_zip && inner.len() > 1 && !inner.iter().any(|name| names::is_source(name.as_ref()));
    is_zipped_folder || entries.iter().any(|entry| is_from_a_course(entry, 1))
}

/// The student whose entry it is, and its path from his folder.
fn owner_of(entry: &Entry) -> Option<(Student, PathBuf)> {
    let top = entry.names().next()?;
    let below: PathBuf = entry.path.iter().skip(1).collect();
    if let Some(MoodleName { student, id, file }) = MoodleName::parse(top) {
        let end = if file.is_some() { "_" } else { "" };
        let folder = format!("{student}_{id}_assignsubmission_file{end}");
        let file = file.filter(|file| !file.is_empty()).map(names::safe_name);
        let path = file.iter().map(AsRef::as_ref).chain(&below).collect();
        return Some((Student { name: text::printable(student), id: Some(id), folder }, path));
    }
    let by_hand =
        |name: &str| Student { name: text::printable(name), id: None, folder: name.into() };
    if entry.is_folder() || entry.names().count() > 1 || entry.is_unreadable() {
        return Some((by_hand(top), below));
    }
    let is_work = names::may_hold_code(&entry.path);
    let stem = entry.path.file_stem()?.to_str()?;
    (is_work && !is_result_file(&entry.path)).then(|| (by_hand(stem), entry.path.clone()))
}

fn not_a_submission(path: &Path) -> Message {
    let name = text::name(path);
    message!(
        "{name} não é uma entrega, e fica de fora",
        "{name} is not a submission, and is left out"
    )
}
