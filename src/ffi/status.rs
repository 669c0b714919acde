//! Statuses, the detail that goes with the last one, and the version.

use std::cell::Cell;
use std::ffi::CStr;
use std::fmt::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use libc::c_char;

use crate::words::{Explain, Lang};

static IS_PORTUGUESE: AtomicBool = AtomicBool::new(false);

pub(super) fn language() -> Lang {
    if IS_PORTUGUESE.load(Ordering::Relaxed) { Lang::Pt } else { Lang::En }
}

pub(super) fn set_language(lang: Lang) {
    IS_PORTUGUESE.store(lang == Lang::Pt, Ordering::Relaxed);
}

/// What a call that can fail returns. The numbers never change.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum flp_status {
    /// Success.
    FLP_OK = 0,
    /// A pointer that is required was NULL.
    FLP_NULL_POINTER = 1,
    /// A number, enum, index or position is outside what the function takes, or a handle is not of
    /// its type.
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
    /// A list handle's element has been removed, or the handle is not from this list.
    FLP_STALE_HANDLE = 8,
    /// A list, a record or a batch would exceed a limit, or there is no memory for it.
    FLP_TOO_LARGE = 9,
    /// A record needs a later release of the library.
    FLP_NEWER_VERSION = 10,
    /// The library's data is damaged. Unless the program overwrote it, or used a handle that was
    /// freed, this is a bug in the library; please report it.
    FLP_INTERNAL_ERROR = 11,
}

/// The detail of a failure. It has a fixed size, so that reporting a full heap needs no memory.
#[derive(Clone, Copy)]
pub(super) struct Detail {
    bytes: [u8; Self::CAPACITY],
    len: usize,
    /// Where a hint for the programmer starts. Only the error callback is told that part.
    hint_start: Option<usize>,
    pub(super) line_and_column: Option<(usize, usize)>,
}

thread_local! {
    pub(super) static LAST_ERROR: Cell<Detail> = const { Cell::new(Detail::EMPTY) };
}

impl Detail {
    const CAPACITY: usize = 4096;
    const EMPTY: Self =
        Self { bytes: [0; Self::CAPACITY], len: 0, hint_start: None, line_and_column: None };
    /// Ends a detail that quotes so much of the caller's text that it does not fit.
    const CUT: &str = "...";

    pub(super) fn text(&self) -> &str {
        str::from_utf8(&self.bytes[..self.hint_start.unwrap_or(self.len)]).unwrap_or_default()
    }

    /// The text with its hint. The bytes after it are NULs.
    pub(super) fn as_c_str(&self) -> *const c_char {
        self.bytes.as_ptr().cast()
    }

    fn push(&mut self, text: &str) {
        self.bytes[self.len..][..text.len()].copy_from_slice(text.as_bytes());
        self.len += text.len();
    }
}

impl Write for Detail {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| {
            let fits = self.len + character.len_utf8() + Self::CUT.len() < Self::CAPACITY;
            fits.then(|| self.push(character.encode_utf8(&mut [0; 4]))).ok_or(fmt::Error)
        })
    }
}

impl flp_status {
    /// This status, with `cause` noted as the thread's last error.
    #[cold]
    #[inline(never)]
    pub(super) fn because(self, cause: impl Explain) -> Self {
        self.because_at(cause, None)
    }

    /// As [`because`](Self::because), for a short cause that a program may show to its player.
    pub(super) fn because_with_hint(self, cause: impl Explain, hint: impl Explain) -> Self {
        self.because(cause);
        let mut detail = LAST_ERROR.get();
        detail.hint_start = Some(detail.len);
        _ = write!(detail, "; {}", hint.message().text(language()));
        LAST_ERROR.set(detail);
        self
    }

    pub(super) fn because_at(
        self,
        cause: impl Explain,
        line_and_column: Option<(usize, usize)>,
    ) -> Self {
        let mut detail = Detail { line_and_column, ..Detail::EMPTY };
        if detail.write_str(cause.message().text(language())).is_err() {
            detail.push(Detail::CUT);
        }
        LAST_ERROR.set(detail);
        self
    }
}

/// The version of the library in use, such as "2.0.0". The string is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn flp_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

pub(super) fn status_text(status: i32) -> &'static CStr {
    let lang = language();
    match status {
        0 => lang.pick(c"sucesso", c"success"),
        1 => lang.pick(c"um ponteiro obrigatório é NULL", c"a required pointer is NULL"),
        2 => lang.pick(c"argumento inválido", c"invalid argument"),
        3 => lang.pick(c"o buffer é pequeno demais", c"the buffer is too small"),
        4 => lang.pick(c"o texto não está em UTF-8", c"the text is not UTF-8"),
        5 => lang.pick(c"não foi possível entender o texto", c"the text cannot be understood"),
        6 => lang.pick(c"as regras não permitem isto agora", c"the rules do not allow this now"),
        7 => lang.pick(c"não encontrado", c"not found"),
        8 => lang.pick(c"o handle não vale nesta lista", c"the handle is stale"),
        9 => lang.pick(c"um limite de tamanho seria ultrapassado", c"a size limit would be passed"),
        10 => lang.pick(
            c"é preciso uma versão mais nova da biblioteca",
            c"a newer version of the library is needed",
        ),
        11 => lang.pick(c"erro interno", c"internal error"),
        _ => lang.pick(c"status desconhecido", c"unknown status"),
    }
}

/// A short description of any status, known or not. The string is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn flp_status_text(status: i32) -> *const c_char {
    status_text(status).as_ptr()
}
