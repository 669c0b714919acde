//! The notes that a record keeps, one for each step at most.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde::ser::{Error as _, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::record::format::json;
use crate::record::log::Log;
use crate::record::{Note, NoteError};

/// Checking a record's notes takes far longer than replaying its game, and most readers want only
/// the result. So the notes of a loaded record stay text until somebody asks for one.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    unchecked: Option<Arc<str>>,
    checked: OnceLock<CheckedNotes>,
}

/// Each step's note as JSON, which is its smallest form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct CheckedNotes {
    /// In the order of their steps.
    all: Log<(u64, Arc<str>)>,
    bytes: usize,
}

impl Notes {
    /// The notes in a record's field `"notes"`. Whatever does not fit is ignored.
    pub(super) fn from_json(json: &RawValue) -> Self {
        Self { unchecked: Some(json.get().into()), checked: OnceLock::new() }
    }

    /// Each note's steps and JSON, in order.
    pub(super) fn as_slice(&self) -> &[(u64, Arc<str>)] {
        self.checked().all.as_slice()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.checked().all.len() == 0
    }

    /// It replaces any notes from this step on.
    pub(super) fn insert(&mut self, steps: u64, note: &Note) -> Result<(), NoteError> {
        self.checked_mut().insert(steps, note)
    }

    pub(super) fn drop_from(&mut self, steps: u64) {
        self.checked_mut().drop_from(steps);
    }

    fn checked(&self) -> &CheckedNotes {
        let check = || self.unchecked.as_deref().map(CheckedNotes::read).unwrap_or_default();
        self.checked.get_or_init(check)
    }

    fn checked_mut(&mut self) -> &mut CheckedNotes {
        self.checked();
        self.unchecked = None;
        self.checked.get_mut().expect("they have just been checked")
    }
}

impl PartialEq for Notes {
    fn eq(&self, other: &Self) -> bool {
        self.checked() == other.checked()
    }
}

impl Eq for Notes {}

impl CheckedNotes {
    fn read(json: &str) -> Self {
        let by_key: BTreeMap<&str, &RawValue> = serde_json::from_str(json).unwrap_or_default();
        let mut by_steps: Vec<_> =
            by_key.into_iter().filter_map(|(key, note)| Some((json::digits(key)?, note))).collect();
        by_steps.sort_by_key(|(steps, _)| *steps);
        let mut notes = Self::default();
        for (steps, note) in by_steps {
            if let Ok(note) = serde_json::from_str(note.get()) {
                _ = notes.insert(steps, &note);
            }
        }
        notes
    }

    fn insert(&mut self, steps: u64, note: &Note) -> Result<(), NoteError> {
        let json = note.to_string();
        if json.len() > Note::MAX_BYTES {
            return Err(NoteError::TooLong);
        }
        let replaced_bytes = bytes_of(self.since(steps));
        if self.bytes - replaced_bytes + written_bytes(&json) > Note::MAX_TOTAL_BYTES {
            return Err(NoteError::RecordFull);
        }
        if *note != Note::default() {
            self.drop_from(steps);
            self.bytes += written_bytes(&json);
            self.all.push((steps, json.into()));
        }
        Ok(())
    }

    fn drop_from(&mut self, steps: u64) {
        let dropped = self.since(steps);
        let kept = self.all.len() - dropped.len();
        self.bytes -= bytes_of(dropped);
        self.all.truncate(kept);
    }

    /// The notes on this step and on later ones. Usually there are none, which is quick to see.
    fn since(&self, steps: u64) -> &[(u64, Arc<str>)] {
        if self.all.last().is_none_or(|(last, _)| *last < steps) {
            return &[];
        }
        let all = self.all.as_slice();
        &all[all.partition_point(|(step, _)| *step < steps)..]
    }
}

fn bytes_of(notes: &[(u64, Arc<str>)]) -> usize {
    notes.iter().map(|(_, json)| written_bytes(json)).sum()
}

/// A note in a record also has its indent, its step and some punctuation.
fn written_bytes(json: &str) -> usize {
    json.len() + 30
}

/// Each note stays on one line, even in a pretty document.
impl Serialize for Notes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.as_slice().len()))?;
        for (steps, json) in self.as_slice() {
            let note: &RawValue = serde_json::from_str(json).map_err(S::Error::custom)?;
            map.serialize_entry(steps, note)?;
        }
        map.end()
    }
}
