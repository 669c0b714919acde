//! How `board_game` is stored.
