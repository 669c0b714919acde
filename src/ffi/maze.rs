//! `maze` in C.
