//! The short solution, and the cases in `cases/judge` that Warnsdorff's rule alone must fail.

#[allow(dead_code)]
#[path = "../../examples/knight_tour_short.rs"]
mod short;

#[allow(dead_code)]
#[path = "../../examples/knight_tour_draw.rs"]
mod draw;

use crate::referee;
use common::{Grid, Pos, Rng, KNIGHT};
use std::fs;

fn judge_cases() -> Vec<[usize; 4]> {
    let files = fs::read_dir("cases/judge").unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|ending| ending == "in"));
    let read = |path| {
        common::input! { from common::Input::new(fs::File::open(path).unwrap()), task: [usize; 4] }
        task.try_into().unwrap()
    };
    inputs.map(read).collect()
}

fn short_is_longest([n, m, x, y]: [usize; 4]) -> bool {
    let steps = short::long_path(n, m, Pos::new(x - 1, y - 1)).map(|&step| step as u32);
    referee::path_length(steps.cells(), m, x, y).unwrap() == referee::optimum(n, m, x, y)
}

/// The longest path that Warnsdorff's rule can give, over every way to break its ties. In a usual
/// variant of the rule, a cell with no exit is taken last, not first.
fn luckiest_warnsdorff(at: Pos, visited: &mut Grid<bool>, dead_ends_last: bool) -> usize {
    visited[at] = true;
    let free = |from| visited.neighbours(from, &KNIGHT).filter(|&to| !visited[to]);
    let rank = |to| match free(to).count() {
        0 if dead_ends_last => 9,
        exits => exits,
    };
    let fewest = free(at).map(rank).min();
    let ties: Vec<Pos> = free(at).filter(|&to| Some(rank(to)) == fewest).collect();
    let go_on = |to| luckiest_warnsdorff(to, visited, dead_ends_last);
    let rest = ties.into_iter().map(go_on).max();
    visited[at] = false;
    1 + rest.unwrap_or(0)
}

#[test]
fn warnsdorff_alone_fails_however_it_breaks_ties() {
    for dead_ends_last in [false, true] {
        let small = judge_cases().into_iter().filter(|[n, m, ..]| n * m <= 30);
        let (failed, passed): (Vec<_>, Vec<_>) = small.partition(|&[n, m, x, y]| {
            let (start, board) = (Pos::new(x - 1, y - 1), &mut Grid::new(n, m, false));
            luckiest_warnsdorff(start, board, dead_ends_last) < referee::optimum(n, m, x, y)
        });
        assert!(failed.len() >= 3 && !passed.is_empty(), "{failed:?}");
    }
}

#[test]
fn the_short_solution_passes_the_judge_cases() {
    for task in judge_cases() {
        assert!(short_is_longest(task), "{task:?}");
    }
}

#[test]
fn only_a_board_with_a_start_is_drawn() {
    assert_eq!(draw::steps("0 1\n0 0", 2, 2).unwrap().cells(), [0, 1, 0, 0]);
    for wrong in ["", "1", "0 0 0 0", "1 0 0 x", "1 0 0 0 0"] {
        assert!(draw::steps(wrong, 2, 2).is_none(), "{wrong}");
    }
}

#[test]
#[ignore = "slow"]
fn the_short_solution_is_longest_on_99_percent_of_random_inputs() {
    let mut rng = Rng::new(11);
    let tasks = (0..5000).map(|_| {
        let (n, m) = (rng.range(1..=100), rng.range(1..=100));
        [n, m, rng.range(1..=n), rng.range(1..=m)]
    });
    let missed: Vec<_> = tasks.filter(|&task| !short_is_longest(task)).collect();
    println!("missed {} of 5000: {missed:?}", missed.len());
    assert!(missed.len() <= 50);
}
