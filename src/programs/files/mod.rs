//! Reading files up to a size limit, and writing them atomically.

mod csv;
mod extra_fields;
mod loading;
mod new_files;
mod page;
mod saving;

pub use csv::{Cell, Csv};
pub use loading::{SavedGame, read_maze, read_record, resume};
pub use new_files::NewFiles;
pub use page::{PLAIN_PAGE, PageFile, page_with_record, page_with_report};
pub use saving::{RecordFiles, write_record};

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use fliperama::text::decode;
use fliperama::words::Message;
use tempfile::{NamedTempFile, PathPersistError, TempDir, TempPath};

use super::cli::{self, Failure, Fallible};
use super::text;

pub fn cannot_read(path: &Path, cause: impl Into<Failure>) -> Failure {
    let name = text::name(path);
    cli::because(message!("não foi possível ler {name}", "cannot read {name}"), cause)
}

pub fn cannot_write(path: &Path, cause: impl Into<Failure>) -> Failure {
    let name = text::name(path);
    cli::because(message!("não foi possível gravar {name}", "cannot write {name}"), cause)
}

/// Reads a text file. One of more than `limit` bytes fails with [`io::ErrorKind::FileTooLarge`].
pub fn read_text(path: &Path, limit: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    // Stopping one byte past the limit ends an endless file too.
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        let cause = message!(
            "é grande demais: passa de {limit} bytes",
            "it is too large: over {limit} bytes"
        );
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(decode(&bytes).into_owned())
}

/// Replaces a file so that a reader, or a crash, finds either all of the old or all of the new.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let target = target_of(path)?;
    let draft = write_temp_file(&target, contents)?;
    if let Ok(old) = fs::metadata(&target) {
        fs::set_permissions(&draft, old.permissions())?;
    }
    Ok(draft.persist(target)?)
}

/// Creates a whole file in one step. If the name is taken, it fails with
/// [`io::ErrorKind::AlreadyExists`].
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    Ok(rename_unless_taken(write_temp_file(path, contents)?, path)?)
}

/// As [`create`], but if `game.json` is taken it uses `game-2.json` and so on. It gives the name.
pub fn create_numbered(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<PathBuf> {
    take_unused_name(write_temp_file(path, contents)?, path)
}

/// Moves a file to the name that [`create_numbered`] would use for `to`, and gives that name.
pub fn move_to_unused_name(from: &Path, to: &Path) -> io::Result<PathBuf> {
    let mut file = TempPath::try_from_path(from)?;
    file.disable_cleanup(true);
    take_unused_name(file, to)
}

/// Checks that the file may be replaced, and does not change it. It fails if the file cannot be
/// written. It fails with `refusal` if the file is not empty and `is_ours` returns false.
pub fn check_replaceable(
    path: &Path,
    is_ours: impl FnOnce() -> io::Result<bool>,
    refusal: Message,
) -> io::Result<()> {
    create_temp_file_beside(&target_of(path)?)?.close()?;
    let is_free = fs::metadata(path).map_or(true, |found| found.len() == 0);
    if is_free || is_ours()? {
        return Ok(());
    }
    Err(io::Error::new(io::ErrorKind::AlreadyExists, refusal))
}

/// Makes a folder if it is missing, and fails if no file can be created in it.
pub fn make_folder(folder: &Path) -> Fallible {
    let made = fs::create_dir_all(folder)
        .and_then(|()| create_temp_file_beside(&folder.join("file"))?.close());
    made.map_err(|error| {
        let name = text::name(folder);
        cli::because(
            message!("não dá para gravar na pasta {name}", "cannot write in the folder {name}"),
            error,
        )
    })
}

/// A temporary folder, by its absolute path.
pub fn scratch_folder() -> Fallible<TempDir> {
    let parent = std::path::absolute(std::env::temp_dir())?;
    let folder = tempfile::Builder::new().prefix("fliperama-").tempdir_in(&parent);
    folder.map_err(|error| cannot_write(&parent, error))
}

/// Creates a file in a [`scratch_folder`], with the folders above it. Nobody needs it after a crash, so
/// it does not wait for the disk.
pub fn write_scratch(path: &Path, contents: impl AsRef<[u8]>) -> Fallible {
    let written = fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| File::create_new(path)?.write_all(contents.as_ref()));
    written.map_err(|error| cannot_write(path, error))
}

/// The file to write, behind any symbolic links. It need not exist yet.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    let refuse = |why| Err(io::Error::new(io::ErrorKind::InvalidInput, why));
    let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    match fs::metadata(path) {
        // Renaming over a device or a pipe would destroy it.
        Ok(found) if !found.is_file() => {
            refuse(message!("não é um arquivo comum", "it is not a regular file"))
        }
        Ok(found) if found.permissions().readonly() => {
            refuse(message!("o arquivo só permite leitura", "it is read-only"))
        }
        Ok(_) => fs::canonicalize(path),
        // A loop of symbolic links gives such an error, so the recursion below ends.
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        Err(_) if path.file_name().is_none() || names_folder => {
            refuse(message!("não é o nome de um arquivo", "it names no file"))
        }
        Err(_) => match fs::read_link(path) {
            Ok(link) => target_of(&path.with_file_name("").join(link)),
            Err(_) => Ok(path.to_owned()),
        },
    }
}

fn write_temp_file(target: &Path, contents: impl AsRef<[u8]>) -> io::Result<TempPath> {
    let mut draft = create_temp_file_beside(target)?;
    draft.as_file_mut().write_all(contents.as_ref())?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path())
}

/// A temporary file with the permissions of any new file, not `tempfile`'s private ones.
fn create_temp_file_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.with_file_name(".");
    tempfile::Builder::new().prefix(".fliperama-").make_in(folder, |path| File::create_new(path))
}

/// `path`, and then its names with a number: `game.json`, `game-2.json`, `game-3.json`.
fn names_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let numbered = |number: u64| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        path.with_file_name(name)
    };
    std::iter::once(path.to_owned()).chain((2..).map(numbered))
}

/// Renames a file to the first free name from `path` on. Taking a name is a single step, so no other
/// program can take it too.
fn take_unused_name(mut file: TempPath, path: &Path) -> io::Result<PathBuf> {
    for name in names_from(path) {
        match rename_unless_taken(file, &name) {
            Ok(()) => return Ok(name),
            Err(refusal) if refusal.error.kind() == io::ErrorKind::AlreadyExists => {
                file = refusal.path
            }
            Err(refusal) => return Err(refusal.error),
        }
    }
    unreachable!("the numbers do not run out")
}

fn rename_unless_taken(file: TempPath, name: &Path) -> Result<(), PathPersistError> {
    let file = match file.persist_noclobber(name) {
        Ok(()) => return Ok(()),
        Err(refusal) => refusal.path,
    };
    // Either the name is taken, or the file system cannot rename without replacing, as in a VirtualBox
    // shared folder. So reserve the name with an empty file, and then rename over that.
    if let Err(error) = File::create_new(name) {
        // Windows reports a folder of that name as a lack of permission.
        let is_taken = name.symlink_metadata().is_ok();
        let error = if is_taken { io::ErrorKind::AlreadyExists.into() } else { error };
        return Err(PathPersistError { error, path: file });
    }
    let renamed = file.persist(name);
    if renamed.is_err() {
        _ = fs::remove_file(name);
    }
    renamed
}
