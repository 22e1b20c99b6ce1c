//! Baekjoon 17070: in how many ways can a pipe be pushed to the far corner of a room?
//!
//! Split the ways into the cell (r, c) by their last move: R right, D down, S slanting. The pipe
//! turns by at most 45°, so R cannot follow D, nor D follow R:
//!
//! ```text
//! R(r, c) = R(r, c-1)   + S(r, c-1)                    if (r, c) is empty
//! D(r, c) = D(r-1, c)   + S(r-1, c)                    if (r, c) is empty
//! S(r, c) = R(r-1, c-1) + D(r-1, c-1) + S(r-1, c-1)    if (r-1, c) and (r, c-1) are empty too
//! ```
//!
//! Otherwise they are 0. The pipe starts with R(0, 1) = 1, and the answer is R + D + S in the last
//! cell. Each right-hand side comes from one cell: the one before in the same row, column or
//! diagonal. So no table is needed, only one running count for each of those lines. That is O(n)
//! numbers in memory and O(n²) additions.

mod big;

use big::Big;
use common::{input, outln, refuse, Cells, Grid, Int};

const USAGE: &str = "usage: pipe_move < INPUT";

fn main() {
    match std::env::args_os().nth(1) {
        None => common::run(solve),
        Some(arg) if arg == "-h" || arg == "--help" => outln!(USAGE),
        Some(arg) => refuse(format!("unknown argument {arg:?}; {USAGE}")),
    }
}

fn solve() {
    input! { n: with Int(2..=2000), room: with Cells(n, n, "01") }
    common::finish();
    if room.row(0)[..2] != *b"00" {
        refuse("the pipe lies on (1,1) and (1,2), so those cells must be 0");
    }
    outln!(ways(n, &room).to_string());
}

fn ways(n: usize, room: &Grid<u8>) -> Big {
    let wall = |r, c| room[(r, c)] == b'1';
    // R for the next cell of each row, D for the next of each column, S for the next of each diagonal.
    let mut right = vec![Big::default(); n];
    let mut down = vec![Big::default(); n];
    let mut slant = vec![Big::default(); 2 * n];
    right[0] = Big::one();

    for (r, c) in itertools::iproduct!(0..n, 1..n) {
        let (right, down, slant) = (&mut right[r], &mut down[c], &mut slant[n + c - r]);
        if wall(r, c) {
            right.clear();
            down.clear();
        }
        if wall(r, c) || r == 0 || wall(r - 1, c) || wall(r, c - 1) {
            slant.clear();
        }
        // They now hold R, D and S of this cell, and become those of the cells after it.
        *right += slant; // R + S
        *slant += down; // D + S
        *down += right; // R + D + S
        std::mem::swap(down, slant);
    }
    // The main diagonal ends with R + D + S of the last cell.
    slant.swap_remove(n)
}
