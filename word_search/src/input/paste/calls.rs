//! In code, a case is a board and the next string that is passed with it.
//!
//! ```text
//!   b = [["A","B"]]
//!   w = "BA"
//!   exist(b, w)          A variable stands for the value that was written after it.
//!   turn(b)              Code is never run, so any other use may have changed it,
//!   exist(b, "AB")       and this call is refused.
//! ```

use super::cells::Cells;
use super::expressions::refuse_expression;
use super::names::{is_edit, is_named_word, names};
use super::part::{before, follows, is_caption, Kind, Part, REACH};
use super::{boards, places, Case};
use std::collections::{HashMap, HashSet};

const UNCHANGED: &str = "a variable that is only passed, since code is never run";
/// A function whose name has one of these only looks at a value.
const LOOKS: [&str; 7] = ["print", "console", "cout", "write", "puts", "len", "sizeof"];
const DEFINITIONS: [&str; 7] = ["def", "fn", "fun", "func", "function", "bool", "boolean"];
const SIZES: [&str; 4] = ["len", "length", "size", "count"];

/// What is known of the code so far. Values and their uses go by their places among the `parts`.
#[derive(Default)]
struct Program<'a> {
    parts: &'a [Part<'a>],
    variables: HashMap<&'a str, usize>,
    /// For each value, its variable's first use outside a call.
    other_uses: HashMap<usize, usize>,
    /// The first use that is surely code. Any other may be prose, if the text has no call.
    edit: Option<usize>,
    /// Whether a function has a parameter with a variable's name, which then may mean either.
    is_shadowed: bool,
    function: Option<&'a str>,
}

/// `None`, unless some call has a variable.
pub fn passed(parts: &[Part]) -> Option<Vec<Case>> {
    let mut program = Program {
        parts,
        ..Program::default()
    };
    let (mut cases, mut seen) = (Vec::new(), HashSet::new());
    let (mut has_variable, mut call_end) = (false, 0);
    for at in 0..parts.len() {
        program.note_value(at);
        let Some(value) = program.value(at).filter(|_| at >= call_end) else {
            continue;
        };
        let Some((case, word_at)) = program.call(at, value) else {
            program.note_use(at, value);
            continue;
        };
        call_end = word_at + 1;
        let is_new = seen.insert(case);
        if (case.board, case.word) != (at, word_at) && (is_new || !program.is_shadowed) {
            has_variable = true;
            program.check_call(case, at, word_at, is_new);
        }
        cases.extend(is_new.then_some(case));
    }
    match program.edit {
        _ if has_variable => refuse_unpassed(parts, &cases),
        Some(edit) if cases.is_empty() => parts[edit].fail(UNCHANGED),
        _ => return None,
    }
    Some(cases)
}

impl Program<'_> {
    fn value(&self, at: usize) -> Option<usize> {
        let part = &self.parts[at];
        match part.is_bare() && !part.name().is_empty() {
            true => self.variables.get(part.name()).copied(),
            false => is_value(part).then_some(at),
        }
    }

    /// The case whose `board` is the argument `at`, and where its word is passed.
    fn call(&self, at: usize, board: usize) -> Option<(Case, usize)> {
        let parts = self.parts;
        if parts[board].kind != Kind::Board
            || !parts[at + 1].is_sign(",")
            || is_parameter(parts, at)
        {
            return None;
        }
        let is_in_call = |&at: &usize| match &parts[at] {
            part if part.is_sign("\n") => follows(parts, at, ",\n"),
            part => !part.is_sign(")]};") && part.kind != Kind::Board,
        };
        let mut arguments = (at + 2..parts.len() - 1).take(REACH).take_while(is_in_call);
        arguments.find_map(|at| {
            let word = self.value(at).filter(|&value| parts[value].is_string())?;
            let is_label = parts[at + 1].is_sign("=:") || parts[at + 1].is_string();
            (!is_label).then_some((Case { board, word }, at))
        })
    }

    fn note_value(&mut self, at: usize) {
        let parts = self.parts;
        let Some(name) = is_value(&parts[at])
            .then(|| names(parts, at).pop())
            .flatten()
        else {
            return;
        };
        // `char w[] = "AB"` makes a variable, but a later `w[0] = 'X'` changes one.
        let is_indexed = at > 1 && parts[at - 2].is_index() && follows(parts, at, "=");
        if !(is_indexed && self.variables.contains_key(name)) {
            self.variables.insert(name, at);
        }
    }

    fn note_use(&mut self, at: usize, value: usize) {
        let parts = self.parts;
        if value == at {
            return;
        }
        self.is_shadowed |= is_parameter(parts, at);
        if !is_harmless(parts, at) {
            self.other_uses.entry(value).or_insert(at);
            let is_handed_on = follows(parts, at, "=(") && parts[at + 1].is_sign(",;)\n");
            if is_handed_on || is_edit(&parts[at + 1..]) {
                self.edit.get_or_insert(at);
            }
        }
    }

    fn check_call(&mut self, case: Case, at: usize, word_at: usize, is_new: bool) {
        let parts = self.parts;
        if let Some(&at) = [case.board, case.word]
            .iter()
            .find_map(|value| self.other_uses.get(value))
        {
            parts[at].fail(UNCHANGED);
        }
        refuse_expression(parts, word_at);
        // `fill(b, "X")` has the form of a case too.
        if is_new && at > 1 && follows(parts, at, "(") {
            let function = parts[at - 2].stem();
            if *self.function.get_or_insert(function) != function {
                parts[at - 2].fail("calls of one function");
            }
        }
    }
}

fn is_value(part: &Part) -> bool {
    part.kind == Kind::Board || part.is_string()
}

/// As in `def exist(board, word)` and `bool exist(char[][] board, String word)`.
fn is_parameter(parts: &[Part], at: usize) -> bool {
    let mut heading = before(parts, at).take_while(|part| !part.is_sign("={;)\n"));
    parts[at].is_bare() && heading.any(|part| DEFINITIONS.contains(&&*part.text))
}

/// Whether a variable is printed or measured, or is the first `board` in `f(board=board)`.
fn is_harmless(parts: &[Part], at: usize) -> bool {
    let statement = before(parts, at).take_while(|part| !part.is_sign(";\n"));
    let looks = |name: String| LOOKS.iter().any(|verb| name.contains(verb));
    let mut functions = statement
        .filter(|part| part.is_bare())
        .map(|part| part.text.to_lowercase());
    match &parts[at + 1..] {
        [sign, value, ..] if sign.is_sign("=:") => value.text == parts[at].text,
        [index, size, next, ..] if index.is_index() && is_size(size) => !next.is_sign("="),
        [size, next, ..] if is_size(size) => !next.is_sign("="),
        after => !is_edit(after) && functions.any(looks),
    }
}

fn is_size(member: &Part) -> bool {
    member.text.starts_with('.') && SIZES.contains(&&*member.name().to_lowercase())
}

/// A board or word that no call is seen to pass may still be passed, by a loop or under another name.
fn refuse_unpassed(parts: &[Part], cases: &[Case]) {
    let passed = places(cases);
    let cells = Cells::of(boards(cases).iter().map(|&at| &*parts[at].text));
    for (at, part) in parts.iter().enumerate().filter(|(_, part)| part.quoted) {
        let text = part.text.lines().next().unwrap_or_default();
        let is_case = match part.kind {
            Kind::Board => part.spelled || cells.suit(text),
            _ if is_named_word(parts, at) => !text.is_empty(),
            _ if text.is_empty() || is_caption(text) => false,
            _ if follows(parts, at, ",") => cells.suit(text),
            _ => cells.invite(text),
        };
        if passed.contains(&at) && !cells.have_symbols(text) {
            part.fail("a word, not a message");
        } else if is_case && !passed.contains(&at) {
            part.fail("each board and word in a call");
        }
    }
}
