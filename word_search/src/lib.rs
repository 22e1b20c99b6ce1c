//! Does a word lie along a path of side-adjacent cells that uses no cell twice?
#![forbid(unsafe_code)]

pub mod input;
