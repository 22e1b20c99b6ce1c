//! Runs of the same letters must share the patches of those letters.
//!
//! ```text
//!   b b b . b b b      word: bbbb a bbbb a bbbb
//!   b b b . b b b      Each run fits a patch, and 12 cells are enough for all three.
//!   . . . . . . .      But a patch of 6 holds only one run of 4.
//! ```
//!
//! A run lies within one patch and shares no cell with another. So a patch of n cells holds at most
//! n / k runs of k letters or more.

use super::*;

const CELL_WORK: usize = 15;

/// Checks the runs that have the same letters as a random one.
pub fn check_some_runs(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    let puzzle = cands.puzzle;
    let mut runs: Vec<Span> = puzzle.runs().collect();
    if runs.is_empty() {
        return Ok(());
    }
    let chosen = turn.rng.pick(&runs).clone();
    runs.retain(|run| puzzle.letters_of(run) == puzzle.letters_of(&chosen));
    let mut region = CellSet::new(cands.area());
    for run in &runs {
        turn.pay(cands.pass_work(run.len()))?;
        region.add_all(&cands.region(run));
    }
    turn.pay(CELL_WORK * region.count())?;
    let patches = components(cands.board, &region);
    let places: usize = patches.iter().map(|patch| patch.len() / chosen.len()).sum();
    require(runs.iter().filter(|run| run.len() >= chosen.len()).count() <= places)
}
