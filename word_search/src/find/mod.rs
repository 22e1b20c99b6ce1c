//! Searches for a path among the candidates.
//!
//! ```text
//!   anchored   backtracking from the word's scarcest part     a rare spot anywhere in the word
//!   beam       many partial paths at once, packed tightly     mixed letters on a crowded board
//!   stretch    a short path, lengthened by local changes      long runs
//! ```
//!
//! Only `anchored` tries every move, so only it can prove that there is no path. The other two
//! have no way to say so: they return a path or give up.

pub mod anchored;
pub mod beam;
mod rework;
mod skeleton;
pub mod stretch;

use crate::candidates::Candidates;
use crate::effort::Turn;

/// An index to place, and its neighbour in the word that is placed before it.
#[derive(Clone, Copy)]
struct Placing {
    index: usize,
    beside: usize,
}

/// An index with no more candidates than a cell has neighbours is as good as tied to a pin.
const TIED: usize = 4;

/// The anchor is sought in the whole word, or in a part that has been halved up to this often.
const MAX_HALVINGS: usize = 5;

/// How many times fewer candidates than an end make an index scarce.
const SCARCE: usize = 2;

/// An order in which to place the indices. It begins at the *anchor*, which is an end of the word
/// or an index with few candidates, and always grows on the side that has fewer.
fn growing_order(cands: &Candidates, turn: &mut Turn) -> Vec<Placing> {
    let (len, rng) = (cands.len(), &mut *turn.rng);
    let (offset, window) = (rng.below(len), len >> rng.range(0..=MAX_HALVINGS));
    let scarcest = |window: usize| {
        let nearby = (offset..=offset + window).map(|i| i % len);
        nearby.min_by_key(|&i| cands.count(i)).unwrap_or(0)
    };
    let anchors = [scarcest(len), 0, len - 1, scarcest(window)];
    // An inner anchor needs room on both sides, so it pays only if it is scarce. If one is, it also
    // takes half of the ends' turns.
    let anchors = anchors.map(|anchor| {
        let end = if 2 * anchor < len { 0 } else { len - 1 };
        let is_scarce = |i: usize| SCARCE * cands.count(i) <= cands.count(end);
        if is_scarce(anchor) {
            anchor
        } else if is_scarce(anchors[0]) && rng.below(2) == 0 {
            anchors[0]
        } else {
            end
        }
    });
    let anchor = *anchors.get(turn.number - 1).unwrap_or(rng.pick(&anchors));

    let (mut low, mut high) = (anchor, anchor);
    let mut order = vec![(anchor, anchor)];
    while order.len() < len {
        if high + 1 == len || low > 0 && cands.count(low - 1) < cands.count(high + 1) {
            order.push((low - 1, low));
            low -= 1;
        } else {
            order.push((high + 1, high));
            high += 1;
        }
    }
    let placing = |(index, beside)| Placing { index, beside };
    order.into_iter().map(placing).collect()
}
