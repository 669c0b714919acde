//! Whose fault it is that C did not build.

use super::copy::WorkingCopy;
use crate::programs::class::build::{Fault, Unbuilt};
use crate::programs::class::run::Run;

/// Functions that only Windows has in the standard headers.
const WINDOWS_FUNCTIONS: [&str; 16] = [
    "_itoa",
    "_strdup",
    "_stricmp",
    "_strupr",
    "gets_s",
    "itoa",
    "scanf_s",
    "sprintf_s",
    "strcat_s",
    "strcmpi",
    "strcpy_s",
    "stricmp",
    "strlwr",
    "strncpy_s",
    "strrev",
    "strupr",
];

/// Tells a mistake from the use of something that the student's own machine has.
pub fn explain(run: &Run, fault: Fault, copy: &WorkingCopy) -> Unbuilt {
    let unbuilt = Unbuilt::after(run, fault);
    let is_error = |line: &&str| line.contains("error") || line.contains("ndefined");
    let errors: Vec<&str> = run.errors.lines().filter(is_error).collect();
    let mut words =
        errors.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    if let Some(function) = words.find(|word| WINDOWS_FUNCTIONS.contains(word)) {
        return unbuilt.for_lack_of(function);
    }
    let is_missing = |header: &&str| {
        errors.iter().any(|line| line.contains("fatal error") && line.contains(header))
    };
    if let Some(header) = copy.system_headers().find(is_missing) {
        return unbuilt.for_lack_of(&format!("<{header}>"));
    }
    let is_unknown_name = |line: &&str| {
        ["unknown type", "declared", "ndefined", "not name a type"]
            .iter()
            .any(|sign| line.contains(sign))
    };
    match ["windows.h", "conio.h"].into_iter().find(|header| copy.has_ours(header)) {
        Some(header) if errors.first().is_some_and(is_unknown_name) => {
            unbuilt.for_lack_of(&format!("<{header}>"))
        }
        _ => unbuilt,
    }
}
