//! For each index of the word, the cells that may hold it, given the colour of the first cell.
//! A cell is struck off only when no path can have it there, so an empty set is a proof.

use crate::bits::Bits;
use crate::puzzle::{kind, Cell, Puzzle, KINDS};
use std::rc::Rc;

/// Up to this area times word length, the sets take at most 256 MB.
const MAX_BITS: usize = 1 << 31;

/// A proof that there is no path.
pub struct Impossible;

pub struct Candidates<'a> {
    pub puzzle: &'a Puzzle<'a>,
    /// The colour of the first cell.
    parity: usize,
    /// Groups of indices that need one kind of cell.
    rivals: Vec<Vec<usize>>,
    /// Rivals share one set until it is narrowed.
    sets: Vec<Rc<Bits>>,
    pub counts: Vec<usize>,
    /// The union of the sets, by colour.
    usable: [Bits; 2],
}

impl<'a> Candidates<'a> {
    pub fn new(puzzle: &'a Puzzle, parity: usize) -> Result<Self, Impossible> {
        let (len, empty) = (puzzle.word.len(), Bits::new(puzzle.area() / 2));
        let mut rivals = vec![Vec::new(); KINDS];
        for (index, &letter) in puzzle.word.iter().enumerate() {
            rivals[kind(letter, parity + index)].push(index);
        }
        let (mut sets, mut counts) = (vec![Rc::default(); len], vec![0; len]);
        let mut usable = [empty.clone(), empty];
        for (kind, indices) in rivals.iter().enumerate().filter(|(_, v)| !v.is_empty()) {
            let set = puzzle.kinds[kind].as_ref().ok_or(Impossible)?;
            usable[kind % 2].combine(set, |a, b| a | b);
            let count = set.count();
            if count < indices.len() {
                return Err(Impossible);
            }
            for &index in indices {
                (sets[index], counts[index]) = (set.clone(), count);
            }
        }
        rivals.retain(|indices| !indices.is_empty());
        Ok(Self {
            puzzle,
            parity,
            rivals,
            sets,
            counts,
            usable,
        })
    }

    fn colour(&self, index: usize) -> usize {
        (self.parity + index) % 2
    }

    pub fn allows(&self, index: usize, cell: Cell) -> bool {
        cell % 2 == self.colour(index) && self.sets[index].contains(cell / 2)
    }

    pub fn is_usable(&self, cell: Cell) -> bool {
        self.usable[cell % 2].contains(cell / 2)
    }

    /// Whether `cell` has the letter that the run beginning at `start` has on its colour.
    pub fn suits_run(&self, start: usize, cell: Cell) -> bool {
        let index = start + (cell + self.colour(start)) % 2;
        self.is_usable(cell) && self.puzzle.letters[cell] == Some(self.puzzle.word[index])
    }

    pub fn cells(&self, index: usize) -> Vec<Cell> {
        let (set, colour) = (&*self.sets[index], self.colour(index));
        let cells = (colour..self.puzzle.area()).step_by(2);
        cells.filter(|cell| set.contains(cell / 2)).collect()
    }

    fn can_narrow(&self) -> bool {
        self.puzzle.area() <= MAX_BITS / self.sets.len()
    }

    pub fn strike(&mut self, index: usize, cell: Cell) {
        if self.can_narrow() && self.allows(index, cell) {
            Rc::make_mut(&mut self.sets[index]).toggle(cell / 2);
            self.counts[index] -= 1;
        }
    }

    /// Returns the work done.
    pub fn narrow(&mut self) -> Result<usize, Impossible> {
        let (len, area) = (self.sets.len(), self.puzzle.area());
        if self.can_narrow() {
            self.sweep((0..len).collect());
            self.sweep((0..len).rev().collect());
            self.share_out()?;
        }
        Ok(len * (area / 256 + 8))
    }

    /// Keeps the cells that some walk along `indices` reaches without ever stepping straight
    /// back. Every path is such a walk.
    pub fn sweep(&mut self, indices: Vec<usize>) {
        let width = self.puzzle.width as isize;
        // For each direction, the cells that a walk may leave that way.
        let mut leaving = [0; 4].map(|_| Bits::clone(&self.sets[indices[0]]));
        for &index in &indices[1..] {
            let from = 1 - self.colour(index) as isize;
            let offsets = [-width, -1, 1, width].map(|step| (from + step) >> 1);
            let arriving = [0, 1, 2, 3].map(|dir| leaving[dir].shifted(offsets[dir]));
            for (dir, cells) in leaving.iter_mut().enumerate() {
                *cells = arriving[dir].clone();
                cells.combine(&arriving[dir ^ 1], |a, turning| a | turning);
                cells.combine(&arriving[dir ^ 2], |a, turning| a | turning);
                cells.combine(&self.sets[index], |a, b| a & b);
            }
            let mut reached = leaving[0].clone();
            reached.combine(&leaving[3], |a, b| a | b);
            self.sets[index] = Rc::new(reached);
        }
    }

    /// Any k rivals need k cells, and if they have just k, the others cannot have those.
    /// Tries the k with the fewest candidates, for each k.
    pub fn share_out(&mut self) -> Result<(), Impossible> {
        let empty = Bits::new(self.puzzle.area() / 2);
        self.usable = [empty.clone(), empty.clone()];
        for indices in &mut self.rivals {
            indices.sort_by_cached_key(|&index| self.sets[index].count());
            let (mut union, mut taken) = (empty.clone(), empty.clone());
            for (k, &index) in (1..).zip(&*indices) {
                let set = Rc::make_mut(&mut self.sets[index]);
                set.combine(&taken, |a, b| a & !b);
                union.combine(set, |a, b| a | b);
                self.counts[index] = set.count();
                match union.count() {
                    cells if cells < k => return Err(Impossible),
                    cells if cells == k => taken = union.clone(),
                    _ => {}
                }
            }
            self.usable[(self.parity + indices[0]) % 2].combine(&union, |a, b| a | b);
        }
        Ok(())
    }
}
