//! Showing Pac-Man, live or replayed.

pub mod maze_file;
