//! Reads what people type or paste: rows of letters, or LeetCode's lists.

mod list;

use common::{expected, refuse, Grid, Input};
use proconio::source::Source;

const MAX_SIDE: usize = 2000;
const MAX_WORD: usize = 100_000;

pub struct Puzzle {
    pub board: Grid<u8>,
    pub word: Vec<u8>,
}

/// Every puzzle in the input. Bad input ends the program, as [`common::refuse`] does.
pub fn read(mut source: Input) -> Vec<Puzzle> {
    let Some(first) = source.line().map(String::from) else {
        expected("a board", None)
    };
    let is_integer = |token: &str| {
        let digits = token.strip_prefix(['+', '-']).unwrap_or(token);
        !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit())
    };
    match first.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [r, c] if is_integer(r) && is_integer(c) => vec![with_size(side(r), side(c), source)],
        _ if list::opens(&first) => list::read(first, source),
        _ => vec![without_size(&first, source)],
    }
}

fn side(token: &str) -> usize {
    match token.parse() {
        Ok(side @ 1..=MAX_SIDE) => side,
        _ => expected(format!("a size from 1 to {MAX_SIDE}"), Some(token)),
    }
}

fn with_size(rows: usize, cols: usize, mut source: Input) -> Puzzle {
    let mut board = Rows {
        cols,
        ..Rows::default()
    };
    for _ in 0..rows {
        let row = letters(source.line(), "a row");
        board.push(&row, source.line_number());
    }
    let word = letters(source.line(), "the word");
    source.finish();
    board.with_word(word)
}

fn without_size(first: &str, mut source: Input) -> Puzzle {
    let mut board = Rows::default();
    let mut last = (letters(Some(first), "a row"), source.line_number());
    while !source.is_empty() {
        board.push(&last.0, last.1);
        last = (letters(source.line(), "a row"), source.line_number());
    }
    if board.cells.is_empty() {
        expected("the word", None);
    }
    board.with_word(last.0)
}

/// The letters of a line, without the spaces between them.
fn letters(line: Option<&str>, what: &str) -> Vec<u8> {
    let line = line.unwrap_or_else(|| expected(what, None));
    if !line.is_ascii() {
        let other = line.matches(|c: char| !c.is_ascii()).next();
        expected("a printable ASCII character", other);
    }
    let mut letters = line.as_bytes().to_vec();
    letters.retain(u8::is_ascii_graphic);
    if letters.len() > MAX_WORD {
        expected(format!("at most {MAX_WORD} letters"), Some(line));
    }
    letters
}

/// A board that is being read. `cols` is 0 until it is known.
#[derive(Default)]
struct Rows {
    cols: usize,
    cells: Vec<u8>,
}

impl Rows {
    fn push(&mut self, row: &[u8], line: usize) {
        if self.cols == 0 {
            self.cols = row.len();
        }
        let (cols, found) = (self.cols, row.len());
        if found != cols {
            refuse(format!(
                "line {line}: expected a row of {cols} cells, found {found}"
            ));
        }
        if cols > MAX_SIDE || self.cells.len() == MAX_SIDE * cols {
            refuse(format!(
                "line {line}: the board is over {MAX_SIDE} by {MAX_SIDE}"
            ));
        }
        self.cells.extend(row);
    }

    fn with_word(self, word: Vec<u8>) -> Puzzle {
        let board = Grid::from_vec(self.cells.len() / self.cols, self.cols, self.cells);
        Puzzle { board, word }
    }
}
