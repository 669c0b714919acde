//! What a policy gives: a key, or a key and a note.

use fliperama::maze::Direction;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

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

impl<'py> Answer<'py> {
    /// What a policy gave to `serve` or `evaluate`. Its key may be a letter of the bots' protocol.
    pub fn of_policy(answer: &Object<'py>) -> PyResult<Self> {
        Self::read(answer.as_borrowed(), |key| match key.cast::<PyString>() {
            Ok(letter) => key_of_letter(&letter.to_cow()?),
            Err(_) => key.extract(),
        })
    }

    #[inline]
    fn read(
        answer: Borrowed<'_, 'py, PyAny>,
        read_key: impl Fn(Borrowed<'_, 'py, PyAny>) -> PyResult<Key>,
    ) -> PyResult<Self> {
        match answer.cast::<PyTuple>() {
            Ok(pair) if pair.len() == 2 => Ok(Self {
                key: read_key(pair.get_borrowed_item(0)?)?,
                note: pair.get_borrowed_item(1)?.extract()?,
            }),
            Ok(_) => Err(value_error("a policy must give a key, or a key and a note")),
            Err(_) => Ok(Self { key: read_key(answer)?, note: None }),
        }
    }
}

impl<'py> FromPyObject<'_, 'py> for Answer<'py> {
    type Error = PyErr;

    #[inline]
    fn extract(answer: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Self::read(answer, |key| match key.extract() {
            Err(_) if key.is_instance_of::<PyString>() => Err(PyTypeError::new_err(
                "a step takes a direction such as Direction.UP, and not a text",
            )),
            key => key,
        })
    }
}

fn key_of_letter(text: &str) -> PyResult<Key> {
    let letter = text.trim().parse().ok();
    match letter.and_then(Direction::from_letter) {
        None if letter != Some('.') => Err(value_error(format_args!(
            "a key's letter must be U, D, L, R or a dot, not {text:?}"
        ))),
        direction => Ok(Key(direction)),
    }
}

/// The line that a bot writes for this answer. It is not part of the public API.
#[pyfunction]
pub fn reply(answer: &Object<'_>) -> PyResult<String> {
    let answer = Answer::of_policy(answer)?;
    let letter = answer.key.0.map_or('.', Direction::letter);
    match answer.note_json()? {
        Some(note) => Ok(format!("{letter} {note}\n")),
        None => Ok(format!("{letter}\n")),
    }
}
