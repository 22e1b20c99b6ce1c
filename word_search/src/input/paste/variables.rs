//! Which value a name stands for. A parameter hides the variable of its name until its function ends.
//!
//! ```text
//!   b = [["A"]]
//!   bool exist(Rows b, Text w) { b[0][0] = '#'; }       another b
//!   exist(b, "A")                                       the first b again
//! ```

use super::names::{is_edit, names};
use super::part::{follows, Part, REACH};
use std::collections::HashMap;

const DEFINITIONS: [&str; 8] = [
    "def", "fn", "fun", "func", "function", "bool", "boolean", "void",
];

/// For each name, the place of its value among the parts.
type Values<'a> = HashMap<&'a str, usize>;

#[derive(Default)]
pub struct Variables<'a> {
    pub values: Values<'a>,
    /// As in `def exist(board, word)` and `bool exist(char[][] board, String word)`.
    pub is_in_heading: bool,
    hidden_by_heading: Values<'a>,
    hidden_in_blocks: Vec<Values<'a>>,
}

impl<'a> Variables<'a> {
    /// Must be called for each part in turn.
    pub fn note(&mut self, parts: &'a [Part], at: usize) {
        let part = &parts[at];
        let is_variable = || self.values.contains_key(part.name());
        self.is_in_heading |= is_definition(&parts[at..]);
        self.is_in_heading &= !part.is_sign("={;)\n");
        if part.is_value() {
            self.assign(parts, at);
        } else if part.is_sign("{") {
            let hidden = std::mem::take(&mut self.hidden_by_heading);
            self.hidden_in_blocks.push(hidden);
        } else if part.is_sign("}") {
            let hidden = self.hidden_in_blocks.pop().unwrap_or_default();
            self.values.extend(hidden);
        } else if self.is_in_heading && is_variable() && opens_block(&parts[at..]) {
            let hidden = self.values.remove_entry(part.name());
            self.hidden_by_heading.extend(hidden);
        }
    }

    fn assign(&mut self, parts: &'a [Part], at: usize) {
        let Some(name) = names(parts, at).pop() else {
            return;
        };
        // `char w[] = "AB"` makes a variable, but a later `w[0] = 'X'` changes one.
        let own = || (0..at).rfind(|&own| parts[own].name() == name);
        let is_changed = || own().is_some_and(|own| is_edit(&parts[own + 1..]));
        if let Some(first) = first_name(parts, at) {
            self.values.insert(parts[first].name(), at);
            self.values.insert(parts[first + 2].name(), at + 2);
        } else if !(self.values.contains_key(name) && is_changed()) {
            self.values.insert(name, at);
        }
    }
}

/// Where the names begin, if the value `at` is the first of several, as in `b, w = [["A"]], "A"`.
fn first_name(parts: &[Part], at: usize) -> Option<usize> {
    let has_second =
        follows(parts, at, "=") && parts[at + 1].is_sign(",") && parts[at + 2].is_value();
    let left = parts[..has_second.then(|| at - 1)?].rchunks_exact(2);
    let commas = left.take_while(|pair| pair[0].is_sign(",")).count();
    at.checked_sub(2 * commas + 2)
        .filter(|&first| commas > 0 && parts[first].is_bare())
}

/// `function(b)` defines a function without a name, but `bool(b)` is a cast.
fn is_definition(code: &[Part]) -> bool {
    let is_keyword = code[0].is_bare() && DEFINITIONS.contains(&&*code[0].text);
    is_keyword && (code[0].text.starts_with("fun") || !code[1].is_sign("("))
}

/// Whether a `{` ends the `heading`, perhaps on the next line. Only braces show where a function ends.
fn opens_block(heading: &[Part]) -> bool {
    let ends = |pair: &&[Part]| pair[0].is_sign("{;\n") && !pair[1].is_sign("{");
    let end = heading.windows(2).take(4 * REACH).find(ends);
    end.is_some_and(|pair| pair[0].is_sign("{"))
}
