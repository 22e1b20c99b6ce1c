//! Tells from the shape of a statement whether it may change a variable, whatever its functions do.
//!
//! A statement is there for its effect. So one that neither stores nor shows a result must be there to
//! change what it names.
//!
//! ```text
//!   n = size(b)       print(b)        only read it
//!   turn(b, 2)        b.turn()        have no other effect
//!   b[r][c] = x       del b[r]        set a part of it
//!   for r in b:       r = b[0]        give a part of it another name
//! ```

use super::text::{begins, is_edge, says_any, variable};

/// No more bytes are looked at on each side, as one line may name a variable a million times.
const REACH: usize = 200;
const HEADERS: [&str; 6] = ["if", "elif", "else", "for", "foreach", "while"];
/// They follow a loop's variables.
const BINDERS: [&str; 3] = [" in ", " of ", ":"];
/// A function with one of these in its name only shows or tests its arguments.
const READS: [&str; 18] = [
    "assert", "check", "console", "dbg", "debug", "disp", "dump", "expect", "len", "log", "output",
    "print", "puts", "require", "show", ".size", "valid", "write",
];
/// These change another list, as in `lines.append(row)`.
const STORES: [&str; 3] = [".add", ".append", ".push"];

/// The code on the two sides of a variable's name.
#[derive(Default)]
pub struct Statement<'a> {
    /// With any header, as in `if (x) turn(`.
    before: &'a str,
    after: &'a str,
}

/// How a statement may change a variable.
#[derive(Clone, PartialEq)]
pub enum Effect {
    /// With the text of the indices.
    Sets(String),
    Calls(String),
}

impl<'a> Statement<'a> {
    /// One that begins out of reach is left empty. Its end may be cut off.
    pub fn new(before: &'a str, after: &'a str) -> Self {
        let last_end = (before.bytes().rev().take(REACH)).position(|byte| b";{}".contains(&byte));
        let Some(length) = last_end.or((before.len() < REACH).then_some(before.len())) else {
            return Self::default();
        };
        let end = (0..=after.len().min(REACH)).rfind(|&at| after.is_char_boundary(at));
        Self {
            before: before[before.len() - length..].trim_start(),
            after: after[..end.unwrap()].split(';').next().unwrap().trim_end(),
        }
    }

    /// Its names, less those of functions and of any header.
    pub fn variables(&self) -> impl Iterator<Item = &'a str> {
        let parts = [self.start(), self.after].map(|text| text.split_inclusive(is_edge));
        let names = (parts.into_iter().flatten()).filter(|name| !name.ends_with('('));
        names.map(|name| name.trim_end_matches(is_edge))
    }

    pub fn has_header(&self) -> bool {
        HEADERS.contains(&self.before.split(is_edge).next().unwrap())
    }

    /// As `b` is in `for b, w in cases`.
    pub fn is_bound_by_loop(&self) -> bool {
        let has_binder = |text: &str| BINDERS.iter().any(|sign| text.contains(sign));
        self.before.starts_with("for") && !has_binder(self.before) && has_binder(self.after)
    }

    /// `in_call` says whether a round bracket holds the variable, which may open in an earlier line.
    pub fn effect(&self, in_call: bool) -> Option<Effect> {
        let (start, (indices, rest)) = (self.start(), split_indices(self.after));
        let method = (rest.strip_prefix('.')).and_then(|call| call.split_once(['(', '!', '{']));
        if start.contains(" = ") {
            None
        } else if let Some((function, _)) = start.split_once('(') {
            let is_call = !function.is_empty() && is_path(function) && !HEADERS.contains(&function);
            let functions = start.rsplit_once('(')?.0;
            let is_harmless = || says_any(functions, &READS) || says_any(functions, &STORES);
            (is_call && !is_harmless()).then(|| Effect::Calls(function.into()))
        } else if in_call || start.contains('=') {
            None
        } else if let Some((method, _)) = method.filter(|call| is_path(call.0.trim_end())) {
            (is_path(start) && !says_any(rest, &READS)).then(|| Effect::Calls(method.into()))
        } else {
            is_target(start, rest).then(|| Effect::Sets(indices.into()))
        }
    }

    /// The other name that it gives to a board, a row or a cell.
    pub fn alias(&self) -> Option<&'a str> {
        let left = if self.before.contains("for") {
            let cut = |sign| Some(self.before.rsplit_once(sign)?.0);
            BINDERS.into_iter().find_map(cut)?
        } else {
            let is_whole = ["", ".copy()", ".clone()"].contains(&split_indices(self.after).1);
            let left = self.before.trim_end_matches([' ', '&', '$']);
            left.strip_suffix('=').filter(|_| is_whole)?
        };
        Some(variable(left.trim_end_matches([':', ')']))).filter(|name| !name.is_empty())
    }

    /// As in `for (char& c : row) c = x` and `*c = x`.
    pub fn has_reference(&self) -> bool {
        self.before.contains(['&', '*'])
    }

    /// What stands before the variable, less any header.
    fn start(&self) -> &'a str {
        // The end of `for (;; i++)` has lost its start.
        let is_headed = self.has_header() || self.before.split('(').next().unwrap().contains(')');
        let ends = [") ", ": ", "else "].into_iter().filter(|_| is_headed);
        ends.fold(self.before, |text, end| text.rsplit(end).next().unwrap())
    }
}

/// As in `std::swap`, `self.` and `$this->`.
fn is_path(text: &str) -> bool {
    let mut chars = text.split("->").flat_map(str::chars);
    chars.all(|c| !is_edge(c) || ".:$!".contains(c))
}

/// The indices that begin the text `after` a variable, and the rest.
fn split_indices(after: &str) -> (&str, &str) {
    let mut depth = 0;
    let is_outside = |c| {
        let was_inside = depth > 0;
        depth += i32::from(c == '[') - i32::from(c == ']');
        !was_inside && c != '['
    };
    after.split_at(after.find(is_outside).unwrap_or(after.len()))
}

/// As in `x ^= 1`, `x.length = 1`, `x, y = y, x`, `++x`, `del x`, `cin >> x` and Ruby's `x << y`.
/// The `start` and the `rest` stand on the two sides of the `x`.
fn is_target(start: &str, rest: &str) -> bool {
    let start = start.rsplit(", ").next().unwrap();
    let prefix = ["del ", "delete ", "++", "--"].map(|sign| start.strip_prefix(sign));
    if let Some(path) = prefix.into_iter().flatten().next() {
        return is_path(path);
    }
    let is_among_targets = |text: &str| text.starts_with([',', ']']) && !text.contains('(');
    let is_operator = |text: &str| is_path(text.trim_end_matches(|c| " +-*/%^|&".contains(c)));
    let is_assigned = rest.split_once('=').is_some_and(|(left, value)| {
        (is_operator(left) || is_among_targets(left))
            && !left.ends_with('!')
            && !begins(value, &["=", ">"])
    });
    let is_set = is_assigned || begins(rest.trim_start(), &["++", "--", "<<"]);
    let is_read = start.contains("in >>") || start.contains("in>>");
    is_read || (is_set && is_path(start.trim_start_matches(['[', '*'])))
}
