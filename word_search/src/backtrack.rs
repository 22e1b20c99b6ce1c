//! Fixes one index of the word, the anchor, and grows the path both ways over the candidates.
//! Every path lies on candidates, so running out of moves is a proof.

use crate::candidates::Candidates;
use crate::effort::Effort;
use crate::{Impossible, Outcome};
use common::Rng;

pub fn attempt(cands: &mut Candidates, effort: &mut Effort, rng: &mut Rng) -> Outcome {
    let puzzle = cands.puzzle;
    let order = order(&cands.counts, effort, rng);
    let anchor = order[0].0;
    let mut directions = [0, 1, 2, 3];
    rng.shuffle(&mut directions);
    let mut used = vec![false; puzzle.area()];
    let mut path = vec![0; order.len()];
    // Moves still to try, as (place in `order`, cell).
    let mut moves: Vec<_> = cands.cells(anchor).iter().map(|&cell| (0, cell)).collect();
    rng.shuffle(&mut moves);
    if effort.attempts % 4 == 0 {
        // A tight path should start in a corner.
        let wall = |next| usize::from(!cands.is_usable(next));
        moves.sort_by_cached_key(|m| puzzle.neighbours(m.1).map(wall).iter().sum::<usize>());
    }
    let mut placed = 0;
    while let Some((depth, cell)) = moves.pop() {
        if depth == 0 && placed > 0 {
            // The last start led nowhere. That is progress, so it earns a little more time.
            cands.strike(anchor, path[anchor]);
            effort.limit += 16;
        }
        for &(index, _) in &order[depth..placed] {
            used[path[index]] = false;
        }
        (path[order[depth].0], used[cell], placed) = (cell, true, depth + 1);
        let Some(&(index, beside)) = order.get(placed) else {
            return Ok(Some(path));
        };
        if !effort.spend(1) {
            return Ok(None);
        }
        let neighbours = puzzle.neighbours(path[beside]);
        for next in directions.map(|dir| neighbours[dir]) {
            if !used[next] && cands.allows(index, next) {
                moves.push((placed, next));
            }
        }
    }
    Err(Impossible)
}

/// Each index, with its neighbour that is placed before it. Scarce indices come early.
pub fn order(counts: &[usize], effort: &Effort, rng: &mut Rng) -> Vec<(usize, usize)> {
    let len = counts.len();
    let (offset, window) = (rng.below(len), len >> rng.below(6));
    let nearby = (offset..=offset + window).map(|i| i % len);
    let scarcest = nearby.min_by_key(|&i| counts[i]).unwrap_or(0);
    let anchors = [scarcest, 0, len - 1, scarcest];
    let anchor = *anchors.get(effort.attempts).unwrap_or(rng.pick(&anchors));
    let (mut low, mut high) = (anchor, anchor);
    let mut order = vec![(anchor, anchor)];
    while order.len() < len {
        if high + 1 == len || low > 0 && counts[low - 1] < counts[high + 1] {
            order.push((low - 1, low));
            low -= 1;
        } else {
            order.push((high + 1, high));
            high += 1;
        }
    }
    order
}
