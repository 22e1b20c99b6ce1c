//! For words with long runs: lays a skeleton, in which the runs are too short, and then reworks
//! them until each has its full length.
//!
//! ```text
//!   b─a─a─c      b─a a─c      b─a a─c      The run between b and c grows two cells at a
//!   . . . .      . a─a .      . a a .      time. The path stays a path, with every letter
//!   . . . .      . . . .      . a─a .      right, so one of full length spells the word.
//! ```

use super::{rework::Run, *};

/// An attempt gives up after this many turns' worth of work without any gain.
const PATIENCE: usize = 12;

pub fn attempt(cands: &Candidates, turn: &mut Turn) -> Result<Path, GaveUp> {
    let spans = &cands.puzzle.pieces;
    let runs: Vec<usize> = (0..spans.len()).filter(|&i| spans[i].len() > 1).collect();
    let patience = PATIENCE * turn.limit;
    turn.limit = turn.spent + patience;
    let mut taken = vec![false; cands.area()];
    let mut pieces = skeleton::lay(cands, &mut taken, turn)?;

    let mut missing = cands.len() - pieces.iter().map(Vec::len).sum::<usize>();
    // Nothing holds a word of one run in place, so it may begin on the wrong colour.
    while missing > 0 || !cands.allows(0, pieces[0][0]) {
        if let [cells] = &mut pieces[..] {
            cells.reverse();
        }
        // Runs of full length move too, since they may be in the way.
        let i = *turn.rng.pick(&runs);
        let run = Run {
            cands,
            span: &spans[i],
            before: pieces[..i].last().and_then(|cells| cells.last()).copied(),
            after: pieces.get(i + 1).map(|cells| cells[0]),
        };
        let gain = run.rework(&mut pieces[i], &mut taken, turn)?;
        if gain > 0 {
            missing -= gain;
            turn.limit = turn.spent + patience;
        }
    }
    Ok(pieces.concat())
}
