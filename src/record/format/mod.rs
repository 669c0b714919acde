//! The JSON of a record, as far as it is the same for every game.

pub(super) mod document;
pub(super) mod json;
pub(super) mod memory;
pub(super) mod settings;
mod writer;
