//! More families that were written without sight of the solver. Those in this file are `true`.

use crate::case::{distance, Case};
use crate::planted::{fill, plant};
use crate::shapes::{
    descend, floor, floor_if, mark, noise, snake, sprinkled, wander, ALPHABET, WALL,
};
use crate::unseen_impossible as impossible;
use crate::Family;
use common::{Grid, Pos, Rng, DIR4};

pub const FAMILIES: &[Family] = &[
    ("caverns", caverns),
    ("cartwheel", cartwheel),
    ("hurdles", hurdles),
    ("hourglass", hourglass),
    ("round_trip", round_trip),
    ("grand_tour", grand_tour),
    ("stitches", stitches),
    ("picture_frame", picture_frame),
    ("hilbert_curve", hilbert_curve),
    ("ripples", ripples),
    ("pascal_triangle", pascal_triangle),
    ("orchard", orchard),
    ("swarms", swarms),
    ("big_pixels", big_pixels),
    ("kaleidoscope", kaleidoscope),
    ("misprints", misprints),
    ("sorted_word", sorted_word),
    ("two_towns", two_towns),
    ("nested_moats", impossible::nested_moats),
    ("wrong_sticks", impossible::wrong_sticks),
    ("no_halfway_house", impossible::no_halfway_house),
    ("one_way_doors", impossible::one_way_doors),
    ("triplets", impossible::triplets),
    ("battlements", impossible::battlements),
    ("either_bank", impossible::either_bank),
    ("three_rows", impossible::three_rows),
    ("tight_laps", impossible::tight_laps),
    ("leaky_chain", impossible::leaky_chain),
    ("lonely_couples", impossible::lonely_couples),
    ("giant_steps", impossible::giant_steps),
];

/// Adds random detours of two cells to `path`, up to `len` cells. Its ends stay where they are.
fn swell(rng: &mut Rng, board: &Grid<u8>, mut path: Vec<Pos>, len: usize) -> Vec<Pos> {
    let mut free = board.clone();
    path.iter().for_each(|&pos| free[pos] = WALL);
    for _ in 0..300 * len {
        if path.len() + 2 > len {
            break;
        }
        let (at, dir) = (rng.range(1..=path.len() - 1), *rng.pick(&DIR4));
        let beside = |pos: Pos| {
            let next = pos.step(dir, board.rows(), board.cols());
            next.filter(|&next| free[next] != WALL)
        };
        if let (Some(out), Some(back)) = (beside(path[at - 1]), beside(path[at])) {
            (free[out], free[back]) = (WALL, WALL);
            path.splice(at..at, [out, back]);
        }
    }
    path
}

fn between_marks(mut board: Grid<u8>, path: &[Pos]) -> Case {
    (board[path[0]], board[path[path.len() - 1]]) = (b'b', b'c');
    Case::planted(board, path)
}

fn straight_distance(a: Pos, b: Pos) -> usize {
    (a.row.abs_diff(b.row) as f64).hypot(a.col.abs_diff(b.col) as f64) as usize
}

/// Random rock is smoothed into caves: each cell follows the majority of its three by three square.
fn caverns(rng: &mut Rng) -> Case {
    let side = rng.range(26..=35);
    let mut board = Grid::from_fn(side + 6, side + 6, |_| floor_if(rng.below(100) < 62));
    for size in [side + 4, side + 2, side] {
        board = Grid::from_fn(size, size, |pos| {
            let square = snake(pos.row, pos.col, 3, 3).into_iter();
            floor_if(square.filter(|&near| board[near] != WALL).count() >= 5)
        });
    }
    fill(rng, board)
}

/// A thick rim, a hub and four spokes.
fn cartwheel(rng: &mut Rng) -> Case {
    let (radius, rim, spoke) = (rng.range(14..=24), rng.range(3..=5), rng.range(2..=4));
    let (hub, centre) = (rng.range(4..=7), Pos::new(radius, radius));
    let on_spoke = |line: usize| (radius - 1..radius - 1 + spoke).contains(&line);
    let board = Grid::from_fn(2 * radius + 1, 2 * radius + 1, |pos| {
        let out = straight_distance(pos, centre);
        let is_solid = out < hub || out + rim > radius;
        floor_if(out <= radius && (is_solid || on_spoke(pos.row) || on_spoke(pos.col)))
    });
    fill(rng, board)
}

/// Straight walls of random lengths lie and stand about a hall.
fn hurdles(rng: &mut Rng) -> Case {
    let side = rng.range(22..=36);
    let mut board = Grid::new(side, side, b'a');
    for _ in 0..rng.range(side / 3..=side) {
        let len = rng.range(3..=10);
        let (rows, cols) = *rng.pick(&[(1, len), (len, 1)]);
        let wall = snake(rng.below(side - rows), rng.below(side - cols), rows, cols);
        wall.iter().for_each(|&pos| board[pos] = WALL);
    }
    fill(rng, board)
}

/// Both ends are in the upper bulb, so the path goes through the waist and back to fill the lower.
fn hourglass(rng: &mut Rng) -> Case {
    let (half, waist) = (rng.range(12..=20), rng.range(2..=4));
    let board = Grid::from_fn(2 * half + 1, 2 * half + waist, |pos| {
        let flare = pos.row.abs_diff(half);
        floor_if((half - flare..half + waist + flare).contains(&pos.col))
    });
    let top = rng.below(half);
    let mut path = snake(top, half, 2 * half - top, 1);
    path.extend(snake(top, half + 1, 2 * half - top, 1).iter().rev());
    let path = swell(rng, &board, path, 1000);
    between_marks(board, &path)
}

/// The marked ends touch, and the path covers most of a board with a few holes.
fn round_trip(rng: &mut Rng) -> Case {
    let (side, one_in) = (rng.range(18..=33), rng.range(15..=60));
    let mut board = Grid::from_fn(side, side, |_| floor_if(rng.below(one_in) > 0));
    let start = snake(rng.below(side - 1), 0, 2, side);
    start.iter().for_each(|&pos| board[pos] = b'a');
    let path = swell(rng, &board, start, 1000);
    between_marks(board, &path)
}

/// The path goes once round a large field with a little to spare, past a few marks.
fn grand_tour(rng: &mut Rng) -> Case {
    let (side, one_in) = (rng.range(120..=190), rng.range(200..=2000));
    let mut board = sprinkled(rng, side + 10, one_in);
    let mut lap = snake(5, 5, 1, side);
    lap.extend(snake(6, side + 4, side - 1, 1));
    lap.extend(snake(side + 4, 5, 1, side - 1).iter().rev());
    lap.extend(snake(6, 5, side - 2, 1).iter().rev());
    let len = rng.range(4 * side + 40..=1000);
    let path = swell(rng, &board, lap, len);
    let count = rng.range(4..=10);
    mark(rng, &mut board, &path, count, b"c");
    Case::planted(board, &path)
}

/// A seam of `b` runs down the board, and the path crosses it again and again.
fn stitches(rng: &mut Rng) -> Case {
    let (rows, half) = (rng.range(40..=120), rng.range(8..=40));
    let board = Grid::from_fn(rows, 2 * half + 1, |pos| b'a' + u8::from(pos.col == half));
    let mut path = vec![Pos::new(0, half)];
    while path[path.len() - 1].row + 12 < rows {
        let top = path[path.len() - 1].row;
        let (down, col) = (rng.range(2..=10), *rng.pick(&[half - 1, half + 1]));
        path.extend(snake(top, col, down + 1, 1));
        path.extend(snake(top + down, half, rng.range(1..=2), 1));
        let last = path[path.len() - 1];
        path.push(Pos::new(last.row + 1, half));
    }
    let path = swell(rng, &board, path, (rows * half).min(1000));
    Case::planted(board, &path)
}

/// The path covers most of a board whose outer one to three rings are `b`.
fn picture_frame(rng: &mut Rng) -> Case {
    let (side, width) = (rng.range(18..=33), rng.range(1..=3));
    let is_inner = |line: usize| (width..side - width).contains(&line);
    let board = Grid::from_fn(side, side, |pos| {
        b'b' - u8::from(is_inner(pos.row) && is_inner(pos.col))
    });
    let percent = rng.range(65..=90);
    plant(rng, board, side * side * percent / 100)
}

/// The path is a stretch of Hilbert's curve, over a sprinkling of `b`.
fn hilbert_curve(rng: &mut Rng) -> Case {
    let mut curve = vec![Pos::new(0, 0)];
    for size in [1, 2, 4, 8, 16, 32] {
        let quarter = |nth: usize, Pos { row, col }| match nth {
            0 => Pos::new(col, row),
            1 => Pos::new(row + size, col),
            2 => Pos::new(row + size, col + size),
            _ => Pos::new(size - 1 - col, 2 * size - 1 - row),
        };
        let copies = (0..4).flat_map(|nth| curve.iter().map(move |&pos| quarter(nth, pos)));
        curve = copies.collect();
    }
    let (side, one_in) = (rng.range(64..=200), rng.range(5..=40));
    let board = sprinkled(rng, side, one_in);
    Case::planted(board, &curve[rng.below(3000)..][..1000])
}

/// Round rings of two or three letters spread from the nearest of a few stones.
fn ripples(rng: &mut Rng) -> Case {
    let (side, width, letters) = (rng.range(45..=200), rng.range(3..=7), rng.range(2..=3));
    let stones: Vec<Pos> = (0..rng.range(1..=3))
        .map(|_| Pos::new(rng.below(side), rng.below(side)))
        .collect();
    let board = Grid::from_fn(side, side, |pos| {
        let distances = stones.iter().map(|&stone| straight_distance(pos, stone));
        ALPHABET[distances.min().unwrap_or(0) / width % letters]
    });
    plant(rng, board, 1000)
}

/// The odd entries of Pascal's triangle are `b`, which leaves triangles of `a` in every size.
fn pascal_triangle(rng: &mut Rng) -> Case {
    let side = rng.range(40..=80);
    let board = Grid::from_fn(side, side, |pos| b'a' + u8::from(pos.row & pos.col == 0));
    plant(rng, board, 1000)
}

/// `b` stands on a slanted lattice, from which a few are missing.
fn orchard(rng: &mut Rng) -> Case {
    let side = rng.range(35..=50);
    let (slant, period) = *rng.pick(&[(4, 17), (5, 26), (12, 29), (6, 37), (7, 50)]);
    let board = Grid::from_fn(side, side, |pos| {
        b'a' + u8::from((slant * pos.row + pos.col) % period == 0 && rng.below(20) > 0)
    });
    plant(rng, board, 1000)
}

/// `b` comes in tight swarms, with open space between them.
fn swarms(rng: &mut Rng) -> Case {
    let (side, width) = (rng.range(45..=200), rng.range(4..=9));
    let mut board = Grid::new(side, side, b'a');
    for _ in 0..side * side / rng.range(150..=400) {
        let (top, left) = (rng.below(side - width), rng.below(side - width));
        let square = snake(top, left, width, width);
        mark(rng, &mut board, &square, width * width / 3, b"b");
    }
    plant(rng, board, 1000)
}

/// Noise, magnified so that each letter becomes a small rectangle.
fn big_pixels(rng: &mut Rng) -> Case {
    let (side, high, wide) = (rng.range(45..=200), rng.range(2..=5), rng.range(3..=5));
    let letters = rng.range(2..=4);
    let small = noise(rng, side, side, &ALPHABET[..letters]);
    let board = Grid::from_fn(side, side, |pos| small[(pos.row / high, pos.col / wide)]);
    plant(rng, board, 1000)
}

/// Mirrors repeat a sprinkled triangle all over the board, so a path can switch copies at each.
fn kaleidoscope(rng: &mut Rng) -> Case {
    let (side, half, one_in) = (rng.range(36..=60), rng.range(8..=16), rng.range(8..=20));
    let piece = sprinkled(rng, half + 1, one_in);
    let folded = |line: usize| (line % (2 * half)).abs_diff(half);
    let board = Grid::from_fn(side, side, |pos| {
        let (row, col) = (folded(pos.row), folded(pos.col));
        piece[(row.min(col), row.max(col))]
    });
    plant(rng, board, 1000)
}

/// The word is written in every square of the board, each time along a path of its own. All copies
/// but one have a wrong mark.
fn misprints(rng: &mut Rng) -> Case {
    let (side, count, one_in) = (rng.range(36..=50), rng.range(2..=4), rng.range(6..=25));
    let mut letter = |at: usize| match at == 500 || rng.below(one_in) == 0 {
        true => *rng.pick(b"bcd"),
        false => b'a',
    };
    let word: Vec<u8> = (0..1000).map(&mut letter).collect();
    let mut board = Grid::new(side * count, side * count, b'a');
    let mut squares = snake(0, 0, count, count);
    rng.shuffle(&mut squares);
    let mut path = Vec::new();
    for square in squares {
        if let Some(&middle) = path.get(500) {
            board[middle] = b'e';
        }
        let moved = |pos: Pos| Pos::new(square.row * side + pos.row, square.col * side + pos.col);
        let copy = wander(rng, &Grid::new(side, side, b'a'), word.len());
        path = copy.into_iter().map(moved).collect();
        for (&pos, &letter) in path.iter().zip(&word) {
            board[pos] = letter;
        }
    }
    Case::planted(board, &path)
}

/// The word is `a..ab..bc..`, and each other cell has the letter of the path's nearest cell.
fn sorted_word(rng: &mut Rng) -> Case {
    let (side, letters) = (rng.range(34..=50), rng.range(4..=20));
    let plain = Grid::new(side, side, b'a');
    let path = wander(rng, &plain, 1000);
    let board = Grid::from_fn(side, side, |pos| {
        let nearest = (0..path.len()).min_by_key(|&at| distance(pos, path[at]));
        ALPHABET[nearest.unwrap_or(0) * letters / path.len()]
    });
    Case::planted(board, &path)
}

/// The path starts in one band of noise and ends in another, with a wide plain of `a` between.
fn two_towns(rng: &mut Rng) -> Case {
    let (rows, cols, town) = (rng.range(80..=160), rng.range(30..=200), rng.range(8..=20));
    let letters = rng.range(2..=4);
    let mut board = noise(rng, rows, cols, &ALPHABET[..letters]);
    for pos in floor(&board) {
        if (town..rows - town).contains(&pos.row) {
            board[pos] = b'a';
        }
    }
    let road = descend(rng, &board, 1000, 4);
    let path = swell(rng, &board, road, 1000);
    Case::planted(board, &path)
}
