//! Families about rooms, walls and long runs, with either answer.

use crate::case::{colour, distance, Case};
use crate::shapes::{edge_marks, floor, floor_if, mark, runs, snake, tour, wander, WALL};
use crate::Family;
use common::{Grid, Pos, Rng};

pub const FAMILIES: &[Family] = &[
    ("side_rooms", side_rooms),
    ("rooms_on_the_way", rooms_on_the_way),
    ("run_in_run", run_in_run),
    ("islands", islands),
    ("many_gates", many_gates),
    ("like_marks_gates", like_marks_gates),
    ("own_wall", own_wall),
    ("trapped_flanks", trapped_flanks),
    ("small_patches", small_patches),
    ("one_pond_short", one_pond_short),
    ("inner_crossing", inner_crossing),
    ("like_marks_crossing", like_marks_crossing),
    ("opposite_surplus", opposite_surplus),
];

/// Rooms with one door each lie along a hall, and the path fills the two large ones.
fn side_rooms(rng: &mut Rng) -> Case {
    let (side, count, hall) = (rng.range(6..=18), rng.range(2..=8), rng.range(1..=4));
    let mut board = Grid::from_fn(hall + 1 + side, count * (side + 1), |pos| {
        floor_if(pos.row < hall)
    });
    let first = rng.below(count - 1);
    let last = rng.range(first + 1..=count - 1);
    let room = |nth: usize, rows: usize| {
        let left = nth * (side + 1);
        [
            vec![Pos::new(hall, left)],
            snake(hall + 1, left, rows, side),
        ]
        .concat()
    };
    for nth in 0..count {
        let rows = rng.range(side / 2..=side - 1);
        room(nth, rows).iter().for_each(|&pos| board[pos] = b'a');
    }
    let mut path: Vec<Pos> = room(first, side).into_iter().rev().collect();
    path.extend(snake(
        hall - 1,
        first * (side + 1),
        1,
        (last - first) * (side + 1) + 1,
    ));
    path.extend(room(last, side));
    path.iter().for_each(|&pos| board[pos] = b'a');
    let marks = rng.below(3);
    mark(rng, &mut board, &path, marks, b"bc");
    Case::planted(board, &path)
}

/// A corridor between two marks. The run is so long that it must turn into each room beside the
/// corridor by one door, fill it, and come out by the other.
fn rooms_on_the_way(rng: &mut Rng) -> Case {
    let (count, deep, wide) = (rng.range(2..=3), rng.range(4..=16), 2 * rng.range(2..=8));
    let pitch = wide + rng.range(1..=10);
    let mut path = snake(0, 0, 1, 2);
    for left in (0..count).map(|nth| 2 + nth * pitch) {
        path.extend([Pos::new(0, left), Pos::new(1, left)]);
        let columns = snake(left, 2, wide, deep).into_iter();
        path.extend(columns.map(|pos| Pos::new(pos.col, pos.row)));
        path.push(Pos::new(1, left + wide - 1));
        path.extend(snake(0, left + wide - 1, 1, pitch - wide + 1));
    }
    let mut board = Grid::from_fn(deep + 2, 2 + count * pitch, |pos| floor_if(pos.row == 0));
    path.iter().for_each(|&pos| board[pos] = b'a');
    if rng.below(3) > 0 {
        (board[path[0]], board[path[path.len() - 1]]) = (b'b', b'c');
    }
    Case::planted(board, &path)
}

/// The middle of the path is `b`, on a board of `a`.
fn run_in_run(rng: &mut Rng) -> Case {
    let side = *rng.pick(&[34, 40, 60, 200]);
    let mut board = Grid::new(side, side, b'a');
    let path = wander(rng, &board, 1000);
    let (start, len) = (rng.range(50..=400), rng.range(20..=500));
    path[start..][..len]
        .iter()
        .for_each(|&pos| board[pos] = b'b');
    Case::planted(board, &path)
}

/// The path fills a few square islands of `b` in a sea of `a`.
fn islands(rng: &mut Rng) -> Case {
    let (count, side) = (rng.range(1..=3), rng.range(5..=14));
    let cols = side + 2 * rng.range(1..=4);
    let mut board = Grid::new(count * (side + 4) + 4, cols + rng.below(30), b'a');
    let mut path = Vec::new();
    for top in (0..count).map(|nth| nth * (side + 4)) {
        path.extend(snake(top, 0, 4, cols));
        let island = snake(top + 4, 0, side / 2 * 2, side);
        island.iter().for_each(|&pos| board[pos] = b'b');
        path.extend(island);
        path.extend(snake(top + 3 + side, 0, side % 2, 1));
    }
    path.extend(snake(count * (side + 4), 0, 4, cols));
    Case::planted(board, &path)
}

/// False: the marks change sides once more than the wall has gaps.
fn many_gates(rng: &mut Rng) -> Case {
    let (gates, half) = (rng.range(1..=5), rng.range(12..=20));
    let rubble = *rng.pick(&[0, 0, 8]);
    let mut board = Grid::from_fn(2 * half, 2 * half + 1, |pos| {
        floor_if(pos.col != half && rng.below(100) >= rubble)
    });
    (0..gates).for_each(|_| board[(rng.below(2 * half), half)] = b'a');
    let mut marks = Vec::new();
    for side in 0..gates + 2 {
        for _ in 0..1 + rng.below(4) / 3 {
            let row = (marks.len() * 7 + 1) % 23;
            marks.push(Pos::new(row, side % 2 * (half + 1) + rng.below(half)));
        }
    }
    let word = tour(&mut board, &marks, half / 2 * 4, rng.below(80));
    Case::impossible(board, word)
}

/// False: every `b` is left of the wall and every `c` right of it, and the word goes from one to the
/// other once more than the wall has gaps.
fn like_marks_gates(rng: &mut Rng) -> Case {
    let (gates, half) = (rng.range(2..=6), rng.range(14..=30));
    let mut board = Grid::from_fn(half, 2 * half + 1, |pos| {
        floor_if(pos.col != half || pos.row % 2 == 0 && pos.row < 2 * gates)
    });
    for row in 0..half {
        board[(row, half - rng.range(3..=10))] = b'b';
        board[(row, half + rng.range(3..=10))] = b'c';
    }
    let mut parts = vec![(b'a', rng.range(20..=60))];
    for nth in 0..gates + 2 {
        parts.extend([(b"bc"[nth % 2], 1), (b'a', rng.range(30..=40))]);
    }
    Case::impossible(board, runs(&parts))
}

/// False: the leg from `y` to `z` has no slack, so it is a wall down one column with a gap at each
/// end. The marks after it change sides three times.
fn own_wall(rng: &mut Rng) -> Case {
    let (rows, half) = (rng.range(20..=30), rng.range(20..=60));
    let mut board = Grid::new(rows, 2 * half + 1, b'a');
    (board[(1, half)], board[(rows - 2, half)]) = (b'y', b'z');
    let col = |nth: usize| half - 6 + 12 * (nth % 2);
    let marks: Vec<Pos> = (0..4).map(|nth| Pos::new(3 + 4 * nth, col(nth))).collect();
    let lead = distance(Pos::new(rows - 2, half), marks[0]) + 19;
    let wall = [
        (b'a', 80),
        (b'y', 1),
        (b'a', rows - 4),
        (b'z', 1),
        (b'a', lead),
    ];
    let word = [
        runs(&wall),
        tour(&mut board, &marks, 2 * rows, 0),
        vec![b'a'; 80],
    ];
    Case::impossible(board, word.concat())
}

/// False: the marks are in a room, apart from one trip out and back for each two doors beyond the
/// first. The runs before and after them outgrow the room, and just one door is left for both.
fn trapped_flanks(rng: &mut Rng) -> Case {
    let (side, trips, size) = (rng.range(8..=14), rng.below(3), rng.range(40..=200));
    let mut board = Grid::from_fn(size, size, |pos| floor_if(pos.row.max(pos.col) != side));
    (0..=2 * trips).for_each(|_| board[(side, rng.below(side))] = b'a');
    let place = |nth: usize| Pos::new(nth % 2 * (side + 3) + nth + 1, rng.below(side));
    let marks: Vec<Pos> = (0..=2 * trips).map(place).collect();
    let word = tour(&mut board, &marks, 4 * side, side * side + 5);
    Case::impossible(board, word)
}

/// False: the word has a run of `b` that is longer than any of the many patches of `b`.
fn small_patches(rng: &mut Rng) -> Case {
    let (rows, cols, lane) = (rng.range(3..=9), rng.range(4..=9), rng.range(1..=3));
    let board = Grid::from_fn(200, 200, |pos| {
        b'a' + u8::from(pos.row % (rows + lane) < rows && pos.col % (cols + lane) < cols)
    });
    let mut parts = Vec::new();
    for _ in 0..rng.range(1..=8) {
        parts.push([
            (b'a', rng.range(5..=50)),
            (b'b', rng.range(1..=rows * cols / 2)),
        ]);
    }
    let at = rng.below(parts.len());
    parts[at][1].1 = rows * cols + 1;
    parts.push([(b'a', 300), (b'b', 1)]);
    Case::impossible(board, runs(&parts.concat()))
}

/// False: two legs would have to cross, since neither is long enough to go round the other's ends.
fn inner_crossing(rng: &mut Rng) -> Case {
    let arm = rng.range(15..=60);
    let mut board = Grid::new(200, 200, b'a');
    let mut near = || rng.range(97..=103);
    let marks = [
        (100 - arm, near()),
        (100 + arm, near()),
        (near(), 100 - arm),
        (near(), 100 + arm),
    ];
    let slack = 2 * rng.range(1..=arm / 4);
    let word = tour(&mut board, &marks.map(Pos::from), slack, rng.below(100));
    Case::impossible(board, word)
}

/// False: `b` is on the top and bottom edges and `c` on the left and right, so the leg from one `b`
/// to the other would cross that from one `c` to the other.
fn like_marks_crossing(rng: &mut Rng) -> Case {
    let side = rng.range(10..=60);
    let mut board = Grid::new(side, side, b'a');
    let marks = edge_marks(rng, side);
    let mut word = tour(&mut board, &marks, side / 2 * 2, rng.below(side));
    for (pos, letter) in marks.into_iter().zip(*b"bbcc") {
        let old = board[pos];
        word.iter_mut()
            .filter(|l| **l == old)
            .for_each(|l| *l = letter);
        board[pos] = letter;
    }
    Case::impossible(board, word)
}

/// False: the word covers two rooms that two doors join. Each room has lost four cells of one
/// colour. The path is in a room at most three times, and gains at most one of a colour each time.
fn opposite_surplus(rng: &mut Rng) -> Case {
    let side = 2 * rng.range(5..=10);
    let is_door = |pos: Pos| [1, side - 2].contains(&pos.row);
    let mut board = Grid::from_fn(side, 2 * side + 1, |pos| {
        floor_if(pos.col != side || is_door(pos))
    });
    for room in 0..2 {
        for (row, col) in [(2, 2), (2, 6), (6, 2), (6, 6)] {
            let mut pos = Pos::new(row + rng.below(2), room * (side + 1) + col);
            pos.col += (colour(pos) + room) % 2;
            board[pos] = WALL;
        }
    }
    let len = floor(&board).len();
    Case::impossible(board, vec![b'a'; len])
}

/// False: each run of `b` needs over half a pond, and there is one run more than there are ponds.
fn one_pond_short(rng: &mut Rng) -> Case {
    let (ponds, side) = (rng.range(2..=5), rng.range(5..=10));
    let is_pond =
        |pos: Pos| (5..5 + side).contains(&pos.row) && pos.col % 15 < side && pos.col < 15 * ponds;
    let board = Grid::from_fn(40, 80, |pos| b'a' + u8::from(is_pond(pos)));
    let run = rng.range(side * side / 2 + 1..=side * side);
    Case::impossible(board, runs(&[(b'b', run), (b'a', 30)]).repeat(ponds + 1))
}
