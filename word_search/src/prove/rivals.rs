//! *Rivals* are indices that need the same letter on the same colour. No cell is used twice, so
//! any k rivals need k cells. If they have just k, every path uses those, and for no other index.
//!
//! ```text
//!   index 2: {p, q}       Indices 2 and 6 use up p and q,
//!   index 6: {p, q}       so index 8 must be on r.
//!   index 8: {p, q, r}
//! ```
//!
//! There are too many groups to try all. For each k, this tries the k with the fewest candidates.

use super::*;

/// The passes over a set that each index takes.
const PASSES: usize = 10;

pub fn share_out(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    if !cands.can_narrow() {
        return Ok(());
    }
    let empty = CellSet::new(cands.area());
    let mut indices: Vec<usize> = (0..cands.len()).collect();
    indices.sort_by_key(|&index| (cands.kind(index), cands.count(index)));

    let (mut usable, mut used_up) = (empty.clone(), empty.clone());
    // The rivals so far, and their cells.
    let (mut rivals, mut shared) = (0, empty.clone());
    for (at, &index) in indices.iter().enumerate() {
        turn.pay(cands.pass_work(PASSES))?;
        if at > 0 && cands.kind(index) != cands.kind(indices[at - 1]) {
            (rivals, shared) = (0, empty.clone());
        }
        let mut left = cands.set(index).clone();
        left.remove_all(&used_up);
        shared.add_all(&left);
        usable.add_all(&left);
        cands.narrow(index, left)?;
        rivals += 1;
        let cells = shared.count();
        require(cells >= rivals)?;
        if cells == rivals {
            used_up.add_all(&shared);
        }
    }
    cands.usable = usable;
    cands.needed.add_all(&used_up);
    Ok(())
}
