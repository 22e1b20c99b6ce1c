//! Finds a path of a given length on a board of at most 128 cells.
//!
//! It backtracks, trying first the cell with the fewest *exits*: moves on to cells not yet visited.
//! That succeeds almost at once, or spends ages on undoing one early mistake. So each try has a
//! budget of steps, after which the search starts again, breaking ties at random.
//!
//! A *dead end* is a free cell with only one way in left, and so no way out. A path can stop at one
//! dead end and must miss all the others, so a try that has made too many is given up early.

use common::{Grid, Pos, Rng, KNIGHT};

/// A bit for each cell, in reading order.
type Set = u128;

pub struct Goal {
    pub rows: usize,
    pub cols: usize,
    pub start: Pos,
    /// `None` if the path may end anywhere.
    pub end: Option<Pos>,
    pub length: usize,
}

/// Offers paths to `accept` until it returns `Some`, and returns that. It loops for ever if no
/// path is acceptable.
pub fn find<T>(goal: Goal, accept: impl Fn(&[Pos]) -> Option<T>) -> T {
    let board = Grid::new(goal.rows, goal.cols, ());
    let index = |pos: Pos| pos.row * goal.cols + pos.col;
    let moves = |pos| {
        board
            .neighbours(pos, &KNIGHT)
            .map(|to| 1 << index(to))
            .sum()
    };
    let mut search = Search {
        cells: board.positions().map(|pos| (pos, moves(pos))).collect(),
        end: goal.end.map(index),
        length: goal.length,
        accept,
        path: Vec::new(),
        rng: Rng::new(0),
        budget: 0,
    };
    // The path must stop at the required end, just as at a dead end.
    let dead_ends = search.end.map_or(0, |end| 1 << end);
    let mut budget = 2 * goal.length;
    loop {
        search.budget = budget;
        if let Some(found) = search.visit(index(goal.start), Set::MAX, dead_ends) {
            return found;
        }
        budget += budget / 8;
    }
}

struct Search<F> {
    /// Each cell, and the cells one move from it.
    cells: Vec<(Pos, Set)>,
    end: Option<usize>,
    length: usize,
    accept: F,
    path: Vec<Pos>,
    rng: Rng,
    budget: usize,
}

impl<T, F: Fn(&[Pos]) -> Option<T>> Search<F> {
    /// Steps onto `cell`, tries to finish the path from there, and steps back.
    fn visit(&mut self, cell: usize, free: Set, dead_ends: Set) -> Option<T> {
        self.budget = self.budget.checked_sub(1)?;
        self.path.push(self.cells[cell].0);
        let found = if self.path.len() == self.length {
            let ends_well = self.end.map_or(true, |end| end == cell);
            ends_well.then(|| (self.accept)(&self.path)).flatten()
        } else if dead_ends & (1 << cell) == 0 {
            self.extend(cell, free & !(1 << cell), dead_ends)
        } else {
            None
        };
        self.path.pop();
        found
    }

    /// Tries each move from `cell` in turn.
    fn extend(&mut self, cell: usize, free: Set, dead_ends: Set) -> Option<T> {
        let exits = |cell: usize| (self.cells[cell].1 & free).count_ones();
        let mut options = self.cells[cell].1 & free;
        let mut order = [(0, 0, 0); 8];
        let order = &mut order[..options.count_ones() as usize];
        // Neighbours with at most one exit. All but the one that we visit now become dead ends.
        let mut urgent = 0;
        for slot in order.iter_mut() {
            let next = options.trailing_zeros() as usize;
            options &= options - 1;
            *slot = (exits(next), self.rng.next_u64(), next);
            urgent |= Set::from(slot.0 <= 1) << next;
        }
        order.sort_unstable();
        // How many cells the path may miss.
        let spare = self.cells.len() - self.length;
        order.iter().find_map(|&(_, _, next)| {
            let dead_ends = dead_ends | (urgent & !(1 << next));
            let hopeful = dead_ends.count_ones() as usize <= spare + 1;
            hopeful.then(|| self.visit(next, free, dead_ends)).flatten()
        })
    }
}
