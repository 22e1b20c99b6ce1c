//! Takes the cells of a large board at the speed of a comparison.
//!
//! A *step* is a line, or the text from one string's end to the next one's. Once a few steps in turn
//! have each added one quoted letter, and differ only in that and in numbers, the reader is in the
//! same state after each. So a further such step can only add its letter too.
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

#[derive(Default)]
pub struct Repeats {
    /// The last step's text before and after its letter.
    head: Vec<u8>,
    tail: Vec<u8>,
    /// How many steps in turn had those.
    streak: usize,
    /// How many items had been read in full after the last step.
    items: usize,
}

impl Repeats {
    /// Takes note of a `step` that was read in full. If its last item did no more than give a list
    /// one quoted letter, then `after_cell` bytes of it follow that item.
    pub fn note(&mut self, step: &str, after_cell: Option<usize>, items: usize) {
        let is_one_item = replace(&mut self.items, items) + 1 == items;
        let streak = take(&mut self.streak);
        let is_due = is_one_item && (streak > 0 || items % PAUSE == 0);
        // Other characters are rewritten before they are read, which moves the cell.
        let Some(length) = after_cell.filter(|_| is_due && step.is_ascii()) else {
            return;
        };
        let (step, end) = (step.as_bytes(), step.len() - length);
        // An escape, as in `"\u0041"`, is read in full.
        if matches!(step[..end], [.., open, letter, close] if open == close && is_plain(letter)) {
            let (head, tail) = (&step[..end - 2], &step[end - 1..]);
            if streak == 0 {
                (self.head, self.tail, self.streak) = (head.into(), tail.into(), 1);
            } else if [after(&self.head, head), after(&self.tail, tail)] == [Some(&[][..]); 2] {
                self.streak = streak + 1;
            }
        }
    }

    /// The letter of a step that begins the `text`, and the rest, if it need not be read in full.
    pub fn next<'a>(&self, text: &'a str) -> Option<(char, &'a str)> {
        let steady = (self.streak >= STEADY).then_some(text.as_bytes())?;
        let (&letter, rest) = after(&self.head, steady)?.split_first()?;
        let rest = after(&self.tail, rest).filter(|_| is_plain(letter))?;
        Some((letter.into(), &text[text.len() - rest.len()..]))
    }
}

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
