//! Finds a path of a given length on a board of at most 128 cells.
//!
//! It backtracks, trying first the cell with the fewest exits. That either succeeds almost at once
//! or is lost for a long time, so it soon starts again with other ties and a larger budget.

use common::{Grid, Pos, Rng, KNIGHT};

/// A bit for each cell, in reading order.
type Set = u128;

pub struct Goal {
    pub rows: usize,
    pub cols: usize,
    pub start: Pos,
    pub end: Option<Pos>,
    pub length: usize,
}

/// The first path that `accept` turns into something. There must be one.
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
    /// A path cannot pass through a dead end: it stops at one, and misses all the others.
    /// The recursion is no deeper than this small board has cells.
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

    fn extend(&mut self, cell: usize, free: Set, dead_ends: Set) -> Option<T> {
        let exits = |cell: usize| (self.cells[cell].1 & free).count_ones();
        let mut options = self.cells[cell].1 & free;
        let mut order = [(0, 0, 0); 8];
        let order = &mut order[..options.count_ones() as usize];
        // These become dead ends, unless they are visited now.
        let mut urgent = 0;
        for slot in order.iter_mut() {
            let next = options.trailing_zeros() as usize;
            options &= options - 1;
            *slot = (exits(next), self.rng.next_u64(), next);
            urgent |= Set::from(slot.0 <= 1) << next;
        }
        order.sort_unstable();
        let spare = self.cells.len() - self.length;
        order.iter().find_map(|&(_, _, next)| {
            let dead_ends = dead_ends | (urgent & !(1 << next));
            let hopeful = dead_ends.count_ones() as usize <= spare + 1;
            hopeful.then(|| self.visit(next, free, dead_ends)).flatten()
        })
    }
}
