//! The C API, and all of the crate's unsafe code.
//!
//! cbindgen turns the doc comments here into the header, so they address a C programmer, and the
//! types carry their C names. The contract that makes each function safe to call (valid pointers,
//! one free per handle) is stated once, at the top of the header; its source is `cbindgen.toml`.
//! The header lists functions in the order of the modules below. Each is written out in full,
//! because cbindgen silently skips functions made by macros.

#![allow(unsafe_code, non_camel_case_types, clippy::upper_case_acronyms)]
// Each function is one unsafe operation on its arguments, under that one contract.
#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

/// Lets C hold a type by pointer, in parameters of this name.
macro_rules! opaque {
    ($type:ident, $parameter:literal) => {
        impl $crate::ffi::opaque::Opaque for $type {
            const TYPE: &str = stringify!($type);
            const PARAMETER: &str = $parameter;
        }
    };
}

mod boundary;
mod opaque;
mod status;

mod last_error;

mod language;

mod callback;

mod geometry;

mod maze;
mod maze_tiles;

mod pacman;

mod vinte_um;

mod list;

mod board_game;

mod record;
