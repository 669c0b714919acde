//! What a policy gives: a key, or a key and a note.

use fliperama::maze::Direction;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{Key, Object, value_error};

pub struct Answer<'py> {
    pub key: Key,
    note: Option<Object<'py>>,
}

impl Answer<'_> {
    pub const NO_KEY: Self = Self { key: Key(None), note: None };

    /// The note as a bot would write it. It is not checked yet.
    pub fn note_json(&self) -> PyResult<Option<String>> {
        let Some(note) = &self.note else { return Ok(None) };
        note.py().import("fliperama._notes")?.call_method1("to_json", (note,))?.extract()
    }
}

impl<'py> FromPyObject<'_, 'py> for Answer<'py> {
    type Error = PyErr;

    #[inline]
    fn extract(answer: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match answer.cast::<PyTuple>() {
            Ok(pair) if pair.len() == 2 => pair.extract().map(|(key, note)| Self { key, note }),
            Ok(_) => Err(value_error("a policy must give a key, or a key and a note")),
            Err(_) => Ok(Self { key: answer.extract()?, note: None }),
        }
    }
}

/// The line that a bot writes for this answer. It is not part of the public API.
#[pyfunction]
pub fn reply(answer: Answer<'_>) -> PyResult<String> {
    let letter = answer.key.0.map_or('.', Direction::letter);
    match answer.note_json()? {
        Some(note) => Ok(format!("{letter} {note}\n")),
        None => Ok(format!("{letter}\n")),
    }
}
