//! CSES 1689, Knight's Tour: a full tour of a chessboard from column x and row y.

use common::{input, outln, Grid, Int, Pos};

pub fn tour(x: usize, y: usize) -> Grid<u32> {
    knight_tour::longest_path(8, 8, Pos::new(y - 1, x - 1))
}

fn main() {
    input! { x: with Int(1..=8), y: with Int(1..=8) }
    common::finish();
    outln!(tour(x, y));
}
