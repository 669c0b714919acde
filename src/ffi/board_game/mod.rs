//! `board_game` in C.
