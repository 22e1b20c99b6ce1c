//! Plain backtracking from every cell.

use common::{Grid, Pos, DIR4};
use proconio::{input, marker::Bytes};

fn main() {
    input! { rows: usize, cols: usize, lines: [Bytes; rows], word: Bytes }
    let board = Grid::from_vec(rows, cols, lines.concat());
    println!(
        "{}",
        board
            .positions()
            .any(|pos| spells(&board, &word, pos, &mut Vec::new()))
    );
}

fn spells(board: &Grid<u8>, word: &[u8], pos: Pos, path: &mut Vec<Pos>) -> bool {
    if board[pos] != word[path.len()] || path.contains(&pos) {
        return false;
    }
    path.push(pos);
    let found = path.len() == word.len()
        || board
            .neighbours(pos, &DIR4)
            .any(|next| spells(board, word, next, path));
    path.pop();
    found
}
