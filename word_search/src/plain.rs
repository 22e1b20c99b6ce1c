//! Plain backtracking that can pause, and go on later from where it was.
//!
//! It visits what the usual recursive solution visits, in the same order: starts in reading order,
//! then up, left, right, down. Instead of recursing, it keeps the moves left at each cell.
//!
//! ```text
//!   a → b   c      word: abc       path       a       b
//!       ↓                          untried    -       right, down
//!   x   c   x
//! ```
//!
//! It tries every path, so running out of moves proves that there is none.

use crate::prelude::*;

/// A path that spells the word, or `None` if there is none.
pub type Answer = Option<Vec<Pos>>;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    First,
    Last,
}

pub struct Plain {
    /// The cells of the path are `BLOCKED` while it is on them.
    board: Board,
    /// Reversed for a search from its last letter.
    word: Vec<Letter>,
    from: End,
    /// The first `len` entries are the path: a cell, and a bit for each move from it that fits the
    /// next letter and has not been tried.
    path: Vec<(Cell, u32)>,
    len: usize,
    /// The cell that goes on the path next. `None` when every start has been tried.
    next: Option<Cell>,
}

impl Plain {
    /// The word must not be empty.
    pub fn new(grid: &Grid<u8>, word: &[u8], from: End) -> Self {
        let mut word: Vec<Letter> = word.iter().map(|&byte| byte.into()).collect();
        if from == End::Last {
            word.reverse();
        }
        let board = Board::new(grid);
        Self {
            next: find(&board.letters, word[0], 0),
            path: vec![(0, 0); word.len()],
            len: 0,
            board,
            word,
            from,
        }
    }

    /// Puts up to `steps` more cells on the path. Returns the answer once it is known.
    pub fn advance(&mut self, steps: usize) -> Option<Answer> {
        let Some(mut cell) = self.next else {
            return Some(None);
        };
        let (width, letters) = (self.board.width, &mut self.board.letters[..]);
        let (word, mut len) = (&self.word[..], self.len);
        let path = &mut self.path[..word.len()];
        for _ in 0..steps {
            let Some(&wanted) = word.get(len + 1) else {
                path[len].0 = cell;
                return Some(Some(self.positions()));
            };
            // Four tests without a branch, which the processor would often guess wrong.
            let fits = |next: Cell| u32::from(letters[next] == wanted);
            let mut untried = fits(cell - width)
                | fits(cell - 1) << 1
                | fits(cell + 1) << 2
                | fits(cell + width) << 3;
            letters[cell] = BLOCKED;
            while untried == 0 && len > 0 {
                letters[cell] = word[len];
                len -= 1;
                (cell, untried) = path[len];
            }
            if untried == 0 {
                letters[cell] = word[0];
                let Some(start) = find(letters, word[0], cell + 1) else {
                    self.next = None;
                    return Some(None);
                };
                cell = start;
            } else {
                // Takes the move of the lowest bit. Here branches pay: where a recursion is fast
                // because the processor guesses its moves, this is fast too.
                path[len] = (cell, untried & (untried - 1));
                len += 1;
                match untried {
                    bits if bits & 1 > 0 => cell -= width,
                    bits if bits & 2 > 0 => cell -= 1,
                    bits if bits & 4 > 0 => cell += 1,
                    _ => cell += width,
                }
            }
        }
        (self.next, self.len) = (Some(cell), len);
        None
    }

    fn positions(&self) -> Vec<Pos> {
        let cells = self.path.iter().map(|&(cell, _)| self.board.pos(cell));
        match self.from {
            End::First => cells.collect(),
            End::Last => cells.rev().collect(),
        }
    }
}

fn find(letters: &[Letter], wanted: Letter, from: Cell) -> Option<Cell> {
    let skipped = letters[from..].iter().position(|&letter| letter == wanted);
    skipped.map(|skipped| from + skipped)
}
