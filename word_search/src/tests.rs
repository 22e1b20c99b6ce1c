//! Each rule and each method on its own, against all the paths of small boards. Through
//! `find_path`, such boards would hardly ever get past plain backtracking.

#[path = "../tests/word_search/support.rs"]
mod support;

use crate::board::{Cell, Path};
use crate::candidates::{Candidates, Stop, Verdict};
use crate::cell_set::CellSet;
use crate::effort::{luby, Effort, GaveUp, Turn};
use crate::find::{anchored, stretch, untangle};
use crate::plain::{End, Plain};
use crate::prove::{
    self, cover, crossing, gaps, groups, hubs, packing, rivals, room, split, walks,
};
use crate::puzzle::Puzzle;
use common::{Grid, Pos, Rng};
use std::sync::OnceLock;
use support::Input;

type Rule = fn(&mut Candidates, &mut Turn) -> Verdict;

const BOARDS: usize = 4000;
/// Boards with more are left out, to keep the tests quick.
const MAX_PATHS: usize = 1000;

/// Random inputs with all their paths.
fn inputs() -> &'static [(Input, Vec<Vec<Pos>>)] {
    static INPUTS: OnceLock<Vec<(Input, Vec<Vec<Pos>>)>> = OnceLock::new();
    let with_paths = |input: Input| (input.paths(MAX_PATHS + 1), input);
    INPUTS.get_or_init(|| {
        let mut rng = Rng::new(1);
        let inputs = (0..BOARDS).map(|nth| match nth % 8 {
            0 => with_paths(runs_in_patches(&mut rng)),
            _ => with_paths(Input::random(&mut rng, 20)),
        });
        let inputs = inputs.filter(|(paths, _)| paths.len() <= MAX_PATHS);
        inputs.map(|(paths, input)| (input, paths)).collect()
    })
}

/// A column of `b` between two patches of `a`, and a word with several runs of `a`.
fn runs_in_patches(rng: &mut Rng) -> Input {
    let mut board = Grid::new(3, rng.range(5..=7), b'a');
    let col = rng.range(1..=3);
    (0..3).for_each(|row| board[(row, col)] = b'b');
    board[(rng.below(3), rng.below(5))] = *rng.pick(b"ab");
    let runs: Vec<_> = (0..rng.range(2..=3))
        .map(|_| vec![b'a'; rng.range(4..=6)])
        .collect();
    let word = runs.join(&b'b');
    Input { board, word }
}

/// Calls `check` for each colouring that passes the letter count, with all its paths.
fn for_each_colouring(seed: u64, mut check: impl FnMut(&Input, Candidates, Vec<Path>, &mut Turn)) {
    let mut turn = Turn {
        effort: &mut Effort::new(u64::MAX, 0),
        rng: &mut Rng::new(seed),
        number: 1,
        spent: 0,
        limit: usize::MAX / 2,
    };
    for (input, paths) in inputs() {
        let puzzle = Puzzle::new(&input.board, &input.word);
        let cell = |pos: &Pos| (pos.row + 1) * puzzle.board.width + pos.col;
        for colour in 0..2 {
            let paths = paths.iter().filter(|path| cell(&path[0]) % 2 == colour);
            let paths: Vec<Path> = paths.map(|path| path.iter().map(cell).collect()).collect();
            match Candidates::new(&puzzle, colour) {
                Some(cands) => check(input, cands, paths, &mut turn),
                None => assert!(paths.is_empty(), "miscounted: {input:?}"),
            }
        }
    }
}

fn total(cands: &Candidates) -> usize {
    cands.counts.iter().sum()
}

fn keeps(cands: &Candidates, paths: &[Path]) -> bool {
    let kept = |(index, &cell)| cands.allows(index, cell) && cands.usable.contains(cell);
    let has_needed = |path: &Path| cands.needed.iter().all(|cell| path.contains(&cell));
    paths
        .iter()
        .all(|path| path.iter().enumerate().all(kept) && has_needed(path))
}

/// Other rules leave candidates of any shape behind, and `split` adds pins. This imitates both,
/// and keeps in `paths` those that agree with the pins.
fn disturb(cands: &mut Candidates, paths: &mut Vec<Path>, turn: &mut Turn) -> Verdict {
    let rng = &mut *turn.rng;
    let follows_a_path = rng.below(2) == 0;
    for _ in 0..rng.below(7) {
        let index = rng.below(cands.len());
        let cell = match follows_a_path && !paths.is_empty() {
            true => rng.pick(paths)[index],
            false => *rng.pick(&cands.cells(index)),
        };
        paths.retain(|path| path[index] == cell);
        cands.narrow(index, CellSet::of(cands.area(), [cell]))?;
    }
    for _ in 0..rng.below(2) * rng.below(60) {
        let (index, cell) = (rng.below(cands.len()), rng.below(cands.area()));
        if paths.iter().all(|path| path[index] != cell) {
            cands.strike(index, cell)?;
        }
    }
    if rng.below(2) == 0 {
        rivals::share_out(cands, turn)?;
    }
    Ok(())
}

/// The rule must lose no path, and must have an effect at least `min_effects` times a round.
fn check_rule(rounds: u64, min_effects: u64, rule: Rule) {
    let mut effects = 0;
    for seed in 0..rounds {
        for_each_colouring(seed, |input, mut cands, mut paths, turn| {
            let outcome = disturb(&mut cands, &mut paths, turn).and_then(|()| {
                let before = total(&cands);
                let outcome = rule(&mut cands, turn);
                effects += u64::from(outcome.is_err() || total(&cands) < before);
                outcome
            });
            assert!(keeps(&cands, &paths), "lost a path: {input:?}");
            assert!(
                outcome.is_ok() || paths.is_empty(),
                "refuted a path: {input:?}"
            );
        });
    }
    assert!(effects >= rounds * min_effects, "only {effects} effects");
}

/// Each rule gets a quick test, and a slow one with other disturbances of the same boards.
macro_rules! rule_tests {
    ($($name:ident: $min_effects:expr, $rule:expr;)*) => {
        $(#[test]
        fn $name() {
            check_rule(2, $min_effects, $rule);
        })*

        #[test]
        #[ignore = "slow"]
        fn no_rule_loses_a_path_in_many_rounds() {
            $(check_rule(25, $min_effects, $rule);)*
        }
    };
}

rule_tests! {
    sweeps_lose_no_path: 1500, walks::sweep;
    sharing_out_loses_no_path: 600, rivals::share_out;
    room_for_the_longest_spans_loses_no_path: 800, room::check_longest_spans;
    room_between_stops_loses_no_path: 700, room::check_some_span;
    counting_steps_loses_no_path: 200, |cands, turn| {
        cover::count_steps(cands, &Vec::from_iter(1..cands.len()), turn)
    };
    counting_pairs_loses_no_path: 120, cover::check_some_pair;
    forced_steps_lose_no_path: 150, |cands, _| {
        let possible = cover::possible_steps(cands, &Vec::from_iter(1..cands.len()));
        cover::follow_forced_steps(cands, possible)
    };
    guessed_walls_lose_no_path: 70, gaps::check_some_wall;
    any_gaps_lose_no_path: 120, |cands, turn| {
        let gaps: Vec<Cell> = cands.usable.iter().filter(|_| turn.rng.below(8) == 0).collect();
        gaps::count_trips(cands, &gaps, turn)
    };
    hubs_lose_no_path: 120, hubs::check;
    packing_loses_no_path: 5, packing::check_some_runs;
    crossings_lose_no_path: 35, crossing::check_some_pair;
    groups_lose_no_path: 600, |cands, turn| {
        let start = turn.rng.below(cands.len());
        let end = turn.rng.range(start + 1..=cands.len());
        groups::check(cands, &(start..end), turn)
    };
    the_rules_together_lose_no_path: 1500, prove::apply_all_rules;
}

/// Gives `method` a few short turns on each input, and checks all that it claims.
/// Returns the percentages of paths found and of impossible colourings refuted.
fn check_method(method: impl Fn(&mut Candidates, &mut Turn) -> Result<Path, Stop>) -> [usize; 2] {
    let (mut settled, mut total) = ([0, 0], [0, 0]);
    for_each_colouring(0, |input, mut cands, paths, turn| {
        if turn.rng.below(2) == 0 && walks::sweep(&mut cands, turn).is_err() {
            return;
        }
        let is_impossible = usize::from(paths.is_empty());
        total[is_impossible] += 1;
        for number in 1..=6 {
            (turn.number, turn.spent, turn.limit) = (number, 0, 100 << number);
            match method(&mut cands, turn) {
                Err(Stop::GaveUp) => assert!(keeps(&cands, &paths), "lost a path: {input:?}"),
                Err(Stop::Impossible) => {
                    assert!(paths.is_empty(), "refuted a path: {input:?}");
                    return settled[is_impossible] += 1;
                }
                Ok(path) => {
                    let cells: Vec<Pos> = path.iter().map(|&cell| cands.board.pos(cell)).collect();
                    assert!(input.is_spelled_by(&cells), "{cells:?} for {input:?}");
                    return settled[is_impossible] += 1;
                }
            }
        }
    });
    [0, 1].map(|i| 100 * settled[i] / total[i])
}

fn check_finder(finder: fn(&Candidates, &mut Turn) -> Result<Path, GaveUp>, min_percent: usize) {
    let [found, _] = check_method(|cands, turn| Ok(finder(cands, turn)?));
    assert!(found >= min_percent, "{found}%");
}

#[test]
fn anchored_search_stays_right_across_restarts() {
    let [found, refuted] = check_method(anchored::attempt);
    assert!(found >= 95 && refuted >= 90, "{found}% and {refuted}%");
}

#[test]
fn cases_refute_only_what_is_impossible() {
    let [_, refuted] = check_method(split::attempt);
    assert!(refuted >= 60, "{refuted}%");
}

#[test]
fn untangling_finds_only_real_paths() {
    check_finder(untangle::attempt, 95);
}

#[test]
fn stretching_finds_only_real_paths() {
    check_finder(stretch::attempt, 90);
}

/// The promise about time rests on this: pauses change neither the order nor the result.
#[test]
fn plain_backtracking_finds_the_first_path_however_it_is_paused() {
    let mut rng = Rng::new(3);
    for (input, paths) in inputs() {
        let from_last = Input {
            board: input.board.clone(),
            word: input.word.iter().rev().copied().collect(),
        };
        let mut last = from_last.paths(1).pop();
        last.iter_mut().for_each(|path| path.reverse());
        for (end, expected) in [(End::First, paths.first().cloned()), (End::Last, last)] {
            let mut plain = Plain::new(&input.board, &input.word, end);
            let answer = (0..).find_map(|_: u64| plain.advance(rng.below(5)));
            assert_eq!(answer, Some(expected), "{input:?}");
        }
    }
}

#[test]
fn turns_follow_lubys_sequence() {
    assert!((1..=15)
        .map(luby)
        .eq([1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]));
}
