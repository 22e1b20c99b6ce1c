//! Takes the cells of a large board at the speed of a comparison.
//!
//! A *step* is a line, or the text from one string's end to the next one's. Once a few steps in turn
//! have each added one letter, and differ only in that, in its quotes and in numbers, the reader is in
//! the same state after each. So a further such step can only add its letter too.
//!
//! ```text
//!   [0 => 'A', 1 => 'B', 2 => 'C', 3 => 'D', 4 => 'E', 5 => 'F']
//!            └─────── read in full ────────┘└─ only compared ──┘
//! ```

use std::mem::{replace, take};

/// Three lines have two gaps between them, and the first gap may act on what came before it.
const STEADY: usize = 3;
/// A streak begins only once in so many items, so that an irregular board loses little time.
const PAUSE: usize = 32;

/// The quotes that a cell may have. A bare one has none.
type Quotes = &'static [u8];

#[derive(Default)]
pub struct Repeats {
    /// The last step's text before and after its cell.
    head: Vec<u8>,
    tail: Vec<u8>,
    quotes: Quotes,
    /// How many steps in turn had those.
    streak: usize,
    /// How many items had been read in full after the last step.
    items: usize,
}

impl Repeats {
    /// Takes note of a `step` that was read in full. If its last item did no more than give a list
    /// one letter, then `after_cell` bytes of it follow that item.
    pub fn note(&mut self, step: &str, after_cell: Option<usize>, items: usize) {
        let is_one_item = replace(&mut self.items, items) + 1 == items;
        let streak = take(&mut self.streak);
        let is_due = is_one_item && (streak > 0 || items % PAUSE == 0);
        // Other characters are rewritten before they are read, which moves the cell.
        let Some(length) = after_cell.filter(|_| is_due && step.is_ascii()) else {
            return;
        };
        let (start, tail) = step.as_bytes().split_at(step.len() - length);
        if streak == 0 {
            let (head, quotes) = head_of(start);
            (self.head, self.tail, self.quotes) = (head.into(), tail.into(), quotes);
        }
        if matches!(self.cut(step), Some((_, ""))) && after(&self.tail, tail) == Some(&[]) {
            self.streak = streak + 1;
        }
    }

    /// The letter of a step that begins the `text`, and the rest, if it need not be read in full.
    pub fn next<'a>(&self, text: &'a str) -> Option<(char, &'a str)> {
        self.cut((self.streak >= STEADY).then_some(text)?)
    }

    fn cut<'a>(&self, text: &'a str) -> Option<(char, &'a str)> {
        let (letter, rest) = match (self.quotes, after(&self.head, text.as_bytes())?) {
            ([], [letter, rest @ ..]) if letter.is_ascii_alphanumeric() => (*letter, rest),
            (quotes, [open, letter, close, rest @ ..]) if open == close => {
                (quotes.contains(open) && is_plain(*letter)).then_some((*letter, rest))?
            }
            _ => return None,
        };
        let rest = after(&self.tail, rest)?;
        Some((letter.into(), &text[text.len() - rest.len()..]))
    }
}

/// The text before the cell that ends the `start` of a step. A quote in that text, as in `it's`, may
/// pair up with the cell's, so then their kind matters.
fn head_of(start: &[u8]) -> (&[u8], Quotes) {
    match start {
        [head @ .., _, _, _] if !head.iter().any(|byte| b"\"'".contains(byte)) => (head, b"\"'"),
        [head @ .., _, _, b'"'] => (head, b"\""),
        [head @ .., _, _, _] => (head, b"'"),
        _ => (&[], &[]),
    }
}

/// An escape, as in `"\u0041"`, is read in full.
fn is_plain(letter: u8) -> bool {
    letter.is_ascii_graphic() && !b"\"'\\".contains(&letter)
}

/// What follows the `start` of a `text`, whose numbers may differ, except as in `"A".charAt(0)`.
fn after<'a>(mut start: &[u8], mut text: &'a [u8]) -> Option<&'a [u8]> {
    let digits = |text: &[u8]| text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    while let [first, rest @ ..] = start {
        let next = text.first()?;
        let are_numbers =
            first.is_ascii_digit() && next.is_ascii_digit() && !rest.starts_with(b")");
        (start, text) = match are_numbers {
            true => (&start[digits(start)..], &text[digits(text)..]),
            false if first == next => (rest, &text[1..]),
            false => return None,
        };
    }
    Some(text)
}
