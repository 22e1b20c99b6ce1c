//! The unseen families whose answer is `false`, each for the reason that it gives.

use crate::case::{colour, distance, Case};
use crate::shapes::{floor_if, runs, snake};
use common::{Grid, Pos, Rng};
use std::ops::RangeInclusive;

/// This cell or the next, whichever has the top left corner's colour.
fn dark(row: usize, col: usize) -> Pos {
    Pos::new(row, col + colour(Pos::new(row, col)))
}

/// `marks`, with a run of `a` on both sides of each. The runs are odd, to suit marks on one colour.
fn spaced(rng: &mut Rng, marks: &[&str], run: RangeInclusive<usize>) -> Vec<u8> {
    let parts = marks.iter().chain(&[""]);
    let parts = parts.map(|mark| "a".repeat(rng.range(run.clone()) | 1) + mark);
    parts.collect::<String>().into_bytes()
}

fn write_across(board: &mut Grid<u8>, row: usize, left: usize, text: &[u8]) {
    for (col, &letter) in (left..).zip(text) {
        board[(row, col)] = letter;
    }
}

/// Closed moats of `b` part the only `y` from the only `z`, and the word has one `b` too few
/// between those two.
pub fn nested_moats(rng: &mut Rng) -> Case {
    let (moats, pitch) = (rng.range(2..=6), rng.range(6..=12));
    let mut board = Grid::from_fn(200, 200, |pos| {
        let ring = pos.row.abs_diff(100).max(pos.col.abs_diff(100));
        b'a' + u8::from(ring % pitch == 0 && (1..=moats).contains(&(ring / pitch)))
    });
    board[dark(rng.range(97..=103), rng.range(97..=103))] = b'y';
    board[dark(102 + moats * pitch, rng.range(90..=110))] = b'z';
    let marks = [vec!["y"], vec!["b"; moats - 1], vec!["z", "b"]].concat();
    Case::impossible(board, spaced(rng, &marks, 40..=100))
}

/// Straight sticks `cb..bd` of many lengths lie apart, but none has the length of the word's.
pub fn wrong_sticks(rng: &mut Rng) -> Case {
    let (side, wanted) = (rng.range(60..=200), rng.range(5..=11));
    let stick = |len: usize| format!("c{}d", "b".repeat(len));
    let mut board = Grid::new(side, side, b'a');
    for slot in snake(0, 0, side / 4, side / 20) {
        let (len, left) = (rng.range(2..=14), 20 * slot.col + rng.below(4));
        if len != wanted {
            write_across(&mut board, 4 * slot.row, left, stick(len).as_bytes());
        }
    }
    Case::impossible(board, spaced(rng, &[&stick(wanted)], 300..=490))
}

/// The word's `c` is `reach` steps from both the only `b` and the only `d`. Many a `c` is that near
/// to one of them, but none to both.
pub fn no_halfway_house(rng: &mut Rng) -> Case {
    let (reach, one_in) = (2 * rng.range(15..=30), rng.range(20..=100));
    let ends = [100 - reach / 2, 100 + reach / 2].map(|col| dark(rng.range(90..=110), col));
    let mut board = Grid::from_fn(200, 200, |pos| {
        let is_far = ends.iter().any(|&end| distance(pos, end) > reach);
        b"ac"[usize::from(is_far && rng.below(one_in) == 0)]
    });
    (board[ends[0]], board[ends[1]]) = (b'b', b'd');
    let middle = format!("b{leg}c{leg}d", leg = "a".repeat(reach - 1));
    Case::impossible(board, spaced(rng, &[&middle], 50..=400))
}

/// A wall two cells thick parts the only `y` from the only `z`. From the side of `y` all its doors
/// read `cb`, and the word has only `bc`.
pub fn one_way_doors(rng: &mut Rng) -> Case {
    let (rows, half) = (rng.range(30..=100), rng.range(20..=40));
    let mut board = Grid::from_fn(rows, 2 * half, |pos| {
        floor_if(pos.col != half - 1 && pos.col != half)
    });
    for row in (0..rows).step_by(rng.range(3..=6)) {
        for left in [
            rng.below(half - 3),
            half - 1,
            half + 2 + rng.below(half - 3),
        ] {
            write_across(&mut board, row, left, b"cb");
        }
    }
    let pairs = rng.range(3..=8);
    board[dark(rng.below(rows), rng.below(half - 3))] = b'y';
    let row = rng.below(rows);
    // Each pair adds an odd number of steps.
    board[(row, dark(row, half + 5).col + pairs % 2)] = b'z';
    let marks = [vec!["y"], vec!["bc"; pairs], vec!["z"]].concat();
    Case::impossible(board, spaced(rng, &marks, 40..=80))
}

/// The marks come in triplets `bcb` and `cbc` that do not touch. There are letters enough, but a
/// triplet gives only one `bc`, and the word has one more than there are triplets.
pub fn triplets(rng: &mut Rng) -> Case {
    let (side, count) = (rng.range(45..=200), rng.range(4..=14));
    let mut board = Grid::new(side, side, b'a');
    let mut slots = snake(1, 1, 5, 5);
    rng.shuffle(&mut slots);
    for (slot, text) in slots[..count].iter().zip([b"bcb", b"cbc"].iter().cycle()) {
        let (row, left) = (6 * slot.row + rng.below(3), 6 * slot.col + rng.below(2));
        write_across(&mut board, row, left, *text);
    }
    Case::impossible(board, spaced(rng, &vec!["bc"; count + 1], 35..=55))
}

/// The top row is `baba..b`. The word has every `b`, each between two `a` of its own, but the cells
/// that touch a `b` are one fewer than that.
pub fn battlements(rng: &mut Rng) -> Case {
    let (rows, count) = (rng.range(60..=200), rng.range(6..=20));
    let board = Grid::from_fn(rows, 2 * count - 1, |pos| {
        b'a' + u8::from(pos.row == 0 && pos.col % 2 == 0)
    });
    Case::impossible(board, spaced(rng, &vec!["b"; count], 20..=44))
}

/// The only `y` and the only `z` are the two gaps in a wall. The run between them cannot change
/// sides, and is longer than either side has cells.
pub fn either_bank(rng: &mut Rng) -> Case {
    let (half, cols) = (rng.range(8..=18), rng.range(20..=40));
    let mut board = Grid::from_fn(2 * half + 1, cols, |pos| floor_if(pos.row != half));
    board[dark(half, rng.below(8))] = b'y';
    board[dark(half, cols - 2 - rng.below(8))] = b'z';
    let middle = format!("y{}z", "a".repeat((half * cols + 1) | 1));
    Case::impossible(board, spaced(rng, &[&middle], 10..=50))
}

/// The word covers three rows, from a light `b` on the left to a dark `c` on the right. An odd
/// number of columns from the left, with `b` and without `c`, has one dark cell more than light.
/// So three steps must cross its edge from dark cells, and that edge has two.
pub fn three_rows(rng: &mut Rng) -> Case {
    let cols = 2 * rng.range(40..=100);
    let mut board = Grid::new(3, cols, b'a');
    let first = dark(rng.below(3), rng.range(5..=cols / 2 - 5));
    board[(first.row, first.col + 1)] = b'b';
    board[dark(rng.below(3), rng.range(cols / 2 + 5..=cols - 5))] = b'c';
    Case::impossible(board, runs(&[(b'b', 1), (b'a', 3 * cols - 2), (b'c', 1)]))
}

/// Each quarter has its own letter, and the word laps the centre. A run of `a` that enters i cells
/// from the centre and leaves j from it has over i + j letters. No two runs share an i or a j, so
/// they need laps² letters in all, and the word has fewer.
pub fn tight_laps(rng: &mut Rng) -> Case {
    let (half, laps) = (rng.range(25..=100), rng.range(6..=11));
    let board = Grid::from_fn(2 * half, 2 * half, |pos| {
        [b"ab", b"dc"][pos.row / half][pos.col / half]
    });
    let mut parts = Vec::new();
    for _ in 0..laps {
        let [d, b, c] = b"dbc".map(|letter| (letter, rng.range(16..=26)));
        parts.extend([d, (b'a', laps - 1), b, c]);
    }
    Case::impossible(board, runs(&parts))
}

/// The way from `b` to `c` leads once through each of a row of rooms. A room has an even area and
/// is entered and left on one colour, so it loses a cell. The word spares two cells fewer than that.
pub fn leaky_chain(rng: &mut Rng) -> Case {
    let (count, side) = (2 * rng.range(2..=6), 2 * rng.range(3..=4));
    let pitch = side + 2;
    let doors: Vec<usize> = (0..=count)
        .map(|nth| 2 * rng.below(side / 2) + nth % 2)
        .collect();
    let mut board = Grid::from_fn(side, count * pitch - 2, |pos| {
        floor_if(pos.col % pitch < side || pos.row == doors[pos.col / pitch + 1])
    });
    (
        board[(doors[0], 0)],
        board[(doors[count], count * pitch - 3)],
    ) = (b'b', b'c');
    let longest = count * (side * side - 1) + 2 * (count - 1);
    Case::impossible(board, runs(&[(b'b', 1), (b'a', longest), (b'c', 1)]))
}

/// The word's middle `b` is `gap` steps from two others. The board's `b` come in couples, each
/// farther than that from the rest.
pub fn lonely_couples(rng: &mut Rng) -> Case {
    let gap = 2 * rng.range(4..=15);
    let mut board = Grid::new(200, 200, b'a');
    for slot in snake(0, 0, 100 / gap, 100 / gap) {
        let (row, col) = (2 * gap * slot.row + gap, 2 * gap * slot.col + gap);
        board[(row, col)] = b'b';
        board[dark(row + rng.range(1..=gap / 2), col + rng.below(gap / 2))] = b'b';
    }
    let middle = format!("b{leg}b{leg}b", leg = "a".repeat(gap - 1));
    Case::impossible(board, spaced(rng, &[&middle], 250..=460))
}

/// The marks form a square lattice, and the word has just the steps to go straight from one to the
/// next. On the lattice's own checkerboard, the number of hops from `y` to `z` has the wrong parity.
pub fn giant_steps(rng: &mut Rng) -> Case {
    let pitch = 2 * rng.range(1..=3);
    let mut board = Grid::from_fn(200, 200, |pos| {
        b'a' + u8::from(pos.row % pitch == 0 && pos.col % pitch == 0)
    });
    for (left, letter) in [(6, b'y'), (18, b'z')] {
        let node = dark(rng.range(6..=26), left + rng.below(8));
        board[(pitch * node.row, pitch * node.col)] = letter;
    }
    let hops = rng.range(600 / pitch..=990 / pitch) | 1;
    let mut word = runs(&[(b'b', 1), (b'a', pitch - 1)]).repeat(hops);
    word[0] = b'y';
    word.push(b'z');
    Case::impossible(board, word)
}
