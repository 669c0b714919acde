//! From Moodle's download to built submissions, and results back.
//!
//! `download` tells the students apart, and `unpack` reads one student's files. `source` and `code`
//! say what those files define, `build` compiles the ones that are needed with a `toolchain` that has
//! passed its `trial`, and `results` writes what goes back to the course.

pub mod build;
pub mod code;
mod download;
mod listing;
mod names;
pub mod results;
pub mod run;
pub mod source;
pub mod toolchain;
mod trial;
mod unpack;

pub use download::{Class, Student, Submission};
pub use names::{is_python, is_source};
pub use trial::{Compiler, Purpose, Toolchains, sandbox_for};
pub use unpack::{Contents, File, newest};

/// Narrows down the candidates for a student's work, unless that would leave none.
pub fn keep_if_any<T>(candidates: &mut Vec<T>, is_better: impl Fn(&T) -> bool) {
    if candidates.iter().any(&is_better) {
        candidates.retain(is_better);
    }
}
