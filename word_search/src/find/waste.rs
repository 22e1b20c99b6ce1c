//! What a step spoils for the rest of a walk that needs nearly every cell.
//!
//! ```text
//!   o o o . .      o o o . .      On the left, the step to X passes by p, which has one free
//!   o p o X .      . . o . .      neighbour left: a walk that goes in cannot come out.
//!   o . . . .      . . X . .      On the right, X cuts the free cells in two.
//! ```
//!
//! Both are told from the cells nearby, and neither is always fatal: the path may end in a dead end,
//! and free cells that are apart here may meet behind a wall. So they are costs, not rules.

use super::*;

/// The cost of passing by a free cell, by the number of free neighbours that it has.
const PASSING_COSTS: [u32; 5] = [16, 8, 1, 0, 0];
const CUT_COST: u32 = 8;

/// The cost of the step from `from`, which is no longer free, to `to`.
pub fn waste(board: &Board, from: Cell, to: Cell, is_free: impl Fn(Cell) -> bool) -> u32 {
    // A free square joins two exits, so k exits are in one piece only with k - 1 squares.
    let is_cut = board.exits(to, &is_free) > 1 + board.squares(to, &is_free);
    let mut cost = CUT_COST * u32::from(is_cut);
    for cell in board.neighbours(from) {
        if cell != to && is_free(cell) {
            cost += PASSING_COSTS[board.exits(cell, &is_free)];
        }
    }
    cost
}

#[cfg(test)]
mod tests {
    use super::*;
    use common::Grid;

    /// The walk is on `o`, and steps from `F` to `X`.
    fn waste_in(rows: [&str; 3]) -> u32 {
        let board = Board::new(&Grid::from_rows(rows.map(str::bytes)));
        let has = |cell: Cell, letter: u8| board.letters[cell] == letter.into();
        let find = |letter| (0..board.area()).find(|&cell| has(cell, letter)).unwrap();
        waste(&board, find(b'F'), find(b'X'), |cell| {
            has(cell, b'.') || has(cell, b'X')
        })
    }

    #[test]
    fn only_dead_ends_corridors_and_cuts_cost_anything() {
        assert_eq!(waste_in(["oFX..", ".....", "....."]), 0);
        assert_eq!(waste_in(["oFX..", "o....", "....."]), PASSING_COSTS[2]);
        assert_eq!(
            waste_in(["ooo..", "o.FX.", "o...."]),
            PASSING_COSTS[1] + PASSING_COSTS[2]
        );
        assert_eq!(
            waste_in(["ooo..", "..F..", "..X.."]),
            CUT_COST + PASSING_COSTS[2]
        );
    }
}
