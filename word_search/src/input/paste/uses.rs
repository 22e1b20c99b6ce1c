//! Watches each variable that holds a board or a word, since code may change it before it is passed.
//!
//! A solution has parameters of the same names, and its `word = word[::-1]` changes only its own. So
//! the watch ends where a variable may be a parameter.
//!
//! ```text
//!   w = "ab"; f(b, w.upper())            computes with the string
//!   w = "AB"; w = input(); f(b, w)       passes another value
//!   w = "AB"; w = list(w)                the second `w` decides, and keeps it
//! ```

use super::operations::computes_with;
use super::text::{begins, is_edge};
use super::List;
use std::{collections::BTreeMap, ops::Range};

#[derive(Default)]
pub struct Watch(BTreeMap<String, Variable>);

struct Variable {
    /// The place of the list that it was given.
    at: usize,
    /// The line that gave it another value.
    replaced_in: Option<usize>,
}

/// The code between two signs.
pub struct Piece<'a> {
    pub line: &'a str,
    pub number: usize,
    pub span: Range<usize>,
    /// The innermost that is open.
    pub bracket: Option<char>,
}

impl Watch {
    pub fn add(&mut self, list: &List, at: usize) {
        for name in list.assigned_to() {
            let replaced_in = None;
            self.0.insert(name.into(), Variable { at, replaced_in });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Marks the `lists` whose variables are changed in the `piece`.
    pub fn check(&mut self, piece: Piece, lists: &mut [List]) {
        let mut start = piece.span.start;
        for name in piece.line[piece.span].split_inclusive(is_edge) {
            let (before, rest) = piece.line.split_at(start);
            start += name.len();
            let name = name.trim_end_matches(is_edge);
            let Some(variable) = self.0.get_mut(name) else {
                continue;
            };
            let (at, after) = (variable.at, &rest[name.len()..]);
            if computes_with(before, after) {
                lists[at].changed_as = Some((name.into(), piece.number));
            } else if let Some(value) = assigned(after) {
                if !is_result(&lists[at..]) && value.split(is_edge).all(|used| used != name) {
                    variable.replaced_in = Some(piece.number);
                }
                continue;
            } else if let (Some(line), Some('(')) = (variable.replaced_in, piece.bracket) {
                lists[at].changed_as = Some((name.into(), line));
            }
            if may_be_parameter(before, after) {
                self.0.remove(name);
            }
        }
    }
}

/// The `r` in `r = f([['A']], "A")` never held the first of the `lists`.
fn is_result(lists: &[List]) -> bool {
    matches!(lists, [board, word, ..] if board.is_argument() && word.quoted)
}

/// The code for the value that a variable is given in the text `after` it, by `=`, `:=` or `*=`.
fn assigned(after: &str) -> Option<&str> {
    let sign = after.trim_start_matches([' ', '\t', ':', '+', '*', '.']);
    let value = sign.strip_prefix('=')?;
    (value.split(['=', ';']).next()).filter(|_| !begins(value, &["=", ">"]))
}

/// It follows a type, as in `char[][] b`, or its line begins a function's body.
fn may_be_parameter(before: &str, after: &str) -> bool {
    let ends_type = |c: char| c.is_alphanumeric() || "]>".contains(c);
    let has_type = (before.trim_end_matches([' ', '&', '*'])).ends_with(ends_type);
    has_type || before.starts_with("def ") || after.trim_end().ends_with([':', '{'])
}
