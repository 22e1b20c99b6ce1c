//! Watches each variable that holds a board or a word, since code may change it before it is passed.
//!
//! ```text
//!   b = [['A']]; b[0][0] = 'X'           edits the board
//!   w = "ab"; f(b, w.upper())            computes with the string
//!   w = "AB"; w = input(); f(b, w)       may pass another value
//!   for r in b: turn(r); f(b, w)         so may this
//!   w = "AB"; w = list(w)                keeps the letters
//! ```
//!
//! A solution has parameters of the same names, and its `word = word[::-1]` changes only its own. So
//! while a name may be a parameter, only edits of a board count: they would reach the caller.

use super::mention::{Mention, Piece};
use super::text::{begins, is_edge};
use super::{statement::Effect, List, Text};
use std::collections::BTreeMap;

pub const CHANGED: &str = "one board, which no other line changes or replaces";
const KEPT: &str = "a variable that keeps the value which is written out, as code is never run";

/// A variable, a line where code changes it, and what was expected instead.
pub type Change = (Text, &'static str);

#[derive(Default)]
pub struct Watch {
    variables: BTreeMap<String, Variable>,
    /// The board that each other name is a part of, as `r` is in `for r in b`.
    owners: BTreeMap<String, String>,
}

#[derive(Default)]
struct Variable {
    /// The place of the list that it was given.
    at: usize,
    /// The line that may have given it another value.
    replaced_in: Option<usize>,
    /// The line that may have changed it in place.
    edited_in: Option<usize>,
    last_effect: Option<Effect>,
    may_be_parameter: bool,
}

impl Watch {
    /// Watches the variables of an `item` in the `line`, which begins a row of the list at the place `at`.
    pub fn add(&mut self, item: &List, line: usize, at: usize) {
        // Neither `b = [[c for c in r] for r in b]` nor `b[r][c] = '#'` gives `b` a new board.
        let is_value = item.quoted && !(item.is_index && item.opened.is_empty());
        // Nor does `fill(b[0], 'X')`.
        let is_given =
            |old: &Variable| is_value && !(item.is_in_call() && old.edited_in == Some(line));
        for name in item.assigned_to().chain(item.edited()) {
            if self.variables.get(name).map_or(true, is_given) {
                let new = Variable::default();
                self.variables.insert(name.into(), Variable { at, ..new });
            }
        }
    }

    /// A row that is pushed onto an earlier board shares its fate, or it could pass for the board.
    pub fn unread_row(&self, item: &List, lists: &[List]) -> Option<Change> {
        let board = self.variables.get(item.edited()?)?;
        lists[board.at].unread_row.clone()
    }

    pub fn is_empty(&self) -> bool {
        self.variables.is_empty()
    }

    /// Marks the `lists` whose variables are changed in the `piece`.
    pub fn check(&mut self, piece: Piece, lists: &mut [List]) {
        let mut start = piece.span.start;
        for part in piece.text[piece.span.clone()].split_inclusive(is_edge) {
            let name = part.trim_end_matches(is_edge);
            let span = start..start + name.len();
            start += part.len();
            // The other names in `b = [String::from("AB")]` are watched too, but are no variables.
            if begins(&piece.text[span.end..], &["(", "{", "::"]) {
                continue;
            }
            // After `b = c` it is both a name for `c` and a variable that has lost its value.
            let alias_of = self.owners.get(name).cloned();
            for owner in alias_of.as_deref().into_iter().chain([name]) {
                let variable = self.variables.get(owner);
                if variable.is_some_and(|variable| !is_result(&lists[variable.at..])) {
                    self.follow(&Mention::new(&piece, span.clone()), owner, lists);
                }
            }
        }
    }

    /// The `mention` is of the variable `owner`, or of a part of it.
    fn follow(&mut self, mention: &Mention, owner: &str, lists: &mut [List]) {
        let holds_board = |name: &str| Some(lists[self.variables.get(name)?.at].is_board());
        let is_board = holds_board(owner) == Some(true);
        // A call that has a board and a word is there to try them.
        let is_partner = |name| holds_board(name) == Some(!is_board);
        let has_partner = || !mention.is_part() && mention.statement.variables().any(is_partner);
        let is_tried = || (is_board && mention.is_before_string()) || has_partner();
        let is_edit = |effect: &&Effect| matches!(effect, Effect::Sets(_)) || !is_tried();
        let edit = mention.effect.as_ref().filter(is_edit);

        let variable = self.variables.get_mut(owner).unwrap();
        let list = &mut lists[variable.at];
        if mention.name == owner {
            variable.follow(mention, edit, list);
        } else if mention.is_assigned() && !mention.statement.has_reference() {
            self.owners.remove(mention.name);
        } else if !variable.may_be_parameter {
            variable.follow_use(mention, edit, list);
        }
        let is_own_board = is_board && !variable.may_be_parameter;
        if let Some(alias) = is_own_board.then(|| mention.statement.alias()).flatten() {
            self.owners.insert(alias.into(), owner.into());
        }
    }
}

impl Variable {
    fn follow(&mut self, mention: &Mention, edit: Option<&Effect>, list: &mut List) {
        let change = |line, cause| ((mention.name.into(), line), cause);
        self.may_be_parameter &= !mention.is_before_string();
        let is_edit = mention.is_edit();
        let cause_of_edit = if list.is_board() { CHANGED } else { KEPT };
        if mention.may_add_row(list.rows.len()) {
            // After `b = []` it begins a new board.
            if self.replaced_in.is_none() {
                list.unread_row = Some(change(mention.line, cause_of_edit));
            }
        } else if is_edit && (list.is_board() || !self.may_be_parameter) {
            (list.change).get_or_insert(change(mention.line, cause_of_edit));
        } else if self.may_be_parameter {
            // What is done to a parameter stays in its function.
        } else if mention.is_operand() {
            list.change.get_or_insert(change(mention.line, KEPT));
        } else if mention.may_replace() {
            self.replaced_in = Some(mention.line);
        } else if !mention.is_assigned() {
            self.may_be_parameter = mention.may_be_parameter();
            self.follow_use(mention, edit, list);
        }
    }

    /// What may have changed it counts only once it is passed.
    fn follow_use(&mut self, mention: &Mention, edit: Option<&Effect>, list: &mut List) {
        // If `w` is not known, the first `f(b, w)` looks like an edit to the second.
        let is_again = self.last_effect.is_some() && mention.effect == self.last_effect;
        let edited_in = self.edited_in.filter(|_| !is_again && !mention.is_part());
        if let Some(line) = self.replaced_in.or(edited_in).filter(|_| mention.in_call) {
            let name = mention.name.into();
            list.change.get_or_insert(((name, line), KEPT));
        }
        if edit.is_some() && !self.may_be_parameter {
            // A solution sets each cell that it visits, and then sets it back.
            let is_undone = is_again && matches!(edit, Some(Effect::Sets(_)));
            self.edited_in = (!is_undone).then_some(mention.line);
            self.last_effect = edit.cloned();
        }
    }
}

/// The `r` in `r = f([['A']], "A")` never held the first of the `lists`.
fn is_result(lists: &[List]) -> bool {
    matches!(lists, [board, word, ..] if board.is_argument() && word.quoted)
}
