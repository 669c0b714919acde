//! `list` in C.

mod elements;
mod reorder;
mod transfer;
mod walk;
mod whole;

use libc::{c_int, c_void};

use super::boundary::{Fallible, Out, guard, null};
use super::opaque::{Tagged, free, get, input_mut};
use super::status::flp_status::{self, *};
use crate::list::{CapacityError, CircularList, Handle, StaleHandle};
use crate::memory::has_room_for;

/// A circular doubly-linked list of `void *` values, any of which may be NULL.
///
/// The list owns its values. It passes each value that it discards to the destructor given to
/// flp_list_new(). A value that it hands back, or fails to insert, is yours.
///
/// Calls are O(1) unless they say otherwise. A call that creates a list or adds values to one fails
/// with FLP_TOO_LARGE if memory runs out, or if the list would need more than 2^32 - 1 slots.
/// A callback must return normally, and must not use the list that calls it.
pub struct flp_list {
    ring: CircularList<*mut c_void>,
    destructor: flp_list_destructor,
}

opaque!(flp_list, "list");

/// Names one element of a list. With flp_list_next() and flp_list_prev(), it is also a cursor.
///
/// A handle needs no freeing. It stays valid while other elements are inserted or removed, and
/// while the list is reordered or shrunk. Once its element has left the list, every call with it
/// fails with FLP_STALE_HANDLE. So does 0, which you can use to mean "no element".
///
/// A value that moves to another list gets a new handle there. Use a handle only with the list that
/// gave it: any other gives FLP_STALE_HANDLE, except for odds of one in a billion. A handle is not
/// an index, and its value may differ from run to run. flp_list_handle_at() gives that of an index.
pub type flp_list_handle = u64;

/// A function that releases a value, such as free().
pub type flp_list_destructor = Option<unsafe extern "C" fn(value: *mut c_void)>;

/// A function that tests a value. `context` is the pointer that was passed along with the function.
pub type flp_list_predicate =
    Option<unsafe extern "C" fn(value: *mut c_void, context: *mut c_void) -> bool>;

/// A function that returns a negative number if `a` comes before `b`, 0 if they are equal, and a
/// positive number otherwise. Unlike the function of qsort(), it receives the values themselves and
/// not pointers to them. `context` is the pointer that was passed along with the function.
pub type flp_list_comparison =
    Option<unsafe extern "C" fn(a: *const c_void, b: *const c_void, context: *mut c_void) -> c_int>;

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

    fn clear(&mut self) {
        self.retain(|_| false);
        // This drops the vacant slots, so that flp_list_shrink_to_fit() can free them later.
        self.ring.clear();
    }
}

impl Drop for flp_list {
    fn drop(&mut self) {
        self.retain(|_| false);
    }
}

fn stale() -> flp_status {
    FLP_STALE_HANDLE.because(message!(
        "{error}; ele já foi removido, ou o handle é de outra lista",
        "{error}; it was removed, or the handle is from another list",
        error = StaleHandle
    ))
}

/// No handle is below 2^32.
#[cold]
fn not_a_handle(number: u64) -> flp_status {
    FLP_STALE_HANDLE.because(message!(
        "{number} não é um handle; se for um índice, flp_list_handle_at() dá o handle dele",
        "{number} is not a handle; if it is an index, flp_list_handle_at() gives its handle"
    ))
}

fn empty() -> flp_status {
    FLP_NOT_FOUND.because(message!("a lista está vazia", "the list is empty"))
}

fn handle_in(bits: flp_list_handle) -> Fallible<Handle> {
    Handle::from_bits(bits).ok_or_else(|| not_a_handle(bits))
}

fn reserve(ring: &mut Ring, additional: usize) -> Fallible {
    ring.try_reserve(additional).map_err(too_large)
}

fn too_large(error: CapacityError) -> flp_status {
    FLP_TOO_LARGE.because(error)
}

fn callback<F>(function: Option<F>, name: &str) -> Fallible<F> {
    function.ok_or_else(|| null(name))
}

/// Gives C a new list with the ring that `fill` returns. The list is allocated first, so that no
/// value is lost if memory has run out.
unsafe fn new_list(
    destructor: flp_list_destructor,
    out: *mut *mut flp_list,
    fill: impl FnOnce() -> Fallible<Ring>,
) -> Fallible {
    let out = Out::sole(out)?;
    if !has_room_for(size_of::<Tagged<flp_list>>()) {
        return Err(too_large(CapacityError));
    }
    let mut list = Tagged::new(flp_list { ring: Ring::new(), destructor });
    list.value.ring = fill()?;
    out.set(list.into_handle());
    Ok(())
}

/// Runs a call that changes the list and has no output.
unsafe fn change(list: *mut flp_list, act: impl FnOnce(&mut Ring) -> Fallible) -> Fallible {
    act(&mut input_mut(list, "list")?.ring)
}

/// As [`change`], for a change that cannot fail.
unsafe fn apply(list: *mut flp_list, act: impl FnOnce(&mut Ring)) -> Fallible {
    input_mut(list, "list").map(|list| act(&mut list.ring))
}

/// Runs an insertion. It makes room first, so that a lack of memory gives a status and no abort.
unsafe fn insert(
    list: *mut flp_list,
    inserted: *mut flp_list_handle,
    act: impl FnOnce(&mut Ring) -> Fallible<Handle>,
) -> Fallible {
    change(list, |ring| {
        reserve(ring, 1)?;
        Out::optional(inserted).set(act(ring)?.to_bits());
        Ok(())
    })
}

/// Runs a call that hands a value back. The output is required, or the value would leak.
unsafe fn take(
    list: *mut flp_list,
    value: *mut *mut c_void,
    act: impl FnOnce(&mut Ring) -> Fallible<*mut c_void>,
) -> Fallible {
    change(list, |ring| {
        let value = Out::sole(value)?;
        value.set(act(ring)?);
        Ok(())
    })
}

/// Creates an empty list. If `destructor` is NULL, nothing is done with discarded values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_new(
    destructor: flp_list_destructor,
    out: *mut *mut flp_list,
) -> flp_status {
    guard(|| new_list(destructor, out, || Ok(Ring::new())))
}

/// Discards the values, from front to back, and frees the list. O(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_free(list: *mut flp_list) {
    guard(|| free(list));
}

/// How many elements there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_len(list: *const flp_list, len: *mut usize) -> flp_status {
    guard(|| get(list, len, |list| Ok(list.ring.len())))
}

/// How many elements the list can hold without allocating.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_capacity(
    list: *const flp_list,
    capacity: *mut usize,
) -> flp_status {
    guard(|| get(list, capacity, |list| Ok(list.ring.capacity())))
}

/// Makes room for `additional` more elements, or gives FLP_TOO_LARGE. O(n) if it allocates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_reserve(list: *mut flp_list, additional: usize) -> flp_status {
    guard(|| change(list, |ring| reserve(ring, additional)))
}

/// Frees as much memory as it can. Valid handles stay valid, and stale handles stay stale.
/// An element never leaves its slot, so only the slots after the last occupied one are freed. It
/// copies the other slots to a smaller block; with no memory for that, it succeeds and keeps
/// the old block. O(n + vacant slots).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_shrink_to_fit(list: *mut flp_list) -> flp_status {
    guard(|| apply(list, Ring::shrink_to_fit))
}
