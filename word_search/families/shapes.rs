//! Boards of `a` and walls, and paths to plant on them.

use crate::case::distance;
use common::{Grid, Pos, Rng, DIR4};

pub const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz";
pub const WALL: u8 = b'#';

pub fn floor_if(open: bool) -> u8 {
    if open {
        b'a'
    } else {
        WALL
    }
}

pub fn floor(board: &Grid<u8>) -> Vec<Pos> {
    board
        .positions()
        .filter(|&pos| board[pos] != WALL)
        .collect()
}

/// Repeat a letter to make it likelier.
pub fn noise(rng: &mut Rng, rows: usize, cols: usize, letters: &[u8]) -> Grid<u8> {
    Grid::from_fn(rows, cols, |_| *rng.pick(letters))
}

/// A square of `a`, where one cell in `one_in` is `b`.
pub fn sprinkled(rng: &mut Rng, side: usize, one_in: usize) -> Grid<u8> {
    Grid::from_fn(side, side, |_| b'a' + u8::from(rng.below(one_in) == 0))
}

/// `count` by `count` square rooms that one-cell doors join into a tree, and `extra` more doors.
/// With a `side` of 1 this is a maze.
pub fn rooms(rng: &mut Rng, count: usize, side: usize, extra: usize) -> Grid<u8> {
    let pitch = side + 1;
    let size = count * pitch - 1;
    let mut board = Grid::from_fn(size, size, |pos| {
        floor_if(pos.row % pitch < side && pos.col % pitch < side)
    });
    let mut doors = Vec::new();
    for line in 0..count {
        for gap in 1..count {
            let (wall, start) = (gap * pitch - 1, line * pitch);
            let (across, down) = (line * count + gap, gap * count + line);
            doors.push((across - 1, across, Pos::new(start + rng.below(side), wall)));
            doors.push((down - count, down, Pos::new(wall, start + rng.below(side))));
        }
    }
    rng.shuffle(&mut doors);
    let mut group: Vec<usize> = (0..count * count).collect();
    let mut shut = Vec::new();
    for (a, b, door) in doors {
        let (kept, merged) = (group[a], group[b]);
        if kept == merged {
            shut.push(door);
        } else {
            board[door] = b'a';
            group
                .iter_mut()
                .filter(|id| **id == merged)
                .for_each(|id| *id = kept);
        }
    }
    shut.iter().take(extra).for_each(|&door| board[door] = b'a');
    board
}

/// A random path of `len` cells that avoids walls, or the longest that a fair effort finds.
pub fn wander(rng: &mut Rng, board: &Grid<u8>, len: usize) -> Vec<Pos> {
    let floor = floor(board);
    let mut longest = Vec::new();
    for _ in 0..8 {
        let mut path = vec![*rng.pick(&floor)];
        let mut taken = Grid::new(board.rows(), board.cols(), false);
        taken[path[0]] = true;
        for _ in 0..200 * len {
            if path.len() == len {
                return path;
            }
            if rng.below(64) == 0 {
                path.reverse();
            }
            let head = path[path.len() - 1];
            match head.step(*rng.pick(&DIR4), board.rows(), board.cols()) {
                Some(next) if taken[next] => {
                    let joint = path
                        .iter()
                        .rposition(|&pos| pos == next)
                        .expect("it is taken");
                    path[joint + 1..].reverse();
                }
                Some(next) if board[next] != WALL => {
                    taken[next] = true;
                    path.push(next);
                }
                _ => {}
            }
        }
        if path.len() > longest.len() {
            longest = path;
        }
    }
    longest
}

/// A path that never steps up, and so never traps itself. It stops early at the bottom row.
pub fn descend(rng: &mut Rng, board: &Grid<u8>, len: usize, stride: usize) -> Vec<Pos> {
    let mut path = Vec::new();
    let mut col = board.cols() / 2;
    for row in 0..board.rows() {
        let to = rng.range(col.saturating_sub(stride)..=(col + stride).min(board.cols() - 1));
        let cols =
            (0..=col.abs_diff(to)).map(|step| if to > col { col + step } else { col - step });
        path.extend(cols.map(|col| Pos::new(row, col)));
        col = to;
    }
    path.truncate(len);
    path
}

/// Writes `count` letters, taken from `marks` in turn, on random cells of `path`.
pub fn mark(rng: &mut Rng, board: &mut Grid<u8>, path: &[Pos], count: usize, marks: &[u8]) {
    for &letter in marks.iter().cycle().take(count) {
        board[*rng.pick(path)] = letter;
    }
}

/// A word made of (letter, count) runs.
pub fn runs(parts: &[(u8, usize)]) -> Vec<u8> {
    parts
        .iter()
        .flat_map(|&(letter, count)| vec![letter; count])
        .collect()
}

/// Through every cell of a rectangle, row by row from its top left corner.
pub fn snake(top: usize, left: usize, rows: usize, cols: usize) -> Vec<Pos> {
    let col = |i: usize| match i / cols % 2 {
        0 => i % cols,
        _ => cols - 1 - i % cols,
    };
    let cells = (0..rows * cols).map(|i| Pos::new(top + i / cols, left + col(i)));
    cells.collect()
}

/// Puts a different letter on each of `marks`, and joins them by runs that are `slack` steps longer
/// than the direct way. `flank` letters come before and after.
pub fn tour(board: &mut Grid<u8>, marks: &[Pos], slack: usize, flank: usize) -> Vec<u8> {
    let mut parts = vec![(b'a', flank)];
    for (nth, (&pos, &letter)) in marks.iter().zip(&ALPHABET[1..]).enumerate() {
        board[pos] = letter;
        let next = marks.get(nth + 1);
        let run = next.map_or(flank, |&next| distance(pos, next) - 1 + slack);
        parts.extend([(letter, 1), (b'a', run)]);
    }
    runs(&parts)
}

/// A cell on the top, bottom, left and right edge of a square, none in a corner.
pub fn edge_marks(rng: &mut Rng, side: usize) -> [Pos; 4] {
    let mut inner = || rng.range(1..=side - 2);
    [
        (0, inner()),
        (side - 1, inner()),
        (inner(), 0),
        (inner(), side - 1),
    ]
    .map(Pos::from)
}
