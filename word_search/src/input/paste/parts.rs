//! Folds tokens into parts, whatever language they were copied from.
//!
//! Text that leads up to a quote, an opening bracket, `=` or `:` is the *name* of what follows. Then
//! at the end of each list its items become one, if they are all written alike: letters make a row,
//! and rows make a board. Any other list is only brackets, and its items stay as they are.
//!
//! ```text
//!   exist(vec![vec!['A', 'B'], vec!['C', 'D']], "AB")
//!                  └─row AB─┘      └─row CD─┘
//!             └────────── board AB/CD ───────┘  word AB
//! ```

use super::tokens::{straighten, token, without_margin, Token::*};
use crate::input::{fail, Text};
use std::mem::take;
use Shape::*;

/// No answer is printed until all the input is known to be good, so all of it is held.
const MAX_PARTS: usize = 1_000_000;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Shape {
    #[default]
    Word,
    Letter,
    Row,
    /// A board with a word for each row, as in `["AB", "CD"]`.
    Words,
    Rows,
}

#[derive(Clone, Default)]
pub struct Part {
    /// Only a board has more than one.
    pub lines: Vec<Text>,
    pub shape: Shape,
    pub quoted: bool,
    pub name: String,
    /// Whether its name ends with `word` or the like.
    pub named: bool,
    /// The greatest sign since the part before it. A line end is the least, so a list may wrap.
    pub separator: Option<char>,
}

impl Part {
    pub fn text(&self) -> &str {
        &self.lines[0].0
    }
}

/// The parts, and where among them each list begins that was never closed.
pub fn fold(lines: impl IntoIterator<Item = Text>) -> (Vec<Part>, Vec<usize>) {
    let (mut parts, mut open) = (Vec::<Part>::new(), Vec::new());
    let (mut next, mut margin) = (Part::default(), String::new());
    for (line, number) in lines {
        let line = straighten(&line) + "\n";
        let mut rest = without_margin(&line, &mut margin, !open.is_empty()).chars();
        // `;` parts the cells of `A;B`, but the rows of `A,B;C,D`.
        let has_other_gaps = line.replace("; ", "").contains([',', ' ']);
        let row_end = if has_other_gaps { ';' } else { '\n' };
        let (mut row_start, mut name_start) = (parts.len(), parts.len());
        while let Some(token) = token(&mut rest, !open.is_empty()) {
            if matches!(token, Quoted(_) | Sign('=' | ':') | Open) {
                // The bare text since the last sign was no part after all, but a name.
                let mut names = parts.drain(name_start..).peekable();
                if let Some(first) = names.peek_mut() {
                    (next.name, next.separator) = (take(&mut first.name), first.separator);
                }
                for name in names {
                    next.named = name.text().to_lowercase().contains("word");
                    next.name.extend([name.text(), " "]);
                }
            }
            let is_bare = matches!(token, Bare(_));
            match token {
                Bare(text) | Quoted(text) => {
                    let is_letter = text.chars().count() == 1;
                    next.shape = if is_letter { Letter } else { Word };
                    (next.lines, next.quoted) = (vec![(text, number)], !is_bare);
                    parts.push(take(&mut next));
                }
                Open => {
                    row_start = parts.len();
                    open.push(row_start);
                }
                Close(end) => join(&mut parts, open.pop().unwrap(), end),
                Sign(sign) => {
                    next.separator = next.separator.max(Some(sign));
                    // A list of lists may wrap, but a flat one has only its lines to show the rows.
                    if open.len() < 2 && ['\n', row_end].contains(&sign) {
                        join(&mut parts, row_start, '\n');
                        row_start = parts.len();
                    }
                }
            }
            name_start = if is_bare { name_start } else { parts.len() };
            if parts.len() + open.len() > MAX_PARTS {
                fail(&(&line, number), "under a million parts");
            }
        }
    }
    (parts, open)
}

/// Makes one part of all from `start` on, if they are alike. Their list ends with the sign `end`.
pub fn join(parts: &mut Vec<Part>, start: usize, end: char) {
    let items = parts.get_mut(start..).unwrap_or_default();
    let (None, [first, others @ ..]) = (odd_one(items), items) else {
        return;
    };
    first.shape = match (first.shape, end) {
        (Letter, _) => Row,
        (_, '\n') => return,
        // Round brackets around one letter are a call, as in `print(f(x))`.
        (Row, ')') if others.is_empty() && first.text().len() == 1 => return,
        (Row, _) => Rows,
        (Word, _) if !others.is_empty() => Words,
        // `board` in `print(board)` is a variable. With its bracket it cannot pass for the word.
        (Word, ')') if !first.quoted => return first.lines[0].0.push(end),
        (Words, ']') if first.quoted => fail(&first.lines[0], "one letter for each cell"),
        _ => return,
    };
    for item in others {
        match first.shape {
            Row => first.lines[0].0 += item.text(),
            _ => first.lines.append(&mut item.lines),
        }
    }
    parts.truncate(start + 1);
}

/// The position of the first item that is not written as those before it are.
pub fn odd_one(items: &[Part]) -> Option<usize> {
    let style = |i: usize| (items[i].shape, items[i].quoted, items[i.max(1)].separator);
    let stands_apart = |item: &Part| item.named || item.name.contains(",,");
    (1..items.len()).find(|&i| stands_apart(&items[i]) || style(i) != style(0))
}
