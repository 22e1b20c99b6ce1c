//! Keeps the candidates that a walk can reach from both ends of the word.
//!
//! A *walk* spells the word as a path does, but may use a cell again, as long as it never steps
//! straight back. Every path is a walk, and walks are easy: where one can go next depends only on
//! its cell and its last step.
//!
//! ```text
//!   a b c      word: abc      The lower a is beside no b, and the lower b beside no a.
//!   x x x                     The sweep from the last letter strikes off the one,
//!   a x b                     and the sweep from the first letter the other.
//! ```

use super::*;

/// The passes over a set that each index takes.
const PASSES: usize = 14;

pub fn sweep(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    if !cands.can_narrow() {
        return Ok(());
    }
    let mut indices: Vec<usize> = (0..cands.len()).collect();
    sweep_along(cands, &indices, turn)?;
    indices.reverse();
    sweep_along(cands, &indices, turn)
}

fn sweep_along(cands: &mut Candidates, indices: &[usize], turn: &mut Turn) -> Verdict {
    let steps = cands.board.steps();
    // For each direction, the cells from which a walk may go on that way.
    let mut leaving = steps.map(|_| cands.set(indices[0]).clone());
    for &index in &indices[1..] {
        turn.pay(cands.pass_work(PASSES))?;
        let arriving = [0, 1, 2, 3].map(|way| leaving[way].moved(&[steps[way]]));
        // `way ^ 1` and `way ^ 2` are at a right angle to `way`.
        let onward = |way: usize| [way, way ^ 1, way ^ 2].map(|way| &arriving[way]);
        leaving = [0, 1, 2, 3].map(|way| cands.set(index).within_any(onward(way)));
        // A walk that has arrived may go on up or down, or both.
        let mut reached = leaving[0].clone();
        reached.add_all(&leaving[3]);
        cands.narrow(index, reached)?;
    }
    Ok(())
}
