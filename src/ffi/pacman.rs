//! `pacman` in C.
