//! Moving many values into or out of a list.

use libc::c_void;

use super::super::boundary::{Fallible, Out, guard, invalid, slice_in};
use super::super::opaque::input_mut;
use super::super::status::flp_status;
use super::{
    Ring, callback, change, flp_list, flp_list_handle, flp_list_predicate, handle_in, new_list,
    reserve, stale, too_large,
};

/// Runs a call that moves all of `other`'s values into `list`, after making room for them.
unsafe fn transfer(
    list: *mut flp_list,
    other: *mut flp_list,
    act: impl FnOnce(&mut Ring, &mut Ring) -> Fallible,
) -> Fallible {
    if list == other && !list.is_null() {
        return Err(invalid(message!(
            "uma lista não pode ser movida para dentro de si mesma",
            "a list cannot be moved into itself"
        )));
    }
    let list = input_mut(list, "list")?;
    let other = input_mut(other, "other")?;
    reserve(&mut list.ring, other.ring.len())?;
    act(&mut list.ring, &mut other.ring)
}

/// Runs a call that moves values into a new list. Nothing can fail after `take_part` has succeeded.
unsafe fn split(
    list: *mut flp_list,
    out: *mut *mut flp_list,
    take_part: impl FnOnce(&mut Ring) -> Fallible<Ring>,
) -> Fallible {
    let list = input_mut(list, "list")?;
    new_list(list.destructor, out, || take_part(&mut list.ring))
}

fn check_range(ring: &Ring, start: usize, count: usize) -> Fallible {
    let len = ring.len();
    match len.checked_sub(start) {
        None => Err(invalid(message!(
            "o índice {start} passa do tamanho da lista, que é {len}",
            "index {start} is beyond the length, {len}"
        ))),
        Some(left) if left < count => Err(invalid(message!(
            "foram pedidos {count} elementos a partir do índice {start}, e só há {left}",
            "{count} elements from index {start} were asked for: there are {left}"
        ))),
        Some(_) => Ok(()),
    }
}

/// Adds the `count` values of an array at the back, in order. On failure it adds none of them.
/// `values` may be NULL if `count` is 0. O(count).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_extend(
    list: *mut flp_list,
    values: *const *mut c_void,
    count: usize,
) -> flp_status {
    guard(|| {
        change(list, |ring| {
            let values = slice_in(values, count, "values")?;
            reserve(ring, count)?;
            ring.extend(values);
            Ok(())
        })
    })
}

/// Removes `count` elements, starting at index `start`, and writes their values to an array. The
/// values are then yours. It fails with FLP_INVALID_ARGUMENT if the range goes beyond the back.
/// `values` may be NULL if `count` is 0. O(count), after walking the shorter way to the range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_drain(
    list: *mut flp_list,
    start: usize,
    count: usize,
    values: *mut *mut c_void,
) -> flp_status {
    guard(|| {
        change(list, |ring| {
            if count > 0 {
                Out::required(values, "values")?;
            }
            check_range(ring, start, count)?;
            for (index, value) in ring.drain(start..start + count).enumerate() {
                values.add(index).write(value);
            }
            Ok(())
        })
    })
}

/// Moves all of `other`'s values to the back of `list`. They get new handles, and from then on the
/// destructor of `list` applies to them. `other` is left empty, and you must still free it. It
/// fails with FLP_INVALID_ARGUMENT if the two are the same list. O(length of `other`).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_append(list: *mut flp_list, other: *mut flp_list) -> flp_status {
    guard(|| {
        transfer(list, other, |ring, other| {
            ring.append(other);
            Ok(())
        })
    })
}

/// Like flp_list_append(), but inserts the values just after `anchor`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_splice_after(
    list: *mut flp_list,
    anchor: flp_list_handle,
    other: *mut flp_list,
) -> flp_status {
    guard(|| {
        transfer(list, other, |ring, other| {
            let mut cursor = ring.cursor_at_mut(handle_in(anchor)?).ok_or_else(stale)?;
            cursor.splice_after(other.drain(..));
            Ok(())
        })
    })
}

/// Like flp_list_append(), but inserts the values just before `anchor`. If that is the front, the
/// first of them becomes the front.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_splice_before(
    list: *mut flp_list,
    anchor: flp_list_handle,
    other: *mut flp_list,
) -> flp_status {
    guard(|| {
        transfer(list, other, |ring, other| {
            let mut cursor = ring.cursor_at_mut(handle_in(anchor)?).ok_or_else(stale)?;
            cursor.splice_before(other.drain(..));
            Ok(())
        })
    })
}

/// Moves the values from index `at` to the back into a new list, which has the same destructor.
/// They get new handles there. It fails with FLP_INVALID_ARGUMENT if `at` is greater than the
/// length. O(number of values moved).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_split_off(
    list: *mut flp_list,
    at: usize,
    out: *mut *mut flp_list,
) -> flp_status {
    guard(|| {
        split(list, out, |ring| {
            check_range(ring, at, 0)?;
            ring.try_split(at..).map_err(too_large)
        })
    })
}

/// Like flp_list_split_off(), but moves the values after `anchor`, which becomes the back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_split_after(
    list: *mut flp_list,
    anchor: flp_list_handle,
    out: *mut *mut flp_list,
) -> flp_status {
    guard(|| {
        split(list, out, |ring| {
            let index = ring.index_of(handle_in(anchor)?).ok_or_else(stale)?;
            ring.try_split(index + 1..).map_err(too_large)
        })
    })
}

/// Like flp_list_split_off(), but moves the values before `anchor`, which becomes the front.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_split_before(
    list: *mut flp_list,
    anchor: flp_list_handle,
    out: *mut *mut flp_list,
) -> flp_status {
    guard(|| {
        split(list, out, |ring| {
            let index = ring.index_of(handle_in(anchor)?).ok_or_else(stale)?;
            ring.try_split(..index).map_err(too_large)
        })
    })
}

/// Calls `filter` on each value from front to back, and moves those for which it returns true into
/// a new list, which has the same destructor. They get new handles there. It first makes room for
/// all the values, so a call that fails has not called `filter`. `context` may be NULL. O(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_extract_if(
    list: *mut flp_list,
    filter: flp_list_predicate,
    context: *mut c_void,
    out: *mut *mut flp_list,
) -> flp_status {
    guard(|| {
        split(list, out, |ring| {
            let filter = callback(filter, "filter")?;
            let mut part = Ring::new();
            reserve(&mut part, ring.len())?;
            part.extend(ring.extract_if(|&mut value| filter(value, context)));
            part.shrink_to_fit();
            Ok(part)
        })
    })
}
