//! What solutions share: grids, directions and random numbers.
#![forbid(unsafe_code)]

mod grid;
mod pos;
mod rng;

pub use grid::{Grid, Neighbours, Positions};
pub use pos::{Dir, Pos, DIR4, DIR8, KNIGHT};
pub use rng::Rng;
