//! The best scores of Pac-Man: `{"version": 1, "best": {"normal": 1234}}`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::RecordError;
use super::format::json::whole;

const VERSION: u64 = 1;

/// The best Pac-Man score under each difficulty's name. Names that this release does not know are
/// kept.
///
/// ```
/// use fliperama::record::BestScores;
///
/// let mut scores = BestScores::default();
/// assert!(scores.raise("easy", 7) && !scores.raise("easy", 3));
/// assert_eq!(BestScores::from_json(scores.to_json())?.best("easy"), 7);
/// # Ok::<(), fliperama::record::RecordError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestScores(BTreeMap<String, u64>);

impl BestScores {
    /// The longest text that is read.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads what [`to_json`](Self::to_json) wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// [`RecordError::NewerFormat`] if a later release wrote it, or else [`RecordError::Malformed`].
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, RecordError> {
        let damaged = || {
            RecordError::Malformed(message!("isto não são recordes", "these are not best scores"))
        };
        let bytes = Some(json.as_ref())
            .filter(|bytes| bytes.len() <= Self::MAX_BYTES)
            .ok_or_else(damaged)?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let document: Value = serde_json::from_slice(bytes).map_err(|_| damaged())?;
        match document["version"].as_number().and_then(whole) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(RecordError::NewerFormat(version)),
            _ => return Err(damaged()),
        }
        let entries = document["best"].as_object().ok_or_else(damaged)?.iter();
        let scores = entries.map(|(name, score)| Some((name.clone(), whole(score.as_number()?)?)));
        scores.collect::<Option<_>>().map(Self).ok_or_else(damaged)
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        format!("{:#}\n", json!({ "version": VERSION, "best": self.0 }))
    }

    /// The best score of a difficulty, or 0 if there is none.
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Every later release must read this.
    #[test]
    fn version_1_opens_whole() {
        let text = r#"{"best": {"easy": 7, "normal": 1234, "unheard-of": 9.0}, "version": 1}"#;
        let file = BestScores::from_json(text).unwrap();
        let scores = ["easy", "normal", "hard", "unheard-of"].map(|name| file.best(name));
        assert_eq!(scores, [7, 1234, 0, 9]);
        assert_eq!(BestScores::from_json(file.to_json()), Ok(file));
    }

    #[test]
    fn a_long_number_written_as_a_double_is_whole() {
        let file =
            BestScores::from_json(br#"{"version": 1.0, "best": {"easy": 68824580538631.000000}}"#);
        assert_eq!(file.unwrap().best("easy"), 68_824_580_538_631);
    }

    #[test]
    fn a_newer_file_is_told_from_a_damaged_one() {
        assert_eq!(
            BestScores::from_json(br#"{"version": 2, "best": []}"#),
            Err(RecordError::NewerFormat(2))
        );
        for text in ["", "[]", r#"{"version": 1}"#, r#"{"version": 1, "best": {"easy": -1}}"#] {
            assert!(
                matches!(BestScores::from_json(text), Err(RecordError::Malformed(_))),
                "{text}"
            );
        }
    }
}
