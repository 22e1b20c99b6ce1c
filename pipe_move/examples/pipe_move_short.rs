//! Baekjoon 17069 on one screen: the textbook table, for N up to 32.
//!
//! Where the pipe may go next depends only on its head's cell and on its last move. So count the
//! ways into each cell by last move, from those into the cells to its left and above. O(N²).
//!
//! An empty room of 32 has 7·10¹⁴ ways, which is too many for 32 bits. `u64` lasts to N = 40.

use common::{input, outln};

#[derive(Clone, Copy, Default)]
struct Ways {
    right: u64,
    down: u64,
    slant: u64,
}

pub fn count(room: &[Vec<u8>]) -> u64 {
    let n = room.len();
    let total = |w: Ways| w.right + w.down + w.slant;
    let mut ways = vec![vec![Ways::default(); n]; n];
    ways[0][1].right = 1;
    for r in 0..n {
        // The first move is to the right or slanting, so no move ends in column 0 or 1.
        for c in 2..n {
            if room[r][c] == 1 {
                continue;
            }
            // The pipe turns by at most 45°: right and down never follow each other.
            ways[r][c].right = ways[r][c - 1].right + ways[r][c - 1].slant;
            if r > 0 {
                ways[r][c].down = ways[r - 1][c].down + ways[r - 1][c].slant;
            }
            // A slanting move also sweeps the cells above and left of its target.
            if r > 0 && room[r - 1][c] == 0 && room[r][c - 1] == 0 {
                ways[r][c].slant = total(ways[r - 1][c - 1]);
            }
        }
    }
    total(ways[n - 1][n - 1])
}

fn solve() {
    input! { n: usize, room: [[u8; n]; n] }
    outln!(count(&room));
}

fn main() {
    common::run(solve);
}
