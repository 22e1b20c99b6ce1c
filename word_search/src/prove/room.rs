//! A span of the word cannot begin or end where its region has no room for it.
//!
//! A path never comes back to a block that it has left (see `graph::blocks`), so it follows one
//! chain of the region's blocks. Within a block its colours alternate, so the scarcer colour limits
//! its steps there. Adding up the best chain bounds the longest path from each cell.
//!
//! ```text
//!   a a . a a . a a      Three rooms on a corridor: 21 cells, but a path can be in only two
//!   a a . a a . a a      of the rooms. Only a path from one outer room to the other
//!   a . . a . . . a      can be long, so a long run begins in one of them.
//!   a a a a a a a a
//! ```

use super::*;
use std::cmp::Reverse;

/// For each cell of the region.
const REGION_WORK: usize = 70;
const LONGEST_RUNS: usize = 8;

/// Checks the whole word, and the two longest runs of each letter or pair of letters.
pub fn check_longest_spans(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    let mut runs: Vec<Span> = cands.puzzle.runs().collect();
    let letters = |run: &Span| cands.puzzle.letters_of(run);
    runs.sort_by_key(|run| (letters(run), Reverse(run.len())));
    let is_among_two_longest = |&i: &usize| i < 2 || letters(&runs[i - 2]) != letters(&runs[i]);
    let chosen = (0..runs.len()).filter(is_among_two_longest);
    let mut runs: Vec<Span> = chosen.map(|i| runs[i].clone()).collect();
    runs.sort_by_key(|run| Reverse(run.len()));
    runs.truncate(LONGEST_RUNS);
    runs.push(0..cands.len());
    runs.iter().try_for_each(|span| check(cands, span, turn))
}

/// Checks the span between two random pins or ends.
pub fn check_some_span(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    let stops = cands.stops();
    let (a, b) = (*turn.rng.pick(&stops), *turn.rng.pick(&stops));
    check(cands, &(a.min(b)..a.max(b) + 1), turn)
}

fn check(cands: &mut Candidates, span: &Span, turn: &mut Turn) -> Verdict {
    let area = cands.area();
    let region = cands.region(span);
    let passes = if cands.can_narrow() { span.len() } else { 0 };
    turn.pay(cands.pass_work(passes) + REGION_WORK * region.count() + BOARD_WORK * area)?;
    let blocks = blocks(cands.board, &region);
    let (first, last) = (span.start, span.end - 1);
    for (from, to) in [(first, last), (last, first)] {
        let ways = ways_to(cands.set(to), &blocks, area);
        let has_room = |&cell: &Cell| ways[cell].best >= (last - first) as i32;
        let kept = CellSet::of(area, cands.set(from).iter().filter(has_room));
        cands.narrow(from, kept)?;
    }
    Ok(())
}

/// For each cell, bounds on the steps to a goal: one for each block by which a path can leave the
/// cell, and 0 if it is a goal itself.
fn ways_to(goals: &CellSet, blocks: &[Block], area: usize) -> Vec<BestTwo> {
    let mut ways = vec![BestTwo::NONE; area];
    goals.iter().for_each(|goal| ways[goal].add(0));

    // From the leaves up: the way from each top down through its block.
    let mut downward = Vec::new();
    for block in blocks {
        let sizes = colour_sizes(block);
        let by = |&out: &Cell| most_steps(sizes, block.top % 2, out % 2) + ways[out].best;
        let steps = block.others.iter().map(by).fold(NO_WAY, i32::max);
        ways[block.top].add(steps);
        downward.push(steps);
    }

    // From the root down: the way from each other cell across the block, and out by any cell
    // but itself. A path that goes out by the top must not come down into the block again.
    for (block, &down) in blocks.iter().zip(&downward).rev() {
        let sizes = colour_sizes(block);
        let mut exits = [BestTwo::NONE; 2];
        exits[block.top % 2].add(ways[block.top].without(down));
        for &cell in &block.others {
            exits[cell % 2].add(ways[cell].best);
        }
        for &cell in &block.others {
            let (own, other) = (cell % 2, 1 - cell % 2);
            let by_own = most_steps(sizes, own, own) + exits[own].without(ways[cell].best);
            let by_other = most_steps(sizes, own, other) + exits[other].best;
            ways[cell].add(by_own.max(by_other));
        }
    }
    ways
}

fn colour_sizes(block: &Block) -> [i32; 2] {
    let mut sizes = [0, 0];
    for cell in block.others.iter().chain([&block.top]) {
        sizes[cell % 2] += 1;
    }
    sizes
}

/// The most steps within a block from a cell of one colour to another cell.
fn most_steps(sizes: [i32; 2], from: usize, to: usize) -> i32 {
    if from == to {
        2 * i32::min(sizes[from] - 1, sizes[1 - from])
    } else {
        2 * i32::min(sizes[0], sizes[1]) - 1
    }
}

/// Stays negative whatever steps are added to it.
const NO_WAY: i32 = i32::MIN / 2;

/// The two largest of some numbers, which is enough to tell the largest but any one.
#[derive(Clone, Copy)]
struct BestTwo {
    best: i32,
    second: i32,
}

impl BestTwo {
    const NONE: Self = Self {
        best: NO_WAY,
        second: NO_WAY,
    };

    fn add(&mut self, number: i32) {
        self.second = self.second.max(number.min(self.best));
        self.best = self.best.max(number);
    }

    fn without(self, number: i32) -> i32 {
        if number == self.best {
            self.second
        } else {
            self.best
        }
    }
}
