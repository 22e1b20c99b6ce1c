//! The cases in `cases/judge` pass the textbook solution, and fail each classic mistake in it.

use crate::short;
use common::{input, Input};
use std::fs::{self, File};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    CountIn32Bits,
    ForgetWallAbove,
    ForgetWallOnTheLeft,
    ForgetWallOnTheGoal,
    TurnFromRightToDown,
    TurnFromDownToRight,
}
use Mistake::*;

fn count(room: &[Vec<u8>], mistake: Option<Mistake>) -> u64 {
    let (n, makes) = (room.len(), |this| mistake == Some(this));
    // By the last move: right, slanting, down.
    let mut ways = vec![vec![[0_u64; 3]; n]; n];
    ways[0][1][0] = 1;
    for (r, c) in itertools::iproduct!(0..n, 1..n).skip(1) {
        if room[r][c] == 1 && !(makes(ForgetWallOnTheGoal) && r.min(c) == n - 1) {
            continue;
        }
        let [right, slant, down] = ways[r][c - 1];
        ways[r][c][0] = right + slant + down * u64::from(makes(TurnFromDownToRight));
        if r > 0 {
            let [right, slant, down] = ways[r - 1][c];
            ways[r][c][2] = down + slant + right * u64::from(makes(TurnFromRightToDown));
            let above = room[r - 1][c] == 0 || makes(ForgetWallAbove);
            let left = room[r][c - 1] == 0 || makes(ForgetWallOnTheLeft);
            ways[r][c][1] = ways[r - 1][c - 1].iter().sum::<u64>() * u64::from(above && left);
        }
    }
    let total = ways[n - 1][n - 1].iter().sum();
    match mistake {
        Some(CountIn32Bits) => u64::from(total as u32),
        _ => total,
    }
}

#[test]
fn each_classic_mistake_fails_a_judge_case() {
    let mut cases = Vec::new();
    for file in fs::read_dir("cases/judge").unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_some_and(|ending| ending == "in") {
            let open = |ending| Input::new(File::open(path.with_extension(ending)).unwrap());
            input! { from open("in"), n: usize, room: [[u8; n]; n] }
            input! { from open("out"), answer: u64 }
            assert!((3..=32).contains(&n), "{path:?}");
            assert_eq!([short::count(&room), count(&room, None)], [answer; 2]);
            cases.push((room, answer));
        }
    }
    for mistake in [
        CountIn32Bits,
        ForgetWallAbove,
        ForgetWallOnTheLeft,
        ForgetWallOnTheGoal,
        TurnFromRightToDown,
        TurnFromDownToRight,
    ] {
        let fails = |(room, answer): &(Vec<_>, u64)| count(room, Some(mistake)) != *answer;
        assert!(cases.iter().any(fails), "{mistake:?}");
    }
}
