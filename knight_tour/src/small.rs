//! Boards that are too thin or too small to grow.

use common::{Grid, Pos, KNIGHT};

/// On some small boards the longest path is shorter than `bound` says, so a search for that length
/// would never end. With both sides 3 or more, the largest such board is 3×8.
pub const MAX_CELLS: usize = 24;

/// With a side of 2 the knight cannot turn back, so it heads for the farther end. With a side of 1
/// it cannot move.
pub fn zigzag(rows: usize, cols: usize, start: Pos) -> Grid<u32> {
    let away = |at: usize, side: usize| if 2 * at < side { 2 } else { -2 };
    let (down, right) = (away(start.row, rows), away(start.col, cols));
    let dirs = if rows <= cols {
        [(-1, right), (1, right)]
    } else {
        [(down, -1), (down, 1)]
    };
    let mut steps = Grid::new(rows, cols, 0);
    let mut at = Some(start);
    let mut step = 0;
    while let Some(pos) = at {
        step += 1;
        steps[pos] = step;
        at = steps.neighbours(pos, &dirs).next();
    }
    steps
}

/// Tries every path, with moves in reading order, and returns the first of the longest.
pub fn exhaustive(rows: usize, cols: usize, start: Pos) -> Grid<u32> {
    let mut steps = Grid::new(rows, cols, 0);
    let mut best = (0, steps.clone());
    let bound = crate::bound(rows, cols, start) as u32;
    visit(start, 1, bound, &mut steps, &mut best);
    best.1
}

fn visit(pos: Pos, step: u32, bound: u32, steps: &mut Grid<u32>, best: &mut (u32, Grid<u32>)) {
    steps[pos] = step;
    if step > best.0 {
        *best = (step, steps.clone());
    }
    for next in steps.neighbours(pos, &KNIGHT) {
        if steps[next] == 0 && best.0 < bound {
            visit(next, step + 1, bound, steps, best);
        }
    }
    steps[pos] = 0;
}
