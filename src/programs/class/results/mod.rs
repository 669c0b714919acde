//! What goes back to the course: a folder of results, with feedback in a zip that Moodle takes.

mod worksheet;

use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use self::worksheet::Worksheet;
use super::Student;
use super::names::safe_name;
use crate::programs::cli::Fallible;
use crate::programs::{files, text};

pub const FEEDBACK_ZIP: &str = "feedback.zip";
/// It leaves room for the number in a folder's name.
const MAX_NAME_BYTES: usize = 150;

/// Whether a file at the top of a folder shows that the folder has the results of an earlier run.
pub(super) fn is_result_file(path: &Path) -> bool {
    matches!(path.to_str(), Some(FEEDBACK_ZIP | "grades.csv" | "notas.csv"))
}

/// Makes the folder for the results. It must be empty, since a teacher may have edited earlier ones.
pub fn make_empty_folder(out: &Path) -> Fallible {
    if fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_some()) {
        let name = text::name(out);
        return Err(message!(
            "a pasta {name} não está vazia; apague-a, ou escolha outra com --out",
            "the folder {name} is not empty; remove it, or choose another with --out"
        )
        .into());
    }
    files::make_folder(out)
}

/// Writes a student's own text file, named after his folder.
pub fn write_text_for(student: &Student, out: &Path, text: &str) -> Fallible<PathBuf> {
    let file = out.join(safe_name(&student.folder) + ".txt");
    files::create_numbered(&file, text).map_err(|error| files::cannot_write(&file, error))
}

/// The zip for Moodle's "Upload multiple feedback files in a zip". Moodle finds each student by the
/// number in his folder's name.
pub struct FeedbackZip(ZipWriter<Cursor<Vec<u8>>>);

impl FeedbackZip {
    pub fn new() -> Self {
        Self(ZipWriter::new(Cursor::new(Vec::new())))
    }

    pub fn add(&mut self, student: &Student, file_name: &str, contents: &[u8]) -> Fallible {
        let folder = match student.id {
            // Moodle splits the name at underscores, and takes the second part for the number.
            Some(id) => {
                let mut name = student.name.replace('_', " ");
                while name.len() > MAX_NAME_BYTES {
                    name.pop();
                }
                let end = if student.folder.ends_with('_') { "_" } else { "" };
                format!("{name}_{id}_assignsubmission_file{end}")
            }
            None => student.folder.clone(),
        };
        let path = format!("{}/{file_name}", safe_name(&folder));
        self.0.start_file(path, SimpleFileOptions::default()).map_err(io::Error::from)?;
        Ok(self.0.write_all(contents)?)
    }

    /// Writes `feedback.zip` in the folder, in place of an earlier one.
    pub fn save(self, out: &Path) -> Fallible<PathBuf> {
        let file = out.join(FEEDBACK_ZIP);
        let bytes = self.0.finish().map_err(io::Error::from)?.into_inner();
        files::write_atomically(&file, bytes).map_err(|error| files::cannot_write(&file, error))?;
        Ok(file)
    }
}
