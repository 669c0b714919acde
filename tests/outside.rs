//! The programs as a crate of their own, which compiles only if they keep to the public API.

#[macro_use]
extern crate fliperama;

#[path = "../src/programs/mod.rs"]
pub mod programs;
