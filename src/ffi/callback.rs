//! Telling the program of each failure as it happens.

use std::cell::Cell;
use std::ffi::CStr;
use std::io::Write;
use std::mem::MaybeUninit;
use std::sync::{PoisonError, RwLock};

use libc::{c_char, c_void};

use super::status::{LAST_ERROR, flp_status, status_text};

/// A function that is told of a failure: the name of the function that failed, the status that it
/// is about to return, and the text of flp_last_error(), perhaps followed by a hint for the
/// programmer. The two strings last until it returns. `context` is the pointer that was passed along
/// with the function.
pub type flp_error_callback = Option<
    unsafe extern "C" fn(
        function: *const c_char,
        status: flp_status,
        detail: *const c_char,
        context: *mut c_void,
    ),
>;

#[derive(Clone, Copy)]
struct Listener(flp_error_callback, *mut c_void);

// SAFETY: the header tells the program that any thread that fails passes the context on.
unsafe impl Send for Listener {}
// SAFETY: the same.
unsafe impl Sync for Listener {}

static LISTENER: RwLock<Listener> = RwLock::new(Listener(None, std::ptr::null_mut()));

thread_local! {
    static IS_REPORTING: Cell<bool> = const { Cell::new(false) };
}

/// Calls the program's callback, if it has one. `path` is a Rust path that passes through the
/// exported function that failed.
#[cold]
#[inline(never)]
pub(super) fn report(path: &str, status: flp_status) -> flp_status {
    let Listener(callback, context) = *LISTENER.read().unwrap_or_else(PoisonError::into_inner);
    if let Some(callback) = callback
        && !IS_REPORTING.replace(true)
    {
        let name = function_name(path);
        let detail = LAST_ERROR.get();
        // SAFETY: the caller of `flp_set_error_callback` vouched for it.
        unsafe { callback(name.as_ptr().cast(), status, detail.as_c_str(), context) };
        LAST_ERROR.set(detail);
        IS_REPORTING.set(false);
    }
    status
}

/// The `flp_` part of a path, followed by NULs.
fn function_name(path: &str) -> [u8; 64] {
    let name = path.rsplit("::").find(|part| part.starts_with("flp_")).unwrap_or("fliperama");
    let mut bytes = [0; 64];
    bytes[..63].iter_mut().zip(name.bytes()).for_each(|(place, byte)| *place = byte);
    bytes
}

/// From now on, calls `callback` whenever a call fails, on that call's thread and just before it
/// returns. That includes failures that a program may expect, such as FLP_NOT_FOUND from an empty
/// list. NULL, the default, turns this off. `context` may be NULL.
///
/// The callback must return or end the program. It may call the library, and is not told if those
/// calls fail. To see every failure on standard error, call
/// `flp_set_error_callback(flp_print_error, NULL)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_set_error_callback(
    callback: flp_error_callback,
    context: *mut c_void,
) {
    *LISTENER.write().unwrap_or_else(PoisonError::into_inner) = Listener(callback, context);
}

/// A ready flp_error_callback. It prints one line on standard error, with the function, the text of
/// the status and the detail. Either string may be NULL, and `context` is not used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_print_error(
    function: *const c_char,
    status: MaybeUninit<flp_status>,
    detail: *const c_char,
    context: *mut c_void,
) {
    _ = context;
    // It is read as a number, because C can put any value in an flp_status.
    let status = status.as_ptr().cast::<i32>().read();
    let text = |text: *const c_char| if text.is_null() { c"?" } else { CStr::from_ptr(text) };
    let [function, status, detail] =
        [text(function), status_text(status), text(detail)].map(CStr::to_string_lossy);
    // Unlike C's stderr, Rust's shows accents in a Windows console whatever its code page is.
    _ = writeln!(std::io::stderr(), "{function}: {status}: {detail}");
}
