//! For each index of the word, its *candidates*: the cells that may hold it.
//!
//! Every step changes colour, so the first cell's colour fixes that of all the others. Each of
//! these two *colourings* has its own candidates. With the first cell on the corner's colour:
//!
//! ```text
//!   board     index 0: a     index 1: b     index 2: c
//!   a b a       x . x          . x .          . . .
//!   a c b       . . .          . . x          . x .
//! ```
//!
//! A cell is struck off only when no path can have it there, so an empty set is a proof.
//! An index with a single candidate is a *pin*.

use crate::prelude::*;
use std::rc::Rc;

/// The most memory for a colouring's sets. Larger ones stay as they begin.
const MAX_BYTES: usize = 128 << 20;

/// Why a method has no path.
pub enum Stop {
    /// A proof that the colouring has none.
    Impossible,
    GaveUp,
}

impl From<GaveUp> for Stop {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

/// What a rule returns: `Ok` unless it has a proof or has run out of work.
pub type Verdict = Result<(), Stop>;

/// Something that must hold if there is a path.
pub fn require(condition: bool) -> Verdict {
    condition.then_some(()).ok_or(Stop::Impossible)
}

#[derive(Clone)]
pub struct Candidates<'a> {
    pub puzzle: &'a Puzzle<'a>,
    pub board: &'a Board,
    first_colour: usize,
    /// Indices of one kind share a set until it is narrowed, and so do copies of the candidates.
    sets: Vec<Rc<CellSet>>,
    pub counts: Vec<usize>,
    /// Every candidate, and perhaps some former ones.
    pub usable: CellSet,
    /// Cells that are known to be on every path.
    pub needed: CellSet,
}

impl<'a> Candidates<'a> {
    /// Each index begins with all the cells of its kind. `None` if some kind has too few.
    pub fn new(puzzle: &'a Puzzle, first_colour: usize) -> Option<Self> {
        let mut cands = Self {
            puzzle,
            board: &puzzle.board,
            first_colour,
            sets: Vec::new(),
            counts: Vec::new(),
            usable: CellSet::new(puzzle.board.area()),
            needed: CellSet::new(puzzle.board.area()),
        };
        let (mut supply, mut demand) = ([0; KINDS], [0; KINDS]);
        for index in 0..puzzle.word.len() {
            let kind = cands.kind(index);
            let set = puzzle.kinds[kind].clone()?;
            if demand[kind] == 0 {
                supply[kind] = set.count();
                cands.usable.add_all(&set);
            }
            demand[kind] += 1;
            if demand[kind] > supply[kind] {
                return None;
            }
            cands.sets.push(set);
            cands.counts.push(supply[kind]);
        }
        Some(cands)
    }

    /// The length of the word.
    pub fn len(&self) -> usize {
        self.sets.len()
    }

    pub fn area(&self) -> usize {
        self.board.area()
    }

    pub fn kind(&self, index: usize) -> usize {
        kind(self.puzzle.word[index], self.first_colour + index)
    }

    pub fn set(&self, index: usize) -> &CellSet {
        &self.sets[index]
    }

    pub fn count(&self, index: usize) -> usize {
        self.counts[index]
    }

    pub fn allows(&self, index: usize, cell: Cell) -> bool {
        self.sets[index].contains(cell)
    }

    pub fn cells(&self, index: usize) -> Vec<Cell> {
        self.sets[index].iter().collect()
    }

    /// In the order of the word.
    pub fn pins(&self) -> Vec<usize> {
        (0..self.len()).filter(|&i| self.counts[i] == 1).collect()
    }

    /// The pins and the two ends of the word, in order.
    pub fn stops(&self) -> Vec<usize> {
        let mut stops = [vec![0], self.pins(), vec![self.len() - 1]].concat();
        stops.dedup();
        stops
    }

    /// The cells that a span may use.
    pub fn region(&self, span: &Span) -> CellSet {
        if span.len() == self.len() {
            return self.usable.clone();
        }
        let mut region = CellSet::new(self.area());
        for i in span.clone() {
            if i < span.start + 2 || !Rc::ptr_eq(&self.sets[i], &self.sets[i - 2]) {
                region.add_all(&self.sets[i]);
            }
        }
        region
    }

    /// Whether `cell` has the letter that `piece` needs on the cell's colour.
    pub fn suits(&self, piece: &Span, cell: Cell) -> bool {
        let index = piece.start + (cell + self.first_colour + piece.start) % 2;
        self.board.letters[cell] == self.puzzle.word[index].into() && self.usable.contains(cell)
    }

    /// The memory that the sets take once no two are shared.
    pub fn bytes(&self) -> usize {
        self.len().saturating_mul(self.area() / 8)
    }

    /// The work of going over a set of cells this many times.
    pub fn pass_work(&self, passes: usize) -> usize {
        passes * (20 + self.area() / 100)
    }

    pub fn can_narrow(&self) -> bool {
        self.bytes() <= MAX_BYTES
    }

    /// Strikes off all the candidates of `index` but `kept`.
    pub fn narrow(&mut self, index: usize, kept: CellSet) -> Verdict {
        let kept = kept.within(self.set(index));
        let count = kept.count();
        if count < self.counts[index] && self.can_narrow() {
            (self.sets[index], self.counts[index]) = (Rc::new(kept), count);
        }
        require(count > 0)
    }

    pub fn strike(&mut self, index: usize, cell: Cell) -> Verdict {
        if self.allows(index, cell) && self.can_narrow() {
            Rc::make_mut(&mut self.sets[index]).remove(cell);
            self.counts[index] -= 1;
        }
        require(self.counts[index] > 0)
    }
}
