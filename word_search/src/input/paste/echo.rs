//! Skips each *echo*: a line, or a piece between separators, that differs from the one before only in
//! its cells, or in a comment that is skipped anyway.
//!
//! ```text
//!   [b'A', b'B', b'C', b'D'],        'A', // start
//!               ──────               'B', // wall
//! ```
//!
//! A large board may have four million. The gaps between echoes all mean the same, so once one has
//! only added its cells to a row, the next will too, and need not be taken apart.

use super::List;
use crate::input::MAX_SIDE;

/// Stands for any cell. UTF-8 has no such byte.
const CELL: u8 = 0xFF;
/// A longer line is hardly ever an echo, though its pieces may be.
const MAX_LENGTH: usize = 200;

#[derive(Default)]
pub struct Echo {
    /// The last text that was read in full, with its cells blanked, if it made a row longer.
    pattern: Vec<u8>,
    /// Whether that text was an echo itself, and added just those cells.
    is_sure: bool,
    /// How long the last row is so far.
    row_length: usize,
}

impl Echo {
    /// Takes note of a `text` that was read in full, and of the `lists` that it left.
    pub fn follow(&mut self, text: &[u8], lists: &[List]) {
        let Some(list) = lists.last() else { return };
        let (row, is_echo) = (&list.rows.last().unwrap().0, self.fits(text, list));
        self.pattern.clear();
        // An escape such as `\u0041` adds a cell that is not to be seen.
        if row.len() > self.row_length && text.len() <= MAX_LENGTH && !text.contains(&b'\\') {
            let is_place = |at| is_cell(text[at], list) && (!list.quoted || is_enclosed(text, at));
            let blank = |at| if is_place(at) { CELL } else { text[at] };
            self.pattern.extend((0..text.len()).map(blank));
        }
        let added = row.bytes().skip(self.row_length).map(char::from);
        self.is_sure = is_echo && !self.pattern.is_empty() && self.cells(text).eq(added);
        self.row_length = row.len();
    }

    /// Adds the cells of the `text`, if that is sure to be all that reading it would do.
    pub fn skips(&mut self, text: &[u8], lists: &mut [List]) -> bool {
        let may_skip = self.is_sure && self.row_length < MAX_SIDE;
        let Some(list) = (lists.last_mut()).filter(|list| may_skip && self.fits(text, list)) else {
            return false;
        };
        let row = &mut list.rows.last_mut().unwrap().0;
        row.extend(self.cells(text));
        self.row_length = row.len();
        true
    }

    /// Follows a `piece`, and gives what is left of the `rest` of its line after the echoes.
    pub fn skip_all<'a>(&mut self, piece: &str, mut rest: &'a str, lists: &mut [List]) -> &'a str {
        self.follow(piece.as_bytes(), lists);
        while rest.len() > piece.len() && self.skips(&rest.as_bytes()[..piece.len()], lists) {
            rest = &rest[piece.len()..];
        }
        rest
    }

    fn fits(&self, text: &[u8], list: &List) -> bool {
        let is_alike = |(&old, &new)| old == new || (old == CELL && is_cell(new, list));
        self.pattern.len() == text.len() && self.pattern.iter().zip(text).all(is_alike)
    }

    fn cells<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = char> + 'a {
        let pairs = self.pattern.iter().zip(text);
        pairs.filter_map(|(&old, &new)| (old == CELL).then_some(char::from(new)))
    }
}

/// In quotes most symbols stand for themselves as letters do.
fn is_cell(byte: u8, list: &List) -> bool {
    let is_symbol = byte.is_ascii_graphic() && !matches!(byte, b'"' | b'\'' | b'\\' | b',');
    byte.is_ascii_alphanumeric() || (list.quoted && is_symbol)
}

/// Whether quotes may be around a byte. Curly ones are not ASCII, and may stand a space away.
fn is_enclosed(text: &[u8], at: usize) -> bool {
    let is_edge = |byte: u8| !byte.is_ascii_graphic() || byte == b'"' || byte == b'\'';
    match text[at.saturating_sub(1)..] {
        [b' ', _prefix, b'"' | b'\'', ..] => false,
        [before, _, after, ..] => at > 0 && is_edge(before) && is_edge(after),
        _ => false,
    }
}
