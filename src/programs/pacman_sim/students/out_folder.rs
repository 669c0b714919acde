//! The folder of `--out`: the table, the report and the students' feedback.

use std::path::{Path, PathBuf};

use crate::programs::class::results::{FEEDBACK_ZIP, FeedbackZip};
use crate::programs::cli::{self, Fallible};
use crate::programs::files::{self, PageFile};
use crate::programs::text;

const TABLE: &str = "table.csv";
const REPORT: &str = "report.html";

pub struct OutFolder(PathBuf);

impl OutFolder {
    /// Makes the folder if it is missing. A later run may use it again, but other results are refused.
    pub fn open(path: &Path) -> Fallible<Self> {
        files::make_folder(path)?;
        let has = |name| path.join(name).exists();
        if has(FEEDBACK_ZIP) && !has(REPORT) {
            let name = text::name(path);
            return Err(message!(
                "a pasta {name} tem resultados que não são de um torneio; escolha outra com --out",
                "the folder {name} has results that are not a tournament's; choose another with --out"
            )
            .into());
        }
        Ok(Self(path.to_owned()))
    }

    pub fn report_file(&self) -> Fallible<PageFile> {
        PageFile::open_for_report(&self.0.join(REPORT))
    }

    /// Call it before the report is written: a table that is newer than the report has been edited.
    pub fn write(&self, table: &str, feedback: FeedbackZip) -> Fallible {
        let path = self.0.join(TABLE);
        let last_change = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
        if last_change(&path) > last_change(&self.0.join(REPORT)) {
            let copied = std::fs::read(&path).and_then(|old| files::create_numbered(&path, old));
            let kept = text::name(&copied.map_err(|error| files::cannot_write(&path, error))?);
            cli::warn(message!(
                "a tabela anterior tinha sido editada, e agora está em {kept}",
                "the earlier table had been edited, and is now in {kept}"
            ));
        }
        files::write_atomically(&path, table).map_err(|error| files::cannot_write(&path, error))?;
        feedback.save(&self.0).map(drop)
    }
}
