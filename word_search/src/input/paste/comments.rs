//! Follows the comments of a text.
//!
//! Inside brackets, one that ends with its line is skipped. Any other may be all there is, so it is
//! read, and what it holds is marked.
//!
//! ```text
//!   b = [['A'],  // ['X'],               skipped
//!        ['B']]; /* w = 'XY'; */         marked
//!   w = 'AB';    // w = 'YZ';            marked
//! ```

use super::text::{begins, AFTER_NAME};

const SURE: [&str; 2] = ["//", "# "];
/// These may be cells or a dash, so they count only at the start of a line or a name.
const LIKELY: [&str; 5] = ["//", "#", "--", "% ", ";"];

/// Whether a comment may begin after letters in a `name`, as in `AB--word`. `#3` is only a number.
pub fn may_hide_word(name: &str) -> bool {
    name.split("*/").any(|part| {
        let starts = LIKELY.into_iter().chain(["/*"]);
        let (before, comment) = part.split_at(starts.flat_map(|s| part.find(s)).min().unwrap_or(0));
        let is_number = comment.trim_matches('#').starts_with(char::is_numeric);
        before.contains(char::is_alphanumeric) && !is_number
    })
}

/// Where in the text the reader is.
#[derive(Default)]
pub struct Place {
    pub line: usize,
    /// Whether the line has lost a margin, such as `// `.
    pub behind_margin: bool,
    in_block: bool,
    in_line_comment: bool,
}

impl Place {
    pub fn is_commented(&self) -> bool {
        self.in_line_comment || self.in_block
    }

    pub fn begin_line(&mut self, number: usize, line: &str, without_margin: &str) {
        self.line = number;
        // A `;` is a sign, so it is lost as a margin is.
        self.behind_margin = without_margin.len() < line.len() || line.starts_with(';');
        self.in_line_comment = begins(line, &LIKELY) && !line.starts_with("---");
    }

    /// Takes note of a `text` that ends the line `so_far`, and says whether to skip the rest.
    pub fn skips(&mut self, so_far: &str, text: &str, sign: char, open: &[char]) -> bool {
        // The `#` in `[# .]` is a cell, and the `//` in `https://` is part of an address.
        let touches = so_far[..so_far.len() - text.len()].ends_with(['[', ':']);
        let is_sure = begins(text, &SURE) && (sign == '\n' || !touches);
        let is_in_name = || begins(text, &LIKELY) || text.contains(" //") || text.contains(" # ");
        let is_comment = is_sure || (AFTER_NAME.contains(sign) && is_in_name());
        self.in_line_comment |= is_comment && !self.in_block && !text.starts_with("/*");
        // In other brackets a likely one may be code, as in `{ #expect(f(b, "AB")) }`.
        (is_sure && !open.is_empty()) || (is_comment && open.ends_with(&['[']))
    }

    /// `/*` and `*/` are part of their block, but `AB/*` and `*/AB` are not.
    pub fn begin_word(&mut self, word: &str) {
        self.in_block |= word.starts_with("/*") && !self.in_line_comment;
        // In `*//*AB` a new block has begun by the time that `AB` is reached.
        let is_inside = || word.ends_with("*/") || word.rfind("*/") <= word.rfind("/*");
        self.in_block = self.in_block && is_inside();
    }

    pub fn end_word(&mut self, word: &str) {
        self.in_block &= !word.ends_with("*/");
        self.in_block |= (word.ends_with("/*") || word.ends_with("/**")) && !self.in_line_comment;
    }
}
