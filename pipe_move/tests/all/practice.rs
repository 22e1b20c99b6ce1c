//! The cases in `cases/judge` pass the textbook solution, and fail each classic mistake in it.

use crate::short;
use common::{input, Input};
use std::fs::{self, File};

const MISTAKES: usize = 6;

/// The textbook table, perhaps with one mistake: that of this number in the list below.
fn count(room: &[Vec<u8>], mistake: Option<usize>) -> u64 {
    let [in_32_bits, no_wall_above, no_wall_left, no_wall_on_goal, right_to_down, down_to_right] =
        std::array::from_fn::<_, MISTAKES, _>(|this| mistake == Some(this));
    let n = room.len();
    // By the last move: right, slanting, down.
    let mut ways = vec![vec![[0_u64; 3]; n]; n];
    ways[0][1][0] = 1;
    for (r, c) in itertools::iproduct!(0..n, 1..n).skip(1) {
        if room[r][c] == 1 && !(no_wall_on_goal && r.min(c) == n - 1) {
            continue;
        }
        let [right, slant, down] = ways[r][c - 1];
        ways[r][c][0] = right + slant + down * u64::from(down_to_right);
        if r > 0 {
            let [right, slant, down] = ways[r - 1][c];
            ways[r][c][2] = down + slant + right * u64::from(right_to_down);
            let above = room[r - 1][c] == 0 || no_wall_above;
            let left = room[r][c - 1] == 0 || no_wall_left;
            ways[r][c][1] = ways[r - 1][c - 1].iter().sum::<u64>() * u64::from(above && left);
        }
    }
    let total = ways[n - 1][n - 1].iter().sum();
    match in_32_bits {
        true => u64::from(total as u32),
        false => total,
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
    for mistake in 0..MISTAKES {
        let fails = |(room, answer): &(Vec<_>, u64)| count(room, Some(mistake)) != *answer;
        assert!(cases.iter().any(fails), "mistake {mistake}");
    }
}
