//! Does a word lie along a path of side-adjacent cells that uses no cell twice?
//!
//! The problem is NP-complete, and each method is slow on inputs that another finds easy. So
//! several take turns, until one has a path or a proof that there is none.
//!
//! ```text
//!   plain        the usual backtracking: goes first, and keeps a share of all later work
//!   candidates   for each index of the word, the cells that may hold it
//!     prove/     rules that strike candidates off, or show that no path exists
//!     find/      searches for a path among those that remain
//! ```
//!
//! Read them in that order. `effort` shares out the work, and `graph/` has textbook algorithms.
#![forbid(unsafe_code)]

mod board;
mod candidates;
mod cell_set;
mod effort;
mod find;
mod graph;
pub mod input;
mod plain;
mod prove;
mod puzzle;
#[cfg(test)]
mod tests;
mod turns;

/// The words that all the rules and searches use.
mod prelude {
    pub use crate::{board::*, candidates::*, cell_set::*, effort::*, puzzle::*};
    pub use common::{Grid, Pos, Rng};
}

use plain::{End, Plain};
use prelude::*;

/// The steps that one plain search takes alone, for each cell and at most. They are enough for a
/// board of random letters, which would not repay any preparation.
const HEAD_START_PER_CELL: usize = 16;
const MAX_HEAD_START: usize = 5_000_000;

/// The cells of a path that spells `word`, or `None` if there is no such path.
/// The answer is exact and the same on every run. The worst case takes exponential time.
///
/// ```
/// let board = common::Grid::from_vec(2, 2, b"abdc".to_vec());
/// assert!(word_search::find_path(&board, b"abcd").is_some());
/// ```
pub fn find_path(board: &Grid<u8>, word: &[u8]) -> Option<Vec<Pos>> {
    find_path_within(board, word, u64::MAX).expect("that much work takes centuries")
}

/// The search was stopped before it knew the answer.
#[derive(Debug, PartialEq, Eq)]
pub struct OutOfWork;

/// [`find_path`], stopped after about `work` nanoseconds. The work is counted, not timed, so the
/// result is the same on every machine.
///
/// ```
/// let board = common::Grid::new(2, 2, b'a');
/// assert_eq!(word_search::find_path_within(&board, b"ab", 1_000_000), Ok(None));
/// ```
pub fn find_path_within(
    board: &Grid<u8>,
    word: &[u8],
    work: u64,
) -> Result<Option<Vec<Pos>>, OutOfWork> {
    let (Some(&first), Some(&last)) = (word.first(), word.last()) else {
        return Ok(Some(Vec::new()));
    };
    let (supply, demand) = (count_letters(board.cells()), count_letters(word));
    if (0..256).any(|letter| demand[letter] > supply[letter]) {
        return Ok(None);
    }
    let mut ends = [End::First, End::Last];
    if supply[usize::from(last)] < supply[usize::from(first)] {
        ends.reverse();
    }

    let mut effort = Effort::new(work, board.cells().len());
    effort.plain.push(Plain::new(board, word, ends[0]));
    effort.advance_plain(MAX_HEAD_START.min(HEAD_START_PER_CELL * board.cells().len()));
    if !effort.is_over() {
        effort.plain.push(Plain::new(board, word, ends[1]));
        if let Ok(answer) = turns::take_turns(board, word, &mut effort) {
            return Ok(answer);
        }
    }
    effort.answer.ok_or(OutOfWork)
}

fn count_letters(letters: &[u8]) -> [usize; 256] {
    let mut counts = [0; 256];
    for &letter in letters {
        counts[usize::from(letter)] += 1;
    }
    counts
}
