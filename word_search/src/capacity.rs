//! Strikes off cells that lack room. Both rules return the work done.
//!
//! A path cannot come back through a cut cell, so it follows one chain of a region's blocks
//! (biconnected components). Within a block its colours alternate, so the scarcer one limits it.

use crate::candidates::{Candidates, Impossible};
use crate::puzzle::Cell;
use common::Rng;
use std::ops::Range;

/// The most steps from a cell, through finished blocks, to a first cell and to a last cell.
type Reach = [i32; 2];
const UNREACHABLE: i32 = i32::MIN / 4;

/// A long run, or the word, cannot begin in a region too small for it.
pub fn strike_small_regions(cands: &mut Candidates) -> Result<usize, Impossible> {
    let puzzle = cands.puzzle;
    let whole = 0..puzzle.word.len();
    let mut work = 0;
    let spans = puzzle.pieces.iter().chain([&whole]);
    for span in spans.filter(|span| span.len() > 1 + whole.len() / 32) {
        let mut slots = vec![0; puzzle.area()];
        let mut fits = false;
        for root in cands.cells(span.start) {
            if slots[root] == 0 {
                let region = Region::explore(cands, span, root, &mut slots);
                work += region.cells.len();
                if region.longest + 1 >= span.len() as i32 {
                    fits = true;
                } else {
                    region
                        .cells
                        .iter()
                        .for_each(|&cell| cands.strike(span.start, cell));
                }
            }
        }
        fits.then_some(()).ok_or(Impossible)?;
    }
    Ok(work)
}

/// From an inner index the path has two arms, which cannot leave a block by the same cell.
pub fn strike_cornered(cands: &mut Candidates, rng: &mut Rng) -> usize {
    let (whole, area) = (0..cands.counts.len(), cands.puzzle.area());
    let mut work = 0;
    let mut inner: Vec<usize> = (1..whole.end - 1).collect();
    rng.shuffle(&mut inner);
    inner.retain(|&index| cands.counts[index] <= 4);
    inner.sort_by_key(|&index| cands.counts[index]);
    for &index in inner.iter().take(2) {
        for cell in cands.cells(index) {
            let region = Region::explore(cands, &whole, cell, &mut vec![0; area]);
            work += region.cells.len();
            let (back, ahead) = (index as i32, (whole.end - 1 - index) as i32);
            if region
                .arms
                .iter()
                .filter(|arm| arm[0] >= back || arm[1] >= ahead)
                .count()
                < 2
            {
                cands.strike(index, cell);
            }
        }
    }
    work
}

/// The connected cells that a span of the word may use.
#[derive(Default)]
struct Region {
    cells: Vec<Cell>,
    /// At least the steps of any path from a first cell of the span to a last one.
    longest: i32,
    /// The root's reach by way of each cell that shares a block with it.
    arms: Vec<Reach>,
    /// The cells whose block is unfinished.
    open: Vec<(Cell, Reach)>,
}

impl Region {
    /// Tarjan's search. `slots` holds 0 for a new cell, and otherwise 1 + its place in `open`.
    fn explore(cands: &Candidates, span: &Range<usize>, root: Cell, slots: &mut [usize]) -> Self {
        let is_inside = |cell| match span.len() == cands.counts.len() {
            true => cands.is_usable(cell),
            false => cands.suits_run(span.start, cell),
        };
        let mut region = Self::default();
        // A cell, the neighbours it has tried, and the lowest slot that its subtree touches.
        let mut stack = vec![(root, 0, 1)];
        while let Some((cell, tried, low)) = stack.pop() {
            if tried == 0 {
                let is_end = [span.start, span.end - 1].map(|end| cands.allows(end, cell));
                region
                    .open
                    .push((cell, is_end.map(|is| if is { 0 } else { UNREACHABLE })));
                region.cells.push(cell);
                slots[cell] = region.open.len();
            }
            if let Some(&next) = cands.puzzle.neighbours(cell).get(tried) {
                let touched = if slots[next] > 0 { slots[next] } else { low };
                stack.push((cell, tried + 1, low.min(touched)));
                if slots[next] == 0 && is_inside(next) {
                    stack.push((next, 0, slots[cell]));
                }
            } else if let Some((parent, _, parent_low)) = stack.last_mut() {
                *parent_low = low.min(*parent_low);
                if low == slots[*parent] {
                    region.close_block(low - 1, slots[cell] - 1);
                }
            }
        }
        region
    }

    /// Finishes the block made of `open[top]` and `open[rest..]`.
    fn close_block(&mut self, top: usize, rest: usize) {
        let block = self.open.split_off(rest);
        let (top_cell, top_reach) = &mut self.open[top];
        let top_colour = *top_cell % 2;
        let mut sizes = [0, 0];
        sizes[top_colour] = 1;
        block.iter().for_each(|(cell, _)| sizes[cell % 2] += 1);
        let across = |from: usize, to: usize| match from == to {
            true => 2 * i32::min(sizes[from] - 1, sizes[1 - from]),
            false => 2 * i32::min(sizes[0], sizes[1]) - 1,
        };
        let mut best = [[UNREACHABLE; 2]; 2];
        best[top_colour] = *top_reach;
        for (cell, reach) in block {
            let colour = cell % 2;
            for (other, best) in best.iter().enumerate() {
                let outside = i32::max(reach[0] + best[1], reach[1] + best[0]);
                self.longest = self.longest.max(outside + across(colour, other));
            }
            let arm = reach.map(|steps| steps + across(colour, top_colour));
            best[colour] = [0, 1].map(|end| best[colour][end].max(reach[end]));
            *top_reach = [0, 1].map(|end| top_reach[end].max(arm[end]));
            self.arms.extend((top == 0).then_some(arm));
        }
    }
}
