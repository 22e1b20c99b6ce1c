//! Reasoning by cases. The rules are strongest with pins, so suppose that an index is on one of its
//! candidates, and run them on a copy. If that is impossible, the candidate can be struck off.
//!
//! ```text
//!   b is on p or q ─┬─ on p: impossible
//!                   └─ on q: c is on r or s ─┬─ on r: impossible
//!                                            └─ on s: impossible
//! ```
//!
//! When every index is a pin and the rules have no objection, the pins are a path.
//!
//! A case costs far less for a short part of the word. Every path contains a path for that part, so
//! what is impossible there is impossible for the whole.

use super::{apply_all_rules, rivals, walks};
use crate::prelude::*;

/// The most memory for the copies, and the most cases within one another.
const MAX_BYTES: usize = 64 << 20;
const MAX_DEPTH: usize = 200;
/// The cases that the smallest turn looks at.
const CASES: usize = 2;
/// About what one case costs, in passes over each index's candidates.
const DELAY_PASSES: usize = 30;
/// A single letter with at most this many candidates goes before any index of a run.
const FEW: usize = 12;
/// A turn that strikes something off counts this many times less, so the next one comes sooner.
const DISCOUNT: usize = 16;

pub fn attempt(cands: &mut Candidates, turn: &mut Turn) -> Result<Path, Stop> {
    let depth = MAX_DEPTH.min(MAX_BYTES / (1 + cands.bytes()));
    // On a large board one case costs as much as many turns of the other methods. So the first
    // turn looks at none but is charged for it, which lets those methods go first.
    let mut cases = CASES * luby(turn.number).pow(2);
    if turn.number == 1 {
        turn.spent += cands.pass_work(DELAY_PASSES * cands.len());
        cases = 0;
    }
    split(cands, depth, &mut cases, turn)
}

/// Tries a span from one single letter to another, as if it were the whole word.
pub fn attempt_part(cands: &mut Candidates, turn: &mut Turn) -> Result<Path, Stop> {
    let singles = cands.puzzle.pieces.iter().filter(|piece| piece.len() == 1);
    let singles = Vec::from_iter(singles.map(|piece| piece.start));
    if singles.len() < 2 || !cands.can_narrow() {
        return Err(Stop::GaveUp);
    }
    let count = singles.len().min(1 + 2 * mostly_small(turn.rng));
    let first = turn.rng.below(singles.len() - count + 1);
    let span = singles[first]..singles[first + count - 1] + 1;
    let puzzle = cands.puzzle.part(&span);
    let mut part = cands.part(&puzzle, &span);
    require(!matches!(attempt(&mut part, turn), Err(Stop::Impossible)))?;

    let mut discount = 1;
    for (at, index) in span.enumerate() {
        if part.count(at) < cands.count(index) {
            cands.narrow(index, part.set(at).clone())?;
            discount = DISCOUNT;
        }
    }
    turn.spent /= discount;
    Err(Stop::GaveUp)
}

fn split(
    cands: &mut Candidates,
    depth: usize,
    cases: &mut usize,
    turn: &mut Turn,
) -> Result<Path, Stop> {
    while let Some(index) = index_to_split(cands, turn) {
        if depth == 0 || *cases == 0 {
            return Err(Stop::GaveUp);
        }
        *cases -= 1;
        let cell = *turn.rng.pick(&cands.cells(index));
        let mut case = cands.clone();
        case.pin(index, cell)?;
        let outcome = apply_all_rules(&mut case, turn);
        match outcome.and_then(|()| split(&mut case, depth - 1, cases, turn)) {
            Err(Stop::Impossible) => cands.strike(index, cell)?,
            other => return other,
        }
        if cands.count(index) == 1 {
            apply_all_rules(cands, turn)?;
        }
    }
    if depth == 0 {
        return Err(Stop::GaveUp);
    }
    // These two check that the pins touch and differ.
    walks::sweep(cands, turn)?;
    rivals::share_out(cands, turn)?;
    Ok((0..cands.len())
        .flat_map(|index| cands.cells(index))
        .collect())
}

fn index_to_split(cands: &Candidates, turn: &mut Turn) -> Option<usize> {
    let pieces = cands.puzzle.pieces.iter();
    let indices = pieces.flat_map(|piece| piece.clone().map(|index| (index, piece.len() > 1)));
    let open = indices.filter(|&(index, _)| cands.count(index) > 1);
    let best = open.min_by_key(|&(index, in_run)| {
        let count = cands.count(index);
        (in_run || count > FEW, count, turn.rng.next_u64())
    });
    best.map(|(index, _)| index)
}
