//! Families whose answer is `false`, each for the reason that it gives.

use crate::case::{colour, distance, Case};
use crate::planted::plant;
use crate::shapes::{edge_marks, floor, floor_if, noise, runs, sprinkled, ALPHABET, WALL};
use crate::Family;
use common::{Grid, Pos, Rng};

pub const FAMILIES: &[Family] = &[
    ("absent_pair", absent_pair),
    ("wrong_parity", wrong_parity),
    ("comb", comb),
    ("few_junctions", few_junctions),
    ("cul_de_sac", cul_de_sac),
    ("shared_room", shared_room),
    ("shared_neighbour", shared_neighbour),
    ("lopsided_rooms", lopsided_rooms),
    ("forced_loop", forced_loop),
    ("cut_strip", cut_strip),
    ("crossing", crossing),
];

/// The word has `yz`, and the board has those letters only in rows far apart.
fn absent_pair(rng: &mut Rng) -> Case {
    let letters = &ALPHABET[..*rng.pick(&[1, 2, 3, 24])];
    let board = noise(rng, 200, 200, letters);
    let Case {
        mut board,
        mut word,
        ..
    } = plant(rng, board, 998);
    for _ in 0..50 {
        board[(rng.below(99), rng.below(200))] = b'y';
        board[(100 + rng.below(100), rng.below(200))] = b'z';
    }
    let at = rng.below(word.len());
    word.splice(at..at, *b"yz");
    Case::impossible(board, word)
}

/// Every `b` is on one colour, and the word has two of them an odd number of steps apart.
fn wrong_parity(rng: &mut Rng) -> Case {
    let board = Grid::from_fn(200, 200, |pos| {
        b'a' + u8::from(colour(pos) == 0 && rng.below(100) == 0)
    });
    let (before, between) = (rng.below(300), 2 * rng.range(10..=200));
    Case::impossible(
        board,
        runs(&[
            (b'a', before),
            (b'b', 1),
            (b'a', between),
            (b'b', 1),
            (b'a', 200),
        ]),
    )
}

/// Teeth one cell wide on a thick spine. A path can be in two teeth at most, one for each end.
fn comb(rng: &mut Rng) -> Case {
    let (spine, tooth, cols) = (rng.range(2..=8), rng.range(3..=40), rng.range(20..=100));
    let board = Grid::from_fn(spine + tooth, cols, |pos| {
        floor_if(pos.row < spine || pos.col % 2 == 0)
    });
    Case::impossible(board, vec![b'a'; spine * cols + 2 * tooth + 1])
}

/// Among pillars every other cell of a path is a junction, and there are too few of them.
fn few_junctions(rng: &mut Rng) -> Case {
    let count = rng.range(6..=22);
    let side = 2 * count - 1;
    let board = Grid::from_fn(side, side, |pos| {
        floor_if(pos.row % 2 == 0 || pos.col % 2 == 0)
    });
    Case::impossible(board, vec![b'a'; 2 * count * count + 2])
}

/// The only `b` is in a room with one door, and the runs on both sides of it outgrow the room.
fn cul_de_sac(rng: &mut Rng) -> Case {
    let side = rng.range(4..=20);
    let mut board = Grid::from_fn(200, 200, |pos| floor_if(pos.row.max(pos.col) != side));
    board[(side, rng.below(side))] = b'a';
    board[(rng.below(side), rng.below(side))] = b'b';
    let run = side * side + rng.below(50);
    Case::impossible(board, runs(&[(b'a', run), (b'b', 1), (b'a', run)]))
}

/// Two long runs of `b` fit only in the one large patch of `b`, which cannot hold both.
fn shared_room(rng: &mut Rng) -> Case {
    let side = rng.range(6..=25);
    let is_patch = |pos: Pos| {
        pos.row.max(pos.col) < side || (pos.row > side && pos.row % 4 < 3 && pos.col % 4 < 3)
    };
    let board = Grid::from_fn(200, 200, |pos| b'a' + u8::from(is_patch(pos)));
    let run = side * side / 2 + 1;
    Case::impossible(
        board,
        runs(&[(b'b', run), (b'a', rng.range(1..=side)), (b'b', run)]),
    )
}

/// The only `y` and the only `z` are in corridors that share a cell. Both are inside the word,
/// so both need that cell, but they are not two letters apart.
fn shared_neighbour(rng: &mut Rng) -> Case {
    let mut board = sprinkled(rng, 200, 50);
    let (row, col) = (rng.range(5..=190), rng.range(5..=190));
    for (col, letter) in [(col, b'y'), (col + 2, b'z')] {
        for (row, letter) in [(row - 1, WALL), (row, letter), (row + 1, WALL)] {
            board[(row, col)] = letter;
        }
    }
    let (flank, between) = (rng.range(1..=300), 2 * rng.range(10..=150) + 1);
    Case::impossible(
        board,
        runs(&[
            (b'a', flank),
            (b'y', 1),
            (b'a', between),
            (b'z', 1),
            (b'a', flank),
        ]),
    )
}

/// Three rooms open on a hall, each by two doors, and the word covers the board. A room has an
/// even area and both its doors lead to one colour, so no path crosses it and covers it. Each
/// room must then hold one of the path's two ends.
fn lopsided_rooms(rng: &mut Rng) -> Case {
    let side = 2 * rng.range(2..=6);
    let pitch = side + 1;
    let is_room = |pos: Pos| pos.row < side && pos.col % pitch < side;
    let is_door = |pos: Pos| pos.row == side && [0, side - 2].contains(&(pos.col % pitch));
    let board = Grid::from_fn(side + 5, 3 * pitch - 1, |pos| {
        floor_if(pos.row > side || is_room(pos) || is_door(pos))
    });
    let len = floor(&board).len();
    Case::impossible(board, vec![b'a'; len])
}

/// The word covers the board, with marks at its ends. Any other cell with just two
/// neighbours must use both. Here two such cells have the same two, which closes a loop.
fn forced_loop(rng: &mut Rng) -> Case {
    let side = 2 * rng.range(5..=15);
    let mut board = Grid::new(side, side, b'a');
    let at = rng.range(3..=side - 5);
    let walls = [
        (at - 1, at),
        (at, at - 1),
        (at + 2, at + 1),
        (at + 1, at + 2),
    ];
    walls.into_iter().for_each(|pos| board[pos] = WALL);
    // Four walls of one colour are balanced by four of the other.
    for pos in [
        (0, 0),
        (side - 1, side - 1),
        (0, side / 4 * 2),
        (side - 1, side / 4 * 2 - 1),
    ] {
        board[pos] = WALL;
    }
    board[(0, side - 1)] = b'b';
    board[(0, side - 2)] = b'c';
    let len = floor(&board).len();
    Case::impossible(board, runs(&[(b'b', 1), (b'a', len - 2), (b'c', 1)]))
}

/// On a board two cells high, `yz` standing upright cuts it in two. The run before them lies on
/// one side, and is longer than either.
fn cut_strip(rng: &mut Rng) -> Case {
    let cols = rng.range(50..=200);
    let at = rng.range(cols / 3..=cols / 2 - 1);
    let mut board = Grid::new(2, cols, b'a');
    (board[(0, at)], board[(1, at)]) = (b'y', b'z');
    Case::impossible(
        board,
        runs(&[
            (b'a', 2 * (cols - at) - 1),
            (b'y', 1),
            (b'z', 1),
            (b'a', 10),
        ]),
    )
}

/// The path must join the top to the bottom, and later the left side to the right.
fn crossing(rng: &mut Rng) -> Case {
    let side = rng.range(5..=30);
    let mut board = Grid::new(side, side, b'a');
    let marks = edge_marks(rng, side);
    let mut word = vec![b'b'];
    board[marks[0]] = b'b';
    for (leg, letter) in marks.windows(2).zip(*b"cde") {
        board[leg[1]] = letter;
        word.extend(runs(&[
            (b'a', distance(leg[0], leg[1]) - 1 + 2 * rng.below(side / 2)),
            (letter, 1),
        ]));
    }
    Case::impossible(board, word)
}
