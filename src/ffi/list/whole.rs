//! Calls that walk the ring.

use libc::c_void;

use super::super::boundary::{array_out, get, guard, input, input_mut, invalid};
use super::super::status::flp_status::{self, *};
use super::{change, flp_list, flp_list_handle, flp_list_predicate, handle_in, reserve, stale};

/// Turns the ring so that the element `steps` after the front becomes the front. Any number of
/// steps will do, and it walks the shorter way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_rotate_left(list: *mut flp_list, steps: usize) -> flp_status {
    change(list, |ring| {
        ring.rotate_left(steps);
        Ok(())
    })
}

/// Undoes flp_list_rotate_left().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_rotate_right(list: *mut flp_list, steps: usize) -> flp_status {
    change(list, |ring| {
        ring.rotate_right(steps);
        Ok(())
    })
}

/// How many steps an element is from the front, which is at 0. It walks the shorter way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_index_of(
    list: *const flp_list,
    handle: flp_list_handle,
    index: *mut usize,
) -> flp_status {
    get(list, index, |list| list.ring.index_of(handle_in(handle)?).ok_or_else(stale))
}

/// The element `index` steps from the front. It walks the shorter way. FLP_INVALID_ARGUMENT unless
/// `index` is below the length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_handle_at(
    list: *const flp_list,
    index: usize,
    handle: *mut flp_list_handle,
) -> flp_status {
    get(list, handle, |flp_list { ring, .. }| {
        let missing = || invalid(format_args!("no element {index}: there are {}", ring.len()));
        Ok(ring.handle_at(index).ok_or_else(missing)?.to_bits())
    })
}

/// The first element whose value is this very pointer, or FLP_NOT_FOUND. O(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_find(
    list: *const flp_list,
    value: *const c_void,
    handle: *mut flp_list_handle,
) -> flp_status {
    get(list, handle, |flp_list { ring, .. }| {
        let found = ring.handles().zip(ring).find(|(_, held)| held.cast_const() == value);
        Ok(found.ok_or_else(|| FLP_NOT_FOUND.because("no element has this value"))?.0.to_bits())
    })
}

/// Copies the values from front to back; they stay the list's. O(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_values(
    list: *const flp_list,
    buffer: *mut *mut c_void,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| array_out(input(list, "list")?.ring.iter().copied(), buffer, size, needed))
}

/// Copies the handles from front to back. O(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_handles(
    list: *const flp_list,
    buffer: *mut flp_list_handle,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let handles = input(list, "list")?.ring.handles().map(|handle| handle.to_bits());
        array_out(handles, buffer, size, needed)
    })
}

/// Calls `keep` on each value from front to back, and discards those that it refuses. `context` may
/// be NULL. O(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_retain(
    list: *mut flp_list,
    keep: flp_list_predicate,
    context: *mut c_void,
) -> flp_status {
    guard(|| {
        let keep = keep.ok_or_else(|| FLP_NULL_POINTER.because("`keep` is NULL"))?;
        input_mut(list, "list")?.retain(|value| keep(value, context));
        Ok(())
    })
}

/// Moves all of `other`'s values to the back of `list`, whose destructor is theirs from then on.
/// They get new handles, and `other` is left empty. O(length of `other`). FLP_INVALID_ARGUMENT if
/// the two are the same list; FLP_TOO_LARGE as for an insertion.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_append(list: *mut flp_list, other: *mut flp_list) -> flp_status {
    guard(|| {
        if list == other && !list.is_null() {
            return Err(invalid("a list cannot be appended to itself"));
        }
        let (list, other) = (input_mut(list, "list")?, input_mut(other, "other")?);
        reserve(&mut list.ring, other.ring.len())?;
        list.ring.append(&mut other.ring);
        Ok(())
    })
}

/// Discards every value, from front to back. All handles become stale. O(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_clear(list: *mut flp_list) -> flp_status {
    guard(|| {
        input_mut(list, "list")?.retain(|_| false);
        Ok(())
    })
}
