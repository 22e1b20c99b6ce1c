//! Backtracking that begins at any index of the word, and grows the path both ways.
//!
//! ```text
//!   word    a a a a c d e f c a a a      From either end there are countless ways to spell the
//!   order   9 8 7 6 4 2 1 3 5 ...        a's before the trouble shows. From the e it shows at once.
//! ```
//!
//! Every path lies on candidates, so running out of moves is a proof. A turn that ends early still
//! keeps something: the anchor loses each candidate from which all moves were tried. Some turns are
//! *probes*: they skip a start that takes long, and so get round to all those that fail quickly.

use super::growing_order;
use crate::{
    board::{Cell, Path},
    candidates::{Candidates, Stop},
    effort::Turn,
};

/// One turn in this many tries the most enclosed starts first.
const CORNER_TURNS: usize = 4;
const STEP_WORK: usize = 22;
/// What a probe spends on one start.
const PROBE_WORK: usize = 300 * STEP_WORK;
const START_WORK: usize = 6;
/// A start that is ruled out is progress, so it makes the turn this much longer.
const REWARD: usize = 16 * STEP_WORK;

pub fn attempt(cands: &mut Candidates, turn: &mut Turn) -> Result<Path, Stop> {
    let order = growing_order(cands, turn);
    let anchor = order[0].index;
    turn.pay(START_WORK * cands.count(anchor))?;
    let mut starts = cands.cells(anchor);
    turn.rng.shuffle(&mut starts);
    if turn.number % CORNER_TURNS == 0 {
        // A path that needs nearly every cell does best from a corner.
        turn.pay(STEP_WORK * starts.len())?;
        let is_usable = |cell: &&Cell| cands.usable.contains(**cell);
        starts.sort_by_cached_key(|&c| cands.board.neighbours(c).iter().filter(is_usable).count());
    }
    let mut ways = [0, 1, 2, 3];
    turn.rng.shuffle(&mut ways);

    let mut used = vec![false; cands.board.area()];
    let mut path = vec![0; order.len()];
    // Moves still to try, as (place in `order`, cell).
    let mut moves: Vec<(usize, Cell)> = Vec::new();
    let mut placed = 0;
    let is_probe = turn.number > 1 && turn.rng.below(2) == 0;
    let mut outcome = Stop::Impossible;
    'starts: for start in starts {
        moves.push((0, start));
        let spent_before = turn.spent;
        while let Some((place, cell)) = moves.pop() {
            for undone in &order[place..placed] {
                used[path[undone.index]] = false;
            }
            path[order[place].index] = cell;
            used[cell] = true;
            placed = place + 1;
            let Some(next) = order.get(placed) else {
                return Ok(path);
            };
            turn.spend(STEP_WORK)?;
            if is_probe && turn.spent - spent_before > PROBE_WORK {
                moves.clear();
                outcome = Stop::GaveUp;
                continue 'starts;
            }
            let around = cands.board.neighbours(path[next.beside]);
            for cell in ways.map(|way| around[way]) {
                if !used[cell] && cands.allows(next.index, cell) {
                    moves.push((placed, cell));
                }
            }
        }
        cands.strike(anchor, start)?;
        turn.limit += REWARD;
    }
    Err(outcome)
}
