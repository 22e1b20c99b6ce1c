//! A longest knight's path from any start on any board, in time linear in the board.
//!
//! Cut the board into rectangles: the *core*, of at most 11×11 cells around the start, and *blocks*
//! for the rest. Search the core for a longest path. Then replace one of its moves by a *detour*
//! that leaves the core, visits every cell of a neighbouring block and comes back, and do the same
//! from block to block. No detour leaves a cell out, so the path misses only what the core has to.
//!
//! `grow.rs` cuts the board, `tile.rs` makes the detours, and `search.rs` finds the small paths.
#![forbid(unsafe_code)]

mod grow;
mod search;
mod small;
mod tile;

use common::{Grid, Pos};

/// The step, from 1, at which a longest path from `start` visits each cell, or 0.
///
/// O(rows · cols) time and under 8 bytes a cell. Panics unless `start` is on the board and there
/// are fewer than 2³¹ cells.
///
/// ```
/// let steps = knight_tour::longest_path(2, 5, common::Pos::new(0, 0));
/// assert_eq!(steps.to_string(), "1 0 0 0 3\n0 0 2 0 0");
/// ```
pub fn longest_path(rows: usize, cols: usize, start: Pos) -> Grid<u32> {
    assert!(
        start.row < rows && start.col < cols,
        "the start is off the board"
    );
    assert!(
        rows.saturating_mul(cols) < 1 << 31,
        "the board is too large"
    );
    if rows.min(cols) <= 2 {
        small::zigzag(rows, cols, start)
    } else if rows * cols <= small::MAX_CELLS {
        small::exhaustive(rows, cols, start)
    } else {
        grow::from_core(rows, cols, start)
    }
}

/// No path from `start` has more cells than this. The README shows why.
fn bound(rows: usize, cols: usize, start: Pos) -> usize {
    let inner_of_four = |side, line| side == 4 && (line == 1 || line == 2);
    let scarce_colour = rows * cols % 2 == 1 && (start.row + start.col) % 2 == 1;
    let misses_one =
        scarce_colour || inner_of_four(rows, start.row) || inner_of_four(cols, start.col);
    rows * cols - usize::from(misses_one)
}
