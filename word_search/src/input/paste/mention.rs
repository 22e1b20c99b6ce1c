//! Tells from one line of code what it may do to a variable that it names.

use super::operations::{changes, edits};
use super::statement::{Effect, Statement};
use super::text::{begins, is_edge, says_any, variable};
use std::ops::Range;

const QUOTES: [char; 2] = ['"', '\''];
/// A function with one of these in its name gives the same letters in another type.
const CONVERTS: [&str; 8] = [
    "array", "byte", "char", "clone", "copy", "list", "split", "to_",
];

/// The code between two signs.
pub struct Piece<'a> {
    /// Of its whole line.
    pub text: &'a str,
    pub line: usize,
    pub span: Range<usize>,
    /// Whether the innermost bracket that is open is round.
    pub in_call: bool,
}

/// A variable's `name`, and the rest of its line.
pub struct Mention<'a> {
    before: &'a str,
    pub name: &'a str,
    after: &'a str,
    pub line: usize,
    pub in_call: bool,
    pub statement: Statement<'a>,
    pub effect: Option<Effect>,
}

impl<'a> Mention<'a> {
    pub fn new(piece: &Piece<'a>, name: Range<usize>) -> Self {
        let (before, after) = (&piece.text[..name.start], &piece.text[name.end..]);
        let statement = Statement::new(before, after);
        // What is done to a copy stays there, and the `w` in `f(w => 1)` is only an argument's name.
        let is_other = is_converted(after) || after.trim_start().starts_with("=>");
        Self {
            before,
            name: &piece.text[name],
            after,
            line: piece.line,
            in_call: piece.in_call,
            effect: (!is_other)
                .then(|| statement.effect(piece.in_call))
                .flatten(),
            statement,
        }
    }

    /// As in `b.push(['A', 'B'])`, or `b[2] = ['A', 'B']` below two `rows`. Some languages count from 1.
    pub fn may_add_row(&self, rows: usize) -> bool {
        let next_sign = || self.after.matches(['"', '\'', ')']).next();
        let is_pushed = edits(method(self.after)) && next_sign().is_some_and(|sign| sign != ")");
        let is_next = |index: &str| [Ok(rows), Ok(rows + 1)].contains(&index.parse());
        let is_set = |(index, rest)| is_next(index) && assigned(rest).is_some();
        is_pushed || index(self.after).is_some_and(is_set)
    }

    /// As in `b[0][1] = 'X'`, `b[r].pop()` and `shuffle(b)`. A solution's `b[r][c] = '#'` is undone
    /// later, so an index counts only if it is a number.
    pub fn is_edit(&self) -> bool {
        let (mut last_index, mut rest) = ("", self.after);
        while let Some(cut) = index(rest) {
            (last_index, rest) = cut;
        }
        let is_number = |index: &str| index.trim().parse::<i32>().is_ok();
        let is_set = last_index.split(',').all(is_number) && assigned(rest).is_some();
        let is_alone = self.after.starts_with(')');
        is_set || edits(method(rest)) || (is_alone && changes(self.function()))
    }

    /// As in `w.upper()`, `w[1:]`, `w * 3` and `w += x`, but not `print(w + ": ")`.
    pub fn is_operand(&self) -> bool {
        let (before, after, function) = (self.before, self.after, self.function());
        let index = index(after).map(|(index, _)| index);
        // An explanation may speak of `word[1:]`, but it neither passes nor stores it.
        let is_value = (before.trim_end_matches([' ', '&'])).ends_with([',', '(', '=']);
        let is_sliced = index.is_some_and(|index| index.len() > 1 && index.contains([':', '.']));
        let operand = |sign| after.trim_start().strip_prefix(sign).map(str::trim_start);
        let is_repeated = operand('*').is_some_and(|text| !text.starts_with(is_edge));
        let is_in_message = before.trim_end_matches([' ', '+']).ends_with(QUOTES);
        let is_joined =
            operand('+').is_some_and(|text| !text.starts_with(QUOTES)) && !is_in_message;
        // A solution's `tolower(b[r][c])` only reads a cell.
        let reads_cell = index.is_some() && says_any(function, &["upper", "lower"]);
        let is_changed = changes(method(after)) || (changes(function) && !reads_cell);
        is_changed || is_joined || (is_value && (is_sliced || is_repeated))
    }

    pub fn is_assigned(&self) -> bool {
        assigned(self.after).is_some()
    }

    /// As in `w = chop(w)`, `cin >> w;` and `string w;`.
    pub fn may_replace(&self) -> bool {
        if let Some(value) = assigned(self.after) {
            let is_kept = !value.contains(['(', '{']) || says_any(value, &CONVERTS);
            return !(is_kept && value.split(is_edge).any(|used| used == self.name));
        }
        let is_last = begins(self.after.trim_start(), &[";", ">>"]);
        is_last && self.has_type()
    }

    /// It is in a list of arguments, after a type as in `char[][] b` or in a line that begins a body.
    /// A loop's own variables are like parameters too.
    pub fn may_be_parameter(&self) -> bool {
        if self.statement.has_header() {
            return self.statement.is_bound_by_loop();
        }
        let opens_body = self.after.trim_end().ends_with([':', '{']);
        let is_lent = ["ref", "out", "mut"].contains(&variable(self.before));
        let is_typed = self.has_type() && !is_lent;
        (self.in_call && (is_typed || opens_body)) || self.before.starts_with("def ")
    }

    /// A stream's `>>` also looks like the end of a type.
    fn has_type(&self) -> bool {
        let ends_type = |c: char| c.is_alphanumeric() || "]>".contains(c);
        (self.before.trim_end_matches([' ', '&', '*'])).ends_with(ends_type)
    }

    /// Whether a string follows it in a call, as in `f(b, "AB")`.
    pub fn is_before_string(&self) -> bool {
        let rest = self.after.strip_prefix(',');
        rest.is_some_and(|rest| rest.trim_start().starts_with(QUOTES))
    }

    /// As in `b[r]` and `b.size()`, but not the copies `b[:]` and `b.clone()`.
    pub fn is_part(&self) -> bool {
        let is_indexed = index(self.after).is_some_and(|(index, _)| !index.contains([':', '.']));
        is_indexed || (self.after.starts_with('.') && !is_converted(self.after))
    }

    /// The one that has it as its first argument.
    fn function(&self) -> &str {
        self.before.strip_suffix('(').map_or("", variable)
    }
}

/// The index that begins the text `after` a variable, and the rest.
fn index(after: &str) -> Option<(&str, &str)> {
    after.strip_prefix('[')?.split_once(['[', ']'])
}

fn method(after: &str) -> &str {
    let rest = after.strip_prefix('.').unwrap_or_default();
    rest.split(is_edge).next().unwrap_or_default()
}

fn is_converted(after: &str) -> bool {
    says_any(method(after), &CONVERTS)
}

/// The code for the value that is given in the text `after` a variable, by `=`, `:=` or `*=`.
fn assigned(after: &str) -> Option<&str> {
    let sign = after.trim_start_matches([' ', '\t', ':', '+', '*', '.']);
    let value = sign.strip_prefix('=')?;
    (value.split(['=', ';']).next()).filter(|_| !begins(value, &["=", ">"]))
}
