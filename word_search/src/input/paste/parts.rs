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

use super::margins::{margin, without_margin};
use super::tokens::{straighten, token, Token::*};
use crate::input::{fail, Text};
use std::mem::take;
use Shape::*;

/// No answer is printed until all the input is known to be good, so all of it is held.
const MAX_PARTS: usize = 1_000_000;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Shape {
    #[default]
    Word,
    /// A bare word alone in round brackets, as in `print(board)`.
    Variable,
    Letter,
    Row,
    /// A board with a word for each row, as in `["AB", "CD"]`.
    Words,
    Rows,
}

#[derive(Clone, Default)]
pub struct Part {
    pub text: Text,
    /// A board's text is its first row, and these are the others.
    pub below: Vec<Text>,
    pub shape: Shape,
    pub quoted: bool,
    pub name: String,
    /// Whether its name ends with `word` or the like.
    pub named: bool,
    /// The greatest sign since the part before it. A line end is the least, so a list may wrap.
    pub separator: Option<char>,
    pub spoils_list: bool,
}

impl Part {
    pub fn rows(&self) -> impl Iterator<Item = &Text> {
        [&self.text].into_iter().chain(&self.below)
    }
}

/// The parts, and whether any is in a list that is never closed.
pub fn fold(lines: impl IntoIterator<Item = Text>) -> (Vec<Part>, bool) {
    let (mut parts, mut next) = (Vec::<Part>::new(), Part::default());
    // Where each open list begins and how it ends, and the margin of the line that began them.
    let (mut open, mut list_margin) = (Vec::<(usize, char)>::new(), String::new());
    for (line, number) in lines {
        let line = straighten(&line) + "\n";
        let mut rest = if open.is_empty() {
            list_margin = margin(&line).into();
            without_margin(&line).chars()
        } else {
            line.strip_prefix(&list_margin).unwrap_or(&line).chars()
        };
        // `;` parts the cells of `A;B`, but the rows of `A,B;C,D`.
        let has_other_gaps = line.replace("; ", "").contains([',', ' ']);
        let row_end = if has_other_gaps { ';' } else { '\n' };
        let (mut row_start, mut name_start) = (parts.len(), parts.len());
        while let Some(token) = token(&mut rest, open.last().map(|list| list.1)) {
            if matches!(token, Quoted(_) | Sign('=' | ':') | Open(_)) {
                // The bare text since the last sign was no part after all, but a name.
                let mut names = parts.drain(name_start..).peekable();
                if let Some(first) = names.peek_mut() {
                    (next.name, next.separator) = (take(&mut first.name), first.separator);
                }
                for name in names {
                    next.named = name.text.0.to_lowercase().contains("word");
                    next.name.extend([&name.text.0, " "]);
                }
            }
            let is_bare = matches!(token, Bare(_));
            match token {
                Bare(text) | Quoted(text) => {
                    let is_letter = text.chars().count() == 1;
                    next.shape = if is_letter { Letter } else { Word };
                    (next.text, next.quoted) = ((text, number), !is_bare);
                    parts.push(take(&mut next));
                }
                Open(end) => {
                    row_start = parts.len();
                    open.push((row_start, end));
                }
                Close => join(&mut parts, open.pop().unwrap()),
                Sign(sign) => {
                    next.separator = next.separator.max(Some(sign));
                    // A list of lists may wrap, but a flat one has only its lines to show the rows.
                    if open.len() < 2 && ['\n', row_end].contains(&sign) {
                        join(&mut parts, (row_start, '\n'));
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
    let is_cut = open.iter().any(|&(start, _)| start < parts.len());
    (parts, is_cut)
}

/// Makes one part of all from `start` on, if they are alike. Their list ends with the sign `end`.
pub fn join(parts: &mut Vec<Part>, (start, end): (usize, char)) {
    let items = parts.get_mut(start..).unwrap_or_default();
    let (first, others) = match (odd_one(items), items) {
        (None, [first, others @ ..]) => (first, others),
        (Some(odd), items) if "]}".contains(end) => {
            // Of a word and a letter, or a letter and a row, the smaller shape is the slip.
            let slip = if items[0].shape < items[odd].shape {
                0
            } else {
                odd
            };
            return items[slip].spoils_list = true;
        }
        _ => return,
    };
    first.shape = match (first.shape, end) {
        (Letter, _) => Row,
        (_, '\n') => return,
        // Round brackets around one letter are a call, as in `print(f(x))`.
        (Row, ')') if others.is_empty() && first.text.0.len() == 1 => return,
        (Row, _) => Rows,
        (Word, _) if !others.is_empty() => Words,
        (Word, ')') if !first.quoted => Variable,
        (Words, ']') if first.quoted => fail(&first.text, "one letter for each cell"),
        _ => return,
    };
    let texts = others.iter_mut().map(|item| take(&mut item.text));
    match first.shape {
        Row => first.text.0.extend(texts.map(|letter| letter.0)),
        _ => first.below.extend(texts),
    }
    parts.truncate(start + 1);
}

/// The position of the first item that is not written as those before it are.
pub fn odd_one(items: &[Part]) -> Option<usize> {
    let style = |i: usize| (items[i].shape, items[i].quoted, items[i.max(1)].separator);
    (1..items.len()).find(|&i| items[i].named || style(i) != style(0))
}
