//! Each rule and each method on its own. Through `find_path`, small boards would hardly ever get
//! past the first backtracking.

#[path = "../tests/support/mod.rs"]
mod support;

use crate::candidates::Candidates;
use crate::effort::Effort;
use crate::puzzle::{Cell, Puzzle};
use crate::{backtrack, beam, capacity, deduce, stretch, Impossible, Method};
use common::{Pos, Rng};
use support::Input;

const BOARDS: usize = 20_000;

/// Calls `check` for each colouring that passes the letter count, with all its paths.
fn for_each_colouring(mut check: impl FnMut(&Input, Candidates, &[Vec<Cell>], &mut Rng)) {
    let mut rng = Rng::new(1);
    for _ in 0..BOARDS {
        let input = Input::random(&mut rng, 20);
        let puzzle = Puzzle::new(&input.board, &input.word);
        let cell = |pos: Pos| (pos.row + 1) * puzzle.width + pos.col;
        let mut paths = [Vec::new(), Vec::new()];
        for path in input.paths(usize::MAX) {
            paths[cell(path[0]) % 2].push(path.into_iter().map(cell).collect());
        }
        for (colour, paths) in paths.iter().enumerate() {
            match Candidates::new(&puzzle, colour) {
                Ok(cands) => check(&input, cands, paths, &mut rng),
                Err(Impossible) => assert!(paths.is_empty(), "miscounted: {input:?}"),
            }
        }
    }
}

fn all_cells(cands: &Candidates) -> Vec<Vec<Cell>> {
    (0..cands.counts.len())
        .map(|index| cands.cells(index))
        .collect()
}

fn keeps(cands: &Candidates, paths: &[Vec<Cell>]) -> bool {
    let kept = |(index, &cell)| cands.allows(index, cell) && cands.is_usable(cell);
    paths.iter().all(|path| path.iter().enumerate().all(kept))
}

/// The rule must lose no path, and must have an effect at least `min_effects` times.
fn check_rule<T>(min_effects: usize, rule: fn(&mut Candidates, &mut Rng) -> Result<T, Impossible>) {
    let mut effects = 0;
    for_each_colouring(|input, mut cands, paths, rng| {
        // Other rules leave sets of any shape behind, so start from such sets too.
        for _ in 0..rng.below(2) * rng.below(60) {
            let (index, cell) = (rng.below(input.word.len()), rng.below(cands.puzzle.area()));
            if paths.iter().all(|path| path[index] != cell) {
                cands.strike(index, cell);
            }
        }
        let before = all_cells(&cands);
        let refuted = rule(&mut cands, rng).is_err();
        assert!(keeps(&cands, paths), "lost a path: {input:?}");
        assert!(!refuted || paths.is_empty(), "refuted a path: {input:?}");
        effects += usize::from(refuted || all_cells(&cands) != before);
    });
    assert!(effects >= min_effects, "only {effects} effects");
}

#[test]
fn sweeps_lose_no_path() {
    check_rule(5000, |cands, rng| {
        let mut indices: Vec<usize> = (0..cands.counts.len()).collect();
        if rng.below(2) == 0 {
            indices.reverse();
        }
        cands.sweep(indices);
        Ok(())
    });
}

#[test]
fn sharing_out_loses_no_path() {
    check_rule(200, |cands, _| cands.share_out());
}

#[test]
fn striking_small_regions_loses_no_path() {
    check_rule(2000, |cands, _| capacity::strike_small_regions(cands));
}

#[test]
fn striking_cornered_cells_loses_no_path() {
    check_rule(2000, |cands, rng| Ok(capacity::strike_cornered(cands, rng)));
}

#[test]
fn the_rules_together_lose_no_path() {
    check_rule(5000, |cands, rng| {
        (0..3).try_for_each(|_| deduce(cands, &mut Effort::default(), rng).map(drop))
    });
}

/// Gives `method` a few short attempts on each input, and checks all that it claims.
/// Returns the percentages of paths found and of impossible colourings refuted.
fn check_method(method: Method, budget: usize) -> (usize, usize) {
    let (mut found, mut possible, mut refuted, mut impossible) = (0, 0, 0, 0);
    for_each_colouring(|input, mut cands, paths, rng| {
        *(if paths.is_empty() {
            &mut impossible
        } else {
            &mut possible
        }) += 1;
        if rng.below(2) == 0 {
            let _ = cands.narrow();
        }
        for attempts in 1..=6 {
            let mut effort = Effort {
                attempts,
                spent: 0,
                limit: budget << attempts,
            };
            match method(&mut cands, &mut effort, rng) {
                Ok(None) => assert!(keeps(&cands, paths), "lost a path: {input:?}"),
                Ok(Some(cells)) => {
                    let path: Vec<Pos> = cells.iter().map(|&cell| cands.puzzle.pos(cell)).collect();
                    assert!(input.is_spelled_by(&path), "{path:?} for {input:?}");
                    return found += usize::from(!paths.is_empty());
                }
                Err(Impossible) => {
                    assert!(paths.is_empty(), "refuted a path: {input:?}");
                    return refuted += 1;
                }
            }
        }
    });
    (100 * found / possible, 100 * refuted / impossible)
}

#[test]
fn backtracking_stays_right_across_restarts() {
    let (found, refuted) = check_method(backtrack::attempt, 4);
    assert!(found >= 95 && refuted >= 90, "{found}% and {refuted}%");
}

#[test]
fn the_beam_finds_only_real_paths() {
    let (found, refuted) = check_method(beam::attempt, 4);
    assert!(found >= 95 && refuted == 0, "{found}% and {refuted}%");
}

#[test]
fn stretching_finds_only_real_paths() {
    let (found, refuted) = check_method(stretch::attempt, 8);
    assert!(found >= 90 && refuted == 0, "{found}% and {refuted}%");
}

#[test]
fn attempts_follow_lubys_sequence() {
    let scales = (1..=15).map(|attempts| {
        Effort {
            attempts,
            ..Effort::default()
        }
        .scale()
    });
    assert!(scales.eq([1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]));
}
