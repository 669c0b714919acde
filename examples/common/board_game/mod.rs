//! Showing `board_game`, live or replayed.
