//! A *margin* is what a comment or a quotation has before each of its lines, such as `//` or `>`.
//! Its symbols may be cells too, so they are dropped only where that is unlikely.

use super::tokens::has_signs;
use crate::input::Text;
use std::mem::replace;

pub fn margin(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches(|c| "/!#%*->".contains(c)).len()]
}

/// A space must follow, since `//AB` may be four cells.
pub fn without_margin(line: &str) -> &str {
    match line.split_once(|c: char| c.is_whitespace() && c != '\n') {
        Some((start, rest)) if is_margin(start) => rest.trim_start_matches(' '),
        _ => line,
    }
}

/// One symbol may be a cell, as in `# A B`, so only several or `>` are surely a margin.
fn is_margin(text: &str) -> bool {
    text == margin(text) && (text.len() > 1 || text == ">")
}

/// Drops lines of symbols, such as `---` or a lone `//`. One that is as wide as a bare row beside it
/// may be a row too, and the last may be the word, so those stay.
pub fn without_dividers(lines: impl Iterator<Item = Text>) -> impl Iterator<Item = Text> {
    let mut lines = lines.map(|line| (bare_width(&line), line)).peekable();
    let mut above = None;
    std::iter::from_fn(move || loop {
        let (own, line) = lines.next()?;
        let below = lines.peek().map(|&(width, _)| width);
        let may_be_row = replace(&mut above, own) == own || below == Some(own);
        if may_be_row || below.is_none() || !is_margin(&line.0) {
            return Some(line);
        }
    })
}

/// The width of a line that has neither signs nor spaces.
fn bare_width(line: &Text) -> Option<usize> {
    (!has_signs(line) && !line.0.contains(' ')).then_some(line.0.len())
}
