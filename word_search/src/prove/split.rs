//! Reasoning by cases. The rules are strongest with pins, so suppose that a letter is on one of its
//! candidates, and run them on a copy. If that is impossible, the candidate can be struck off.
//!
//! ```text
//!   b is on p or q ─┬─ on p: impossible
//!                   └─ on q: c is on r or s ─┬─ on r: impossible
//!                                            └─ on s: impossible
//! ```
//!
//! Only single letters are tried, the scarcest first. A cell within a run would tell the rules little.

use super::*;

/// The most memory for the copies, and the most cases within one another.
const MAX_BYTES: usize = 64 << 20;
const MAX_DEPTH: usize = 200;
/// The cases that the smallest turn looks at.
const CASES: usize = 2;
/// About what one case costs, in passes over each index's candidates.
const DELAY_PASSES: usize = 30;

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

fn split(
    cands: &mut Candidates,
    depth: usize,
    cases: &mut usize,
    turn: &mut Turn,
) -> Result<Path, Stop> {
    loop {
        let open = cands.puzzle.singles().filter(|&i| cands.count(i) > 1);
        let index = open.min_by_key(|&i| (cands.count(i), turn.rng.next_u64()));
        let index = index.filter(|_| depth > 0 && *cases > 0).ok_or(GaveUp)?;
        *cases -= 1;
        let cell = *turn.rng.pick(&cands.cells(index));
        let mut case = cands.clone();
        case.narrow(index, CellSet::of(cands.area(), [cell]))?;
        let outcome = apply_all_rules(&mut case, turn);
        match outcome.and_then(|()| split(&mut case, depth - 1, cases, turn)) {
            Err(Stop::Impossible) => cands.strike(index, cell)?,
            other => return other,
        }
        if cands.count(index) == 1 {
            apply_all_rules(cands, turn)?;
        }
    }
}
