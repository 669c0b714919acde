//! This system cannot confine a program.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn is_available() -> bool {
    false
}

pub fn apply(_: &mut Command, _readable: &[PathBuf], _writable: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn secrets_in(_folder: &Path, _depth: usize) -> Vec<PathBuf> {
    Vec::new()
}
