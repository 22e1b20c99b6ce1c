//! Reads the plain form: `R C`, the rows and the word. The solver depends on none of this.
//!
//! `signs` and `paste` add whatever else people type or paste. No judge sends that, so they stay
//! out of bundles.

#[cfg(not(ONLINE_JUDGE))]
mod paste;
#[cfg(not(ONLINE_JUDGE))]
mod signs;

use common::{expected, refuse, Grid, Input};

const MAX_SIDE: usize = 2000;
const MAX_WORD: usize = 100_000;

pub struct Puzzle {
    pub board: Grid<u8>,
    pub word: Vec<u8>,
}

/// Some text, and the number of its line.
#[derive(Clone)]
struct Text {
    text: String,
    line: usize,
}

/// The error is the cause of a refusal.
type Reading<T> = Result<T, String>;

/// Every puzzle in the input. Bad input ends the program, as [`common::refuse`] does.
pub fn read(mut source: Input) -> Vec<Puzzle> {
    let first = next_line(&mut source).unwrap_or_else(|| expected("a board", None));
    let is_integer = |token: &str| {
        let digits = token.strip_prefix(['+', '-']).unwrap_or(token);
        !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit())
    };
    let side = |token: &str| match token.parse() {
        Ok(side @ 1..=MAX_SIDE) => side,
        _ => expected(format!("a size from 1 to {MAX_SIDE}"), Some(token)),
    };
    let reading = match first.text.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [r, c] if is_integer(r) && is_integer(c) => with_size(side(r), side(c), source),
        #[cfg(not(ONLINE_JUDGE))]
        _ => signs::without_size(first, source),
        #[cfg(ONLINE_JUDGE)]
        _ => first.expected("the size, R C"),
    };
    reading.unwrap_or_else(|cause| refuse(cause))
}

fn next_line(source: &mut Input) -> Option<Text> {
    let text = source.line()?.into();
    let line = source.line_number();
    Some(Text { text, line })
}

fn with_size(rows: usize, cols: usize, mut source: Input) -> Reading<Vec<Puzzle>> {
    let mut cells = Vec::new();
    for _ in 0..rows {
        let line = next_line(&mut source).unwrap_or_else(|| expected("a row", None));
        match line.row(cols) {
            Ok(row) => cells.extend(row),
            #[cfg(not(ONLINE_JUDGE))]
            Err(_) if cells.is_empty() && line.text.contains(paste::is_sign) => {
                return signs::punctuated(rows, cols, line, source);
            }
            Err(cause) => return Err(cause),
        }
    }
    let word = next_line(&mut source).unwrap_or_else(|| expected("the word", None));
    source.finish();
    let board = Grid::from_vec(rows, cols, cells);
    #[cfg(not(ONLINE_JUDGE))]
    return signs::with_word(board, word);
    #[cfg(ONLINE_JUDGE)]
    Ok(vec![puzzle(board, word.letters()?, &word)?])
}

fn puzzle(board: Grid<u8>, word: Vec<u8>, from: &Text) -> Reading<Puzzle> {
    match word.len() {
        1..=MAX_WORD => Ok(Puzzle { board, word }),
        _ => from.expected(&format!("a word of 1 to {MAX_WORD} letters")),
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

fn check_width(row: &[u8], cols: usize, line: usize) -> Reading<()> {
    match row.len() {
        found if found == cols => Ok(()),
        found => Err(format!(
            "line {line}: expected a row of {cols} cells, found {found}"
        )),
    }
}

impl Text {
    /// Every character, which must be printable ASCII or a space.
    fn bytes(&self) -> Reading<Vec<u8>> {
        match self.text.chars().find(|c| !(' '..='~').contains(c)) {
            None => Ok(self.text.clone().into()),
            Some(other) => Err(format!(
                "line {}: expected a printable ASCII character, found {:?}",
                self.line,
                other.to_string()
            )),
        }
    }

    /// The characters without the spaces between them.
    fn letters(&self) -> Reading<Vec<u8>> {
        // Without an early exit, this test takes many bytes at a time.
        if self
            .text
            .bytes()
            .fold(true, |all, b| all & b.is_ascii_graphic())
        {
            return Ok(self.text.clone().into());
        }
        let text = self.text.replace(is_space, "");
        Self { text, ..*self }.bytes()
    }

    fn row(&self, cols: usize) -> Reading<Vec<u8>> {
        let row = self.letters()?;
        check_width(&row, cols, self.line).map(|()| row)
    }

    fn expected<T>(&self, what: &str) -> Reading<T> {
        let found: String = self.text.chars().take(30).collect();
        Err(format!(
            "line {}: expected {what}, found {found:?}",
            self.line
        ))
    }
}
