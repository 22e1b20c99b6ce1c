//! Reads `R C`, the rows and the word. The solver depends on none of this.
//!
//! On your own machine `paste` turns whatever else people type or paste into such rows and words.
//! No judge sends that, so it stays out of bundles.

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
    let size = lines.peek().and_then(|line| size_in(&line.0, line.1));
    lines.next_if(|_| size.is_some());
    // At first only what plain rows can fill is read, so a sized board is answered at once.
    let most_rows = size.map_or(MAX_SIDE + 1, |(rows, _)| rows);
    let start: Vec<Text> = lines.by_ref().take(most_rows + 1).collect();
    let (word, rows) = (start.split_last()).unwrap_or_else(|| expected("a board", None));
    #[cfg(not(ONLINE_JUDGE))]
    let Some(word) = &paste::signs::plain_word(rows, word, size) else {
        return paste::reported(paste::puzzles(start.into_iter().chain(lines), size));
    };
    let puzzle = puzzle(rows.iter().map(unspaced).collect(), unspaced(word), size);
    source.finish();
    #[cfg(not(ONLINE_JUDGE))]
    if size.is_none() {
        return paste::reported(vec![puzzle]);
    }
    vec![puzzle]
}

fn size_in(text: &str, line: usize) -> Size {
    let is_number = |token: &str| token.parse::<f64>().is_ok();
    let side = |token: &str| match token.parse() {
        Ok(side @ 1..=MAX_SIDE) => side,
        _ => fail(&(token, line), &format!("a size from 1 to {MAX_SIDE}")),
    };
    let (r, c) = text.split_once('\t').or(text.split_once(' '))?;
    let (r, c) = (r.trim(), c.trim());
    (is_number(r) && is_number(c)).then(|| (side(r), side(c)))
}

/// Every character of `rows` and `word` is a letter.
fn puzzle(rows: Vec<Text>, word: Text, size: Size) -> Puzzle {
    let first = (rows.first()).unwrap_or_else(|| expected("a board and a word", None));
    let (r, c) = size.unwrap_or((rows.len().min(MAX_SIDE), first.0.len()));
    if rows.len() != r {
        fail(&(rows.len(), word.1), &format!("{r} rows before the word"));
    }
    let cells = rows.iter().map(|row| match letters(row, MAX_SIDE) {
        cells if cells.len() == c => cells,
        cells => fail(&(cells.len(), row.1), &format!("a row of {c} cells")),
    });
    let board = Grid::from_vec(r, c, Vec::from_iter(cells).concat());
    let word = letters(&word, MAX_WORD).to_vec();
    Puzzle { board, word }
}

fn unspaced((text, line): &Text) -> Text {
    (text.split_ascii_whitespace().collect(), *line)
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
