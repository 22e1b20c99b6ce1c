//! Baekjoon 17070: in how many ways can a pipe be pushed to the far corner of a room?
//!
//! Sweep the room in reading order. A head comes into a cell from the left, from above or along
//! the diagonal, so each row, column and diagonal carries one running count. O(n²) additions.

mod big;

use big::Big;
use common::{Cells, Grid, Int};
use proconio::input;

fn main() {
    let mut stdin = common::stdin();
    input! {
        from &mut stdin,
        n: with Int(2..=2000),
        room: with Cells(n, n, "01"),
    }
    stdin.finish();
    if room.row(0)[..2] != *b"00" {
        common::refuse("the pipe lies on (1,1) and (1,2), so those cells must be 0");
    }
    writeln!(common::stdout(), "{}", solve(n, &room));
}

fn solve(n: usize, room: &Grid<u8>) -> Big {
    let wall = |r, c| room[(r, c)] == b'1';
    // The ways that may go on along each row, column and diagonal.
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
        // (right, down, slant) becomes (right + slant, down + slant, all three), in place.
        *right += slant;
        *slant += down;
        *down += right;
        std::mem::swap(down, slant);
    }
    // Every way into a cell may leave it diagonally, so the main diagonal holds the answer.
    slant.swap_remove(n)
}
