//! `fliperama exercise`: its kits, its verdicts on right and wrong solutions, and what teachers get.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

#[cfg(target_os = "linux")]
mod class;
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
mod kits;
#[cfg(target_os = "linux")]
mod machine;
mod readings;
mod teacher;
mod wrong;

use std::fs;
use std::process::Command;

use common::c::has;
use common::programs::{Finished, run};
use common::{Scratch, project};

const EXERCISES: [&str; 6] = ["lista", "carta", "jogador", "vinte-um", "tabuleiro", "labirinto"];

/// Runs `fliperama exercise` in a folder.
fn exercise(folder: &Scratch, args: &[&str]) -> Finished {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fliperama"));
    run(command.current_dir(folder.path("")).arg("exercise").args(args), "")
}

/// A piece of a right solution, and what takes its place.
type Change = (&'static str, &'static str);

#[derive(Clone, Copy, PartialEq)]
enum Language {
    C,
    Java,
}

impl Language {
    /// Whether its tests can run. The crate's package leaves the right solutions out.
    fn is_there(self) -> bool {
        let compiler = if self == Self::C { "cc" } else { "javac" };
        let solutions = project("tests/exercise/solutions");
        has(compiler, &format!("command -v {compiler}"))
            && has("the folder of solutions", &format!("test -d '{}'", solutions.display()))
    }

    /// The file that the student fills in.
    fn file(self, name: &str) -> String {
        let capitalized = |word: &str| word[..1].to_uppercase() + &word[1..];
        match self {
            Self::C => name.replace('-', "_") + ".c",
            Self::Java => name.split('-').map(capitalized).collect::<String>() + ".java",
        }
    }

    fn kit(self, name: &str) -> Scratch {
        let (folder, language) = (Scratch::new(), if self == Self::C { "c" } else { "java" });
        exercise(&folder, &["start", name, ".", "--language", language]).success();
        folder
    }

    fn solution(self, name: &str, changes: &[Change]) -> String {
        let right = fs::read_to_string(project("tests/exercise/solutions").join(self.file(name)));
        changes.iter().fold(right.unwrap(), |text, (old, new)| {
            assert_eq!(text.matches(old).count(), 1, "{old}");
            text.replace(old, new)
        })
    }

    /// A kit filled in with the right solution, changed.
    fn solved(self, name: &str, changes: &[Change]) -> Scratch {
        let folder = self.kit(name);
        folder.file(&self.file(name), self.solution(name, changes));
        folder
    }
}

/// The checks that a report's text explains, in the order in which they were found.
fn failures(report: &Finished) -> Vec<&str> {
    assert_eq!(report.code, Some(1), "{report:?}");
    report.stdout.lines().filter_map(|line| line.strip_prefix("-- ")?.split(' ').next()).collect()
}

/// Asserts that a text has a phrase, however its lines were broken.
#[track_caller]
fn assert_says(text: &str, phrase: &str) {
    assert!(text.replace('\n', " ").contains(phrase), "no {phrase:?} in:\n{text}");
}
