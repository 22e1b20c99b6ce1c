//! Watches each variable that holds a board or a word, since code may change it before it is passed.
//!
//! ```text
//!   b = [['A']]; b[0][0] = 'X'           edits the board
//!   w = "ab"; f(b, w.upper())            computes with the string
//!   w = "AB"; w = input(); f(b, w)       may pass another value
//!   w = "AB"; w = list(w)                keeps the letters
//! ```
//!
//! A solution has parameters of the same names, and its `word = word[::-1]` changes only its own. So
//! while a name may be a parameter, only edits of a board count: they would reach the caller.

use super::{mention::Mention, text::is_edge, List, Text};
use std::{collections::BTreeMap, ops::Range};

pub const CHANGED: &str = "one board, which no other line changes or replaces";
const KEPT: &str = "a variable that keeps the value which is written out, as code is never run";

/// A variable, a line where code changes it, and what was expected instead.
pub type Change = (Text, &'static str);

#[derive(Default)]
pub struct Watch(BTreeMap<String, Variable>);

#[derive(Default)]
struct Variable {
    /// The place of the list that it was given.
    at: usize,
    /// The line that may have given it another value.
    replaced_in: Option<usize>,
    may_be_parameter: bool,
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
    /// Watches the variables of an `item` that begins a row of the list at the place `at`.
    pub fn add(&mut self, item: &List, at: usize) {
        // Neither `b = [[c for c in r] for r in b]` nor `b[r][c] = '#'` gives `b` a new board.
        let is_value = item.quoted && !(item.is_index && item.opened.is_empty());
        for name in item.assigned_to().chain(item.edited()) {
            if is_value || !self.0.contains_key(name) {
                let new = Variable::default();
                self.0.insert(name.into(), Variable { at, ..new });
            }
        }
    }

    /// A row that is pushed onto an earlier board shares its fate, or it could pass for the board.
    pub fn unread_row(&self, item: &List, lists: &[List]) -> Option<Change> {
        lists[self.0.get(item.edited()?)?.at].unread_row.clone()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Marks the `lists` whose variables are changed in the `piece`.
    pub fn check(&mut self, piece: Piece, lists: &mut [List]) {
        let mut start = piece.span.start;
        for name in piece.line[piece.span.clone()].split_inclusive(is_edge) {
            let (before, rest) = piece.line.split_at(start);
            start += name.len();
            let name = name.trim_end_matches(is_edge);
            if let Some(variable) = self.0.get_mut(name) {
                if !is_result(&lists[variable.at..]) {
                    let mention = Mention::new(before, rest, name.len());
                    variable.follow(&mention, &piece, &mut lists[variable.at]);
                }
            }
        }
    }
}

impl Variable {
    fn follow(&mut self, mention: &Mention, piece: &Piece, list: &mut List) {
        let change = |line, cause| ((mention.name.into(), line), cause);
        self.may_be_parameter &= !mention.is_before_string();
        let is_edit = mention.is_edit();
        let cause_of_edit = if list.is_board() { CHANGED } else { KEPT };
        if mention.may_add_row(list.rows.len()) {
            // After `b = []` it begins a new board.
            if self.replaced_in.is_none() {
                list.unread_row = Some(change(piece.number, cause_of_edit));
            }
        } else if is_edit && (list.is_board() || !self.may_be_parameter) {
            (list.change).get_or_insert(change(piece.number, cause_of_edit));
        } else if self.may_be_parameter {
            // What is done to a parameter stays in its function.
        } else if mention.is_operand() {
            list.change.get_or_insert(change(piece.number, KEPT));
        } else if mention.may_replace() {
            self.replaced_in = Some(piece.number);
        } else if !mention.is_assigned() {
            self.may_be_parameter = mention.may_be_parameter();
            if let (Some(line), Some('(')) = (self.replaced_in, piece.bracket) {
                list.change.get_or_insert(change(line, KEPT));
            }
        }
    }
}

/// The `r` in `r = f([['A']], "A")` never held the first of the `lists`.
fn is_result(lists: &[List]) -> bool {
    matches!(lists, [board, word, ..] if board.is_argument() && word.quoted)
}
