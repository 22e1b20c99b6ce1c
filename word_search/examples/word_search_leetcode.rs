// LeetCode 79, Word Search. The search itself is `find_path`.

use common::Grid;

// LeetCode has its own `Solution` and `main`, so a bundle leaves these two out.
struct Solution;

fn main() {
    for puzzle in word_search::input::read(common::stdin()) {
        let letters = |bytes: &[u8]| bytes.iter().map(|&b| char::from(b)).collect::<Vec<_>>();
        let board = (0..puzzle.board.rows()).map(|row| letters(puzzle.board.row(row)));
        let word = String::from_iter(letters(&puzzle.word));
        println!("{}", Solution::exist(board.collect(), word));
    }
}

impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        // LeetCode's cells are English letters, so each is one byte.
        let cells = board.iter().flatten().map(|&cell| cell as u8).collect();
        let cols = board.first().map_or(0, Vec::len);
        let board = Grid::from_vec(board.len(), cols, cells);
        word_search::find_path(&board, word.as_bytes()).is_some()
    }
}
