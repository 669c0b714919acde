//! Statuses, the detail of the last error, and the version.

use std::cell::RefCell;
use std::ffi::{CStr, c_char};
use std::fmt::Display;

use super::boundary::{Fallible, Out, guard, text_out};

/// What a call that can fail returns. The numbers never change.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum flp_status {
    /// Success.
    FLP_OK = 0,
    /// A pointer that is required was NULL.
    FLP_NULL_POINTER = 1,
    /// A number, enum, index or position is outside what the function takes.
    FLP_INVALID_ARGUMENT = 2,
    /// The buffer is too small; `*needed` has the size required.
    FLP_BUFFER_TOO_SMALL = 3,
    /// Text is not UTF-8.
    FLP_NOT_UTF8 = 4,
    /// Text is not a valid maze, card, amount or record.
    FLP_PARSE_ERROR = 5,
    /// The rules do not allow this now.
    FLP_OUT_OF_TURN = 6,
    /// What was asked for does not exist: a path, an element of an empty list, a record.
    FLP_NOT_FOUND = 7,
    /// A list handle's element has been removed.
    FLP_STALE_HANDLE = 8,
    /// A list or a record would pass its size limit.
    FLP_TOO_LARGE = 9,
    /// A record needs a later release of the library.
    FLP_NEWER_VERSION = 10,
    /// A bug in the library; please report it.
    FLP_INTERNAL_ERROR = 11,
}

/// Indexed by status number.
const TEXTS: [&CStr; 12] = [
    c"success",
    c"a required pointer is NULL",
    c"invalid argument",
    c"the buffer is too small",
    c"the text is not UTF-8",
    c"the text cannot be understood",
    c"the rules do not allow this now",
    c"not found",
    c"the handle is stale",
    c"a size limit would be passed",
    c"a newer version of the library is needed",
    c"internal error",
];

#[derive(Default)]
struct LastError {
    detail: String,
    line_and_column: Option<(usize, usize)>,
}

thread_local! {
    static LAST_ERROR: RefCell<LastError> = RefCell::default();
}

/// Runs a function that reads the last error, and leaves that as it was even if the function fails.
fn read_last_error(read: impl FnOnce(&LastError) -> Fallible) -> flp_status {
    let error = LAST_ERROR.try_with(RefCell::take).unwrap_or_default();
    let status = guard(|| read(&error));
    _ = LAST_ERROR.try_with(|last| last.replace(error));
    status
}

impl flp_status {
    /// This status, with `detail` noted as the thread's last error.
    #[cold]
    #[inline(never)]
    pub(super) fn because(self, detail: impl Display) -> Self {
        self.because_at(detail, None)
    }

    pub(super) fn because_at(
        self,
        detail: impl Display,
        line_and_column: Option<(usize, usize)>,
    ) -> Self {
        let error = LastError { detail: detail.to_string(), line_and_column };
        // While a thread exits its storage may be gone; the status still tells.
        _ = LAST_ERROR.try_with(|last| last.replace(error));
        self
    }
}

/// The version of the library in use, such as "1.0.0". The string is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn flp_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// A short description of any status, known or not. The string is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn flp_status_text(status: i32) -> *const c_char {
    let known = usize::try_from(status).ok().and_then(|index| TEXTS.get(index));
    known.unwrap_or(&c"unknown status").as_ptr()
}

/// Copies the detail of the calling thread's last failure, such as a maze's line and column, or
/// "" if nothing has failed. Neither a later success nor a failure of this function changes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_last_error(
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    read_last_error(|error| text_out(&error.detail, buffer, size, needed))
}

/// The line and column, from 1, of the fault in a maze's text that was the calling thread's last
/// failure. FLP_NOT_FOUND if that failure has no such place. It leaves the last failure as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_last_error_place(line: *mut usize, column: *mut usize) -> flp_status {
    read_last_error(|error| {
        let (line, column) = (Out::required(line, "line")?, Out::required(column, "column")?);
        let place = error.line_and_column.ok_or(flp_status::FLP_NOT_FOUND)?;
        line.set(place.0);
        column.set(place.1);
        Ok(())
    })
}
