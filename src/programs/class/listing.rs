//! The names in a folder or in a zip, without reading any file.

use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use zip::ZipArchive;

use super::names::{is_litter, safe_name};
use crate::programs::cli::Fallible;
use crate::programs::files;

/// More than any class has, in case the folder is a whole disk.
const MAX_ENTRIES: usize = 500_000;

pub struct Entry {
    /// From the top. It has no `..`, so it can be joined to any folder.
    pub path: PathBuf,
    pub place: Place,
}

pub enum Place {
    /// It has no contents, but a student's folder counts even if it is empty.
    Folder,
    Disk(PathBuf),
    /// With its number in the zip.
    Zip(usize),
    Unreadable(PathBuf, io::ErrorKind),
}

impl Entry {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.path.iter().filter_map(|name| name.to_str())
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.place, Place::Folder)
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self.place, Place::Unreadable(..))
    }
}

pub fn of_zip(zip: &mut ZipArchive<impl Read + Seek>) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index)?;
        // macOS writes names in UTF-8 without saying so.
        let name = str::from_utf8(file.name_raw()).unwrap_or(file.name());
        let names = name.split(['/', '\\']).filter(|name| !matches!(*name, "" | "." | ".."));
        if file.is_symlink() || names.clone().any(is_litter) {
            continue;
        }
        let path: PathBuf = names.map(safe_name).collect();
        let place = if file.is_dir() { Place::Folder } else { Place::Zip(index) };
        if path.file_name().is_some() {
            entries.push(Entry { path, place });
        }
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

/// Lists a class. The links at its top are the teacher's own, so they are followed.
pub fn of_class_folder(class: &Path) -> Fallible<Vec<Entry>> {
    let mut entries = Vec::new();
    for child in WalkDir::new(class).min_depth(1).max_depth(1).sort_by_file_name() {
        let child = child.map_err(|error| files::cannot_read(class, io::Error::from(error)))?;
        if !is_litter(&child.file_name().to_string_lossy()) {
            add_tree(child.path(), class, &mut entries)?;
        }
    }
    Ok(entries)
}

/// Lists one student's folder.
pub fn of_folder(folder: &Path) -> Fallible<Vec<Entry>> {
    let mut entries = Vec::new();
    add_tree(folder, folder, &mut entries)?;
    Ok(entries)
}

/// Adds `tree` and all that is below it, with their paths from `top`.
fn add_tree(tree: &Path, top: &Path, entries: &mut Vec<Entry>) -> Fallible {
    let real_tree = tree.canonicalize();
    // We read with the teacher's rights, so a link must not lead out of the submission.
    let is_inside = |path: &Path| match (path.canonicalize(), &real_tree) {
        (Ok(real), Ok(tree)) => real.starts_with(tree),
        _ => false,
    };
    let walk = WalkDir::new(tree).sort_by_file_name().into_iter().filter_entry(|found| {
        found.depth() == 0 || !is_litter(&found.file_name().to_string_lossy())
    });
    for found in walk {
        let (path, place) = match found {
            Ok(found) if found.path().is_dir() => (found.into_path(), Place::Folder),
            Ok(found) if !found.path().is_file() => continue,
            Ok(found) if found.path_is_symlink() && !is_inside(found.path()) => continue,
            Ok(found) => (found.path().to_owned(), Place::Disk(found.into_path())),
            Err(error) => {
                let path = error.path().unwrap_or(tree).to_owned();
                (path.clone(), Place::Unreadable(path, io::Error::from(error).kind()))
            }
        };
        let names = path.strip_prefix(top).unwrap_or(&path).iter();
        let path = names.map(|name| fliperama::text::decode(name.as_encoded_bytes()).into_owned());
        entries.push(Entry { path: path.collect(), place });
        if entries.len() > MAX_ENTRIES {
            let cause =
                message!("tem mais de {MAX_ENTRIES} arquivos", "it has over {MAX_ENTRIES} files");
            return Err(files::cannot_read(top, cause));
        }
    }
    Ok(())
}
