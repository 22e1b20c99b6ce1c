//! A set of cells, one bit each, so that one instruction deals with 64 of them.

use crate::prelude::*;
use std::iter;

#[derive(Clone, PartialEq)]
pub struct CellSet(Vec<u64>);

impl CellSet {
    /// An empty set with room for the cells below `area`.
    pub fn new(area: usize) -> Self {
        Self(vec![0; area / 64 + 1])
    }

    pub fn of(area: usize, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut set = Self::new(area);
        for cell in cells {
            set.insert(cell);
        }
        set
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    pub fn without(&self, cells: &[Cell]) -> Self {
        let mut rest = self.clone();
        cells.iter().for_each(|&cell| rest.remove(cell));
        rest
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        self.0.iter().enumerate().flat_map(|(at, &bits)| {
            let mut left = bits;
            iter::from_fn(move || {
                let lowest = left.trailing_zeros() as usize;
                left &= left.checked_sub(1)?;
                Some(64 * at + lowest)
            })
        })
    }

    pub fn add_all(&mut self, other: &Self) {
        iter::zip(&mut self.0, &other.0).for_each(|(a, b)| *a |= b);
    }

    pub fn remove_all(&mut self, other: &Self) {
        iter::zip(&mut self.0, &other.0).for_each(|(a, b)| *a &= !b);
    }

    /// The cells of this set that are in `other` too.
    pub fn within(mut self, other: &Self) -> Self {
        iter::zip(&mut self.0, &other.0).for_each(|(a, b)| *a &= b);
        self
    }

    /// The cells of this set that are in any of three others.
    pub fn within_any(&self, [a, b, c]: [&Self; 3]) -> Self {
        let words = self.0.iter().zip(&a.0).zip(&b.0).zip(&c.0);
        Self(words.map(|(((own, a), b), c)| own & (a | b | c)).collect())
    }

    /// The cells that share a side with one of these.
    pub fn neighbours(&self, board: &Board) -> Self {
        self.moved(&board.steps())
    }

    /// Every cell moved by each of `steps`. Those that would leave the range are lost.
    pub fn moved(&self, steps: &[isize]) -> Self {
        let len = self.0.len();
        let mut moved = vec![0; len];
        for step in steps {
            let (words, bits) = (step.unsigned_abs() / 64, step.unsigned_abs() % 64);
            // A new word is made of parts of two old ones.
            if *step >= 0 {
                moved[words] |= self.0[0] << bits;
                for (new, old) in iter::zip(&mut moved[words + 1..], self.0.windows(2)) {
                    *new |= old[1] << bits | old[0] >> 1 >> (63 - bits);
                }
            } else {
                moved[len - 1 - words] |= self.0[len - 1] >> bits;
                for (new, old) in iter::zip(&mut moved, self.0[words..].windows(2)) {
                    *new |= old[0] >> bits | old[1] << 1 << (63 - bits);
                }
            }
        }
        Self(moved)
    }
}
