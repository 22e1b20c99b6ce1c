//! Families that played no part in tuning the solver, to measure it on inputs new to it.
//! If you tune the solver on one of them, move it to another file.

use crate::case::{distance, drawn, Case};
use crate::planted::{fill, plant, ALPHABET};
use crate::shapes::{floor, floor_if, mark, noise, runs, wander, WALL};
use crate::walls::tour;
use crate::Family;
use common::{Grid, Pos, Rng, DIR8};

pub const FAMILIES: &[Family] = &[
    ("triangle", triangle),
    ("hourglass", hourglass),
    ("caves", caves),
    ("slanted_walls", slanted_walls),
    ("target", target),
    ("clouds", clouds),
    ("short_runs", short_runs),
    ("fibonacci", fibonacci),
    ("lattice", lattice),
    ("nested_runs", nested_runs),
    ("marked_border", marked_border),
    ("chequered_lake", chequered_lake),
    ("round_a_hole", round_a_hole),
    ("tunnels", tunnels),
    ("fenced_yard", fenced_yard),
    ("narrow_corridor", narrow_corridor),
    ("three_closets", three_closets),
    ("two_runs_one_room", two_runs_one_room),
    ("ladder", ladder),
    ("thin_lakes", thin_lakes),
];

fn triangle(rng: &mut Rng) -> Case {
    let (side, slope) = (rng.range(12..=40), rng.range(1..=3));
    fill(
        rng,
        drawn(side, side, |pos| floor_if(pos.col <= slope * pos.row)),
    )
}

fn hourglass(rng: &mut Rng) -> Case {
    let (half, neck) = (rng.range(8..=20), rng.below(3));
    let is_open = |pos: Pos| pos.col.abs_diff(half) <= pos.row.abs_diff(half) + neck;
    fill(
        rng,
        drawn(2 * half + 1, 2 * half + 1, |pos| floor_if(is_open(pos))),
    )
}

/// Noise of two letters, in which each cell has twice taken the letter of most of its neighbours.
fn smooth(rng: &mut Rng, side: usize, letters: &[u8]) -> Grid<u8> {
    let mut board = noise(rng, side, side, letters);
    for _ in 0..2 {
        board = drawn(side, side, |pos| {
            let around = board.neighbours(pos, &DIR8);
            match around.filter(|&next| board[next] == b'a').count() {
                0..=3 => letters[letters.len() - 1],
                4 => board[pos],
                _ => b'a',
            }
        });
    }
    board
}

fn caves(rng: &mut Rng) -> Case {
    let side = rng.range(25..=45);
    let board = smooth(rng, side, b"aaa##");
    fill(rng, board)
}

fn slanted_walls(rng: &mut Rng) -> Case {
    let (side, pitch) = (rng.range(20..=36), rng.range(5..=12));
    let board = drawn(side, side, |pos| {
        floor_if((pos.row + pos.col) % pitch != 0 || rng.below(4) == 0)
    });
    fill(rng, board)
}

/// Rings of two letters in turn.
fn target(rng: &mut Rng) -> Case {
    let (radius, width) = (rng.range(20..=60), rng.range(2..=8));
    let ring = |pos: Pos| pos.row.abs_diff(radius).max(pos.col.abs_diff(radius)) / width;
    plant(
        rng,
        drawn(2 * radius, 2 * radius, |pos| ALPHABET[ring(pos) % 2]),
        1000,
    )
}

fn clouds(rng: &mut Rng) -> Case {
    let side = rng.range(45..=200);
    let board = smooth(rng, side, b"ab");
    plant(rng, board, 1000)
}

/// `word` is written along a random path over noise.
fn written(rng: &mut Rng, letters: &[u8], word: &[u8]) -> Case {
    let side = rng.range(50..=200);
    let mut board = noise(rng, side, side, letters);
    let path = wander(rng, &board, word.len().min(1000));
    path.iter()
        .zip(word)
        .for_each(|(&pos, &letter)| board[pos] = letter);
    Case::planted(board, &path)
}

fn short_runs(rng: &mut Rng) -> Case {
    let parts: Vec<_> = (0..200)
        .map(|nth| (ALPHABET[nth % 3], rng.range(1..=9)))
        .collect();
    written(rng, b"abc", &runs(&parts))
}

fn fibonacci(rng: &mut Rng) -> Case {
    let (mut older, mut word) = (b"a".to_vec(), b"ab".to_vec());
    while word.len() < 900 {
        (word, older) = ([&word[..], &older].concat(), word);
    }
    written(rng, b"ab", &word)
}

/// `b` at regular intervals.
fn lattice(rng: &mut Rng) -> Case {
    let (side, pitch) = (rng.range(40..=200), rng.range(3..=12));
    let is_mark = |pos: Pos| pos.row % pitch == 0 && pos.col % pitch == 0;
    plant(
        rng,
        drawn(side, side, |pos| b'a' + u8::from(is_mark(pos))),
        1000,
    )
}

/// Runs of `a`, `b`, `c`, `b` and `a`, on a board of `a`.
fn nested_runs(rng: &mut Rng) -> Case {
    let parts = b"abcba".map(|letter| (letter, rng.range(20..=150)));
    written(rng, b"a", &runs(&parts))
}

/// The path nearly fills the board, and the marks are on its border.
fn marked_border(rng: &mut Rng) -> Case {
    let side = rng.range(12..=31);
    let mut board = Grid::new(side, side, b'a');
    let path = wander(rng, &board, side * side * 9 / 10);
    let is_outer = |pos: &Pos| {
        [pos.row, pos.col]
            .iter()
            .any(|&at| at == 0 || at == side - 1)
    };
    let border: Vec<Pos> = path.iter().copied().filter(is_outer).collect();
    mark(rng, &mut board, &border, 6, b"bcdefg");
    Case::planted(board, &path)
}

/// A round patch of `b` and `c` in a checkerboard.
fn chequered_lake(rng: &mut Rng) -> Case {
    let (side, radius) = (rng.range(34..=50), rng.range(8..=14));
    let board = drawn(side, side, |pos| {
        let from_centre = pos.row.abs_diff(side / 2).pow(2) + pos.col.abs_diff(side / 2).pow(2);
        match from_centre <= radius * radius {
            true => ALPHABET[1 + (pos.row + pos.col) % 2],
            false => b'a',
        }
    });
    plant(rng, board, 1000)
}

/// False: the marks lie on the four sides of a hole. The legs from top to bottom and from left to
/// right would cross, whichever way they go round.
fn round_a_hole(rng: &mut Rng) -> Case {
    let (margin, hole) = (rng.range(4..=60), rng.range(3..=20));
    let (side, inside) = (2 * margin + hole, margin..margin + hole);
    let mut board = drawn(side, side, |pos| {
        floor_if(!inside.contains(&pos.row) || !inside.contains(&pos.col))
    });
    let (near, far) = (margin - 1, margin + hole);
    let mut along = || margin + rng.below(hole);
    let marks = [
        (near, along()),
        (far, along()),
        (along(), near),
        (along(), far),
    ];
    let word = tour(
        &mut board,
        &marks.map(Pos::from),
        4 * hole + 20,
        rng.below(40),
    );
    Case::impossible(board, word)
}

/// False: a thick wall has one tunnel fewer than the path needs.
fn tunnels(rng: &mut Rng) -> Case {
    let (count, thick, half) = (rng.range(2..=4), rng.range(2..=10), rng.range(15..=30));
    let is_open = |pos: Pos| {
        !(half..half + thick).contains(&pos.col) || pos.row % 5 == 2 && pos.row < 5 * count
    };
    let mut board = drawn(24, 2 * half + thick, |pos| floor_if(is_open(pos)));
    let place = |nth: usize| Pos::new(3 * nth + 1, nth % 2 * (half + thick) + rng.below(half));
    let marks: Vec<Pos> = (0..count + 2).map(place).collect();
    let word = tour(&mut board, &marks, 60, rng.below(100));
    Case::impossible(board, word)
}

/// False: a diamond-shaped fence has three gaps, and the path goes in and out of it four times.
fn fenced_yard(rng: &mut Rng) -> Case {
    let (radius, centre) = (rng.range(8..=20), Pos::new(50, 50));
    let mut board = drawn(100, 100, |pos| floor_if(distance(pos, centre) != radius));
    for gap in [
        (50 - radius + 2, 52),
        (53, 50 + radius - 3),
        (50 + radius - 1, 49),
    ] {
        board[gap] = b'a';
    }
    let place = |nth: usize| Pos::new(48 + nth, 50 - nth % 2 * (radius + 3) - rng.below(3));
    let marks: Vec<Pos> = (0..5).map(place).collect();
    let word = tour(&mut board, &marks, 6 * radius, rng.below(100));
    Case::impossible(board, word)
}

/// False: a corridor two cells wide leads into a room. Marks in the room and in the hall take turns,
/// so three legs must pass the corridor.
fn narrow_corridor(rng: &mut Rng) -> Case {
    let (side, len) = (rng.range(8..=30), rng.range(3..=25));
    let at = rng.below(side - 1);
    let is_open =
        |pos: Pos| !(side..side + len).contains(&pos.row) || [at, at + 1].contains(&pos.col);
    let mut board = drawn(2 * side + len, side, |pos| floor_if(is_open(pos)));
    let place = |nth: usize| Pos::new(nth % 2 * (side + len) + nth + 2, rng.below(side));
    let marks: Vec<Pos> = (0..4).map(place).collect();
    let word = tour(&mut board, &marks, 2 * side, rng.below(30));
    Case::impossible(board, word)
}

/// False: three marks are in closets with one door each. The runs beside each mark outgrow its
/// closet, so a closet can hold only an end of the path.
fn three_closets(rng: &mut Rng) -> Case {
    let side = rng.range(2..=7);
    let is_open = |pos: Pos| match pos.row.cmp(&side) {
        std::cmp::Ordering::Less => pos.col % 10 < side,
        std::cmp::Ordering::Equal => pos.col % 10 == 1,
        std::cmp::Ordering::Greater => true,
    };
    let mut board = drawn(60, 60, |pos| floor_if(is_open(pos)));
    let marks = [0, 20, 50].map(|left| Pos::new(rng.below(side), left + rng.below(side)));
    let word = tour(&mut board, &marks, 100, 0);
    Case::impossible(board, word)
}

/// False: the path never leaves a room, which is one cell too small for its two runs together.
fn two_runs_one_room(rng: &mut Rng) -> Case {
    let side = rng.range(8..=25);
    let mut board = drawn(100, 100, |pos| floor_if(pos.row.max(pos.col) != side));
    board[(rng.below(side), rng.below(side))] = b'b';
    let first = rng.range(10..=side * side - 10);
    Case::impossible(
        board,
        runs(&[(b'a', first), (b'b', 1), (b'a', side * side - first)]),
    )
}

/// False: the board is two cells high, and three legs must pass its middle column.
fn ladder(rng: &mut Rng) -> Case {
    let cols = rng.range(40..=200);
    let mut board = Grid::new(2, cols, b'a');
    let reach = rng.range(2..=8);
    let place = |nth: usize| match nth % 2 {
        0 => Pos::new(rng.below(2), cols / 2 - reach - nth),
        _ => Pos::new(rng.below(2), cols / 2 + reach + nth),
    };
    let marks: Vec<Pos> = (0..4).map(place).collect();
    let word = tour(&mut board, &marks, 4, rng.below(5));
    Case::impossible(board, word)
}

/// False: the lakes of `b` are crosses one cell wide. A run can use two arms of one, and no more.
fn thin_lakes(rng: &mut Rng) -> Case {
    let arm = rng.range(3..=12);
    let pitch = 2 * arm + 3;
    let is_lake = |row: usize, col: usize| row.max(col) <= 2 * arm && (row == arm || col == arm);
    let mut board = drawn(200, 200, |pos| {
        b'a' + u8::from(is_lake(pos.row % pitch, pos.col % pitch))
    });
    let open = floor(&board);
    mark(rng, &mut board, &open, 100, &[WALL]);
    Case::impossible(
        board,
        runs(&[(b'a', 400), (b'b', 2 * arm + 2), (b'a', 400)]),
    )
}
