//! The board and the word, prepared for searching.

use crate::bits::Bits;
use common::{Grid, Pos};
use std::{ops::Range, rc::Rc};

/// An index into the padded board. Rows have odd length, so `cell % 2` is the cell's colour on a
/// checkerboard, and every step changes it.
pub type Cell = usize;

pub const KINDS: usize = 512;

pub fn kind(letter: u8, colour: usize) -> usize {
    2 * usize::from(letter) + colour % 2
}

pub struct Puzzle<'a> {
    /// The board within a border of `None`.
    pub letters: Vec<Option<u8>>,
    /// The cells of each kind. Bit `cell / 2` stands for `cell`.
    pub kinds: Vec<Option<Rc<Bits>>>,
    pub width: usize,
    pub word: &'a [u8],
    /// The word cut into runs, like `aaaa` or `ababa`, and the single letters between them.
    pub pieces: Vec<Range<usize>>,
}

impl<'a> Puzzle<'a> {
    pub fn new(board: &Grid<u8>, word: &'a [u8]) -> Self {
        let width = (board.cols() + 1) | 1;
        let mut letters = vec![None; width];
        for row in 0..board.rows() {
            letters.extend(board.row(row).iter().copied().map(Some));
            letters.resize((row + 2) * width, None);
        }
        letters.extend(vec![None; width]);
        let mut kinds = vec![None; KINDS];
        for (cell, letter) in letters.iter().enumerate() {
            if let Some(letter) = *letter {
                let set = &mut kinds[kind(letter, cell)];
                set.get_or_insert_with(|| Bits::new(letters.len() / 2))
                    .toggle(cell / 2);
            }
        }
        let (mut pieces, mut start) = (Vec::new(), 0);
        while start < word.len() {
            let repeats = word[start..].windows(3).take_while(|w| w[0] == w[2]);
            let len = match repeats.count() {
                0 | 1 => 1,
                count => count + 2,
            };
            pieces.push(start..start + len);
            start += len;
        }
        Self {
            letters,
            kinds: kinds.into_iter().map(|set| set.map(Rc::new)).collect(),
            width,
            word,
            pieces,
        }
    }

    pub fn area(&self) -> usize {
        self.letters.len()
    }

    pub fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        [cell - self.width, cell - 1, cell + 1, cell + self.width]
    }

    pub fn pos(&self, cell: Cell) -> Pos {
        Pos::new(cell / self.width - 1, cell % self.width)
    }
}
