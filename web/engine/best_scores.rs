//! Best scores, in the same text as the terminal game's file.

use fliperama::record::{self, RecordError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct BestScores {
    scores: record::BestScores,
    /// Whether a later release wrote the stored text, which must then be left alone.
    is_newer: bool,
}

#[wasm_bindgen]
impl BestScores {
    /// A text that cannot be read gives no scores.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Self {
        let read = record::BestScores::from_json(json);
        let is_newer = matches!(read, Err(RecordError::NewerFormat(_)));
        Self { scores: read.unwrap_or_default(), is_newer }
    }

    pub fn best(&self, difficulty: &str) -> f64 {
        self.scores.best(difficulty) as f64
    }

    /// The text to store, if the score is the best and no later release wrote the old text.
    pub fn raise(&mut self, difficulty: &str, score: f64) -> Option<String> {
        let is_best = self.scores.raise(difficulty, score as u64);
        if is_best && !self.is_newer { Some(self.scores.to_json()) } else { None }
    }
}
