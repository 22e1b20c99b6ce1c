//! The devious families whose answer is `false`, each for the reason that it gives.

use crate::case::{colour, Case};
use crate::devious::road;
use crate::shapes::{floor, floor_if, rooms, runs, tour, ALPHABET, WALL};
use common::{Grid, Pos, Rng};

/// A way from `b` to `c` is the road and some of its bypasses. Each bypass adds a multiple of
/// `2 * unit` steps, and the word is longer than the road by two more than such a multiple.
pub fn no_change(rng: &mut Rng) -> Case {
    let (count, unit) = (rng.range(36..=49), rng.range(2..=4));
    let depths: Vec<usize> = (0..count).map(|_| unit * rng.range(1..=4)).collect();
    let extra = 2 * depths[..count / 2].iter().sum::<usize>() + 2;
    let word = runs(&[(b'b', 1), (b'a', 4 * count - 1 + extra), (b'c', 1)]);
    Case::impossible(road(&depths), word)
}

/// The word covers a board of tiles, `ab` over `dc`, so its steps go along a row and along a column
/// in turn, the first and last along a row. They pair off the cells of each row, and of each column
/// that holds no end, which can be done in one way only. That closes some tile into a loop.
pub fn always_turning(rng: &mut Rng) -> Case {
    let (down, across) = (rng.range(8..=15), rng.range(8..=16));
    let board = Grid::from_fn(2 * down, 2 * across, |pos| {
        [b"ab", b"dc"][pos.row % 2][pos.col % 2]
    });
    Case::impossible(board, b"abcd".repeat(down * across))
}

/// A door `b` joins each two neighbouring rooms, and the word passes through them all. A room with
/// three doors must then hold an end of the path, and at least four rooms have three.
pub fn koenigsberg(rng: &mut Rng) -> Case {
    let (count, side) = (rng.range(3..=5), rng.range(7..=10));
    let doors = 2 * count * (count - 1);
    let mut board = rooms(rng, count, side, doors);
    for pos in floor(&board) {
        if pos.row % (side + 1) == side || pos.col % (side + 1) == side {
            board[pos] = b'b';
        }
    }
    let stays: Vec<Vec<u8>> = (0..=doors)
        .map(|_| vec![b'a'; rng.range(side + 3..=2 * side + 3)])
        .collect();
    Case::impossible(board, stays.join(&b'b'))
}

/// Diagonal walls part the board into diamonds, which meet only at hubs of one cell. A path has at
/// most one more stay in a diamond than there are hubs, and the word is one letter too long for that.
pub fn few_hubs(rng: &mut Rng) -> Case {
    let (count, largest) = *rng.pick(&[(2, 9), (3, 6), (4, 4)]);
    let radius = rng.range(largest / 2 + 1..=largest);
    let pitch = 2 * radius + 2;
    let board = Grid::from_fn(count * pitch + 1, count * pitch + 1, |pos| {
        let (row, col) = (pos.row % pitch, pos.col % pitch);
        let is_hub = row == pitch / 2 && col == pitch / 2;
        floor_if(is_hub || (row != col && row + col != pitch))
    });
    let (hubs, area) = (count * count, radius.pow(2) + (radius + 1).pow(2));
    Case::impossible(board, vec![b'a'; (hubs + 1) * area + hubs + 1])
}

/// The leg from `b` on the top edge to `c` on the left edge fences off the corner, where `d` is.
/// The leg is too short to leave a certain rectangle, and the run after `d` outgrows that.
pub fn cut_off_corner(rng: &mut Rng) -> Case {
    let (row, col, bulge) = (rng.range(12..=20), rng.range(12..=20), rng.range(2..=6));
    let mut board = Grid::new(rng.range(40..=200), rng.range(40..=200), b'a');
    let marks = [(0, col), (row, 0), (0, 0)].map(Pos::from);
    let mut word = tour(&mut board, &marks, 2 * bulge, rng.below(60));
    word.extend(vec![b'a'; (row + bulge + 1) * (col + bulge + 1)]);
    Case::impossible(board, word)
}

/// Every `b` is near one corner, and no letter of the word is more than `leash` steps from a `b`.
/// That keeps the path in a triangle, which has fewer cells than the word has letters.
pub fn tethered(rng: &mut Rng) -> Case {
    let (near, leash) = (2 * rng.range(4..=7), rng.range(13..=24));
    let mut board = Grid::new(rng.range(45..=200), rng.range(45..=200), b'a');
    let area = (near + leash + 1) * (near + leash + 2) / 2;
    let legs = area / (2 * leash) + 1;
    let mut posts = floor(&board);
    posts.retain(|&pos| pos.row + pos.col <= near && colour(pos) == 0);
    rng.shuffle(&mut posts);
    posts[..=legs].iter().for_each(|&pos| board[pos] = b'b');
    let mut word = runs(&[(b'b', 1), (b'a', 2 * leash - 1)]).repeat(legs);
    word.push(b'b');
    Case::impossible(board, word)
}

/// Each run of `b` starts on one coast cell of the only island and ends on another. The island has
/// cells enough for all the runs, but its coast is two short.
pub fn short_coast(rng: &mut Rng) -> Case {
    let (rows, cols, sea) = (rng.range(14..=26), rng.range(14..=26), rng.range(10..=80));
    let board = Grid::from_fn(rows + 2 * sea, cols + 2 * sea, |pos| {
        let is_land = (sea..sea + rows).contains(&pos.row) && (sea..sea + cols).contains(&pos.col);
        ALPHABET[usize::from(is_land)]
    });
    let coast = 2 * (rows + cols) - 4;
    let mut parts = vec![(b'a', rng.range(20..=60))];
    for _ in 0..=coast / 2 {
        parts.extend([(b'b', rng.range(2..=6)), (b'a', rng.range(2..=10))]);
    }
    parts.push((b'a', rng.range(20..=60)));
    Case::impossible(board, runs(&parts))
}

/// The rows are `a`, `b` and `c` in turn, so the word fixes each step up or down. Halfway it keeps
/// coming back to one row, and puts more letters there than the row has cells.
pub fn overfull_row(rng: &mut Rng) -> Case {
    let (middle, cols) = (rng.range(28..=40), rng.range(30..=70));
    let board = Grid::from_fn(rng.range(90..=200), cols, |pos| ALPHABET[pos.row % 3]);
    let mut stays: Vec<_> = (0..middle).map(|row| (row, rng.range(2..=6))).collect();
    let mut left = cols + 1;
    while left > 4 {
        let len = rng.range(2..=4);
        stays.extend([(middle, len), (*rng.pick(&[middle - 1, middle + 1]), 2)]);
        left -= len;
    }
    stays.push((middle, left));
    stays.extend((middle + 1..2 * middle).map(|row| (row, rng.range(2..=6))));
    let spell = |(row, len): (usize, usize)| vec![ALPHABET[row % 3]; len];
    Case::impossible(board, stays.into_iter().flat_map(spell).collect())
}

/// Four pillars touch a cell by its corners. To pass a cell between two of them the path must step
/// on that centre, which serves only two. So it misses two cells at each such crossroads, but for
/// its own two ends, and the word spares one cell fewer than that.
pub fn crossroads(rng: &mut Rng) -> Case {
    // An odd pitch and an even count keep the colours in balance.
    let (pitch, down, across) = (*rng.pick(&[5, 7]), rng.range(2..=4), 4);
    let (rows, cols) = (pitch * down + rng.below(4), pitch * across + rng.below(3));
    let is_beside = |at: usize, count| at / pitch < count && (at % pitch).abs_diff(pitch / 2) == 1;
    let board = Grid::from_fn(rows, cols, |pos| {
        floor_if(!is_beside(pos.row, down) || !is_beside(pos.col, across))
    });
    let missed = 2 * down * across - 2;
    let len = floor(&board).len() - missed + 1;
    Case::impossible(board, vec![b'a'; len])
}

/// Each `d` is a gate that takes the path to the other side of a wall. The word has an odd number
/// of them between `b` and `c`, which are on the same side.
pub fn odd_crossings(rng: &mut Rng) -> Case {
    let (rows, wall) = (rng.range(40..=100), 2 * rng.range(6..=14));
    let mut board = Grid::from_fn(rows, 2 * wall + 1, |pos| match (pos.row % 4, pos.col) {
        (_, col) if col != wall => b'a',
        (0, _) => b'd',
        _ => WALL,
    });
    // All marks are on one colour and all runs are odd, so the colours give nothing away.
    for (top, letter) in [(0, b'b'), (10, b'c')] {
        board[(2 * (top + rng.below(10)), 2 * rng.below(wall / 2))] = letter;
    }
    let legs: Vec<Vec<u8>> = (0..2 * rng.range(2..=5))
        .map(|_| vec![b'a'; 2 * rng.range(20..=45) + 1])
        .collect();
    Case::impossible(board, [&b"b"[..], &legs.join(&b'd'), b"c"].concat())
}
