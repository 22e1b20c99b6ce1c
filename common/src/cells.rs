//! Grid readers for `input!`. They [`refuse`](crate::refuse) a bad grid, and name its line.

use crate::error::{expected, refuse_at};
use crate::input::LINE;
use crate::Grid;
use proconio::source::{RuntimeReadable, Source};
use std::io::BufRead;

/// `CharGrid(rows, cols)` is a grid of any characters but white space, packed or spaced.
/// O(rows · cols). It refuses ragged rows as [`Cells`] does.
///
/// ```
/// use common::{input, outln, CharGrid, Input};
/// input! { from Input::new("S.#\n,→G".as_bytes()), maze: with CharGrid(2, 3) }
/// assert_eq!(maze[(1, 1)], '→');
/// outln!(maze); // as it was read
/// ```
#[derive(Clone, Copy, Debug)]
pub struct CharGrid(pub usize, pub usize);

impl RuntimeReadable for CharGrid {
    type Output = Grid<char>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Grid<char> {
        let Self(rows, cols) = self;
        read_grid(rows, cols, source, "a row", |token, cells| {
            let before = cells.len();
            cells.extend(token.chars());
            // This catches sides that were swapped by mistake.
            if cells.len() - before > cols {
                ragged(LINE.get(), cols, cells.len() - before);
            }
        })
    }
}

/// `Cells(rows, cols, alphabet)` is a grid of bytes from an ASCII alphabet: packed, spaced or
/// separated by commas. O(rows · cols · alphabet), and memory only for the cells that arrive.
///
/// A line holds whole rows, unless every cell has a line of its own; so a ragged grid is refused.
/// proconio's own sources do not tell where a line ends. There, packed rows are still checked, but
/// spaced ones cannot be, and a warning on stderr says so.
///
/// ```
/// use common::{Cells, Input};
/// let source = Input::new("0 1 0\n110\n0,0,1".as_bytes());
/// proconio::input! { from source, room: with Cells(3, 3, "01") }
/// assert_eq!(room.cells(), b"010110001");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Cells<'a>(pub usize, pub usize, pub &'a str);

impl RuntimeReadable for Cells<'_> {
    type Output = Grid<u8>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Grid<u8> {
        let Self(rows, cols, alphabet) = self;
        let a_cell = match *alphabet.as_bytes() {
            [a, b] => format!("{} or {}", a as char, b as char),
            _ => format!("one of {alphabet:?}"),
        };
        read_grid(rows, cols, source, &a_cell, |token, cells| {
            for c in token.chars() {
                if c.is_ascii() && alphabet.bytes().any(|b| b == c as u8) {
                    cells.push(c as u8);
                } else if c != ',' {
                    expected(&a_cell, Some(&c.to_string()));
                }
            }
        })
    }
}

/// Has `append` turn each token into cells, and checks that the lines hold whole rows.
/// `what` names what is missing if the input ends early.
fn read_grid<T, R: BufRead>(
    rows: usize,
    cols: usize,
    source: &mut impl Source<R>,
    what: &str,
    append: impl Fn(&str, &mut Vec<T>),
) -> Grid<T> {
    let size = rows.saturating_mul(cols);
    let mut cells = Vec::new();
    // The line being read, the number of cells before it, and how many lines with cells came first.
    let (mut line, mut before, mut lines) = (0, 0, 0);
    while cells.len() < size {
        // Only our source sets LINE. With any other it stays 0, and a token counts as a line.
        let previous = LINE.replace(0);
        let token = source.next_token().unwrap_or_else(|| {
            LINE.set(previous);
            expected(what, None)
        });
        if LINE.get() != line || line == 0 {
            lines += usize::from(cells.len() > before);
            if cells.len() % cols != 0 && cells.len() != lines {
                ragged(line, cols, cells.len() - before);
            }
            (line, before) = (LINE.get(), cells.len());
        }
        append(token, &mut cells);
    }
    if cells.len() > size {
        ragged(line, cols, cells.len() - before);
    }
    if line == 0 && cols > 1 && lines + 1 == size {
        eprintln!("warning: cannot tell ragged rows in proconio's source; use common::input!");
    }
    Grid::from_vec(rows, cols, cells)
}

fn ragged(line: usize, cols: usize, found: usize) -> ! {
    let cause = format!("expected a row of {cols} cells, found {found}");
    refuse_at(line, cause)
}
