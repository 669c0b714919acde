//! Running the `fliperama` command, and reading and writing files in the same way as it does.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use fliperama::programs::{self, internal};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::convert::value_error;
use crate::interrupts::run_interruptibly;

/// Runs a command line, and gives its exit status. It is not part of the public API.
#[pyfunction]
pub fn run_command(line: Vec<OsString>) -> u8 {
    programs::run(line)
}

/// The web page that opens with this record. It is not part of the public API.
#[pyfunction]
pub fn page_with_record(json: &str) -> String {
    internal::page_with_record(json)
}

/// Writes a web page. It replaces an older page, but no other kind of file. It is not part of the
/// public API.
#[pyfunction]
pub fn write_page(py: Python<'_>, path: PathBuf, page: &str) -> PyResult<()> {
    let written = py.detach(|| internal::PageFile::open(&path)?.write(page));
    written.map_err(|error| PyOSError::new_err(error.to_string()))
}

/// Ctrl-C can stop it, since the file may be a pipe that nobody writes to.
pub fn read_text(py: Python<'_>, path: &Path, limit: usize) -> PyResult<String> {
    let file = path.to_owned();
    run_interruptibly(py, move || internal::read_text(&file, limit))?
        .map_err(|error| file_error(py, error, path))
}

pub fn write_record(py: Python<'_>, path: &Path, json: &str) -> PyResult<()> {
    py.detach(|| internal::write_record(path, json)).map_err(|error| file_error(py, error, path))
}

/// The `OSError` that Python's own functions would raise, which names the file.
fn file_error(py: Python<'_>, error: io::Error, path: &Path) -> PyErr {
    let named = format!("{}: {error}", path.display());
    match (error.kind(), error.raw_os_error()) {
        (io::ErrorKind::FileTooLarge, None) => value_error(named),
        (kind, None) => io::Error::new(kind, named).into(),
        (_, Some(number)) => {
            let cause = py.import("os").and_then(|os| os.call_method1("strerror", (number,)));
            let cause = match cause {
                // Windows numbers its own errors in another way than `strerror` does.
                Ok(cause) if cfg!(unix) => cause.to_string(),
                _ => error.to_string(),
            };
            let class = PyErr::from(error).get_type(py);
            PyErr::from_type(class, (number, cause, path.as_os_str().to_owned()))
        }
    }
}
