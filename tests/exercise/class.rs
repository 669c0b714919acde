//! A class of submissions, and a teacher's shell to mark it in.

use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use zip::write::SimpleFileOptions;

use crate::Language;
use crate::common::Scratch;
use crate::common::programs::{Finished, command_path, run};

/// The script that marks the class. Others put their own words around it.
pub const MARK: &str = r#""$0" exercise mark carta class --lang en --out out"#;

pub struct Class {
    pub folder: Scratch,
}

pub struct Marks {
    pub finished: Finished,
    /// The rows of the table, without its heading.
    pub rows: Vec<String>,
}

impl Class {
    pub fn new() -> Self {
        let folder = Scratch::new();
        fs::create_dir(folder.path("tmp")).unwrap();
        Self { folder }
    }

    /// Writes a file below the class's folder.
    pub fn put(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = std::path::PathBuf::from(self.folder.path(&format!("class/{path}")));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Marks another exercise than `carta`, or with other arguments.
    pub fn mark_with(&self, arguments: &str) -> Marks {
        self.mark(&format!(r#""$0" exercise mark {arguments} --lang en --out out"#))
    }

    /// The text of a file in the folder of results.
    pub fn result(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path(&format!("out/{name}"))).unwrap()
    }

    /// Adds a right solution with `more` at the end of its file.
    pub fn add(&self, student: &str, language: Language, more: &str) {
        self.put(
            &format!("{student}/{}", language.file("carta")),
            language.solution("carta", &[]) + more,
        );
    }

    /// Adds a right solution in C that runs these statements as it starts.
    pub fn add_that_first_runs(&self, student: &str, statements: &str) {
        let headers = "arpa/inet fcntl pthread signal stdlib string sys/resource sys/stat sys/syscall sys/un unistd utime";
        let includes: String =
            headers.split(' ').map(|name| format!("#include <{name}.h>\n")).collect();
        let start =
            format!("__attribute__((constructor)) static void start(void) {{ {statements} }}");
        self.add(student, Language::C, &format!("\n{includes}{start}\n"));
    }

    /// Puts a shell script in a toolchain's `bin`, which comes first on the `PATH`.
    pub fn install(&self, tool: &str, script: &str) {
        fs::create_dir_all(self.folder.path("toolchain/bin")).unwrap();
        let file =
            self.folder.file(&format!("toolchain/bin/{tool}"), format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// A shell that runs `script`, with the command as `$0`.
    pub fn shell(&self, script: &str) -> Command {
        let path =
            format!("{}:{}", self.folder.path("toolchain/bin"), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).arg(command_path()).current_dir(self.folder.path(""));
        shell.env("PATH", path).env("TMPDIR", self.folder.path("tmp"));
        shell
    }

    pub fn mark(&self, script: &str) -> Marks {
        _ = fs::remove_dir_all(self.folder.path("out"));
        let finished = run(&mut self.shell(script), "");
        Marks { finished, rows: self.rows() }
    }

    pub fn rows(&self) -> Vec<String> {
        let table = fs::read_to_string(self.folder.path("out/grades.csv")).unwrap_or_default();
        table.lines().skip(1).map(String::from).collect()
    }
}

/// A zip whose files are all of one time.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    zipped_on_days(files.iter().map(|&(name, bytes)| (name, bytes, 1)))
}

/// A zip whose files were each changed on a day of one month.
pub fn zipped_on_days<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8], u8)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes, day) in files {
        let time = zip::DateTime::from_date_and_time(2026, 3, day, 12, 0, 0).unwrap();
        zip.start_file(name, SimpleFileOptions::default().last_modified_time(time)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

impl Marks {
    #[track_caller]
    pub fn row(&self, student: &str) -> &str {
        let row = self.rows.iter().find(|row| row.starts_with(&format!("\"{student}\";")));
        row.unwrap_or_else(|| panic!("{student} has no row: {:?}", self.finished))
    }

    #[track_caller]
    pub fn grade(&self, student: &str) -> Option<f64> {
        self.row(student)
            .split(';')
            .nth(1)
            .unwrap()
            .trim_matches('"')
            .replace(',', ".")
            .parse()
            .ok()
    }

    #[track_caller]
    pub fn assert_grade(&self, student: &str, grade: f64) {
        assert_eq!(self.grade(student), Some(grade), "{}", self.row(student));
    }

    /// Why the teacher should look at the submission.
    #[track_caller]
    pub fn review(&self, student: &str) -> &str {
        self.row(student).rsplit_once("\";\"").unwrap().1.trim_end_matches('"')
    }

    #[track_caller]
    pub fn assert_left_empty(&self, student: &str, cause: &str) {
        assert!(
            self.grade(student).is_none() && self.review(student).contains(cause),
            "{}",
            self.row(student)
        );
    }

    /// The machine failed, so the student got no grade, the cause is given, and the status says so.
    #[track_caller]
    pub fn assert_no_grade(&self, student: &str, cause: &str) {
        self.assert_left_empty(student, cause);
        assert_eq!(self.finished.code, Some(2));
    }
}
