//! Splits a region into blocks (biconnected components), by Tarjan's search. O(cells).
//!
//! A *block* is a largest part that stays connected when any one cell is taken away. Blocks meet
//! in single cells and form a tree, so a path that leaves a block can never come back to it.
//!
//! ```text
//!   1 1 . . 4 4      Four blocks: two squares, and the two steps between them.
//!   1 x y z 4 4      x is in blocks 1 and 2, y in 2 and 3, z in 3 and 4.
//! ```

use super::*;

pub struct Block {
    /// The cell by which the search came in. It belongs to the block above too.
    pub top: Cell,
    pub others: Vec<Cell>,
}

/// A cell on the search's current path.
struct Visit {
    cell: Cell,
    tried: usize,
    /// The lowest number of a cell beside this one, or beside any that was found from it.
    low: u32,
}

/// Each block comes after all those below it.
pub fn blocks(board: &Board, region: &CellSet) -> Vec<Block> {
    let mut blocks = Vec::new();
    // The cells that have been found and are in no block yet. A cell's number is its place in
    // that list, counted from 1, and 0 until it is found.
    let mut open = Vec::new();
    let mut number = vec![0; board.area()];
    let mut path: Vec<Visit> = Vec::new();
    for root in region.iter() {
        let mut found = (number[root] == 0).then_some(root);
        loop {
            if let Some(cell) = found.take() {
                open.push(cell);
                number[cell] = open.len() as u32;
                let (tried, low) = (0, number[cell]);
                path.push(Visit { cell, tried, low });
            }
            let Some(visit) = path.last_mut() else { break };
            if let Some(&next) = board.neighbours(visit.cell).get(visit.tried) {
                visit.tried += 1;
                match number[next] {
                    0 => found = region.contains(next).then_some(next),
                    earlier => visit.low = visit.low.min(earlier),
                }
            } else if let (Some(child), Some(parent)) = (path.pop(), path.last_mut()) {
                parent.low = parent.low.min(child.low);
                if child.low == number[parent.cell] {
                    // Nothing found from the child gets round the parent.
                    blocks.push(Block {
                        top: parent.cell,
                        others: open.split_off(number[child.cell] as usize - 1),
                    });
                }
            }
        }
    }
    blocks
}
