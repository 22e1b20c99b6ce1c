//! What solutions share: input, output, grids and random numbers.
//!
//! ```no_run
//! use common::{Cells, Int};
//! use proconio::input;
//!
//! let mut stdin = common::stdin();
//! input! {
//!     from &mut stdin,
//!     n: with Int(1..=100),
//!     maze: with Cells(n, n, ".#"),
//! }
//! stdin.finish();
//! let walls = maze.cells().iter().filter(|&&cell| cell == b'#').count();
//! writeln!(common::stdout(), "{walls}");
//! ```
#![forbid(unsafe_code)]

mod decode;
mod error;
mod grid;
mod input;
mod output;
mod pos;
mod readers;
mod rng;

pub use error::{expected, refuse};
pub use grid::{Grid, Neighbours, Positions};
pub use input::{stdin, Input};
pub use output::{stdout, Output};
pub use pos::{Dir, Pos, DIR4, DIR8, KNIGHT};
pub use readers::{Cells, Int};
pub use rng::Rng;
