//! The signals that end a program.
