//! CSES 1689, Knight's Tour: a full tour of a chessboard from column x and row y.

use common::{Int, Pos};
use proconio::input;

fn main() {
    let mut stdin = common::stdin();
    input! { from &mut stdin, x: with Int(1..=8), y: with Int(1..=8) }
    stdin.finish();
    let steps = knight_tour::longest_path(8, 8, Pos::new(y - 1, x - 1));
    writeln!(common::stdout(), "{steps}");
}
