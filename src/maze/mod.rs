//! The `maze` module.
