//! `fliperama exercise`: its kits, its verdicts on right and wrong solutions, and what teachers get.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod cases;
#[cfg(target_os = "linux")]
mod class;
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod course;
#[cfg(target_os = "linux")]
mod downloads;
mod fairness;
#[cfg(target_os = "linux")]
mod finding;
mod kits;
#[cfg(target_os = "linux")]
mod machine;
mod readings;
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

    /// The kit's file with this name.
    fn kit_file(self, exercise: &str, name: &str) -> String {
        fs::read_to_string(self.kit(exercise).path(name)).unwrap()
    }

    /// A solution with one function as the kit has it.
    fn emptied(self, name: &str, solution: &str, function: &str) -> String {
        let empty = self.kit_file(name, &self.file(name));
        let mut solution = solution.to_owned();
        solution
            .replace_range(definition(&solution, function), &empty[definition(&empty, function)]);
        solution
    }

    /// A kit filled in with the right solution, changed.
    fn solved(self, name: &str, changes: &[Change]) -> Scratch {
        let folder = self.kit(name);
        folder.file(&self.file(name), self.solution(name, changes));
        folder
    }
}

/// Where a function is, from its name to its last brace.
fn definition(code: &str, function: &str) -> std::ops::Range<usize> {
    let is_definition = |&start: &usize| {
        let after_parameters = code[start..].split_once(')').unwrap().1;
        code[..start].ends_with([' ', '*']) && after_parameters.trim_start().starts_with('{')
    };
    let name = format!("{function}(");
    let start =
        code.match_indices(&name).map(|(start, _)| start).find(is_definition).expect(function);
    let mut depth = 0;
    let length = code[start..].find(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == '}' && depth == 0
    });
    start..start + length.unwrap() + 1
}

/// The grade at the end of a report in English.
fn grade(report: &Finished) -> Option<f64> {
    let last = report.stdout.lines().last().unwrap_or_else(|| panic!("{report:?}"));
    assert!(last.starts_with("Grade: ") || last.starts_with("No grade: "), "{report:?}");
    last.strip_prefix("Grade: ").map(|grade| grade.parse().unwrap())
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
