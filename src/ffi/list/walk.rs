//! The steps of `FLP_LIST_FOR_EACH`. The macro itself is in `cbindgen.toml`.

use libc::c_void;

use super::{flp_list, flp_list_handle, handle_in, stale};
use crate::ffi::boundary::{guard, null};
use crate::ffi::opaque::input;
use crate::ffi::status::flp_status;

/// Where an FLP_LIST_FOR_EACH loop stands. It starts as zeros, apart from `list`. This struct will
/// never grow.
#[repr(C)]
pub struct flp_list_walk {
    pub list: *const flp_list,
    pub value: *mut c_void,
    /// The element that has been reached, or 0 before the first.
    pub current: flp_list_handle,
    pub next: flp_list_handle,
    /// The most elements that may still be reached.
    pub left: usize,
    /// Whether the last call reached an element.
    pub has_value: bool,
}

/// Goes to the next element, for FLP_LIST_FOR_EACH. Reaching the end is no failure. It gives
/// FLP_STALE_HANDLE if that element has been removed since the last call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_list_walk_next(walk: *mut flp_list_walk) -> flp_status {
    guard(|| {
        let walk = walk.as_mut().ok_or_else(|| null("walk"))?;
        let ring = &input(walk.list, "list")?.ring;
        let left = if walk.current == 0 { ring.len() } else { walk.left };
        if left == 0 {
            walk.has_value = false;
            return Ok(());
        }
        let current =
            if walk.current == 0 { ring.front_handle() } else { Some(handle_in(walk.next)?) };
        let current = current.ok_or_else(stale)?;
        // The next one is noted now, since the loop's body may remove this one.
        let next = ring.next(current).ok_or_else(stale)?;
        *walk = flp_list_walk {
            list: walk.list,
            value: ring[current],
            current: current.to_bits(),
            next: next.to_bits(),
            left: if Some(current) == ring.back_handle() { 0 } else { left - 1 },
            has_value: true,
        };
        Ok(())
    })
}
