//! Building a program from a submission's files. It is done on a copy, and only what the program needs
//! is compiled, so tests, old versions and an IDE's files change nothing.

pub mod c;
pub mod java;

use std::io;
use std::path::PathBuf;

use fliperama::words::Message;
use tempfile::TempDir;

use super::Compiler;
use super::run::{Ending, Run};
use crate::programs::cli::Fallible;
use crate::programs::process::Launch;

const SHOWN_COMPILER_LINES: usize = 25;

/// The outer error of a build is this machine's, and the inner one is the submission's.
pub type Build<'a> = Fallible<Result<Built<'a>, Unbuilt>>;

pub struct Built<'a> {
    pub compiler: &'a Compiler,
    pub folder: TempDir,
    /// It is empty in C.
    pub main_class: String,
    /// The start of what the compiler said.
    pub warnings: String,
    /// The files of the submission that went into it, by their paths.
    pub files: Vec<PathBuf>,
    /// Whether the compiler has compared the code with the driver's declarations.
    pub is_checked_against_driver: bool,
}

pub struct Unbuilt {
    pub fault: Fault,
    pub cause: Message,
    /// The start of what the compiler said.
    pub details: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// The student's own code does not compile.
    Compiling,
    /// It compiles, but a function that is called does not exist.
    Linking,
    /// It compiles, but is not as the driver calls it.
    Misfit,
    /// It may build on the student's machine, which has something that this one lacks.
    Platform,
}

impl Built<'_> {
    /// See [`super::toolchain::Toolchain::launch`].
    pub fn launch(&self, names_calls: bool) -> io::Result<Launch> {
        self.compiler.launch(self.folder.path(), &self.main_class, names_calls)
    }
}

impl Unbuilt {
    fn after(compiler: &Run, fault: Fault) -> Self {
        let cause = match compiler.ending {
            Ending::Exited(_) | Ending::Flood => message!("erro de compilação", "compile error"),
            ending => message!(
                "o compilador foi parado: {cause}",
                "the compiler was stopped: {cause}",
                cause = ending.message()
            ),
        };
        Self { fault, cause, details: first_lines(&compiler.errors) }
    }

    /// The same failure, put down to something that this machine lacks.
    fn for_lack_of(self, thing: &str) -> Self {
        let cause = message!(
            "o código usa {thing}, que esta máquina não tem",
            "the code uses {thing}, which this machine does not have"
        );
        Self { fault: Fault::Platform, cause, ..self }
    }
}

fn first_lines(said: &str) -> String {
    // These lines are about our own options, which not every compiler knows.
    let is_about_options = |line: &&str| {
        line.starts_with("cc1") && line.contains("option") || line.contains("-fpermissive'")
    };
    let lines = said.lines().filter(|line| !is_about_options(line));
    lines.take(SHOWN_COMPILER_LINES).collect::<Vec<_>>().join("\n")
}
