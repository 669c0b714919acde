//! The handles that C holds. Each starts with a tag for its type, so that the usual mistakes give a
//! status: `&game` for `game`, a handle of another type, and, with luck, one that was freed.

use super::boundary::{Fallible, Out, invalid, null};
use super::status::flp_status;

/// A type that C knows only by pointer. `opaque!` implements this.
pub(super) trait Opaque {
    const TYPE: &str;
    /// What the header calls a parameter of this type.
    const PARAMETER: &str;
    const TAG: u32 = tag_of(Self::TYPE);
}

/// What a `*mut H` of the API really points to.
#[repr(C)]
pub(super) struct Tagged<H> {
    tag: u32,
    pub(super) value: H,
}

/// The FNV-1a hash of a name. It is odd, which the pointer that `&game` points to never is.
const fn tag_of(name: &str) -> u32 {
    let mut tag = 0x811c_9dc5_u32;
    let mut rest = name.as_bytes();
    while let [byte, later @ ..] = rest {
        (tag, rest) = ((tag ^ *byte as u32).wrapping_mul(0x0100_0193), later);
    }
    tag | 1
}

impl<H: Opaque> Tagged<H> {
    pub(super) fn new(value: H) -> Box<Self> {
        Box::new(Self { tag: H::TAG, value })
    }

    pub(super) fn into_handle(self: Box<Self>) -> *mut H {
        Box::into_raw(self).cast()
    }

    #[inline]
    unsafe fn behind(handle: *const H, name: &str) -> Fallible<*mut Self> {
        if handle.is_null() {
            return Err(null(name));
        }
        if handle.cast::<u32>().read_unaligned() != H::TAG {
            return Err(wrong_type(name, H::TYPE));
        }
        Ok(handle.cast_mut().cast())
    }
}

#[cold]
fn wrong_type(name: &str, kind: &str) -> flp_status {
    invalid(message!(
        "`{name}` não aponta para um {kind}; veja se há um & sobrando, se o tipo é outro, ou se ele \
         já foi liberado",
        "`{name}` does not point to an {kind}; look for an extra &, another type, or a handle that \
         was already freed"
    ))
}

#[inline]
pub(super) unsafe fn input<'a, H: Opaque>(handle: *const H, name: &str) -> Fallible<&'a H> {
    Ok(&(*Tagged::behind(handle, name)?).value)
}

#[inline]
pub(super) unsafe fn input_mut<'a, H: Opaque>(handle: *mut H, name: &str) -> Fallible<&'a mut H> {
    Ok(&mut (*Tagged::behind(handle, name)?).value)
}

/// A copy of a game's configuration. NULL stands for the default.
pub(super) unsafe fn config_in<H: Opaque, C: Clone + Default>(
    handle: *const H,
    config: impl FnOnce(&H) -> &C,
) -> Fallible<C> {
    if handle.is_null() {
        return Ok(C::default());
    }
    Ok(config(input(handle, H::PARAMETER)?).clone())
}

/// The whole of a getter: reads something from `handle` into `out`.
#[inline]
pub(super) unsafe fn get<H: Opaque, T>(
    handle: *const H,
    out: *mut T,
    read: impl FnOnce(&H) -> Fallible<T>,
) -> Fallible {
    let handle = input(handle, H::PARAMETER)?;
    let out = Out::sole(out)?;
    out.set(read(handle)?);
    Ok(())
}

/// The whole of a constructor: hands C what `make` returns, as a new handle.
pub(super) unsafe fn create<H: Opaque>(
    out: *mut *mut H,
    make: impl FnOnce() -> Fallible<H>,
) -> Fallible {
    Out::sole(out)?.set(Tagged::new(make()?).into_handle());
    Ok(())
}

/// The whole of a `_clone`.
pub(super) unsafe fn duplicate<H: Opaque + Clone>(handle: *const H, out: *mut *mut H) -> Fallible {
    create(out, || Ok(input(handle, H::PARAMETER)?.clone()))
}

/// The whole of a `_free`.
pub(super) unsafe fn free<H: Opaque>(handle: *mut H) -> Fallible {
    if !handle.is_null() {
        let tagged = Tagged::behind(handle, H::PARAMETER)?;
        // Volatile, or the compiler would leave out a write to memory that is about to be freed.
        (&raw mut (*tagged).tag).write_volatile(0);
        drop(Box::from_raw(tagged));
    }
    Ok(())
}
