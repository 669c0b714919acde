//! What the names in a download mean.

use std::path::Path;

/// What systems, editors and build tools leave in a folder.
const LITTER: [&str; 18] = [
    ".DS_Store",
    ".git",
    ".gradle",
    ".history",
    ".idea",
    ".ipynb_checkpoints",
    ".metadata",
    ".settings",
    ".svn",
    ".venv",
    ".vs",
    ".vscode",
    "CMakeFiles",
    "Thumbs.db",
    "__MACOSX",
    "__pycache__",
    "desktop.ini",
    "node_modules",
];
const ARCHIVES: [&str; 8] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zip"];
const C_SOURCES: [&str; 7] = ["c", "c++", "cc", "cpp", "cxx", "h", "hpp"];

/// A name such as `Ana Lima_1234_assignsubmission_file`, which Moodle gives to a student's folder. In a
/// download without folders, the file's own name follows after one more underscore.
pub struct MoodleName<'a> {
    pub student: &'a str,
    pub id: u64,
    /// The file's own name. Before Moodle 4.1, a folder has an empty one.
    pub file: Option<&'a str>,
}

impl<'a> MoodleName<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        let (owner, rest) = name.split_once("_assignsubmission_")?;
        let (student, id) = owner.rsplit_once('_')?;
        let file = rest.split_once('_').map(|(_plugin, file)| file);
        Some(Self { student, id: id.parse().ok()?, file })
    }
}

/// Whether it is a date such as `2026-03-04-10-14-39`, which VPL gives to each hand-in's folder.
pub fn is_vpl_date(name: &str) -> bool {
    let shape = name.replace(|c: char| c.is_ascii_digit(), "0");
    shape == "0000-00-00-00-00-00"
}

pub fn is_litter(name: &str) -> bool {
    // macOS keeps a file's attributes in `._name`, and VPL keeps its own results in `DATE.ceg`.
    LITTER.contains(&name)
        || name.starts_with("._")
        || name.strip_suffix(".ceg").is_some_and(is_vpl_date)
}

/// In lower case, and empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_archive(path: &Path) -> bool {
    ARCHIVES.contains(&&*extension(path))
}

/// C++ counts as C, since Dev-C++ saves C under its names.
pub fn is_c(path: &Path) -> bool {
    C_SOURCES.contains(&&*extension(path))
}

pub fn is_java(path: &Path) -> bool {
    extension(path) == "java"
}

pub fn is_python(path: &Path) -> bool {
    extension(path) == "py"
}

pub fn is_source(path: &Path) -> bool {
    is_c(path) || is_java(path) || is_python(path)
}

/// A name that every system takes for one file or folder, and that leads nowhere else.
pub fn safe_name(name: &str) -> String {
    const MAX_BYTES: usize = 200;
    let mut safe = String::new();
    for c in name.chars() {
        if safe.len() + c.len_utf8() > MAX_BYTES {
            break;
        }
        let is_refused = c.is_control() || r#"/\:*?"<>|"#.contains(c);
        safe.push(if is_refused { '_' } else { c });
    }
    if safe.trim_matches(['.', ' ']).is_empty() { "_".into() } else { safe }
}

pub fn may_hold_code(path: &Path) -> bool {
    is_source(path) || is_archive(path)
}
