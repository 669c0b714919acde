//! The files that a user opens.

use fliperama::maze::Maze;
use fliperama::record::{self, RecordError};
use wasm_bindgen::prelude::*;

use crate::boundary::Fallible;

/// A file's bytes as text, just as the `fliperama` command reads them.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    fliperama::text::decode(bytes).into_owned()
}

/// Refuses a file that is too large for a record, before any of it is read.
#[wasm_bindgen(js_name = checkRecordSize)]
pub fn check_record_size(bytes: f64) -> Fallible {
    if bytes > record::MAX_BYTES as f64 { Err(RecordError::TooLarge.into()) } else { Ok(()) }
}

/// A maze's text as the library writes it.
#[wasm_bindgen(js_name = tidyMaze)]
pub fn tidy_maze(text: &str) -> Fallible<String> {
    Ok(text.parse::<Maze>()?.to_string())
}
