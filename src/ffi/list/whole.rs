//! Calls that walk the ring.

use libc::c_void;

use super::super::boundary::{Fallible, array_out, guard, no_such};
use super::super::opaque::{get, input, input_mut};
use super::super::status::flp_status::{self, *};
use super::{
    Ring, callback, flp_list, flp_list_comparison, flp_list_handle, flp_list_predicate, handle_in,
    stale,
};

fn first_match(
    ring: &Ring,
    mut matches: impl FnMut(*mut c_void) -> bool,
) -> Fallible<flp_list_handle> {
    let found = ring.find_handle(|&value| matches(value));
    Ok(found
        .ok_or_else(|| {
            FLP_NOT_FOUND
                .because(message!("nenhum elemento tem este valor", "no element has this value"))
        })?
        .to_bits())
}

/// The element `steps` after this one, or before it if `steps` is negative. `steps` may exceed the
/// length. It walks the shorter way around the ring.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_advance(
    list: *const flp_list,
    handle: flp_list_handle,
    steps: isize,
    reached: *mut flp_list_handle,
) -> flp_status {
    guard(|| {
        get(list, reached, |list| {
            let mut cursor = list.ring.cursor_at(handle_in(handle)?).ok_or_else(stale)?;
            cursor.move_by(steps);
            Ok(cursor.handle().ok_or_else(stale)?.to_bits())
        })
    })
}

/// An element's index. The front has index 0. It walks the shorter way around the ring.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_index_of(
    list: *const flp_list,
    handle: flp_list_handle,
    index: *mut usize,
) -> flp_status {
    guard(|| get(list, index, |list| list.ring.index_of(handle_in(handle)?).ok_or_else(stale)))
}

/// The element at an index. It fails with FLP_INVALID_ARGUMENT unless `index` is less than the
/// length. It walks the shorter way around the ring.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_handle_at(
    list: *const flp_list,
    index: usize,
    handle: *mut flp_list_handle,
) -> flp_status {
    guard(|| {
        get(list, handle, |flp_list { ring, .. }| {
            let missing = || no_such(message!("elemento", "element"), index, ring.len());
            Ok(ring.handle_at(index).ok_or_else(missing)?.to_bits())
        })
    })
}

/// The first element whose value is the same pointer as `value`, or FLP_NOT_FOUND. To compare what
/// the values point to, use flp_list_find_by(). O(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_find(
    list: *const flp_list,
    value: *const c_void,
    handle: *mut flp_list_handle,
) -> flp_status {
    guard(|| get(list, handle, |list| first_match(&list.ring, |held| held.cast_const() == value)))
}

/// The first element for which `compare(value, key, context)` returns 0, or FLP_NOT_FOUND. `key`
/// need not have the same type as the values. `key` and `context` may be NULL. O(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_find_by(
    list: *const flp_list,
    key: *const c_void,
    compare: flp_list_comparison,
    context: *mut c_void,
    handle: *mut flp_list_handle,
) -> flp_status {
    guard(|| {
        get(list, handle, |list| {
            let compare = callback(compare, "compare")?;
            first_match(&list.ring, |value| compare(value, key, context) == 0)
        })
    })
}

/// Copies the values from front to back. The list still owns them. O(n).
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

/// Calls `keep` on each value from front to back, and discards those for which it returns false.
/// `context` may be NULL. O(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_retain(
    list: *mut flp_list,
    keep: flp_list_predicate,
    context: *mut c_void,
) -> flp_status {
    guard(|| {
        let keep = callback(keep, "keep")?;
        input_mut(list, "list")?.retain(|value| keep(value, context));
        Ok(())
    })
}

/// Discards every value, from front to back. All handles become stale. The list keeps its memory
/// until flp_list_shrink_to_fit(). O(n + vacant slots), after which it has no vacant slots.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_clear(list: *mut flp_list) -> flp_status {
    guard(|| input_mut(list, "list").map(flp_list::clear))
}
