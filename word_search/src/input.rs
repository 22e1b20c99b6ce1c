//! Reads `R C`, the rows and the word. The solver depends on none of this.
//!
//! On your own machine `paste` first turns whatever else people type or paste into such rows and
//! words. No judge sends that, so it stays out of bundles.

#[cfg(not(ONLINE_JUDGE))]
mod paste;

use common::{expected, refuse, Grid, Input};

const MAX_SIDE: usize = 2000;
const MAX_WORD: usize = 100_000;

pub struct Puzzle {
    pub board: Grid<u8>,
    pub word: Vec<u8>,
}

/// Some text, and the number of its line.
type Text = (String, usize);
/// `R C`, if the input begins with it.
type Size = Option<(usize, usize)>;

/// Every puzzle in the input. Bad input ends the program, as [`common::refuse`] does.
pub fn read(mut source: Input) -> Vec<Puzzle> {
    let next_line = || Some((source.line()?.to_string(), source.line_number()));
    let mut lines = std::iter::from_fn(next_line).fuse().peekable();
    let size = size(&lines.peek().unwrap_or_else(|| expected("a board", None)).0);
    lines.next_if(|_| size.is_some());
    // At first only what plain rows can fill is read, so a sized board is answered at once.
    let most_rows = size.map_or(MAX_SIDE + 1, |(rows, _)| rows);
    let start: Vec<Text> = lines.by_ref().take(most_rows + 1).collect();
    #[cfg(not(ONLINE_JUDGE))]
    let puzzles = paste::puzzles(start, lines, size);
    #[cfg(ONLINE_JUDGE)]
    let puzzles = vec![puzzle(start.iter().map(unspaced).collect(), size)];
    source.finish();
    puzzles
}

fn size(line: &str) -> Size {
    let is_number = |token: &str| token.parse::<f64>().is_ok();
    let side = |token: &str| match token.parse() {
        Ok(side @ 1..=MAX_SIDE) => side,
        _ => expected(format!("a size from 1 to {MAX_SIDE}"), Some(token)),
    };
    let (r, c) = line.split_once([' ', '\t'])?;
    (is_number(r) && is_number(c.trim())).then(|| (side(r), side(c.trim())))
}

/// `lines` are the rows and then the word, with nothing but letters in them.
fn puzzle(lines: Vec<Text>, size: Size) -> Puzzle {
    let (rows, cols) = size.unwrap_or_else(|| (lines.len() - 1, lines[0].0.len()));
    let rows = rows.clamp(1, MAX_SIDE);
    let word = match lines.get(rows..) {
        Some([word]) => letters(word, MAX_WORD).to_vec(),
        Some([extra, ..]) => fail(extra, &format!("{rows} rows and one word")),
        _ => expected("the word", None),
    };
    let cells = (lines[..rows].iter()).map(|row| match letters(row, MAX_SIDE) {
        cells if cells.len() == cols => cells,
        cells => fail(&(cells.len(), row.1), &format!("a row of {cols} cells")),
    });
    let board = Grid::from_vec(rows, cols, Vec::from_iter(cells).concat());
    Puzzle { board, word }
}

fn unspaced((text, line): &Text) -> Text {
    (text.split(' ').flat_map(|s| s.split('\t')).collect(), *line)
}

fn letters(text: &Text, most: usize) -> &[u8] {
    match text.0.chars().find(|c| !(' '..='~').contains(c)) {
        Some(other) => fail(&(other.to_string(), text.1), "a printable ASCII character"),
        None if (1..=most).contains(&text.0.len()) => text.0.as_bytes(),
        None => fail(text, &format!("1 to {most} letters")),
    }
}

fn fail((found, line): &(impl std::fmt::Debug, usize), what: &str) -> ! {
    let found = format!("{found:?}");
    refuse(format!("line {line}: expected {what}, found {found:.32}"))
}
