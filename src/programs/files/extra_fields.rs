//! The top-level keys of a record that the library does not read, such as a user's `"class"`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use crate::programs::text;

/// Each value stays as it was written, so that no number is rounded.
#[derive(Clone, Default)]
pub struct ExtraFields(BTreeMap<String, Box<RawValue>>);

impl ExtraFields {
    /// The keys of a file that are missing when the library writes its record again.
    pub fn missing_from_rewrite(file: &str, rewritten: &str) -> Self {
        let known = top_level(rewritten);
        let lost = top_level(file).into_iter().filter(|(key, _)| !known.contains_key(key));
        Self(lost.map(|(key, value)| (key, value.to_owned())).collect())
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let raw: &RawValue = self.0.get(key)?;
        serde_json::from_str(raw.get()).ok()
    }

    pub fn set(&mut self, key: &str, value: &impl Serialize) {
        let value = to_raw_value(value).expect("the programs' own types are valid JSON");
        self.0.insert(key.into(), value);
    }

    /// The record with these keys at its end. If it already has a key, the record's value is kept.
    pub fn added_to(&self, record: String) -> String {
        if self.0.is_empty() {
            return record;
        }
        let known = top_level(&record);
        // The closing brace comes off, so that more fields can follow.
        let unclosed = record.trim_end().strip_suffix('}').unwrap_or_default();
        let mut json = unclosed.trim_end().to_owned();
        for (key, value) in self.0.iter().filter(|(key, _)| !known.contains_key(*key)) {
            json += &format!(",\n  {}: {value}", text::json(key));
        }
        json + "\n}\n"
    }
}

fn top_level(json: &str) -> BTreeMap<String, &RawValue> {
    serde_json::from_str(json).unwrap_or_default()
}
