//! The `vinte_um` module.
