//! Searches for a path among the candidates.
//!
//! ```text
//!   anchored   backtracking from the word's scarcest part     a rare spot anywhere in the word
//!   untangle   a tight walk, mended where it meets itself     mixed letters on a crowded board
//!   stretch    a short path, lengthened by local changes      long runs
//! ```
//!
//! Only `anchored` tries every move, so only it can prove that there is no path. The other two
//! have no way to say so: they return a path or give up.

pub mod anchored;
mod beam;
mod rework;
mod skeleton;
pub mod stretch;
pub mod untangle;
mod waste;

use crate::prelude::*;

/// The anchor is sought in the whole word, or in a part that has been halved up to this often.
const MAX_HALVINGS: usize = 5;

/// How many times fewer candidates than an end make an index scarce.
const SCARCE: usize = 2;

/// The *anchor* is where a search begins: an end of the word, or an index with few candidates.
fn choose_anchor(cands: &Candidates, turn: &mut Turn) -> usize {
    let (len, rng) = (cands.len(), &mut *turn.rng);
    let (offset, window) = (rng.below(len), len >> rng.range(0..=MAX_HALVINGS));
    let scarcest = |window: usize| {
        let nearby = (offset..=offset + window).map(|i| i % len);
        nearby.min_by_key(|&i| cands.count(i)).unwrap_or(0)
    };
    // An inner anchor needs room on both sides, so it pays only if it is scarce.
    let anchor = match turn.number % 4 {
        0 => scarcest(window),
        _ => scarcest(len),
    };
    let end = *rng.pick(&[0, len - 1]);
    let is_scarce = SCARCE * cands.count(anchor) <= cands.count(end);
    if is_scarce && (turn.number == 1 || rng.below(4) > 0) {
        anchor
    } else {
        end
    }
}
