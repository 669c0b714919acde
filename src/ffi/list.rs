//! `list` in C.
