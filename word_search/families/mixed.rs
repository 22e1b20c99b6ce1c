//! Families of many shapes, with either answer.

use crate::case::{colour, distance, Case};
use crate::planted::{fill, plant};
use crate::shapes::{
    descend, floor, floor_if, mark, noise, rooms, runs, sprinkled, wander, ALPHABET, WALL,
};
use crate::Family;
use common::{Grid, Pos, Rng};

pub const FAMILIES: &[Family] = &[
    ("spiral", spiral),
    ("diamond", diamond),
    ("streets", streets),
    ("bricks", bricks),
    ("lettered_maze", lettered_maze),
    ("two_halves", two_halves),
    ("bands", bands),
    ("tiles", tiles),
    ("palindrome", palindrome),
    ("decoys", decoys),
    ("chequered_rooms", chequered_rooms),
    ("ten_by_ten", ten_by_ten),
    ("star", star),
    ("one_gate", one_gate),
    ("too_many_visits", too_many_visits),
    ("lost_corner", lost_corner),
    ("short_detour", short_detour),
    ("broken_copy", broken_copy),
    ("two_gates", two_gates),
    ("lopsided_diamond", lopsided_diamond),
];

/// Square rings, each with one gap to the next.
fn spiral(rng: &mut Rng) -> Case {
    let (pitch, radius) = (rng.range(2..=5), rng.range(12..=20));
    let ring = |pos: Pos| pos.row.abs_diff(radius).max(pos.col.abs_diff(radius));
    let is_gap = |pos: Pos| pos.col == radius && (pos.row < radius) == (ring(pos) / pitch % 2 == 0);
    let side = 2 * radius + 1;
    fill(
        rng,
        Grid::from_fn(side, side, |pos| {
            floor_if(ring(pos) % pitch != 0 || is_gap(pos))
        }),
    )
}

fn diamond_board(radius: usize) -> Grid<u8> {
    let (side, centre) = (2 * radius + 1, Pos::new(radius, radius));
    Grid::from_fn(side, side, |pos| floor_if(distance(pos, centre) <= radius))
}

fn diamond(rng: &mut Rng) -> Case {
    let radius = rng.range(6..=22);
    fill(rng, diamond_board(radius))
}

fn streets(rng: &mut Rng) -> Case {
    let (side, width, pitch) = (rng.range(30..=60), rng.range(1..=2), rng.range(4..=9));
    fill(
        rng,
        Grid::from_fn(side, side, |pos| {
            floor_if(pos.row % pitch < width || pos.col % pitch < width)
        }),
    )
}

/// Short walls in staggered rows.
fn bricks(rng: &mut Rng) -> Case {
    let (side, len) = (rng.range(18..=38), rng.range(2..=6));
    let is_wall = |pos: Pos| pos.row % 3 == 2 && (pos.col + pos.row) % (len + 2) < len;
    fill(
        rng,
        Grid::from_fn(side, side, |pos| floor_if(!is_wall(pos))),
    )
}

fn lettered_maze(rng: &mut Rng) -> Case {
    let side = rng.range(1..=4);
    let mut board = rooms(rng, 60 / side, side, 200);
    floor(&board)
        .into_iter()
        .for_each(|pos| board[pos] = *rng.pick(b"aab"));
    plant(rng, board, 1000)
}

fn two_halves(rng: &mut Rng) -> Case {
    let side = rng.range(16..=45);
    let board = Grid::from_fn(side, side, |pos| ALPHABET[2 * pos.col / side]);
    plant(rng, board, side * side * 9 / 10)
}

fn bands(rng: &mut Rng) -> Case {
    let (side, width) = (rng.range(40..=200), rng.range(2..=10));
    let board = Grid::from_fn(side, side, |pos| ALPHABET[(pos.row + pos.col) / width % 3]);
    plant(rng, board, 1000)
}

/// One small random tile, repeated.
fn tiles(rng: &mut Rng) -> Case {
    let size = rng.range(3..=7);
    let tile = noise(rng, size, size, b"abc");
    plant(
        rng,
        Grid::from_fn(200, 200, |pos| tile[(pos.row % size, pos.col % size)]),
        1000,
    )
}

fn palindrome(rng: &mut Rng) -> Case {
    let mut board = noise(rng, 100, 100, b"aab");
    let path = wander(rng, &board, 999);
    (0..path.len() / 2).for_each(|i| board[path[i]] = board[path[path.len() - 1 - i]]);
    Case::planted(board, &path)
}

/// The word's marks are also strewn about the board.
fn decoys(rng: &mut Rng) -> Case {
    let mut board = Grid::new(200, 200, b'a');
    let (everywhere, count) = (floor(&board), rng.range(20..=400));
    mark(rng, &mut board, &everywhere, count, b"bcdef");
    let path = descend(rng, &board, 1000, 10);
    mark(rng, &mut board, &path, 10, b"bcdef");
    Case::planted(board, &path)
}

fn chequered_rooms(rng: &mut Rng) -> Case {
    let side = rng.range(4..=8);
    let mut board = rooms(rng, 5, side, 4);
    floor(&board)
        .into_iter()
        .for_each(|pos| board[pos] = ALPHABET[colour(pos)]);
    plant(rng, board, 1000)
}

fn ten_by_ten(rng: &mut Rng) -> Case {
    let one_in = rng.range(3..=20);
    let board = sprinkled(rng, 10, one_in);
    plant(rng, board, 100)
}

/// False: four thick arms meet in one cell, and a path can be in only two of them.
fn star(rng: &mut Rng) -> Case {
    let (side, half) = (rng.range(3..=20), 21);
    let mut board = Grid::new(2 * half + 1, 2 * half + 1, WALL);
    for _ in 0..4 {
        for pos in Grid::new(side, side, ()).positions() {
            board[(half - 2 - pos.row, half + pos.col)] = b'a';
        }
        (board[(half - 1, half)], board[(half, half)]) = (b'a', b'a');
        board = board.rotated();
    }
    Case::impossible(board, vec![b'a'; 2 * side * side + 4])
}

/// A wall down the middle with `gates` gaps, and marks on alternate sides that need one more.
fn gated(rng: &mut Rng, gates: usize) -> Case {
    let half = rng.range(5..=30);
    let mut board = Grid::from_fn(2 * half, 2 * half + 1, |pos| floor_if(pos.col != half));
    (0..gates).for_each(|gate| board[(gate * half + rng.below(half), half)] = b'a');
    let marks: Vec<Pos> = (0..gates + 2)
        .map(|i| Pos::new(2 * i + 1, i % 2 * (half + 1) + rng.below(half)))
        .collect();
    let mut word = vec![b'b'];
    board[marks[0]] = b'b';
    for (leg, &letter) in marks.windows(2).zip(&ALPHABET[2..]) {
        board[leg[1]] = letter;
        word.extend(runs(&[
            (b'a', distance(leg[0], leg[1]) - 1 + 4 * half),
            (letter, 1),
        ]));
    }
    Case::impossible(board, word)
}

/// False: the path must cross the wall twice.
fn one_gate(rng: &mut Rng) -> Case {
    gated(rng, 1)
}

/// False: the path must cross the wall three times.
fn two_gates(rng: &mut Rng) -> Case {
    gated(rng, 2)
}

/// False: the word has `yz` once more than the board does. The other `y` and `z` touch no mark.
fn too_many_visits(rng: &mut Rng) -> Case {
    let pairs = rng.range(1..=8);
    let mut board = Grid::new(60, 60, b'a');
    for i in 0..pairs {
        let (row, col) = (5 * i + 2, 2 * rng.below(10));
        for (col, letter) in [
            (col, b'y'),
            (col + 1, b'z'),
            (col + 20, b'y'),
            (col + 31, b'z'),
        ] {
            board[(row, col)] = letter;
        }
    }
    Case::impossible(
        board,
        runs(&[(b'a', 80), (b'y', 1), (b'z', 1)]).repeat(pairs + 1),
    )
}

/// False: the word covers the board, and its first step leaves a corner with one neighbour. The
/// path would have to end there, but its last letter is elsewhere.
fn lost_corner(rng: &mut Rng) -> Case {
    let side = 2 * rng.range(3..=15);
    let mut board = Grid::new(side, side, b'a');
    (board[(0, 1)], board[(1, 1)]) = (b'b', b'c');
    board[(side - 1, side - 1)] = b'd';
    let parts = [(b'b', 1), (b'c', 1), (b'a', side * side - 3), (b'd', 1)];
    Case::impossible(board, runs(&parts))
}

/// False: the way round a wall from `b` to `c` is two steps longer than the word allows.
fn short_detour(rng: &mut Rng) -> Case {
    let (len, col) = (rng.range(20..=190), rng.range(50..=150));
    let mut board = Grid::from_fn(200, 200, |pos| floor_if(pos.col != col || pos.row >= len));
    (board[(0, col - 10)], board[(0, col + 10)]) = (b'b', b'c');
    Case::impossible(
        board,
        runs(&[
            (b'a', 200),
            (b'b', 1),
            (b'a', 2 * len + 17),
            (b'c', 1),
            (b'a', 200),
        ]),
    )
}

/// False: the word has `zyz`, and no `y` touches two `z`.
fn broken_copy(rng: &mut Rng) -> Case {
    let board = noise(rng, 200, 200, b"ab");
    let Case {
        mut board,
        mut word,
        ..
    } = plant(rng, board, 997);
    for _ in 0..300 {
        let (row, col) = (4 * rng.below(50), 4 * rng.below(50));
        (board[(row, col)], board[(row, col + 1)]) = (b'y', b'z');
        board[(row + 2, col + 1)] = b'z';
    }
    let at = rng.below(word.len());
    word.splice(at..at, *b"zyz");
    Case::impossible(board, word)
}

/// False: a diamond has radius² cells of one colour, too few for every other letter.
fn lopsided_diamond(rng: &mut Rng) -> Case {
    let radius = rng.range(4..=22);
    Case::impossible(diamond_board(radius), vec![b'a'; 2 * radius * radius + 2])
}
