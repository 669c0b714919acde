//! `list` in C.

mod elements;
mod whole;

use libc::c_void;

use super::boundary::{Fallible, Out, create, free, get, guard, input_mut};
use super::status::flp_status::{self, *};
use crate::list::{CircularList, Handle, StaleHandle};

/// A circular doubly-linked list of `void *` values, any of which may be NULL.
///
/// The list owns its values: those that it discards go to the destructor given to flp_list_new().
/// A value that it hands back, or fails to insert, is yours. Calls are O(1) unless they say
/// otherwise. An insertion gives FLP_TOO_LARGE if memory or the list's 2^32 - 1 slots run out.
/// A callback must return normally, and must not use the list that calls it.
pub struct flp_list {
    ring: CircularList<*mut c_void>,
    destructor: flp_list_destructor,
}

/// Names one element of a list, and serves as a cursor through flp_list_next() and _prev().
///
/// It needs no freeing, and stays valid while other elements come, go and move. Once its element
/// has left the list, every call gives FLP_STALE_HANDLE for it. So does 0, which can stand for "no
/// element". In another list than its own, a handle is stale or names an arbitrary element.
pub type flp_list_handle = u64;

/// Releases a value; free() is one.
pub type flp_list_destructor = Option<unsafe extern "C" fn(value: *mut c_void)>;

/// Judges a value. `context` is the pointer that was passed along with the function.
pub type flp_list_predicate =
    Option<unsafe extern "C" fn(value: *mut c_void, context: *mut c_void) -> bool>;

type Ring = CircularList<*mut c_void>;

impl flp_list {
    fn retain(&mut self, mut keep: impl FnMut(*mut c_void) -> bool) {
        let destructor = self.destructor;
        self.ring.retain(|&value| {
            let is_kept = keep(value);
            if let (false, Some(destructor)) = (is_kept, destructor) {
                // SAFETY: the caller of `flp_list_new` vouched for it, and the value leaves now.
                unsafe { destructor(value) }
            }
            is_kept
        });
    }
}

impl Drop for flp_list {
    fn drop(&mut self) {
        self.retain(|_| false);
    }
}

fn stale() -> flp_status {
    FLP_STALE_HANDLE.because(StaleHandle)
}

fn empty() -> flp_status {
    FLP_NOT_FOUND.because("the list is empty")
}

fn handle_in(bits: flp_list_handle) -> Fallible<Handle> {
    Handle::from_bits(bits).ok_or_else(stale)
}

fn reserve(ring: &mut Ring, additional: usize) -> Fallible {
    ring.try_reserve(additional).map_err(|error| FLP_TOO_LARGE.because(error))
}

/// The whole of a call that changes the list and gives nothing.
unsafe fn change(list: *mut flp_list, act: impl FnOnce(&mut Ring) -> Fallible) -> flp_status {
    guard(|| act(&mut input_mut(list, "list")?.ring))
}

/// The whole of an insertion. Room is made first, so that running out of it is a status.
unsafe fn insert(
    list: *mut flp_list,
    inserted: *mut flp_list_handle,
    act: impl FnOnce(&mut Ring) -> Fallible<Handle>,
) -> flp_status {
    change(list, |ring| {
        reserve(ring, 1)?;
        Out::optional(inserted).set(act(ring)?.to_bits());
        Ok(())
    })
}

/// The whole of a call that hands a value back. The output is required, or the value would leak.
unsafe fn take(
    list: *mut flp_list,
    value: *mut *mut c_void,
    act: impl FnOnce(&mut Ring) -> Fallible<*mut c_void>,
) -> flp_status {
    change(list, |ring| {
        let value = Out::required(value, "the output for the value")?;
        value.set(act(ring)?);
        Ok(())
    })
}

/// Makes an empty list. With a NULL `destructor`, discarded values are just forgotten.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_new(
    destructor: flp_list_destructor,
    out: *mut *mut flp_list,
) -> flp_status {
    create(out, || Ok(flp_list { ring: Ring::new(), destructor }))
}

/// Discards the values, from front to back, and frees the list. O(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_free(list: *mut flp_list) {
    free(list);
}

/// How many elements there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_len(list: *const flp_list, len: *mut usize) -> flp_status {
    get(list, len, |list| Ok(list.ring.len()))
}

/// How many elements the list can hold without allocating.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_capacity(
    list: *const flp_list,
    capacity: *mut usize,
) -> flp_status {
    get(list, capacity, |list| Ok(list.ring.capacity()))
}

/// Makes room for `additional` more elements, or gives FLP_TOO_LARGE. O(n) if it allocates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_reserve(list: *mut flp_list, additional: usize) -> flp_status {
    change(list, |ring| reserve(ring, additional))
}
