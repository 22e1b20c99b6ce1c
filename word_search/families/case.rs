//! An input together with its answer.

use common::{Grid, Pos, Rng};
use std::collections::HashSet;
use std::fmt;

pub struct Case {
    pub board: Grid<u8>,
    pub word: Vec<u8>,
    pub answer: bool,
}

impl Case {
    /// The word is read off `path`, so the answer is `true`.
    pub fn planted(board: Grid<u8>, path: &[Pos]) -> Self {
        let word = path.iter().map(|&pos| board[pos]).collect();
        let case = Self {
            board,
            word,
            answer: true,
        };
        assert!(case.is_spelled_by(path), "the planted cells are no path");
        case
    }

    /// The caller's documentation must say why there is no path.
    pub fn impossible(board: Grid<u8>, word: Vec<u8>) -> Self {
        Self {
            board,
            word,
            answer: false,
        }
    }

    pub fn is_spelled_by(&self, path: &[Pos]) -> bool {
        path.iter().map(|&pos| &self.board[pos]).eq(&self.word)
            && path.windows(2).all(|step| distance(step[0], step[1]) == 1)
            && path.iter().collect::<HashSet<_>>().len() == path.len()
    }

    /// Turns the board and reverses the word at random, so that no direction is a safe guess.
    pub fn turned(mut self, rng: &mut Rng) -> Self {
        for _ in 0..rng.below(4) {
            self.board = self.board.rotated();
        }
        if rng.below(2) == 0 {
            self.word.reverse();
        }
        self
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (board, word) = (self.board.map(|&cell| char::from(cell)), &self.word);
        writeln!(f, "{} {}\n{board:#}", board.rows(), board.cols())?;
        f.write_str(&String::from_utf8_lossy(word))
    }
}

pub fn distance(a: Pos, b: Pos) -> usize {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
}

pub fn colour(pos: Pos) -> usize {
    (pos.row + pos.col) % 2
}
