//! Showing `vinte_um`, live or replayed.
