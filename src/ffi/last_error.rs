//! Reading the detail of the last error.

use libc::c_char;

use super::boundary::{give_both, guard, text_out};
use super::status::{Detail, LAST_ERROR, flp_status};

/// Runs a function that reads the last error, and leaves that as it was even if the function fails.
fn read_last_error(read: impl FnOnce(&Detail) -> flp_status) -> flp_status {
    let error = LAST_ERROR.get();
    let status = read(&error);
    LAST_ERROR.set(error);
    status
}

/// Copies the detail of the calling thread's last failure, such as a maze's line and column, or
/// "" if nothing has failed. Neither a later success nor a failure of this function changes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_last_error(
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    read_last_error(|error| guard(|| text_out(error.text(), buffer, size, needed)))
}

/// The line and column, from 1, of the fault in a maze's text that was the calling thread's last
/// failure. FLP_NOT_FOUND if that failure has no such place. It leaves the last failure as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_last_error_place(line: *mut usize, column: *mut usize) -> flp_status {
    let none = || {
        flp_status::FLP_NOT_FOUND.because(message!(
            "o último erro não tem linha nem coluna",
            "the last error has no line or column"
        ))
    };
    read_last_error(|error| {
        guard(|| {
            give_both((line, "line"), (column, "column"), || error.line_and_column.ok_or_else(none))
        })
    })
}
