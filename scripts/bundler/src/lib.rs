//! Turns a crate and its dependencies into one source file.

mod judge;

pub use judge::{Edition, Judge, Judges, Release};
