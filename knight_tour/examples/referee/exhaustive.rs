//! The longest path by trying all of them, with no bound but the number of cells.

use common::{Grid, Pos, KNIGHT};

/// The steps of a longest path from row `x`, column `y`, counted from 1.
pub fn longest(n: usize, m: usize, x: usize, y: usize) -> Grid<u32> {
    let mut steps = Grid::new(n, m, 0);
    let jumps = |pos: Pos| steps.neighbours(pos, &KNIGHT).map(|to| to.row * m + to.col);
    let moves: Vec<Vec<usize>> = steps.positions().map(|pos| jumps(pos).collect()).collect();
    let (mut visited, mut path, mut best) = (vec![false; n * m], Vec::new(), Vec::new());
    walk(
        (x - 1) * m + y - 1,
        &moves,
        &mut visited,
        &mut path,
        &mut best,
    );
    for (cell, step) in best.iter().zip(1..) {
        steps[(cell / m, cell % m)] = step;
    }
    steps
}

fn walk(
    cell: usize,
    moves: &[Vec<usize>],
    visited: &mut [bool],
    path: &mut Vec<usize>,
    best: &mut Vec<usize>,
) {
    path.push(cell);
    visited[cell] = true;
    if path.len() > best.len() {
        best.clone_from(path);
    }
    for &next in &moves[cell] {
        if !visited[next] && best.len() < moves.len() {
            walk(next, moves, visited, path, best);
        }
    }
    visited[cell] = false;
    path.pop();
}
