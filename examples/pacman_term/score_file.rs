//! The format of the best-score file: `{"version": 1, "best": {"normal": 1234}}`.

#[path = "../../src/record/whole.rs"]
mod numbers;

use std::collections::BTreeMap;

use serde_json::{Value, json};

pub const MAX_BYTES: usize = 1 << 20;
const VERSION: u64 = 1;

/// Scores by difficulty. Those of difficulties that this release does not know are kept.
#[derive(Debug, Default, PartialEq)]
pub struct ScoreFile(BTreeMap<String, u64>);

#[derive(Debug, PartialEq)]
pub enum Unusable {
    Damaged,
    Newer,
}

impl ScoreFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, Unusable> {
        if bytes.len() > MAX_BYTES {
            return Err(Unusable::Damaged);
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let document: Value = serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged)?;
        match whole(&document["version"]) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Unusable::Newer),
            _ => return Err(Unusable::Damaged),
        }
        let entries = document["best"].as_object().ok_or(Unusable::Damaged)?.iter();
        let scores = entries.map(|(name, score)| Some((name.clone(), whole(score)?)));
        scores.collect::<Option<_>>().map(Self).ok_or(Unusable::Damaged)
    }

    pub fn to_json(&self) -> String {
        format!("{:#}\n", json!({ "version": VERSION, "best": self.0 }))
    }

    pub fn best(&self, difficulty: &str) -> u64 {
        self.0.get(difficulty).copied().unwrap_or(0)
    }

    /// Stores a score if it is the best, and says whether it was.
    pub fn raise(&mut self, difficulty: &str, score: u64) -> bool {
        let is_best = score > self.best(difficulty);
        if is_best {
            self.0.insert(difficulty.to_owned(), score);
        }
        is_best
    }

    /// Takes every score of `other` that is better, and says whether there was one.
    pub fn raise_to(&mut self, other: &Self) -> bool {
        other.0.iter().filter(|&(difficulty, &score)| self.raise(difficulty, score)).count() > 0
    }
}

fn whole(value: &Value) -> Option<u64> {
    numbers::whole(value.as_number()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every later release must read this.
    #[test]
    fn version_1_opens_whole() {
        let text = r#"{"best": {"easy": 7, "normal": 1234, "unheard-of": 9.0}, "version": 1}"#;
        let file = ScoreFile::parse(text.as_bytes()).unwrap();
        let scores = ["easy", "normal", "hard", "unheard-of"].map(|name| file.best(name));
        assert_eq!(scores, [7, 1234, 0, 9]);
        assert_eq!(ScoreFile::parse(file.to_json().as_bytes()), Ok(file));
    }

    #[test]
    fn a_long_number_written_as_a_double_is_whole() {
        let file =
            ScoreFile::parse(br#"{"version": 1.0, "best": {"easy": 68824580538631.000000}}"#);
        assert_eq!(file.unwrap().best("easy"), 68_824_580_538_631);
    }

    #[test]
    fn a_newer_file_is_told_from_a_damaged_one() {
        assert_eq!(ScoreFile::parse(br#"{"version": 2, "best": []}"#), Err(Unusable::Newer));
        for text in ["", "[]", r#"{"version": 1}"#, r#"{"version": 1, "best": {"easy": -1}}"#] {
            assert_eq!(ScoreFile::parse(text.as_bytes()), Err(Unusable::Damaged), "{text}");
        }
    }
}
