//! Where `--record FILE` puts the games of one sitting.

use std::path::{Path, PathBuf};

use fliperama::record::{Recordable, Recorder};

use super::cli::Fallible;
use super::files;

/// The first game goes to the file named. Later ones go to free numbered names beside it, so they
/// replace nothing that the player did not name.
pub struct RecordFiles {
    path: PathBuf,
    is_first_saved: bool,
}

impl RecordFiles {
    /// Checks now, before play starts, that the path can be written.
    pub fn open(path: &Path) -> Fallible<Self> {
        files::check_writable(path).map_err(|error| cannot_write(path, error))?;
        Ok(Self { path: path.to_owned(), is_first_saved: false })
    }

    pub fn has_saved(&self) -> bool {
        self.is_first_saved
    }

    /// Saves one game, and says where.
    pub fn save<G: Recordable>(&mut self, recorder: &Recorder<G>) -> Fallible<PathBuf> {
        let path =
            if self.is_first_saved { files::unused_name(&self.path) } else { self.path.clone() };
        let json = recorder.to_json().map_err(|error| cannot_write(&path, error))?;
        files::write_atomically(&path, &json).map_err(|error| cannot_write(&path, error))?;
        self.is_first_saved = true;
        Ok(path)
    }
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("cannot write the record {}: {cause}", path.display())
}
