//! Beam search: spells the word from an anchor, and keeps only the best few partial paths at each
//! letter. The best are those that leave the free cells most compact.
//!
//! ```text
//!   o o o . .      o . . . .      Both paths have six cells. The left one touches fewer free
//!   o o o . .      o o o o .      cells, and leaves more ways to go on, so it costs less.
//!   . . . . .      . . . o .
//! ```
//!
//! When all the paths are stuck, the beam goes back some letters and tries again with more of them.
//! Every partial path has distinct cells with the right letters, so one that is complete is right.

use super::{growing_order, Placing};
use crate::{
    board::{Cell, Path},
    candidates::Candidates,
    cell_set::CellSet,
    effort::{luby, GaveUp, Turn},
};
use common::{Dir, Rng, DIR4};
use std::mem;

/// The partial paths that the smallest turn keeps.
const NARROWEST: usize = 48;
/// Each setback at one spot doubles the paths kept, and the letters to go back.
const LETTERS_BACK: usize = 24;
const MAX_SETBACKS: usize = 8;
/// A setback ends an attempt that has had this many turns' worth of work.
const PATIENCE: usize = 20;
/// A spot has been passed when the paths are this many letters beyond it.
const CLEAR_BY: usize = 16;
/// Of more cells for the anchor, only a sample is tried.
const MAX_STARTS: usize = 1024;
const MAX_BYTES: usize = 128 << 20;
/// The cost of each free cell or dead end beside a new head. A row or column up the slope costs 1.
const EXIT_COST: isize = 16;
const FLAT: Dir = (0, 0);
const CHILD_WORK: usize = 100;
const LEVEL_WORK: usize = 250;

/// A partial path.
#[derive(Clone, Copy, Default)]
struct Partial {
    cost: isize,
    /// Equal for paths over the same cells.
    hash: u32,
    /// The end that grew last, and the other one.
    head: Cell,
    tail: Cell,
    /// The place, in the level before, of the path without its head.
    parent: usize,
}

struct Beam<'a> {
    cands: &'a Candidates<'a>,
    order: Vec<Placing>,
    /// Half the attempts fill the board from one side, as if it sloped. The others shun dead ends.
    slope: Dir,
    /// Makes ties fall differently each time.
    salt: u64,
    /// The paths that were kept at each length, from 0.
    levels: Vec<Vec<Partial>>,
    /// The cells that each path of the last level leaves free.
    free: Vec<CellSet>,
    /// For counting the paths that end on each cell. All zero between calls of `select`.
    heads_on: Vec<u32>,
}

pub fn attempt(cands: &Candidates, turn: &mut Turn) -> Result<Path, GaveUp> {
    let mut order = growing_order(cands, turn);
    let (anchor, low_side_first) = (order[0].index, turn.rng.below(2) == 0);
    // One side of the anchor is finished before the other begins.
    order[1..].sort_by_key(|placing| (placing.index < anchor) != low_side_first);
    let slopes = [FLAT, *turn.rng.pick(&DIR4)];
    let mut beam = Beam {
        cands,
        order,
        slope: *turn.rng.pick(&slopes),
        salt: turn.rng.next_u64(),
        levels: vec![vec![Partial::default()]],
        free: vec![cands.usable.clone()],
        heads_on: vec![0; cands.board.area()],
    };
    turn.pay(2 * cands.count(anchor))?;
    beam.search(turn)?;

    let mut path = vec![0; cands.len()];
    for (placing, cell) in beam.order.iter().rev().zip(beam.cells_backwards(0)) {
        path[placing.index] = cell;
    }
    Ok(path)
}

impl Beam<'_> {
    /// The cells that each path of the last level has.
    fn len(&self) -> usize {
        self.levels.len() - 1
    }

    fn search(&mut self, turn: &mut Turn) -> Result<(), GaveUp> {
        let set_bytes = self.cands.board.area() / 8;
        let path_bytes = 2 * set_bytes + (self.order.len() + 8) * mem::size_of::<Partial>();
        let (mut furthest, mut setbacks) = (0, 0);
        while self.len() < self.order.len() {
            let children = self.children();
            turn.pay(LEVEL_WORK + (CHILD_WORK + set_bytes / 128) * children.len())?;
            if children.is_empty() {
                furthest = furthest.max(self.len());
                setbacks += 1;
                let back = LETTERS_BACK << setbacks;
                if setbacks > MAX_SETBACKS || turn.spent / PATIENCE > turn.limit {
                    return Err(GaveUp);
                }
                self.rewind(self.len().min(furthest.saturating_sub(back)), turn)?;
                continue;
            }
            if self.len() > furthest + CLEAR_BY {
                setbacks = 0;
            }
            let width = (NARROWEST * luby(turn.number)) << setbacks;
            let kept = self.select(children, width.min(1 + MAX_BYTES / path_bytes));
            self.descend(kept);
        }
        Ok(())
    }

    /// Every way to add one cell to a path of the last level.
    fn children(&self) -> Vec<Partial> {
        let Placing { index, beside } = self.order[self.len()];
        let level = &self.levels[self.len()];
        let mut children = Vec::with_capacity(3 * level.len());
        for (parent, (path, free)) in level.iter().zip(&self.free).enumerate() {
            let child = |head: Cell, tail: Cell| Partial {
                cost: path.cost + self.cost(free, head),
                hash: path.hash ^ Rng::new(self.salt ^ head as u64).next_u64() as u32,
                head,
                tail,
                parent,
            };
            if self.len() == 0 {
                let spacing = self.cands.count(index).div_ceil(MAX_STARTS);
                let starts = self
                    .cands
                    .set(index)
                    .iter()
                    .skip(self.salt as usize % spacing);
                return starts
                    .step_by(spacing)
                    .map(|cell| child(cell, cell))
                    .collect();
            }
            let (from, tail) = match beside == self.order[self.len() - 1].index {
                true => (path.head, path.tail),
                false => (path.tail, path.head),
            };
            for head in self.cands.board.neighbours(from) {
                if free.contains(head) && self.cands.allows(index, head) {
                    children.push(child(head, tail));
                }
            }
        }
        children
    }

    fn cost(&self, free: &CellSet, head: Cell) -> isize {
        let exits_of = |cell| {
            let around = self.cands.board.neighbours(cell).into_iter();
            around.filter(|&next| free.contains(next))
        };
        let exits = exits_of(head).count() as isize;
        if self.slope == FLAT {
            // A cell with one exit left is a dead end. Making one costs extra; a visit earns it back.
            let dead_ends = exits_of(head).filter(|&next| exits_of(next).count() == 2);
            return EXIT_COST * (exits + dead_ends.count() as isize - isize::from(exits <= 1));
        }
        let pos = self.cands.board.pos(head);
        EXIT_COST * exits + self.slope.0 * pos.row as isize + self.slope.1 * pos.col as isize
    }

    /// Takes the best path to each head, then the second best to each, and so on. The best paths
    /// overall would be variants of one path, and would all get stuck together.
    fn select(&mut self, mut paths: Vec<Partial>, width: usize) -> Vec<Partial> {
        // The cost, then a number that only paths with the same cells and head are likely to share.
        let key = |path: &Partial| {
            ((path.cost as i64) << 24) + i64::from((path.hash >> 8) ^ path.head as u32)
        };
        paths.sort_unstable_by_key(key);
        paths.dedup_by_key(|path| key(path));
        let mut ranked: Vec<(u32, u32)> = Vec::with_capacity(paths.len());
        for (place, path) in (0..).zip(&paths) {
            self.heads_on[path.head] += 1;
            ranked.push((self.heads_on[path.head], place));
        }
        paths.iter().for_each(|path| self.heads_on[path.head] = 0);
        if ranked.len() > width {
            ranked.select_nth_unstable(width);
            ranked.truncate(width);
        }
        ranked
            .iter()
            .map(|&(_, place)| paths[place as usize])
            .collect()
    }

    /// Makes `paths` the last level.
    fn descend(&mut self, paths: Vec<Partial>) {
        let mut heirs = vec![0; self.free.len()];
        paths.iter().for_each(|path| heirs[path.parent] += 1);
        let mut free = Vec::with_capacity(paths.len());
        for path in &paths {
            // A parent's last heir takes its set without copying it.
            heirs[path.parent] -= 1;
            let mut cells = match heirs[path.parent] {
                0 => mem::take(&mut self.free[path.parent]),
                _ => self.free[path.parent].clone(),
            };
            cells.remove(path.head);
            free.push(cells);
        }
        self.free = free;
        self.levels.push(paths);
    }

    /// Goes back to the paths of `len` cells.
    fn rewind(&mut self, len: usize, turn: &mut Turn) -> Result<(), GaveUp> {
        self.levels.truncate(len + 1);
        self.salt = turn.rng.next_u64();
        let paths = self.levels[len].len();
        turn.pay(paths * (4 * len + self.cands.board.area() / 256))?;
        let free_after = |place| {
            let mut free = self.cands.usable.clone();
            self.cells_backwards(place)
                .for_each(|cell| free.remove(cell));
            free
        };
        self.free = (0..paths).map(free_after).collect();
        Ok(())
    }

    /// The cells of one path of the last level, the latest first.
    fn cells_backwards(&self, mut place: usize) -> impl Iterator<Item = Cell> + '_ {
        self.levels[1..].iter().rev().map(move |level| {
            let path = level[place];
            place = path.parent;
            path.head
        })
    }
}
