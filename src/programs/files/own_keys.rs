//! The top-level keys of a record that the library does not read, such as a user's `"class"`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use crate::programs::text;

/// Each value stays as it was written, so that no number is rounded.
#[derive(Clone, Default)]
pub struct OwnKeys(BTreeMap<String, Box<RawValue>>);

impl OwnKeys {
    /// The keys of a file that are missing when the library writes its record again.
    pub fn lost_between(file: &str, rewritten: &str) -> Self {
        let known = top_level(rewritten);
        let lost = top_level(file).into_iter().filter(|(key, _)| !known.contains_key(key));
        Self(lost.map(|(key, value)| (key, value.to_owned())).collect())
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.0.get(key)?.get()).ok()
    }

    pub fn set(&mut self, key: &str, value: &impl Serialize) {
        let value = to_raw_value(value).expect("the programs' own types are valid JSON");
        self.0.insert(key.into(), value);
    }

    /// The record with these keys at its end. Where it has the same key, its own value stays.
    pub fn added_to(&self, record: String) -> String {
        if self.0.is_empty() {
            return record;
        }
        let known = top_level(&record);
        let mut json =
            record.trim_end().strip_suffix('}').unwrap_or_default().trim_end().to_owned();
        for (key, value) in self.0.iter().filter(|(key, _)| !known.contains_key(*key)) {
            json += &format!(",\n  {}: {value}", text::json(key));
        }
        json + "\n}\n"
    }
}

fn top_level(json: &str) -> BTreeMap<String, &RawValue> {
    serde_json::from_str(json).unwrap_or_default()
}
