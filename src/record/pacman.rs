//! How `pacman` is stored.
