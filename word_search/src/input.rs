//! Reads `R C`, the rows and the word. The solver depends on none of this.
//!
//! On your own machine `paste` also reads whatever else people type or paste. No judge sends that,
//! so it stays out of bundles.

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
    let puzzles = match (
        size,
        Vec::from_iter(start.iter().map(unspaced)).split_last(),
    ) {
        (Some((r, c)), Some((word, rows))) if rows.len() == r => vec![puzzle(rows, word, Some(c))],
        _ => refuse("expected R C, R rows and the word"),
    };
    source.finish();
    puzzles
}

fn size(line: &str) -> Option<(usize, usize)> {
    let is_integer = |token: &str| {
        let digits = token.strip_prefix(['+', '-']).unwrap_or(token);
        !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit())
    };
    let side = |token: &str| match token.parse() {
        Ok(side @ 1..=MAX_SIDE) => side,
        _ => expected(format!("a size from 1 to {MAX_SIDE}"), Some(token)),
    };
    match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [r, c] if is_integer(r) && is_integer(c) => Some((side(r), side(c))),
        _ => None,
    }
}

fn puzzle(rows: &[Text], word: &Text, cols: Option<usize>) -> Puzzle {
    let (mut cells, cols) = (Vec::new(), cols.unwrap_or(rows[0].0.len()));
    for (nth, row) in rows.iter().enumerate() {
        match letters(row, MAX_SIDE) {
            _ if nth == MAX_SIDE => fail(row, &format!("at most {MAX_SIDE} rows")),
            letters if letters.len() == cols => cells.extend(letters),
            letters => {
                let (line, found) = (row.1, letters.len());
                refuse(format!(
                    "line {line}: expected a row of {cols} cells, found {found}"
                ))
            }
        }
    }
    let board = Grid::from_vec(rows.len(), cols, cells);
    let word = letters(word, MAX_WORD).into();
    Puzzle { board, word }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

/// Whether all of `text` is visible ASCII. Without an early exit, this takes many bytes at a time.
fn is_plain(text: &str) -> bool {
    text.bytes().fold(true, |all, b| all & b.is_ascii_graphic())
}

fn unspaced((text, line): &Text) -> Text {
    match is_plain(text) {
        true => (text.clone(), *line),
        false => (text.replace(is_space, ""), *line),
    }
}

fn letters(text: &Text, most: usize) -> &[u8] {
    let doubtful = if is_plain(&text.0) { "" } else { &text.0 };
    match doubtful.chars().find(|c| !(' '..='~').contains(c)) {
        Some(other) => fail(&(other.into(), text.1), "a printable ASCII character"),
        None if (1..=most).contains(&text.0.len()) => text.0.as_bytes(),
        None => fail(text, &format!("1 to {most} letters")),
    }
}

fn fail((text, line): &Text, what: &str) -> ! {
    let found: String = text.chars().take(30).collect();
    refuse(format!("line {line}: expected {what}, found {found:?}"))
}
