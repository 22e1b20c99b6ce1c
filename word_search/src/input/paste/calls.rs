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
use super::names::{is_edit, is_named_word};
use super::part::{before, follows, is_caption, Kind, Part, REACH};
use super::variables::Variables;
use super::{boards, used_parts, Case};
use std::collections::{HashMap, HashSet};

const UNCHANGED: &str = "a variable that is only passed, since code is never run";
/// A function whose name begins with one of these only looks at a value.
const LOOKS: &str = "print eprint fprint pprint console cout write puts len strlen sizeof";
const SIZES: [&str; 4] = ["len", "length", "size", "count"];

/// What is known of the code so far. Values and their uses go by their places among the `parts`.
#[derive(Default)]
struct Program<'a> {
    parts: &'a [Part<'a>],
    variables: Variables<'a>,
    /// For each value, its variable's first use outside a call.
    other_uses: HashMap<usize, usize>,
    /// The first use that is surely code. Any other may be prose, if the text has no call.
    edit: Option<usize>,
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
        program.variables.note(parts, at);
        let Some(value) = program.value(at).filter(|_| at >= call_end) else {
            continue;
        };
        let Some((case, word_at)) = program.call(at, value) else {
            program.note_use(at, value);
            continue;
        };
        call_end = word_at + 1;
        let is_new = seen.insert(case);
        if (case.board, case.word) != (at, word_at) {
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
            true => self.variables.values.get(part.name()).copied(),
            false => part.is_value().then_some(at),
        }
    }

    /// The case whose `board` is the argument `at`, and where its word is passed.
    fn call(&self, at: usize, board: usize) -> Option<(Case, usize)> {
        let parts = self.parts;
        if parts[board].kind != Kind::Board
            || !parts[at + 1].is_sign(",")
            || (self.variables.is_in_heading && parts[at].is_bare())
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

    fn note_use(&mut self, at: usize, value: usize) {
        let parts = self.parts;
        if value == at {
            return;
        }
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

/// Whether a variable is printed or measured, or is the first `board` in `f(board=board)`.
fn is_harmless(parts: &[Part], at: usize) -> bool {
    let statement = before(parts, at).take_while(|part| !part.is_sign(";\n"));
    let looks = |name: String| LOOKS.split(' ').any(|verb| name.starts_with(verb));
    let mut functions = statement
        .filter(|part| part.is_bare())
        .map(|part| part.name().to_lowercase());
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
    let is_passed = used_parts(parts, cases);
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
        if is_passed[at] && !cells.have_symbols(text) {
            part.fail("a word, not a message");
        } else if is_case && !is_passed[at] {
            part.fail("each board and word in a call");
        }
    }
}
