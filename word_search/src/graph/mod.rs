//! Textbook algorithms on a set of cells. They know nothing of words.

pub mod blocks;
pub mod flow;

use crate::prelude::*;

/// Takes out of `region` all that can be reached from `seeds` within it, and returns that. O(cells).
pub fn flood(board: &Board, region: &mut CellSet, seeds: &[Cell]) -> Vec<Cell> {
    let mut reached = Vec::new();
    let mut visit = |cells: &[Cell], reached: &mut Vec<Cell>| {
        for &cell in cells {
            if region.contains(cell) {
                region.remove(cell);
                reached.push(cell);
            }
        }
    };
    visit(seeds, &mut reached);
    let mut done = 0;
    while let Some(&cell) = reached.get(done) {
        visit(&board.neighbours(cell), &mut reached);
        done += 1;
    }
    reached
}

/// The connected parts of `region`, the smallest first.
pub fn components(board: &Board, region: &CellSet) -> Vec<Vec<Cell>> {
    let mut left = region.clone();
    let parts = region.iter().map(|cell| flood(board, &mut left, &[cell]));
    let mut parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    parts.sort_by_key(Vec::len);
    parts
}
