//! What solutions share: input, output, grids and random numbers.
//!
//! ```no_run
//! use common::{input, outln};
//!
//! fn solve() {
//!     input! { n: usize, a: [i64; n] }
//!     outln!(a.iter().sum::<i64>());
//! }
//!
//! fn main() {
//!     common::run(solve);
//! }
//! ```
#![forbid(unsafe_code)]

mod cells;
#[cfg(not(ONLINE_JUDGE))]
mod editor;
mod error;
mod fast;
mod grid;
mod input;
mod int;
#[cfg(ONLINE_JUDGE)]
mod judge;
#[cfg(any(test, feature = "leetcode"))]
pub mod leetcode;
mod macros;
mod output;
mod pos;
mod print;
mod rng;
mod run;
mod shared;

pub use cells::{Cells, CharGrid};
pub use error::{expected, refuse};
pub use grid::{Grid, Neighbours, Positions};
pub use input::{read_text, stdin, Input};
pub use int::Int;
pub use output::{stdout, Output};
pub use pos::{dir_of, turn_left, turn_right, Dir, Pos, DIR4, DIR8, KNIGHT};
pub use print::Print;
pub use rng::Rng;
pub use run::run;
pub use shared::{at_end, finish, flush, raw_line};

/// For the macros alone.
#[doc(hidden)]
pub use {
    fast::integer as __integer,
    proconio as __proconio,
    shared::{input as __input, line as __line},
};
