// Backtracking, for LeetCode's limits of 6 by 6 cells and 15 letters. Paste `impl Solution` there.
//
// A search tries up to three moves for each letter, so it is slow when long beginnings of the word
// fit in many ways and then fail. Two cheap tests avoid the usual such inputs: count the letters
// first, and spell the word from its rarer end.

use common::{input, outln};
use proconio::marker::Chars;

struct Solution;

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let mut word: Vec<char> = word.chars().collect();
        let (mut supply, mut demand) = ([0; 128], [0; 128]);
        for &letter in board.iter().flatten() {
            supply[letter as usize] += 1;
        }
        for &letter in &word {
            demand[letter as usize] += 1;
        }
        if (0..128).any(|letter| demand[letter] > supply[letter]) {
            return false;
        }

        // A path read backwards spells the reversed word, and a rarer letter means fewer starts.
        if supply[word[word.len() - 1] as usize] < supply[word[0] as usize] {
            word.reverse();
        }
        let (rows, cols) = (board.len(), board[0].len());
        (0..rows).any(|r| (0..cols).any(|c| Self::spells(&mut board, r, c, &word)))
    }

    /// Whether a path from (r, c) over unmarked cells spells `word`.
    fn spells(board: &mut [Vec<char>], r: usize, c: usize, word: &[char]) -> bool {
        if board[r][c] != word[0] {
            return false;
        }
        // The mark is no letter, so the path cannot come back here.
        board[r][c] = '\0';
        let rest = &word[1..];
        let found = rest.is_empty()
            || r > 0 && Self::spells(board, r - 1, c, rest)
            || c > 0 && Self::spells(board, r, c - 1, rest)
            || c + 1 < board[r].len() && Self::spells(board, r, c + 1, rest)
            || r + 1 < board.len() && Self::spells(board, r + 1, c, rest);
        // Another path may need this cell.
        board[r][c] = word[0];
        found
    }
}

fn solve() {
    input! { rows: usize, _cols: usize, board: [Chars; rows], word: String }
    outln!(Solution::exist(board, word));
}

fn main() {
    common::run(solve);
}
