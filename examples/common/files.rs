//! Reading with a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Reads a file, but stops one byte past `limit`, so that an endless one ends too.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file so that a reader, or a crash, finds either all of the old or all of the new.
pub fn write_atomically(path: &Path, contents: &str) -> io::Result<()> {
    let (target, draft) = target_and_draft(path)?;
    let mut file = File::create_new(&draft)?;
    let written = file
        .write_all(contents.as_bytes())
        .and_then(|()| {
            fs::metadata(&target).map_or(Ok(()), |old| file.set_permissions(old.permissions()))
        })
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, &target));
    written.inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Fails where [`write_atomically`] would, and leaves the file as it is.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let (_, draft) = target_and_draft(path)?;
    File::create_new(&draft)?;
    fs::remove_file(&draft)
}

/// The file to replace, behind any symbolic link, and a temporary name beside it.
fn target_and_draft(path: &Path) -> io::Result<(PathBuf, PathBuf)> {
    let refuse = |why| Err(io::Error::new(io::ErrorKind::InvalidInput, why));
    let target = match fs::metadata(path) {
        // Renaming over a device or a pipe would destroy it.
        Ok(found) if !found.is_file() => return refuse("it is not a regular file"),
        Ok(found) if found.permissions().readonly() => return refuse("it is read-only"),
        Ok(_) => fs::canonicalize(path)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => path.to_owned(),
        Err(error) => return Err(error),
    };
    let ends_as_folder = target.to_string_lossy().ends_with(std::path::is_separator);
    if target.file_name().is_none() || ends_as_folder {
        return refuse("it names no file");
    }
    let draft = target.with_file_name(format!(".fliperama-{}.tmp", super::cli::fresh_seed()));
    Ok((target, draft))
}

/// `game.json` with a number in its name: `game-2.json`.
pub fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// `path` if nothing has that name, or else the first free one of its [`numbered`] names.
pub fn unused_name(path: &Path) -> PathBuf {
    let mut names = std::iter::once(path.to_owned()).chain((2..).map(|n| numbered(path, n)));
    names.find(|name| name.symlink_metadata().is_err()).expect("the numbers do not run out")
}
