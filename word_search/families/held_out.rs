//! Families that were written without sight of the solver.

use crate::case::{colour, distance, Case};
use crate::planted::{fill, plant};
use crate::shapes::{
    descend, floor, floor_if, mark, noise, rooms, runs, snake, sprinkled, tour, wander, ALPHABET,
    WALL,
};
use crate::Family;
use common::{Grid, Pos, Rng};

pub const FAMILIES: &[Family] = &[
    ("skyline", skyline),
    ("carpet", carpet),
    ("stacked_boxes", stacked_boxes),
    ("winding_river", winding_river),
    ("fading_letter", fading_letter),
    ("tartan", tartan),
    ("scribbles", scribbles),
    ("wood_grain", wood_grain),
    ("growing_gaps", growing_gaps),
    ("snail_shell", snail_shell),
    ("there_and_back", there_and_back),
    ("dominoes", dominoes),
    ("own_fence", own_fence),
    ("too_few_climbs", too_few_climbs),
    ("stray_mark", stray_mark),
    ("split_colours", split_colours),
    ("odd_doors", odd_doors),
    ("short_shore", short_shore),
    ("swapped_letters", swapped_letters),
    ("short_leash", short_leash),
];

/// Towers of random heights stand side by side.
fn skyline(rng: &mut Rng) -> Case {
    let (rows, count, width) = (rng.range(20..=32), rng.range(8..=14), rng.range(3..=4));
    let heights: Vec<usize> = (0..count).map(|_| rng.range(6..=rows)).collect();
    let is_open = |pos: Pos| pos.row < heights[pos.col / width];
    let board = Grid::from_fn(rows, count * width, |pos| floor_if(is_open(pos)));
    fill(rng, board)
}

/// A piece of Sierpinski's carpet, with square holes of two or three sizes.
fn carpet(rng: &mut Rng) -> Case {
    let (rows, cols, unit) = (rng.range(20..=38), rng.range(20..=38), rng.range(1..=2));
    let is_hole = |pos: Pos, size: usize| pos.row / size % 3 == 1 && pos.col / size % 3 == 1;
    let is_open = |pos: Pos| ![1, 3, 9].iter().any(|size| is_hole(pos, size * unit));
    fill(rng, Grid::from_fn(rows, cols, |pos| floor_if(is_open(pos))))
}

/// The floor is a pile of rectangles, each of which starts on a cell of an earlier one.
fn stacked_boxes(rng: &mut Rng) -> Case {
    let mut cells = vec![Pos::new(0, 0)];
    for _ in 0..rng.range(8..=16) {
        let corner = *rng.pick(&cells[cells.len() * 3 / 4..]);
        let (rows, cols) = (rng.range(4..=12), rng.range(4..=12));
        cells.extend(snake(corner.row, corner.col, rows, cols));
    }
    let mut board = Grid::new(200, 200, WALL);
    cells.iter().for_each(|&pos| board[pos] = b'a');
    fill(rng, board)
}

/// The path zigzags from bank to bank of a river that drifts sideways, between two marks.
fn winding_river(rng: &mut Rng) -> Case {
    let (rows, width) = (rng.range(50..=100), rng.range(6..=9));
    let mut board = Grid::new(rows, 60, WALL);
    let (mut path, mut left, mut from) = (Vec::new(), 25usize, 25);
    for row in 0..rows {
        let to = left + (1 - row % 2) * (width - 1);
        let mut stroke = snake(row, from.min(to), 1, from.abs_diff(to) + 1);
        stroke.sort_by_key(|pos| pos.col.abs_diff(from));
        let water = [&stroke[..], &snake(row, left, 1, width)].concat();
        water.iter().for_each(|&pos| board[pos] = b'a');
        path.extend(stroke);
        (from, left) = (to, (left + rng.below(3)).saturating_sub(1).min(50));
    }
    (board[path[0]], board[path[path.len() - 1]]) = (b'b', b'c');
    Case::planted(board, &path)
}

/// `b` is rare in the middle column and grows commoner towards the sides.
fn fading_letter(rng: &mut Rng) -> Case {
    let (rows, half) = (rng.range(40..=200), rng.range(20..=100));
    let is_b = |rng: &mut Rng, pos: Pos| rng.below(5 * half) <= pos.col.abs_diff(half);
    let board = Grid::from_fn(rows, 2 * half, |pos| b'a' + u8::from(is_b(rng, pos)));
    plant(rng, board, 1000)
}

/// Random rows and columns are dyed, and a cell's letter tells how often it was.
fn tartan(rng: &mut Rng) -> Case {
    let (side, one_in) = (rng.range(50..=200), rng.range(3..=8));
    let mut threads = || -> Vec<bool> { (0..side).map(|_| rng.below(one_in) == 0).collect() };
    let (across, down) = (threads(), threads());
    let board = Grid::from_fn(side, side, |pos| {
        b'a' + u8::from(across[pos.row]) + u8::from(down[pos.col])
    });
    plant(rng, board, 1000)
}

/// Random lines of `b` and `c` are drawn on a board of `a`.
fn scribbles(rng: &mut Rng) -> Case {
    let (side, len) = (rng.range(45..=120), rng.range(15..=80));
    let mut board = Grid::new(side, side, b'a');
    for nth in 0..side * side / (5 * len) {
        let line = wander(rng, &board, len);
        line.iter().for_each(|&pos| board[pos] = b"bc"[nth % 2]);
    }
    plant(rng, board, 1000)
}

/// Each row copies the one above it, with a few cells drawn anew.
fn wood_grain(rng: &mut Rng) -> Case {
    let (side, one_in) = (rng.range(45..=200), rng.range(8..=20));
    let mut board = noise(rng, side, side, b"aaaab");
    for pos in floor(&board).into_iter().skip(side) {
        if rng.below(one_in) > 0 {
            board[pos] = board[(pos.row - 1, pos.col)];
        }
    }
    plant(rng, board, 1000)
}

/// Each run of `a` is one longer than the last. The path is random, over a sprinkling of `b`.
fn growing_gaps(rng: &mut Rng) -> Case {
    let (side, one_in) = (rng.range(40..=200), rng.range(20..=80));
    let mut board = sprinkled(rng, side, one_in);
    let path = wander(rng, &board, 1000);
    let word = (rng.range(10..=25)..).flat_map(|gap| runs(&[(b'a', gap), (b'b', 1)]));
    for (&pos, letter) in path.iter().zip(word) {
        board[pos] = letter;
    }
    Case::planted(board, &path)
}

/// Through every cell of a square at the origin, ring by ring from the outside.
fn inward(side: usize) -> Vec<Pos> {
    let mut path = Vec::new();
    for near in 0..side / 2 {
        let far = side - 1 - near;
        path.extend((near..far).map(|col| Pos::new(near, col)));
        path.extend((near..far).map(|row| Pos::new(row, far)));
        path.extend((near + 1..=far).rev().map(|col| Pos::new(far, col)));
        path.extend((near + 1..=far).rev().map(|row| Pos::new(row, near)));
    }
    path.extend(snake(side / 2, side / 2, side % 2, 1));
    path
}

/// The path winds inwards in one corner of a board that is mostly `a`.
fn snail_shell(rng: &mut Rng) -> Case {
    let (side, margin) = (rng.range(20..=31), rng.below(40));
    let letters = *rng.pick(&[&b"aaaaab"[..], b"aaaaaaaaaabc", b"aaaaaaaaab"]);
    let board = noise(rng, side + margin, side + margin, letters);
    Case::planted(board, &inward(side))
}

/// The path goes down a strip and returns as its mirror image. Its ends and its turn are marked.
fn there_and_back(rng: &mut Rng) -> Case {
    let (half, stride, len) = (rng.range(4..=30), rng.range(3..=8), rng.range(250..=470));
    let mut path = descend(rng, &Grid::new(199, half, b'a'), len, stride);
    let last = path[path.len() - 1];
    path.extend(snake(last.row + 1, last.col, 1, half - last.col));
    let mirrored = |pos: &Pos| Pos::new(pos.row, 2 * half - 1 - pos.col);
    let back: Vec<Pos> = path.iter().rev().map(mirrored).collect();
    path.extend(back);
    let mut board = Grid::new(last.row + 2, 2 * half, b'a');
    for (at, letter) in [0, path.len() / 2, path.len() - 1].into_iter().zip(*b"bcd") {
        board[path[at]] = letter;
    }
    Case::planted(board, &path)
}

/// Pairs `bc`, lying or standing, are strewn on a board of `a`.
fn dominoes(rng: &mut Rng) -> Case {
    let (side, one_in) = (rng.range(40..=200), rng.range(10..=60));
    let mut board = Grid::new(side, side, b'a');
    for _ in 0..side * side / one_in {
        let (row, col, down) = (rng.below(side - 1), rng.below(side - 1), rng.below(2));
        (board[(row, col)], board[(row + down, col + 1 - down)]) = (b'b', b'c');
    }
    plant(rng, board, 1000)
}

/// False: the word starts with four straight legs that close a square. The only `y` is inside the
/// square and the only `z` is outside, so the later leg between them cannot pass.
fn own_fence(rng: &mut Rng) -> Case {
    let (near, side) = (rng.range(10..=60), rng.range(14..=50));
    let far = near + side;
    let mut board = Grid::new(far + near, far + near, b'a');
    let last = Pos::new(near + 1, near);
    let corners = [(near, near), (near, far), (far, far), (far, near)].map(Pos::from);
    let mut word = tour(&mut board, &[&corners[..], &[last]].concat(), 0, 0);
    let inside = Pos::new(near + rng.range(2..=side - 2), near + side / 2);
    let outside = Pos::new(far + rng.range(2..=8), rng.range(near..=far));
    for (from, to, letter) in [(last, inside, b'y'), (inside, outside, b'z')] {
        board[to] = letter;
        let run = distance(from, to) - 1 + 2 * rng.range(10..=30);
        word.extend(runs(&[(b'a', run), (letter, 1)]));
    }
    Case::impossible(board, word)
}

/// False: rows of `a` and `b` take turns, so a step changes the row only if it changes the letter.
/// The word has fewer such steps than it takes to get from the only `y` to the only `z`.
fn too_few_climbs(rng: &mut Rng) -> Case {
    let (cols, len, stride) = (
        rng.range(80..=200),
        rng.range(500..=1000),
        rng.range(8..=16),
    );
    let mut board = Grid::from_fn(200, cols, |pos| ALPHABET[pos.row % 2]);
    let path = descend(rng, &Grid::new(196, cols, b'a'), len, stride);
    let mut word: Vec<u8> = path.iter().map(|&pos| board[pos]).collect();
    let end = path.len() - 1;
    (word[0], word[end]) = (b'y', b'z');
    // The marks add at most two changes of letter, and `z` moves four rows away.
    (board[path[0]], board[(path[end].row + 4, path[end].col)]) = (b'y', b'z');
    Case::impossible(board, word)
}

/// False: the word needs every `b` and has them at most 60 steps apart, but one `b` is farther than
/// that from all the others.
fn stray_mark(rng: &mut Rng) -> Case {
    let (side, gap, len) = (
        rng.range(40..=60),
        rng.range(25..=60),
        rng.range(400..=1000),
    );
    let path = wander(rng, &Grid::new(side, side, b'a'), len);
    let mut board = Grid::new(200, 200, b'a');
    let marks: Vec<Pos> = path.iter().copied().step_by(gap).collect();
    marks.iter().for_each(|&pos| board[pos] = b'b');
    let word = path.iter().map(|&pos| board[pos]).collect();
    board[*rng.pick(&marks)] = b'a';
    board[(rng.range(100..=199), rng.range(100..=199))] = b'b';
    Case::impossible(board, word)
}

/// False: the word's `b` are an even number of steps apart, so they lie on one colour. Each colour
/// has one `b` too few.
fn split_colours(rng: &mut Rng) -> Case {
    let (side, count) = (rng.range(30..=70), rng.range(4..=16));
    let mut board = Grid::new(side, side, b'a');
    let mut cells = floor(&board);
    rng.shuffle(&mut cells);
    for shade in 0..2 {
        let alike = cells.iter().filter(|&&pos| colour(pos) == shade);
        alike.take(count - 1).for_each(|&pos| board[pos] = b'b');
    }
    let parts = (0..count).map(|_| [(b'a', 2 * rng.range(15..=29) + 1), (b'b', 1)]);
    Case::impossible(board, runs(&parts.flatten().collect::<Vec<_>>()))
}

/// False: the word covers a grid of rooms and all their doors, so a room with three doors has an
/// end of the path in it or in one of them. Two ends serve at most four of the eight or more.
fn odd_doors(rng: &mut Rng) -> Case {
    let (count, side) = *rng.pick(&[(4, 4), (4, 6), (5, 4), (5, 6), (6, 4), (7, 4)]);
    loop {
        let board = rooms(rng, count, side, usize::MAX);
        let cells = floor(&board);
        // With balanced colours, counting them does not give the answer away.
        if 2 * cells.iter().map(|&pos| colour(pos)).sum::<usize>() == cells.len() {
            return Case::impossible(board, vec![b'a'; cells.len()]);
        }
    }
}

/// False: each run of `b` starts and ends on the shore of the only lake, which lies in a corner.
/// The runs need 2 * side cells of shore, and there is one fewer.
fn short_shore(rng: &mut Rng) -> Case {
    let (size, side) = (rng.range(50..=200), rng.range(8..=20));
    let is_lake = |pos: Pos| pos.row.max(pos.col) < side;
    let board = Grid::from_fn(size, size, |pos| b'a' + u8::from(is_lake(pos)));
    let mut parts = vec![(b'a', rng.range(20..=100))];
    for _ in 0..side {
        parts.extend([(b'b', rng.range(2..=side)), (b'a', rng.range(8..=24))]);
    }
    Case::impossible(board, runs(&parts))
}

/// False: the word covers a board of odd area, so its letters in odd places are those on the
/// corners' colour. It was read off a path and then had an `ab` swapped, which spoils that count.
fn swapped_letters(rng: &mut Rng) -> Case {
    let (side, one_in) = (2 * rng.range(7..=15) + 1, rng.range(5..=15));
    let mut board = sprinkled(rng, side, one_in);
    let path = inward(side);
    let at = rng.range(path.len() / 3..=2 * path.len() / 3);
    (board[path[at]], board[path[at + 1]]) = (b'a', b'b');
    let mut case = Case::planted(board, &path);
    case.word.swap(at, at + 1);
    Case::impossible(case.board, case.word)
}

/// False: every `b` is in a square in one corner, and no letter of the word is over `reach` steps
/// from a `b`. So the path stays in a square that is `reach` wider, and the word outgrows that.
fn short_leash(rng: &mut Rng) -> Case {
    let (size, side, reach) = (rng.range(40..=200), rng.range(16..=24), rng.range(4..=7));
    let legs = usize::pow(side + reach, 2) / (2 * reach + 1) + 1;
    let mut board = Grid::new(size, size, b'a');
    let mut square = snake(0, 0, side, side);
    rng.shuffle(&mut square);
    square[..=legs].iter().for_each(|&pos| board[pos] = b'b');
    mark(rng, &mut board, &square, 8, b"b");
    let mut word = runs(&[(b'b', 1), (b'a', 2 * reach)]).repeat(legs);
    word.push(b'b');
    Case::impossible(board, word)
}
