//! The `board_game` module.
