//! Bundles whole solutions, compiles them with bare rustc, and runs them.

mod crates;
mod every_method;
mod judge_side;
mod own_libraries;
mod public_api;
mod refusals;
mod solution;
