//! Checks that are the same for all games and all readers: random play, and mangled input.

#[path = "../common/mod.rs"]
mod common;
mod mangled_input;
mod playouts;
mod targets;
