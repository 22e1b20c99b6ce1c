//! The solver against the referee, and the referee against exhaustive search.

use crate::{exhaustive, referee};
use common::{Pos, Rng};
use itertools::iproduct;

fn assert_longest(n: usize, m: usize, x: usize, y: usize) {
    let steps = knight_tour::longest_path(n, m, Pos::new(x - 1, y - 1));
    assert_eq!(
        referee::judge(steps.cells(), n, m, x, y),
        Ok(()),
        "{n} {m} {x} {y}"
    );
}

/// Sides up to 23 give every core with every set of sides to grow on, so beyond these boards only
/// the number of blocks changes.
#[test]
fn every_start_up_to_23_by_23() {
    for (n, m) in iproduct!(1..=23, 1..=23) {
        for (x, y) in iproduct!(1..=n, 1..=m) {
            assert_longest(n, m, x, y);
        }
    }
}

#[test]
fn random_large_and_narrow_boards() {
    let mut rng = Rng::new(384);
    for (max_n, max_m) in [(100, 100), (400, 400), (6, 5000), (5000, 6)] {
        for _ in 0..300 {
            let (n, m) = (rng.range(1..=max_n), rng.range(1..=max_m));
            assert_longest(n, m, rng.range(1..=n), rng.range(1..=m));
        }
    }
}

#[test]
fn long_boards_need_no_deep_stack() {
    let boards = [(3, 100_000), (50_000, 4), (2, 100_000), (100_001, 5)];
    let small_stack = std::thread::Builder::new().stack_size(128 << 10);
    let all = move || boards.map(|(n, m)| assert_longest(n, m, 2, m / 2));
    small_stack.spawn(all).unwrap().join().unwrap();
}

#[test]
fn the_optimum_agrees_with_exhaustive_search() {
    assert_optimum_on_boards_of(1..=24);
}

#[test]
#[ignore = "slow"]
fn the_optimum_agrees_on_larger_boards() {
    assert_optimum_on_boards_of(25..=30);
}

fn assert_optimum_on_boards_of(cells: std::ops::RangeInclusive<usize>) {
    for (n, m) in iproduct!(1..=15, 1..=15).filter(|(n, m)| cells.contains(&(n * m))) {
        for (x, y) in iproduct!(1..=n, 1..=m) {
            let steps = exhaustive::longest(n, m, x, y);
            assert_eq!(
                referee::judge(steps.cells(), n, m, x, y),
                Ok(()),
                "{n} {m} {x} {y}"
            );
        }
    }
}

#[test]
fn the_referee_rejects_each_kind_of_fault() {
    let fault = |steps: [u32; 9]| referee::judge(&steps, 3, 3, 1, 1).unwrap_err();
    assert_eq!(
        referee::judge(&[1, 4, 7, 6, 0, 2, 3, 8, 5], 3, 3, 1, 1),
        Ok(())
    );
    assert!(fault([1, 4, 7, 6, 0, 2, 3, 0, 5]).contains("has 7 cells, and a longest one 8"));
    assert!(fault([1, 4, 7, 6, 9, 2, 3, 8, 5]).contains("no knight's move"));
    assert!(fault([1, 4, 7, 6, 0, 2, 3, 2, 5]).contains("step 3"));
    assert!(fault([1, 4, 7, 6, 0, 2, 3, 9, 5]).contains("there is a step 9"));
    assert!(fault([1, 4, 4, 0, 0, 2, 0, 0, 0]).contains("step 3 is missing"));
    assert!(fault([8, 5, 2, 3, 0, 7, 6, 1, 4]).contains("step 1 must be"));
    assert!(fault([0; 9]).contains("step 1 must be"));
}

#[allow(dead_code)]
#[path = "../../examples/knight_tour_cses.rs"]
mod cses;

#[test]
fn cses_gives_the_column_first() {
    for (x, y) in iproduct!(1..=8, 1..=8) {
        assert_eq!(referee::judge(cses::tour(x, y).cells(), 8, 8, y, x), Ok(()));
    }
}
