//! A path that spells the word with its runs cut short, for `stretch` to lengthen. Each piece
//! takes a short route to the next. When one is stuck, some are laid anew.

use crate::candidates::Candidates;
use crate::effort::{mostly_small, Effort};
use crate::puzzle::Cell;
use common::Rng;

/// The cells of each piece.
pub fn lay(cands: &Candidates, effort: &mut Effort, rng: &mut Rng) -> Option<Vec<Vec<Cell>>> {
    let puzzle = cands.puzzle;
    let starts = cands.cells(puzzle.pieces[0].end - 1);
    let mut taken = vec![false; puzzle.area()];
    let mut laid: Vec<Vec<Cell>> = Vec::new();
    while let Some(piece) = puzzle.pieces.get(laid.len()) {
        // A search tree of (cell, parent's place, cells of the piece so far), grown at random.
        let mut tree = match laid.last() {
            Some(cells) => vec![(cells[cells.len() - 1], 0, 0)],
            None if starts.is_empty() => return None,
            None => vec![(*rng.pick(&starts), 0, 1)],
        };
        taken[tree[0].0] = true;
        let (mut frontier, mut goal) = (vec![0], None);
        while !frontier.is_empty() {
            let place = frontier.swap_remove(rng.below(frontier.len()));
            let (cell, _, len) = tree[place];
            let around = puzzle.neighbours(cell);
            let leads_on = |&next: &Cell| !taken[next] && cands.allows(piece.end, next);
            if piece.end == puzzle.word.len() {
                // The last run goes far, since it may need a long chain of rooms.
                goal = goal.max((len > 0).then_some((len, place)));
            } else if len > 0 && cands.allows(piece.end - 1, cell) && around.iter().any(leads_on) {
                goal = Some((len, place));
                break;
            }
            for next in around {
                if len < piece.len() && !taken[next] && cands.suits_run(piece.start, next) {
                    taken[next] = true;
                    frontier.push(tree.len());
                    tree.push((next, place, len + 1));
                }
            }
        }
        for &(cell, _, len) in &tree {
            taken[cell] = len == 0;
        }
        if let Some((len, mut place)) = goal {
            let mut cells = vec![0; len];
            for cell in cells.iter_mut().rev() {
                (*cell, place, _) = tree[place];
                taken[*cell] = true;
            }
            laid.push(cells);
        } else {
            let keep = laid.len().saturating_sub(1 + mostly_small(rng));
            for cell in laid.drain(keep..).flatten() {
                taken[cell] = false;
            }
        }
        effort.spend(1 + tree.len() / 2).then_some(())?;
    }
    Some(laid)
}
