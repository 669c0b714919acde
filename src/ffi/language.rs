//! Choosing the language of what C is told.

use super::boundary::{enum_in, guard};
use super::status::{flp_status, set_language};
use crate::words::Lang;

/// A language for flp_set_language().
#[repr(i32)]
#[expect(dead_code, reason = "C passes these in as numbers")]
pub enum flp_language {
    /// The default.
    FLP_LANGUAGE_ENGLISH = 0,
    /// Brazilian Portuguese. Its accents are in UTF-8.
    FLP_LANGUAGE_PORTUGUESE = 1,
}

/// Chooses the flp_language of flp_status_text(), of the details of later failures, and of a maze's
/// faults, for all threads. Records and the names of cards never change with it.
#[unsafe(no_mangle)]
pub extern "C" fn flp_set_language(language: i32) -> flp_status {
    guard(|| {
        set_language(enum_in(language, &[Lang::En, Lang::Pt], "flp_language")?);
        Ok(())
    })
}
