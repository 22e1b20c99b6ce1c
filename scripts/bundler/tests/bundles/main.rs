//! Bundles whole solutions, compiles them with bare rustc, and runs them.

mod every_method;
mod public_api;
mod refusals;
mod scratch;
mod solutions;
