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

use super::{mention::Mention, text::is_edge, List};
use std::{collections::BTreeMap, ops::Range};

pub const CHANGED: &str = "one board, which no other line changes or replaces";
const KEPT: &str = "a variable that keeps the value which is written out, as code is never run";

type Change = (usize, &'static str);

#[derive(Default)]
pub struct Watch(BTreeMap<String, Variable>);

#[derive(Default)]
struct Variable {
    /// The place of the list that it was given.
    at: usize,
    /// The line that may have given it another value.
    replaced_in: Option<usize>,
    may_be_parameter: bool,
    /// Whether its rows are added one by one, as in `b.push(['A', 'B'])`.
    is_filled: bool,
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
        let filled = item.edited();
        for name in item.assigned_to().chain(filled) {
            // Bare text may be code, as in `b = [[c for c in r] for r in b]`.
            if item.quoted || !self.0.contains_key(name) {
                let mut variable = Variable::default();
                (variable.at, variable.is_filled) = (at, filled == Some(name));
                self.0.insert(name.into(), variable);
            }
        }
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
            let Some(variable) = self.0.get_mut(name) else {
                continue;
            };
            let mention = Mention::new(before, rest, name.len());
            if let Some((line, cause)) = variable.follow(&mention, &piece, lists) {
                (lists[variable.at].change).get_or_insert(((name.into(), line), cause));
            }
        }
    }
}

impl Variable {
    /// The line of a change that the `mention` brings to light, and what was expected instead.
    fn follow(&mut self, mention: &Mention, piece: &Piece, lists: &[List]) -> Option<Change> {
        let (list, is_last) = (&lists[self.at], self.at + 1 == lists.len());
        self.may_be_parameter &= !mention.is_before_string();
        // Rows that are pushed may go on with this board, or make a new one of the same name.
        let may_be_new = self.may_be_parameter || self.replaced_in.is_some();
        let may_fill = may_be_new || (is_last && self.is_filled);
        if is_result(&lists[self.at..]) || (may_fill && mention.takes_string()) {
            return None;
        } else if list.is_board() && mention.is_edit() {
            return Some((piece.number, CHANGED));
        } else if self.may_be_parameter {
            return None;
        } else if mention.is_edit() || mention.is_operand() {
            return Some((piece.number, KEPT));
        } else if mention.may_replace() {
            self.replaced_in = Some(piece.number);
        } else if !mention.is_assigned() {
            self.may_be_parameter = mention.may_be_parameter();
            let is_passed = piece.bracket == Some('(');
            return is_passed.then_some((self.replaced_in?, KEPT));
        }
        None
    }
}

/// The `r` in `r = f([['A']], "A")` never held the first of the `lists`.
fn is_result(lists: &[List]) -> bool {
    matches!(lists, [board, word, ..] if board.is_argument() && word.quoted)
}
