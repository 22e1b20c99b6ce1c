//! Backtracking with a bug that people really make, which stress.sh must find. The environment
//! variable `BUG` chooses it: `swap-case`, `never-unmark` or `wrap`.

use proconio::{input, marker::Bytes};

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    SwapCase,
    NeverUnmark,
    Wrap,
}

fn main() {
    let bug = match std::env::var("BUG").as_deref() {
        Ok("swap-case") => Bug::SwapCase,
        Ok("never-unmark") => Bug::NeverUnmark,
        Ok("wrap") => Bug::Wrap,
        _ => common::refuse("set BUG to swap-case, never-unmark or wrap"),
    };
    input! { rows: usize, cols: usize, lines: [Bytes; rows], word: Bytes }
    // Each start gets a clean board, so a mark that stays shows only within one search.
    let found = (0..rows * cols).any(|at| spells(&mut lines.concat(), cols, at, &word, bug));
    println!("{found}");
}

fn spells(board: &mut [u8], cols: usize, at: usize, word: &[u8], bug: Bug) -> bool {
    if board.get(at) != Some(&word[0]) {
        return false;
    }
    board[at] = if bug == Bug::SwapCase {
        word[0] ^ 32
    } else {
        0
    };
    let left = (bug == Bug::Wrap || at % cols > 0).then(|| at.wrapping_sub(1));
    let right = (bug == Bug::Wrap || at % cols + 1 < cols).then_some(at + 1);
    let mut around = [at.checked_sub(cols), left, right, Some(at + cols)]
        .into_iter()
        .flatten();
    let found = word.len() == 1 || around.any(|next| spells(board, cols, next, &word[1..], bug));
    if bug != Bug::NeverUnmark {
        board[at] = word[0];
    }
    found
}
