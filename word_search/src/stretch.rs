//! Lengthens the runs of a skeleton until each is complete. Within a run a cell's letter depends
//! only on its colour, so its cells may come in any order. One move cuts a run in two and lets
//! the loose ends wander until they meet again. Like the beam, this only ever finds paths.

use crate::candidates::Candidates;
use crate::effort::{mostly_small, Effort};
use crate::puzzle::Cell;
use crate::{skeleton, Outcome};
use common::Rng;

pub fn attempt(cands: &mut Candidates, effort: &mut Effort, rng: &mut Rng) -> Outcome {
    let puzzle = cands.puzzle;
    let mut runs: Vec<usize> = (0..puzzle.pieces.len()).collect();
    runs.retain(|&run| puzzle.pieces[run].len() > 1);
    let patience = 6 * (effort.limit - effort.spent);
    // With many pieces this seldom wins, so it gets fewer turns.
    let toll = patience * puzzle.pieces.len().min(128) / 256;
    (effort.spent, effort.limit) = (effort.spent + toll, effort.limit + toll);
    let Some(mut pieces) = skeleton::lay(cands, effort, rng) else {
        return Ok(None);
    };
    let mut free = vec![true; puzzle.area()];
    pieces.iter().flatten().for_each(|&cell| free[cell] = false);
    let mut missing = puzzle.word.len() - pieces.concat().len();
    effort.limit = effort.spent + patience;
    // A word that is one run may slide, and so begin with the wrong letter.
    while missing > 0 || puzzle.letters[pieces[0][0]] != Some(puzzle.word[0]) {
        if missing == 0 {
            pieces[0].reverse();
        }
        let run = *rng.pick(&runs);
        let old_len = pieces[run].len();
        if !effort.spend(rework(cands, &mut pieces, run, &mut free, rng) / 40) {
            return Ok(None);
        }
        if pieces[run].len() > old_len {
            missing -= pieces[run].len() - old_len;
            effort.limit = effort.spent + patience;
        }
    }
    Ok(Some(pieces.concat()))
}

/// Makes one move, and undoes it unless the run ends up whole and no shorter. Returns the work.
fn rework(
    cands: &Candidates,
    pieces: &mut [Vec<Cell>],
    run: usize,
    free: &mut [bool],
    rng: &mut Rng,
) -> usize {
    let (puzzle, span) = (cands.puzzle, &cands.puzzle.pieces[run]);
    // The run is tied to the nearest cell of each piece beside it.
    let mut left = Vec::from_iter(pieces[..run].last().map(|cells| cells[cells.len() - 1]));
    let inner = left.len()..left.len() + pieces[run].len();
    left.extend(&pieces[run]);
    left.extend(pieces.get(run + 1).map(|cells| cells[0]));
    let (old_len, full_len) = (left.len(), left.len() - inner.len() + span.len());

    // Cut at an end of the run, or beside a free cell.
    let can_take = |free: &[bool], cell| free[cell] && cands.suits_run(span.start, cell);
    let is_open = |&at: &usize| {
        puzzle
            .neighbours(left[at])
            .iter()
            .any(|&c| can_take(free, c))
    };
    let mut cuts = (0..16).map(|_| rng.range(inner.start..=inner.end - 1));
    let cut = cuts
        .next()
        .map_or(0, |any| cuts.find(is_open).unwrap_or(any));
    let cut = *rng.pick(&[inner.start, inner.end, cut, cut, cut + 1, cut + 1]);
    let mut right: Vec<Cell> = left.drain(cut..).rev().collect();

    // Giving up some cells first lets an end out of a dead end.
    let mut retreat = (mostly_small(rng) - 1).min(old_len);
    let steps = 4 * (mostly_small(rng) + retreat).min(full_len);
    let mut work = 2 * old_len + 100;
    let accepted = (1..=2 * steps).any(|step| {
        let (own, other) = match right.is_empty() || !left.is_empty() && rng.below(2) == 0 {
            true => (&mut left, &mut right),
            false => (&mut right, &mut left),
        };
        let keep = own.len().saturating_sub(retreat).max(1);
        own.drain(keep..).for_each(|cell| free[cell] = true);
        retreat = usize::from(rng.below(128) == 0);
        let next = *rng.pick(&puzzle.neighbours(own[keep - 1]));
        if can_take(free, next) && own.len() + other.len() < full_len {
            free[next] = false;
            own.push(next);
        } else if !free[next] {
            work += join(own, other, next);
        }
        work += 24;
        let len = own.len() + other.len();
        let is_whole = match other.last() {
            Some(end) => puzzle.neighbours(own[own.len() - 1]).contains(end),
            None => step >= steps || len == full_len,
        };
        is_whole && len >= old_len + usize::from(step <= 2)
    });

    left.extend(right.iter().rev());
    let cells = &left[inner.start..left.len() + inner.end - old_len];
    if accepted {
        pieces[run] = cells.to_vec();
    } else {
        cells.iter().for_each(|&cell| free[cell] = true);
        pieces[run].iter().for_each(|&cell| free[cell] = false);
    }
    work
}

/// Joins the loose end of `own` to `next`, if either half has it. The cell after `next` becomes
/// a loose end instead. Returns the number of cells searched.
fn join(own: &mut Vec<Cell>, other: &mut Vec<Cell>, next: Cell) -> usize {
    let longest = own.len().max(other.len());
    for back in 1..=longest {
        if let Some(at) = own.len().checked_sub(back).filter(|&at| own[at] == next) {
            own[at + 1..].reverse();
            return back;
        }
        if back < other.len() && other[other.len() - back] == next {
            own.extend(other.drain(other.len() - back..));
            return back;
        }
    }
    longest
}
