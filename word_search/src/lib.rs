//! Does a word lie along a path of side-adjacent cells that uses no cell twice?
#![forbid(unsafe_code)]

pub mod input;

use common::{Grid, Pos, DIR4};

/// The cells of a path that spells `word`, or `None` if there is no such path.
pub fn find_path(board: &Grid<u8>, word: &[u8]) -> Option<Vec<Pos>> {
    let Some(&first) = word.first() else {
        return Some(Vec::new());
    };
    let mut used = Grid::new(board.rows(), board.cols(), false);
    for start in board.positions().filter(|&pos| board[pos] == first) {
        used[start] = true;
        let mut stack = vec![(start, board.neighbours(start, &DIR4))];
        while let Some(&letter) = word.get(stack.len()) {
            let Some((pos, untried)) = stack.last_mut() else {
                break;
            };
            if let Some(next) = untried.find(|&next| !used[next] && board[next] == letter) {
                used[next] = true;
                stack.push((next, board.neighbours(next, &DIR4)));
            } else {
                used[*pos] = false;
                stack.pop();
            }
        }
        if !stack.is_empty() {
            return Some(stack.into_iter().map(|(pos, _)| pos).collect());
        }
    }
    None
}
