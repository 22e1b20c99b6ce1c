//! Families that hide another hard problem in the board, or crowd it with marks that look alike.
//! They show where the solver ends. Those in this file are `true`.

use crate::case::{colour, distance, Case};
use crate::planted::plant;
use crate::shapes::{floor, floor_if, mark, noise, rooms, sprinkled, wander, ALPHABET, WALL};
use crate::{devious_impossible as impossible, Family};
use common::{turn_left, turn_right, Grid, Pos, Rng};

pub const FAMILIES: &[Family] = &[
    ("exact_change", exact_change),
    ("turnstiles", turnstiles),
    ("junction_tour", junction_tour),
    ("lane_back", lane_back),
    ("stepping_stones", stepping_stones),
    ("metronome", metronome),
    ("percolation", percolation),
    ("plaid", plaid),
    ("left_or_right", left_or_right),
    ("rainbow", rainbow),
    ("near_copies", near_copies),
    ("gradient", gradient),
    ("roomy_decoys", roomy_decoys),
    ("taut_bundle", taut_bundle),
    ("no_change", impossible::no_change),
    ("always_turning", impossible::always_turning),
    ("koenigsberg", impossible::koenigsberg),
    ("few_hubs", impossible::few_hubs),
    ("cut_off_corner", impossible::cut_off_corner),
    ("tethered", impossible::tethered),
    ("short_coast", impossible::short_coast),
    ("overfull_row", impossible::overfull_row),
    ("crossroads", impossible::crossroads),
    ("odd_crossings", impossible::odd_crossings),
];

/// Straight lines from each of `corners` to the next.
fn through(corners: &[Pos]) -> Vec<Pos> {
    let towards = |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
    let mut path = vec![corners[0]];
    for line in corners.windows(2) {
        let (mut pos, end) = (line[0], line[1]);
        while pos != end {
            pos = Pos::new(towards(pos.row, end.row), towards(pos.col, end.col));
            path.push(pos);
        }
    }
    path
}

/// The way from `b` to `c` along a road, by a bypass of each depth that is not zero.
/// A bypass adds twice its depth to the length.
fn route(depths: &[usize]) -> Vec<Pos> {
    let mut corners = vec![Pos::new(0, 0)];
    for (nth, &depth) in depths.iter().enumerate() {
        let (off, on) = (4 * nth + 1, 4 * nth + 3);
        corners.extend([(0, off), (depth, off), (depth, on), (0, on)].map(Pos::from));
    }
    corners.push(Pos::new(0, 4 * depths.len()));
    through(&corners)
}

/// A road from `b` to `c` with a row of bypasses, each at least two cells deep.
pub fn road(depths: &[usize]) -> Grid<u8> {
    let (deepest, end) = (depths.iter().max().unwrap_or(&0), 4 * depths.len());
    let mut board = Grid::from_fn(deepest + 1, end + 1, |pos| floor_if(pos.row == 0));
    route(depths).iter().for_each(|&pos| board[pos] = b'a');
    (board[(0, 0)], board[(0, end)]) = (b'b', b'c');
    board
}

/// Subset sum: the bypasses taken must add up to the word's length. All depths are multiples of
/// three but for one near each end, and a path that takes either finds out only at the far end.
fn exact_change(rng: &mut Rng) -> Case {
    let count = rng.range(46..=49);
    let mut depths: Vec<usize> = (0..count).map(|_| 3 * rng.range(1..=4)).collect();
    let traps = [rng.below(8), count - 1 - rng.below(8)];
    traps.iter().for_each(|&nth| depths[nth] += 1);
    let board = road(&depths);
    let mut others: Vec<usize> = (0..count).filter(|nth| !traps.contains(nth)).collect();
    rng.shuffle(&mut others);
    for &skipped in others[rng.range(24..=32)..].iter().chain(&traps) {
        depths[skipped] = 0;
    }
    Case::planted(board, &route(&depths))
}

/// An Euler trail: rooms have many doors of `b`, and the word passes every one of them.
fn turnstiles(rng: &mut Rng) -> Case {
    let (pitch, count) = *rng.pick(&[(6, 5), (8, 4), (10, 3), (12, 3)]);
    let side = pitch * count - 1;
    let is_line = |at: usize| at % pitch == pitch - 1;
    let is_wall = |pos: Pos| is_line(pos.row) || is_line(pos.col);
    let mut board = Grid::from_fn(side, side, |pos| {
        floor_if(!is_wall(pos) || colour(pos) == 1)
    });
    let len = floor(&board).len() * rng.range(70..=85) / 100;
    let path = wander(rng, &board, len);
    for pos in board.positions().filter(|&pos| is_wall(pos)) {
        board[pos] = if path.contains(&pos) { b'b' } else { WALL };
    }
    Case::planted(board, &path)
}

/// A Hamiltonian path in a sparse graph: the word visits every junction `b` of a town that has
/// lost some of its streets.
fn junction_tour(rng: &mut Rng) -> Case {
    let (count, percent) = (rng.range(14..=18), rng.range(45..=75));
    let tour = wander(rng, &Grid::new(count, count, b'a'), count * count);
    let spread = |pos: &Pos| Pos::new(3 * pos.row, 3 * pos.col);
    let junctions: Vec<Pos> = tour.iter().map(spread).collect();
    let path = through(&junctions);
    let mut board = Grid::new(3 * count - 2, 3 * count - 2, WALL);
    for (nth, &from) in junctions.iter().enumerate() {
        for &to in &junctions[..nth] {
            if distance(from, to) == 3 && rng.below(100) < percent {
                let street = through(&[from, to]);
                street.iter().for_each(|&pos| board[pos] = b'a');
            }
        }
    }
    path.iter().for_each(|&pos| board[pos] = b'a');
    junctions.iter().for_each(|&pos| board[pos] = b'b');
    Case::planted(board, &path)
}

/// The path keeps one hand on the wall of a maze with wide passages. Its marks lie in dead ends
/// too, so the way in must leave a lane for the way out.
fn lane_back(rng: &mut Rng) -> Case {
    let (count, width) = (rng.range(5..=8), rng.range(3..=4));
    let maze = rooms(rng, count, 1, 0);
    let side = maze.rows() * width;
    let mut board = Grid::from_fn(side, side, |pos| maze[(pos.row / width, pos.col / width)]);
    let mut path = vec![Pos::new(0, 0)];
    let mut ahead = (0, 1);
    while path.len() < 1000 {
        let head = path[path.len() - 1];
        let (heading, next) = [turn_left(ahead), ahead, turn_right(ahead)]
            .into_iter()
            .filter_map(|heading| Some((heading, head.step(heading, side, side)?)))
            .find(|&(_, next)| board[next] != WALL)
            .expect("a wide passage has room to turn");
        if next == path[0] {
            break;
        }
        ahead = heading;
        path.push(next);
    }
    let marks = rng.range(5..=14);
    mark(rng, &mut board, &path, marks, &ALPHABET[1..]);
    Case::planted(board, &path)
}

/// The middle of the word hops from mark to mark over a few `a`. The long runs before and after it
/// crowd the board, and must spare the cells that the hops need.
fn stepping_stones(rng: &mut Rng) -> Case {
    let (side, hop) = (rng.range(20..=31), rng.range(2..=5));
    let mut board = Grid::new(side, side, b'a');
    let len = side * side * rng.range(85..=97) / 100;
    let path = wander(rng, &board, len);
    let third = path.len() / 3;
    for &pos in path[third..2 * third].iter().step_by(hop) {
        board[pos] = *rng.pick(b"bcd");
    }
    Case::planted(board, &path)
}

/// The word has `b` at a fixed interval and needs every `b` of the board, so nothing tells which
/// mark is which.
fn metronome(rng: &mut Rng) -> Case {
    let (side, beat) = (rng.range(36..=80), rng.range(7..=30));
    let mut board = Grid::new(side, side, b'a');
    let path = wander(rng, &board, 1000);
    path.iter().step_by(beat).for_each(|&pos| board[pos] = b'b');
    Case::planted(board, &path)
}

/// A run of `a` and then one of `b`, in even noise. Both letters form ragged clusters that are
/// nearly endless, and full of dead ends.
fn percolation(rng: &mut Rng) -> Case {
    let (rows, cols) = (rng.range(50..=200), rng.range(50..=200));
    let mut board = noise(rng, rows, cols, b"ab");
    let len = rng.range(500..=1000);
    let path = wander(rng, &board, len);
    let change = path.len() * rng.range(35..=65) / 100;
    for (nth, &pos) in path.iter().enumerate() {
        board[pos] = ALPHABET[usize::from(nth >= change)];
    }
    Case::planted(board, &path)
}

/// Light and dark bands of random widths run both ways, and a letter counts the dark bands over
/// its cell. Every patch looks like many others, but no two have the same surroundings.
fn plaid(rng: &mut Rng) -> Case {
    let (side, widest) = (rng.range(34..=60), rng.range(5..=10));
    let [across, down] = [(); 2].map(|()| {
        let bands = (0..side).flat_map(|nth| vec![nth % 2; rng.range(2..=widest)]);
        bands.collect::<Vec<usize>>()
    });
    let board = Grid::from_fn(side, side, |pos| ALPHABET[across[pos.row] + down[pos.col]]);
    plant(rng, board, 1000)
}

/// Rows of `a`, `b` and `c` in turn. The word gives away each step up or down, but not whether a
/// run goes left or right, and the runs must interlock to fit.
fn left_or_right(rng: &mut Rng) -> Case {
    let (rows, cols) = (rng.range(30..=40), rng.range(26..=34));
    let board = Grid::from_fn(rows, cols, |pos| ALPHABET[pos.row % 3]);
    let len = rows * cols * rng.range(70..=85) / 100;
    plant(rng, board, len)
}

/// The marks are on one edge, left and right of its middle, so the legs are nested arches. Each
/// has length to spare, and must spend it where it leaves room for the others.
fn rainbow(rng: &mut Rng) -> Case {
    let (rows, middle) = (rng.range(70..=200), rng.range(60..=99));
    let mut board = Grid::new(rows, 2 * middle + 1, b'a');
    let (mut depth, mut reach) = (rng.range(12..=25), rng.range(2..=6));
    let mut corners = Vec::new();
    for (nth, letters) in ALPHABET[1..].chunks_exact(2).enumerate() {
        let mut feet = [middle - reach, middle + reach];
        feet.rotate_left(nth % 2);
        let [from, to] = feet;
        corners.extend([(0, from), (depth, from), (depth, to), (0, to)].map(Pos::from));
        (board[(0, from)], board[(0, to)]) = (letters[0], letters[1]);
        depth += rng.range(1..=2);
        reach += rng.range(1..=3);
    }
    let mut path = through(&corners);
    path.truncate(rng.range(600..=1000));
    Case::planted(board, &path)
}

/// Sealed copies of a crowded room. In all but one, two cells have swapped letters, which leaves
/// the counts as they were.
fn near_copies(rng: &mut Rng) -> Case {
    let (side, count, one_in) = (rng.range(11..=16), rng.range(3..=6), rng.range(6..=12));
    let room = sprinkled(rng, side, one_in);
    let path = wander(rng, &room, side * side * 19 / 20);
    let pitch = side + 1;
    let mut board = Grid::new(count * pitch - 1, count * pitch - 1, WALL);
    let placed = |nth: usize, pos: Pos| {
        Pos::new(nth / count * pitch + pos.row, nth % count * pitch + pos.col)
    };
    let (intact, mut cells) = (rng.below(count * count), floor(&room));
    for nth in 0..count * count {
        for pos in room.positions() {
            board[placed(nth, pos)] = room[pos];
        }
        rng.shuffle(&mut cells);
        let first = cells[0];
        let unlike = cells.iter().find(|&&pos| room[pos] != room[first]);
        if let Some(&second) = unlike.filter(|_| nth != intact) {
            board[placed(nth, first)] = room[second];
            board[placed(nth, second)] = room[first];
        }
    }
    let path: Vec<Pos> = path.iter().map(|&pos| placed(intact, pos)).collect();
    Case::planted(board, &path)
}

/// A long board shades from all `a` through noise to all `b`. Only the noise pins the path down,
/// and what it leaves of the plain ends must hold the long runs.
fn gradient(rng: &mut Rng) -> Case {
    let rows = rng.range(10..=24);
    let cols = rng.range(700..=1100) / rows;
    let board = Grid::from_fn(rows, cols, |pos| {
        ALPHABET[usize::from(pos.col > cols / 3 + rng.below(cols / 3))]
    });
    let len = rows * cols * rng.range(80..=90) / 100;
    plant(rng, board, len)
}

/// Sealed rooms, all with more cells than the word has letters. The smallest is the one that
/// surely holds it: the others have lost half their cells of one colour.
fn roomy_decoys(rng: &mut Rng) -> Case {
    let (side, count) = (rng.range(18..=34), rng.range(2..=5));
    let pitch = side + 1;
    let (top, left) = (pitch * rng.below(count), pitch * rng.below(count));
    let small = side * 5 / 6;
    let is_inside = |pos: Pos, size: usize| {
        (top..top + size).contains(&pos.row) && (left..left + size).contains(&pos.col)
    };
    let size = count * pitch - 1;
    let mut board = Grid::from_fn(size, size, |pos| {
        floor_if(is_inside(pos, small) && rng.below(25) > 0)
    });
    let len = floor(&board).len() * 19 / 20;
    let path = wander(rng, &board, len);
    for pos in board.positions().filter(|&pos| !is_inside(pos, side)) {
        let is_room = pos.row % pitch < side && pos.col % pitch < side;
        board[pos] = floor_if(is_room && (colour(pos) == 0 || pos.row % 2 == 0));
    }
    Case::planted(board, &path)
}

/// Legs with no step to spare run side by side, to and fro, through rubble. Each has countless
/// shortest ways, and most of them shut out its neighbours.
fn taut_bundle(rng: &mut Rng) -> Case {
    let (steps, rubble) = (rng.range(70..=140), rng.range(5..=25));
    let legs = 1000 / (steps + 2);
    let mut stairs = vec![Pos::new(1, legs + 1)];
    for nth in 0..steps {
        let down = rng.below(2);
        stairs.push(Pos::new(stairs[nth].row + down, stairs[nth].col + 1 - down));
    }
    let (mut path, mut marks) = (Vec::new(), Vec::new());
    for leg in 0..legs {
        let shifted = |pos: &Pos| Pos::new(pos.row + leg, pos.col - leg);
        path.extend(stairs.iter().map(shifted));
        let end = path[path.len() - 1];
        marks.push(end);
        path.push(match leg % 2 {
            0 => Pos::new(end.row + 1, end.col),
            _ => Pos::new(end.row, end.col - 1),
        });
        stairs.reverse();
    }
    let side = steps + legs + 3;
    let mut board = Grid::from_fn(side, side, |pos| {
        floor_if(path.contains(&pos) || rng.below(100) >= rubble)
    });
    for (&pos, &letter) in marks.iter().zip(&ALPHABET[1..]) {
        board[pos] = letter;
    }
    Case::planted(board, &path)
}
