//! Plain backtracking from every cell.

use common::{input, outln, Grid, Pos, DIR4};
use proconio::marker::Bytes;

fn solve() {
    input! { rows: usize, cols: usize, lines: [Bytes; rows], word: Bytes }
    let board = Grid::from_vec(rows, cols, lines.concat());
    let is_start = |pos| spells(&board, &word, pos, &mut Vec::new());
    outln!(board.positions().any(is_start));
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

fn main() {
    common::run(solve);
}
