//! Showing `pacman`, live or replayed.
