//! Turns a crate into one source file.
