//! A *tile* is a small rectangle, the core or a block, with a path through it. A *gate* is a move
//! of that path which can be replaced by a detour through the next block.
//!
//! A corner has only two moves, so a path that passes through it uses both. Each of them can be
//! replaced by a path through the block beyond one of the corner's sides:
//!
//! ```text
//!   . C | . . .      The move from the corner C to P becomes
//!   . . | y . .      C → x, every cell of the block, y → P.
//!   P . | x . .
//! ```

use crate::search::{self, Goal};
use common::Pos;
use itertools::Itertools;
use std::sync::OnceLock;

/// A position or a step, as (row, column).
pub type Vector = (i32, i32);

pub struct Tile {
    pub path: Vec<Vector>,
    /// In the order of the path.
    pub gates: Vec<Gate>,
}

pub struct Gate {
    /// The number of cells on the path before the detour.
    pub after: usize,
    pub corner: Vector,
    /// The unit steps out through the side, and along the side away from the corner.
    pub outward: Vector,
    pub along: Vector,
    /// The side's length, which is the height of the block beyond it.
    pub side: usize,
    /// Whether the move is P → C in the picture above, so that the detour runs from y to x.
    pub backwards: bool,
}

/// The width of the block beyond a side of this length. A block of that size has a path from x to y.
pub fn block_width(side: usize) -> usize {
    match side {
        3 => 4,
        4 => 3,
        _ => 6,
    }
}

/// How many detours a block takes. With a side of 4 the cells fall into two halves, between which
/// a full path can cross only once (see the README). So each half gets a detour, from its own corner.
fn detours(side: usize) -> usize {
    if side == 4 {
        2
    } else {
        1
    }
}

impl Tile {
    /// A longest path from `start` that has gates in each of the `outward` directions.
    pub fn core(rows: usize, cols: usize, start: Pos, outward: &[Vector]) -> Tile {
        let length = crate::bound(rows, cols, start);
        search::find(
            Goal {
                rows,
                cols,
                start,
                end: None,
                length,
            },
            |path| {
                let tile = Tile::new(rows, cols, path, outward);
                let sides = outward
                    .iter()
                    .map(|dir| if dir.0 == 0 { rows } else { cols });
                (tile.gates.len() == sides.map(detours).sum::<usize>()).then_some(tile)
            },
        )
    }

    /// The detour beyond `gate`, seen as in the picture above: with C beside its top left cell.
    /// Each shape is searched for once, when it is first needed.
    pub fn block(gate: &Gate) -> &'static Tile {
        type Cache = OnceLock<[Tile; 2]>;
        static BY_SIDE: OnceLock<[Cache; 12]> = OnceLock::new();
        let cache = &BY_SIDE.get_or_init(Default::default)[gate.side];
        &cache.get_or_init(|| Tile::find_block(gate.side))[usize::from(gate.backwards)]
    }

    /// A block's path from x to y, and the same path from y to x.
    fn find_block(rows: usize) -> [Tile; 2] {
        let cols = block_width(rows);
        // With a side of 4, x and y lie elsewhere: they must be in the same half as the corner.
        let (start, end) = match rows {
            4 => (Pos::new(1, 1), Pos::new(3, 0)),
            _ => (Pos::new(2, 0), Pos::new(1, 0)),
        };
        let length = rows * cols / detours(rows);
        let goal = Goal {
            rows,
            cols,
            start,
            end: Some(end),
            length,
        };
        let path = search::find(goal, |path| Some(path.to_vec()));
        let reversed = path.iter().rev().copied().collect();
        [path, reversed].map(|path| Tile::new(rows, cols, &path, &[(0, 1), (-1, 0), (1, 0)]))
    }

    /// Finds the gates of `path` on each side that faces `outward`.
    fn new(rows: usize, cols: usize, path: &[Pos], outward: &[Vector]) -> Tile {
        let path = path
            .iter()
            .map(|pos| (pos.row as i32, pos.col as i32))
            .collect_vec();
        let last = (rows as i32 - 1, cols as i32 - 1);
        let mut gates = Vec::new();
        for &outward in outward {
            let side = if outward.0 == 0 { rows } else { cols };
            // The side runs from the corner `near`, by steps of `along`, to the corner `far`.
            let near = (last.0 * outward.0.max(0), last.1 * outward.1.max(0));
            let along = (outward.1.abs(), outward.0.abs());
            let far = (near.0 + last.0 * along.0, near.1 + last.1 * along.1);
            let gate = |(corner, along): (Vector, Vector)| {
                // This is P in the picture above.
                let partner = (
                    corner.0 + 2 * along.0 - outward.0,
                    corner.1 + 2 * along.1 - outward.1,
                );
                let at = path
                    .windows(2)
                    .position(|pair| pair == [corner, partner] || pair == [partner, corner])?;
                let (after, backwards) = (at + 1, path[at] == partner);
                Some(Gate {
                    after,
                    corner,
                    outward,
                    along,
                    side,
                    backwards,
                })
            };
            let corners = [(near, along), (far, (-along.0, -along.1))];
            gates.extend(corners.into_iter().filter_map(gate).take(detours(side)));
        }
        gates.sort_by_key(|gate| gate.after);
        Tile { path, gates }
    }
}
