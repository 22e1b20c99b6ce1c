//! Families whose answer is `true`, because the word is read off a path.

use crate::case::{colour, distance, Case};
use crate::shapes::{
    descend, floor, floor_if, mark, noise, rooms, sprinkled, wander, ALPHABET, WALL,
};
use crate::Family;
use common::{Grid, Pos, Rng};

pub const FAMILIES: &[Family] = &[
    ("alphabet", |rng| random_letters(rng, ALPHABET)),
    ("three_letters", |rng| random_letters(rng, b"abc")),
    ("two_letters", |rng| random_letters(rng, b"ab")),
    ("rare_letter", rare_letter),
    ("full_board", full_board),
    ("crowded_two_letters", crowded_two_letters),
    ("crowded_rare_letter", crowded_rare_letter),
    ("open_marks", open_marks),
    ("crowded_marks", crowded_marks),
    ("far_marks", far_marks),
    ("narrow", narrow),
    ("maze", maze),
    ("rooms", linked_rooms),
    ("pillars", pillars),
    ("rubble", rubble),
    ("ring", ring),
    ("blob", blob),
    ("patches", patches),
    ("flawed_pattern", flawed_pattern),
    ("periodic_word", periodic_word),
];

pub fn plant(rng: &mut Rng, board: Grid<u8>, len: usize) -> Case {
    let path = wander(rng, &board, len.min(1000));
    Case::planted(board, &path)
}

/// A path about as long as the walls allow. One time in two it has a few other letters on it.
pub fn fill(rng: &mut Rng, mut board: Grid<u8>) -> Case {
    let path = wander(rng, &board, floor(&board).len().min(1000));
    let count = rng.below(2) * rng.range(1..=4);
    mark(rng, &mut board, &path, count, b"bcde");
    Case::planted(board, &path)
}

/// A 2000 by 2000 board of random letters, and a word of 100,000.
pub fn largest(rng: &mut Rng) -> Case {
    let board = noise(rng, 2000, 2000, ALPHABET);
    let path = descend(rng, &board, 100_000, 120);
    Case::planted(board, &path)
}

fn random_letters(rng: &mut Rng, letters: &[u8]) -> Case {
    let board = noise(rng, 200, 200, letters);
    plant(rng, board, 1000)
}

fn rare_letter(rng: &mut Rng) -> Case {
    let one_in = *rng.pick(&[4, 10, 30, 100, 300]);
    let board = sprinkled(rng, 200, one_in);
    plant(rng, board, 1000)
}

/// The word covers a board of three to five letters.
fn full_board(rng: &mut Rng) -> Case {
    let letters = rng.range(3..=5);
    let side = rng.range(10..=if letters == 3 { 22 } else { 31 });
    let board = noise(rng, side, side, &ALPHABET[..letters]);
    plant(rng, board, side * side)
}

fn crowded_two_letters(rng: &mut Rng) -> Case {
    let (side, percent) = (rng.range(7..=16), rng.range(70..=100));
    let board = noise(rng, side, side, b"ab");
    plant(rng, board, side * side * percent / 100)
}

fn crowded_rare_letter(rng: &mut Rng) -> Case {
    let (side, percent) = (rng.range(8..=24), rng.range(80..=100));
    let board = sprinkled(rng, side, 10);
    plant(rng, board, side * side * percent / 100)
}

/// Long runs between 2 to 25 marks, which are all alike or all different.
fn marked(rng: &mut Rng, mut board: Grid<u8>, path: &[Pos]) -> Case {
    let count = *rng.pick(&[2, 3, 5, 8, 12, 25]);
    let marks = *rng.pick(&[&b"b"[..], &ALPHABET[1..]]);
    mark(rng, &mut board, path, count, marks);
    Case::planted(board, path)
}

fn open_marks(rng: &mut Rng) -> Case {
    let board = Grid::new(200, 200, b'a');
    let path = wander(rng, &board, 1000);
    marked(rng, board, &path)
}

fn crowded_marks(rng: &mut Rng) -> Case {
    let (side, percent) = (rng.range(12..=31), *rng.pick(&[80, 90, 97, 100]));
    let board = Grid::new(side, side, b'a');
    let path = wander(rng, &board, side * side * percent / 100);
    marked(rng, board, &path)
}

fn far_marks(rng: &mut Rng) -> Case {
    let board = Grid::new(200, 200, b'a');
    let stride = rng.range(2..=12);
    let path = descend(rng, &board, 1000, stride);
    marked(rng, board, &path)
}

fn narrow(rng: &mut Rng) -> Case {
    let (rows, one_in) = (rng.range(2..=6), *rng.pick(&[2, 8, 50]));
    let board = Grid::from_fn(rows, 200, |_| b'a' + u8::from(rng.below(one_in) == 0));
    plant(rng, board, rows * 160)
}

fn maze(rng: &mut Rng) -> Case {
    let (count, extra) = (rng.range(15..=50), *rng.pick(&[0, 5, 30, 150]));
    let board = rooms(rng, count, 1, extra);
    fill(rng, board)
}

fn linked_rooms(rng: &mut Rng) -> Case {
    let (side, extra) = (rng.range(3..=9), *rng.pick(&[0, 2, 6, 20]));
    let board = rooms(rng, 40 / side, side, extra);
    fill(rng, board)
}

fn pillars(rng: &mut Rng) -> Case {
    let (side, pitch) = (rng.range(15..=36), rng.range(2..=4));
    fill(
        rng,
        Grid::from_fn(side, side, |pos| {
            floor_if(pos.row % pitch != 1 || pos.col % pitch != 1)
        }),
    )
}

fn rubble(rng: &mut Rng) -> Case {
    let (side, percent) = (rng.range(15..=38), rng.range(3..=33));
    let board = Grid::from_fn(side, side, |_| floor_if(rng.below(100) >= percent));
    fill(rng, board)
}

fn ring(rng: &mut Rng) -> Case {
    let thickness = rng.range(2..=7);
    let radius = rng.range(thickness + 2..=160 / thickness);
    let band = (radius - thickness).pow(2)..=radius.pow(2);
    let from_centre = |pos: Pos| pos.row.abs_diff(radius).pow(2) + pos.col.abs_diff(radius).pow(2);
    let side = 2 * radius + 1;
    fill(
        rng,
        Grid::from_fn(side, side, |pos| floor_if(band.contains(&from_centre(pos)))),
    )
}

/// The floor is exactly the cells of a random path.
fn blob(rng: &mut Rng) -> Case {
    let (side, len) = (rng.range(34..=70), rng.range(200..=1000));
    let path = wander(rng, &Grid::new(side, side, b'a'), len);
    let mut board = Grid::new(side, side, WALL);
    path.iter().for_each(|&pos| board[pos] = b'a');
    for (end, letter) in [(0, b'b'), (path.len() - 1, b'c')]
        .into_iter()
        .take(rng.below(3))
    {
        board[path[end]] = letter;
    }
    Case::planted(board, &path)
}

/// Each cell has the letter of the nearest of some random centres.
fn patches(rng: &mut Rng) -> Case {
    let (side, count) = (rng.range(34..=100), rng.range(4..=60));
    let centres: Vec<_> = (0..count)
        .map(|_| Pos::new(rng.below(side), rng.below(side)))
        .collect();
    let nearest = |pos| {
        (0..count)
            .min_by_key(|&i| distance(pos, centres[i]))
            .unwrap_or(0)
    };
    plant(
        rng,
        Grid::from_fn(side, side, |pos| ALPHABET[nearest(pos) % 2]),
        1000,
    )
}

/// A checkerboard or stripes, with a few wrong cells.
fn flawed_pattern(rng: &mut Rng) -> Case {
    let patterns: [fn(Pos) -> usize; 4] = [
        colour,
        |pos| pos.row % 2,
        |pos| (pos.row + pos.col) % 3,
        |pos| (pos.row / 2 + pos.col / 2) % 2,
    ];
    let (pattern, side) = (*rng.pick(&patterns), rng.range(45..=200));
    let board = Grid::from_fn(side, side, |pos| {
        ALPHABET[if rng.below(200) == 0 {
            rng.below(3)
        } else {
            pattern(pos)
        }]
    });
    plant(rng, board, 1000)
}

/// A short unit, repeated along a path over noise of the same letters.
fn periodic_word(rng: &mut Rng) -> Case {
    let unit = *rng.pick(&[&b"ab"[..], b"aab", b"abc", b"aabb", b"aaab"]);
    let side = rng.range(40..=200);
    let mut board = noise(rng, side, side, unit);
    let path = wander(rng, &board, 1000);
    for (&pos, &letter) in path.iter().zip(unit.iter().cycle()) {
        board[pos] = letter;
    }
    Case::planted(board, &path)
}
