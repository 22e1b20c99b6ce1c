//! Cuts the board into a core and blocks, and numbers the cells along the grown path.
//!
//! Each block must be entered exactly once. So the path goes up or down only in the core's own
//! columns, and reaches every other block sideways:
//!
//! ```text
//!   . ← . → . → .
//!       ↑
//!   . ← C → . → .      C is the core, and each dot a block.
//!       ↓
//!   . ← . → . → .
//! ```

use crate::tile::{block_width, Tile, Vector};
use common::{Grid, Pos};
use std::ops::Range;

/// The rows (or columns) that the core keeps of `length`, after whole blocks are cut from both ends.
fn core_lines(length: usize, start: usize, other_side: usize) -> Range<usize> {
    // A smaller core could cost cells: a path from (2,3) covers all of 3×12, but not all of 3×8.
    let shortest = match other_side {
        3 => 9,
        4 => 6,
        _ => 5,
    };
    let width = block_width(other_side);
    let spare = length.saturating_sub(shortest) / width;
    let before = spare.min(start / width);
    let after = (spare - before).min((length - 1 - start) / width);
    before * width..length - after * width
}

/// A tile as it lies on the board, where it may be turned or mirrored.
struct Placed<'a> {
    tile: &'a Tile,
    /// Where the tile's own cell (0, 0) is on the board.
    origin: Vector,
    /// The steps on the board that the tile's own "down" and "right" stand for.
    down: Vector,
    right: Vector,
    /// How far the numbering has come along the tile's path.
    gates_passed: usize,
}

impl Placed<'_> {
    /// A step within the tile, as a step on the board.
    fn turn(&self, (r, c): Vector) -> Vector {
        (
            r * self.down.0 + c * self.right.0,
            r * self.down.1 + c * self.right.1,
        )
    }
}

/// The step at which the path visits each cell. Needs both sides to be 3 or more, and over 24 cells.
pub fn from_core(rows: usize, cols: usize, start: Pos) -> Grid<u32> {
    let (core_rows, core_cols) = (
        core_lines(rows, start.row, cols),
        core_lines(cols, start.col, rows),
    );
    // Each direction, and whether there are blocks beyond the core that way.
    let sides = [
        ((-1, 0), core_rows.start > 0),
        ((1, 0), core_rows.end < rows),
        ((0, -1), core_cols.start > 0),
        ((0, 1), core_cols.end < cols),
    ];
    let outward: Vec<_> = sides
        .iter()
        .filter(|side| side.1)
        .map(|side| side.0)
        .collect();
    let start = Pos::new(start.row - core_rows.start, start.col - core_cols.start);
    let core = Tile::core(core_rows.len(), core_cols.len(), start, &outward);

    let mut steps = vec![0; rows * cols];
    let mut step = 0;
    let flat = |(r, c): Vector| r * cols as i32 + c;
    let origin = (core_rows.start as i32, core_cols.start as i32);
    // The tiles that the path has entered and not yet finished, with the current one on top.
    let mut stack = vec![Placed {
        tile: &core,
        origin,
        down: (1, 0),
        right: (0, 1),
        gates_passed: 0,
    }];
    while let Some(top) = stack.last_mut() {
        // Number the cells up to the next gate, or to the tile's end.
        let Tile { path, gates } = top.tile;
        let from = gates[..top.gates_passed]
            .last()
            .map_or(0, |gate| gate.after);
        let gate = gates.get(top.gates_passed);
        let (origin, down, right) = (flat(top.origin), flat(top.down), flat(top.right));
        for (r, c) in &path[from..gate.map_or(path.len(), |gate| gate.after)] {
            step += 1;
            steps[(origin + r * down + c * right) as usize] = step;
        }
        let Some(gate) = gate else {
            stack.pop();
            continue;
        };
        top.gates_passed += 1;

        // Make the detour if there is a block beyond the gate, and an arrow in the picture above.
        let (corner, right) = (top.turn(gate.corner), top.turn(gate.outward));
        let origin = (
            top.origin.0 + corner.0 + right.0,
            top.origin.1 + corner.1 + right.1,
        );
        let on_board = (0..rows as i32).contains(&origin.0) && (0..cols as i32).contains(&origin.1);
        if on_board && (right.0 == 0 || core_cols.contains(&(origin.1 as usize))) {
            let (tile, down) = (Tile::block(gate), top.turn(gate.along));
            stack.push(Placed {
                tile,
                origin,
                down,
                right,
                gates_passed: 0,
            });
        }
    }
    Grid::from_vec(rows, cols, steps)
}
