//! The board and the word, prepared for the methods beyond plain backtracking.
//!
//! A *run* is a part of the word in which every letter equals the one two places back. Colours
//! alternate along a path, so within a run the letter that a cell needs depends only on its
//! colour, and the cells may come in any order. The *pieces* of the word are its runs and the
//! single letters between them:
//!
//! ```text
//!   aaaaaa | c | d | ababab | c
//! ```

use crate::prelude::*;
use std::{ops::Range, rc::Rc};

/// Some consecutive indices of the word.
pub type Span = Range<usize>;

const SHORTEST_RUN: usize = 4;

/// A *kind* is a letter together with a colour.
pub const KINDS: usize = 2 * BLOCKED as usize;

pub fn kind(letter: impl Into<Letter>, colour: usize) -> usize {
    2 * usize::from(letter.into()) + colour % 2
}

pub struct Puzzle<'a> {
    pub board: Board,
    pub word: &'a [u8],
    pub pieces: Vec<Span>,
    /// The cells of each kind, if there are any.
    pub kinds: Vec<Option<Rc<CellSet>>>,
}

impl<'a> Puzzle<'a> {
    pub fn new(grid: &Grid<u8>, word: &'a [u8]) -> Self {
        let board = Board::new(grid);
        let mut kinds = vec![None; KINDS];
        for (cell, &letter) in board.letters.iter().enumerate() {
            if letter != BLOCKED {
                let set = &mut kinds[kind(letter, cell)];
                set.get_or_insert_with(|| CellSet::new(board.area()))
                    .insert(cell);
            }
        }
        Self {
            board,
            word,
            pieces: pieces(word),
            kinds: kinds.into_iter().map(|set| set.map(Rc::new)).collect(),
        }
    }

    /// Pieces do not overlap, but runs of different letters may: in `ababbbbb` the first piece has
    /// a `b` of the second run. These runs are whole.
    pub fn runs(&self) -> impl Iterator<Item = Span> + '_ {
        let long = self.pieces.iter().filter(|piece| piece.len() > 1);
        long.map(|&Span { start, end }| {
            let lost_one = start > 0 && self.word[start - 1] == self.word[start + 1];
            start - usize::from(lost_one)..end
        })
    }

    /// The indices that are pieces of their own.
    pub fn singles(&self) -> impl Iterator<Item = usize> + '_ {
        self.pieces
            .iter()
            .filter(|piece| piece.len() == 1)
            .map(|piece| piece.start)
    }

    /// The two letters of a run, which may be the same, in the order of the alphabet.
    pub fn letters_of(&self, run: &Span) -> (u8, u8) {
        let (a, b) = (self.word[run.start], self.word[run.start + 1]);
        (a.min(b), a.max(b))
    }
}

fn pieces(word: &[u8]) -> Vec<Span> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    while start < word.len() {
        let repeats = word[start..].windows(3).take_while(|w| w[0] == w[2]);
        let run = 2 + repeats.count();
        let len = if run >= SHORTEST_RUN { run } else { 1 };
        pieces.push(start..start + len);
        start += len;
    }
    pieces
}
