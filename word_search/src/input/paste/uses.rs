//! Checks the first use of each variable that holds a board or a word, as that may change it.
//!
//! Later uses may mean another variable. A solution names its parameters before it changes them, so
//! its `word = word[::-1]` is never the first.
//!
//! ```text
//!   w = "ab"; f(b, w.upper())        computes with the string
//!   w = "AB"; w = input()            replaces it
//!   w = "AB"; w = list(w)            the second `w` decides, and keeps it
//! ```

use super::operations::computes_with;
use super::text::{begins, is_edge};
use super::List;
use std::collections::BTreeMap;

/// The place of each variable's list, until the variable is used.
#[derive(Default)]
pub struct Unused(BTreeMap<String, usize>);

impl Unused {
    pub fn add(&mut self, list: &List, at: usize) {
        (self.0).extend(list.variables().map(|name| (name.into(), at)));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Marks the `lists` whose variables are changed in the `text`, which begins at byte `start`.
    pub fn check(&mut self, line: &str, mut start: usize, text: &str, lists: &mut [List]) {
        for name in text.split_inclusive(is_edge) {
            let (before, rest) = line.split_at(start);
            start += name.len();
            let name = name.trim_end_matches(is_edge);
            let Some(&at) = self.0.get(name) else {
                continue;
            };
            let after = &rest[name.len()..];
            match assigned(after) {
                Some(value) if value.split(is_edge).any(|used| used == name) => continue,
                Some(_) => lists[at].replaced_in = Some(name.into()),
                None => lists[at].is_operand |= computes_with(before, after),
            }
            self.0.remove(name);
        }
    }
}

/// The code for the value that a variable is given in the text `after` it.
fn assigned(after: &str) -> Option<&str> {
    let value = after.trim_start().strip_prefix('=')?;
    (value.split(['=', ';']).next()).filter(|_| !begins(value, &["=", ">"]))
}
