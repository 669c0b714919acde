//! `vinte_um` in C.
