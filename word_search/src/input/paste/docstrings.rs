//! Finds Python's docstrings and Ruby's `=begin`, where a file keeps the problem's statement.
//!
//! ```text
//!   """Input: b = [['A']], word = "A"        a comment, if the code has a board of its own
//!   """
//!   print(f([['B']], "B"))
//! ```

use super::{List, Text};
use std::collections::BTreeMap;

const ENDS: [(&str, &str); 3] = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("=begin", "=end")];

#[derive(Default)]
pub struct Docstrings {
    /// The first line of the one that is open, and the text that will close it.
    open: Option<(usize, &'static str)>,
    /// The last line of each, by its first.
    closed: BTreeMap<usize, usize>,
}

impl Docstrings {
    /// Drops the quotes at the ends of a docstring, unless they are in one line.
    pub fn unquote(&mut self, (mut text, line): Text) -> Text {
        if let Some((first, end)) = self.open.filter(|(_, end)| text.contains(end)) {
            self.closed.insert(first, line);
            (self.open, text) = (None, text.replacen(end, "", 1));
        } else if let Some(&(start, end)) = ENDS.iter().find(|(start, _)| text.starts_with(start)) {
            if self.open.is_none() && !text[start.len()..].contains(end) {
                (self.open, text) = (Some((line, end)), text[start.len()..].into());
            }
        }
        (text, line)
    }

    /// If the code has no board, the statement's examples are all there is, so they stay.
    pub fn comment_out(&self, lists: &mut [List]) {
        let last_begun = |line| self.closed.range(..=line).next_back();
        let holds = |line| last_begun(line).is_some_and(|(_, &last)| line <= last);
        let is_live = |list: &List| !list.commented && !holds(list.line());
        if (lists.iter()).any(|list| list.is_quoted_board() && list.of_letters && is_live(list)) {
            (lists.iter_mut()).for_each(|list| list.commented = !is_live(list));
        }
    }
}
