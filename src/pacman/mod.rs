//! The `pacman` module.
