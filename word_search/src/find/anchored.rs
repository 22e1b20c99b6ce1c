//! Backtracking that begins at any index of the word, and grows the path both ways.
//!
//! ```text
//!   word    a a a a c d e f c a a a      From either end there are countless ways to spell the
//!   order   9 8 7 6 4 2 1 3 5 ...        a's before the trouble shows. From the e it shows at once.
//! ```
//!
//! Every path lies on candidates, so running out of moves is a proof. A turn that ends early still
//! keeps something: the anchor loses each candidate from which all moves were tried.

use super::*;

const STEP_WORK: usize = 22;
const START_WORK: usize = 6;
/// A start that is ruled out is progress, so it makes the turn this much longer.
const REWARD: usize = 16 * STEP_WORK;

pub fn attempt(cands: &mut Candidates, turn: &mut Turn) -> Result<Path, Stop> {
    let anchor = choose_anchor(cands, turn);
    let order = growing_order(cands, anchor);
    turn.pay(START_WORK * cands.count(anchor))?;
    let mut starts = cands.cells(anchor);
    turn.rng.shuffle(&mut starts);
    let mut ways = [0, 1, 2, 3];
    turn.rng.shuffle(&mut ways);

    let mut used = vec![false; cands.area()];
    let mut path = vec![0; order.len()];
    // Moves still to try, as (place in `order`, cell).
    let mut moves: Vec<(usize, Cell)> = Vec::new();
    let mut placed = 0;
    for start in starts {
        moves.push((0, start));
        while let Some((place, cell)) = moves.pop() {
            for &undone in &order[place..placed] {
                used[path[undone]] = false;
            }
            path[order[place]] = cell;
            used[cell] = true;
            placed = place + 1;
            let Some(&next) = order.get(placed) else {
                return Ok(path);
            };
            turn.spend(STEP_WORK)?;
            let beside = if next < anchor { next + 1 } else { next - 1 };
            let around = cands.board.neighbours(path[beside]);
            for cell in ways.map(|way| around[way]) {
                if !used[cell] && cands.allows(next, cell) {
                    moves.push((placed, cell));
                }
            }
        }
        cands.strike(anchor, start)?;
        turn.limit += REWARD;
    }
    Err(Stop::Impossible)
}

/// The indices from the anchor outwards, always on the side that has fewer candidates.
fn growing_order(cands: &Candidates, anchor: usize) -> Vec<usize> {
    let (mut low, mut high) = (anchor, anchor);
    let mut order = vec![anchor];
    while order.len() < cands.len() {
        if high + 1 == cands.len() || low > 0 && cands.count(low - 1) < cands.count(high + 1) {
            low -= 1;
            order.push(low);
        } else {
            high += 1;
            order.push(high);
        }
    }
    order
}
