//! Bundles whole solutions, compiles them with bare rustc, and runs them.

mod called;
mod crates;
mod every_method;
mod public_api;
mod refusals;
mod solution;
mod whole;
