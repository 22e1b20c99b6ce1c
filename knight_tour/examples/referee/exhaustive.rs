//! The longest path by trying all of them, with no bound but the number of cells.

use common::{Grid, Pos, KNIGHT};

/// The steps of a longest path from row `x`, column `y`, counted from 1. At most 64 cells.
pub fn longest(n: usize, m: usize, x: usize, y: usize) -> Grid<u32> {
    let mut steps = Grid::new(n, m, 0);
    let jumps = |pos: Pos| {
        steps
            .neighbours(pos, &KNIGHT)
            .map(|to| 1 << (to.row * m + to.col))
    };
    let moves: Vec<u64> = steps.positions().map(|pos| jumps(pos).sum()).collect();
    let mut best = Vec::new();
    walk(
        (x - 1) * m + y - 1,
        &moves,
        u64::MAX,
        &mut Vec::new(),
        &mut best,
    );
    for (cell, step) in best.iter().zip(1..) {
        steps[(cell / m, cell % m)] = step;
    }
    steps
}

fn walk(cell: usize, moves: &[u64], free: u64, path: &mut Vec<usize>, best: &mut Vec<usize>) {
    path.push(cell);
    if path.len() > best.len() {
        best.clone_from(path);
    }
    let mut options = moves[cell] & free;
    while options != 0 && best.len() < moves.len() {
        walk(
            options.trailing_zeros() as usize,
            moves,
            free & !(1 << cell),
            path,
            best,
        );
        options &= options - 1;
    }
    path.pop();
}
