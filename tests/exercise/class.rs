//! A class of submissions, and a teacher's shell to mark it in.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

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

    /// Adds a right solution with `more` at the end of its file.
    pub fn add(&self, student: &str, language: Language, more: &str) {
        fs::create_dir_all(self.folder.path(&format!("class/{student}"))).unwrap();
        let file = format!("class/{student}/{}", language.file("carta"));
        self.folder.file(&file, language.solution("carta", &[]) + more);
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

impl Marks {
    #[track_caller]
    pub fn row(&self, student: &str) -> &str {
        let row = self.rows.iter().find(|row| row.starts_with(&format!("\"{student}\";")));
        row.unwrap_or_else(|| panic!("{student} has no row: {:?}", self.finished))
    }

    #[track_caller]
    pub fn grade(&self, student: &str) -> Option<f64> {
        self.row(student).split(';').nth(1).unwrap().replace(',', ".").parse().ok()
    }

    #[track_caller]
    pub fn assert_grade(&self, student: &str, grade: f64) {
        assert_eq!(self.grade(student), Some(grade), "{}", self.row(student));
    }

    /// The student got no grade, the cause is given, and the status says so.
    #[track_caller]
    pub fn assert_no_grade(&self, student: &str, cause: &str) {
        let row = self.row(student);
        assert!(self.grade(student).is_none() && row.contains(cause), "{row}");
        assert_eq!(self.finished.code, Some(2));
    }
}
