//! What every exported function does at the boundary: check pointers, copy out, stop panics.
//!
//! Each `unsafe fn` here requires what the header requires of C: a pointer is NULL or valid.

use std::ffi::CStr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;

use libc::c_char;

use super::callback::report;
use super::status::flp_status::{self, *};
use crate::words::{Explain, Message};

pub(super) type Fallible<T = ()> = Result<T, flp_status>;

/// Runs the body of an exported function. The closure must be written in that very function: the
/// name of its type is where the error callback gets the function's name from.
#[inline]
pub(super) fn guard<F: FnOnce() -> Fallible>(body: F) -> flp_status {
    let status = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return FLP_OK,
        Ok(Err(status)) => status,
        Err(_) => panicked(),
    };
    report(std::any::type_name::<F>(), status)
}

#[cold]
fn panicked() -> flp_status {
    FLP_INTERNAL_ERROR.because(message!(
        "os dados da biblioteca estão danificados; veja se o programa escreve além do fim de um \
         vetor, ou usa um handle já liberado ou em duas threads; se não, relate este defeito",
        "the library's data is damaged; look for a write past the end of an array, or a handle that \
         was freed or is used by two threads; if there is none, please report this bug"
    ))
}

/// For `map_err`: an argument was refused for this reason.
pub(super) fn invalid(cause: impl Explain) -> flp_status {
    FLP_INVALID_ARGUMENT.because(cause)
}

#[cold]
pub(super) fn null(name: &str) -> flp_status {
    FLP_NULL_POINTER.because(message!("`{name}` é NULL", "`{name}` is NULL"))
}

#[cold]
fn null_output() -> flp_status {
    FLP_NULL_POINTER.because(message!(
        "a saída é NULL; passe o endereço de uma variável, com &",
        "the output is NULL; pass the address of a variable, with &"
    ))
}

/// An index or a number that is past the last of `count` things.
#[cold]
pub(super) fn no_such(thing: Message, number: usize, count: usize) -> flp_status {
    invalid(message!(
        "não há {thing} {number}: o total é {count}",
        "no {thing} {number}: there are {count}",
        thing = thing
    ))
}

#[cold]
pub(super) fn not_of_enum(number: i32, name: &str) -> flp_status {
    invalid(message!("{number} não é um {name}", "{number} is not an {name}"))
}

/// The entry of `values` that a C enum's number stands for; the enum counts from 0.
pub(super) fn enum_in<T: Copy>(number: i32, values: &[T], name: &str) -> Fallible<T> {
    let value = usize::try_from(number).ok().and_then(|index| values.get(index));
    value.copied().ok_or_else(|| not_of_enum(number, name))
}

/// An array that C passes in. An empty one may be NULL.
pub(super) unsafe fn slice_in<'a, T>(start: *const T, len: usize, name: &str) -> Fallible<&'a [T]> {
    match len {
        0 => Ok(&[]),
        _ if start.is_null() => Err(null(name)),
        // A negative length in C, such as a failed `ftell`, arrives as one of these.
        _ if len > isize::MAX as usize / size_of::<T>() => Err(invalid(message!(
            "o tamanho de `{name}` é impossível: {len}",
            "the length of `{name}` is impossible: {len}"
        ))),
        _ => Ok(std::slice::from_raw_parts(start, len)),
    }
}

/// A NUL-terminated string that C passes in.
pub(super) unsafe fn text_in<'a>(text: *const c_char, name: &str) -> Fallible<&'a str> {
    if text.is_null() {
        return Err(null(name));
    }
    utf8(CStr::from_ptr(text).to_bytes(), name)
}

/// The value that such a string spells.
pub(super) unsafe fn parsed<T: std::str::FromStr<Err: Explain>>(
    text: *const c_char,
) -> Fallible<T> {
    text_in(text, "text")?.parse().map_err(|error| FLP_PARSE_ERROR.because(error))
}

/// A file's contents that C passes in with their length, so that a stray NUL cannot cut them.
/// A final NUL is dropped, since the sizes that this API reports count one.
pub(super) unsafe fn file_bytes_in<'a>(
    text: *const c_char,
    len: usize,
    name: &str,
) -> Fallible<&'a [u8]> {
    if text.is_null() {
        return Err(null(name));
    }
    let bytes = slice_in(text.cast(), len, name)?;
    Ok(bytes.strip_suffix(b"\0").unwrap_or(bytes))
}

/// [`file_bytes_in`], as text.
pub(super) unsafe fn file_in<'a>(text: *const c_char, len: usize, name: &str) -> Fallible<&'a str> {
    utf8(file_bytes_in(text, len, name)?, name)
}

fn utf8<'a>(bytes: &'a [u8], name: &str) -> Fallible<&'a str> {
    str::from_utf8(bytes).map_err(|error| {
        let byte = error.valid_up_to() + 1;
        FLP_NOT_UTF8.because(message!(
            "`{name}` não está em UTF-8 no byte {byte}; salve-o como UTF-8",
            "`{name}` is not UTF-8 at byte {byte}; save it as UTF-8"
        ))
    })
}

/// An output, checked before the work starts and written after it has succeeded.
pub(super) struct Out<T>(Option<NonNull<T>>);

impl<T> Out<T> {
    #[inline]
    pub(super) unsafe fn required(pointer: *mut T, name: &str) -> Fallible<Self> {
        if pointer.is_null() { Err(null(name)) } else { Ok(Self::optional(pointer)) }
    }

    /// The call's only output, which needs no name.
    #[inline]
    pub(super) unsafe fn sole(pointer: *mut T) -> Fallible<Self> {
        if pointer.is_null() { Err(null_output()) } else { Ok(Self::optional(pointer)) }
    }

    #[inline]
    pub(super) unsafe fn optional(pointer: *mut T) -> Self {
        Self(NonNull::new(pointer))
    }

    #[inline]
    pub(super) fn set(self, value: T) {
        if let Some(pointer) = self.0 {
            // SAFETY: whoever made this `Out` vouched that the pointer may be written.
            unsafe { pointer.write(value) }
        }
    }
}

/// The whole of a call that has one output and no handle: `out` receives what `make` returns.
pub(super) unsafe fn give<T>(out: *mut T, make: impl FnOnce() -> Fallible<T>) -> Fallible {
    Out::sole(out)?.set(make()?);
    Ok(())
}

/// As [`give`], for two outputs, each with its name. Neither is written unless both can be.
pub(super) unsafe fn give_both<A, B>(
    (a, a_name): (*mut A, &str),
    (b, b_name): (*mut B, &str),
    make: impl FnOnce() -> Fallible<(A, B)>,
) -> Fallible {
    let a = Out::required(a, a_name)?;
    let b = Out::required(b, b_name)?;
    let values = make()?;
    a.set(values.0);
    b.set(values.1);
    Ok(())
}

/// Reports that `len` elements are needed, and says whether the caller wants them written.
pub(super) unsafe fn has_room<T>(
    len: usize,
    buffer: *mut T,
    size: usize,
    needed: *mut usize,
) -> Fallible<bool> {
    if buffer.is_null() {
        let needed = Out::required(needed, "buffer").and_then(|needed| match size {
            0 => Ok(needed),
            _ => Err(null("buffer")),
        });
        needed?.set(len);
        return Ok(false);
    }
    Out::optional(needed).set(len);
    if size < len {
        return Err(FLP_BUFFER_TOO_SMALL.because(message!(
            "o tamanho necessário é {len}, e o informado é {size}",
            "{len} needed, {size} given"
        )));
    }
    Ok(true)
}

pub(super) unsafe fn array_out<T>(
    items: impl ExactSizeIterator<Item = T>,
    buffer: *mut T,
    size: usize,
    needed: *mut usize,
) -> Fallible {
    if has_room(items.len(), buffer, size, needed)? {
        items.take(size).enumerate().for_each(|(index, item)| buffer.add(index).write(item));
    }
    Ok(())
}

pub(super) unsafe fn text_out(
    text: &str,
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> Fallible {
    if has_room(text.len() + 1, buffer, size, needed)? {
        buffer.copy_from_nonoverlapping(text.as_ptr().cast(), text.len());
        buffer.add(text.len()).write(0);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("a bug")), FLP_INTERNAL_ERROR);
    }
}
