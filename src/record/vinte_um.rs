//! How `vinte_um` is stored.
