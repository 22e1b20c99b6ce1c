//! The parts that a text is cut into, and that rows and boards are folded from.

use std::borrow::Cow;

/// Each of these is a part of its own. So is a line's end.
pub const SIGNS: &str = "\"'`()[]{},;|=:";
pub const SEPARATORS: &str = ",;|";
/// What may stand between the cells or the rows of a table.
pub const LAYOUT: &str = " \"'`()[]{},;|/\\&-";
/// The texts of an index that is empty, as in `char[]`, and of one that has no number, as in `b[r]`.
pub const EMPTY_INDEX: &str = "[]";
pub const OTHER_INDEX: &str = "[.]";
/// So many parts are enough for `exist(b, 3, 4, word: &self.w)`, and the limit keeps the time linear.
pub const REACH: usize = 16;
/// What may stand between a name and its value.
const FILLERS: [&str; 3] = ["is", "new", "**"];
/// What stands around a case, but is neither a row nor the word.
const CAPTIONS: [&str; 12] = [
    "input", "output", "expected", "answer", "board", "grid", "matrix", "word", "true", "false",
    "yes", "no",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Sign,
    /// A string in quotes, or a bare run of characters.
    Item,
    Row,
    /// Its text has line ends between the rows.
    Board,
}

#[derive(Clone)]
pub struct Part<'a> {
    pub kind: Kind,
    pub text: Cow<'a, str>,
    pub quoted: bool,
    /// Whether each letter was an item of its own, as in `A B` but not in `AB`.
    pub spelled: bool,
    pub line: usize,
}

impl Part<'_> {
    pub fn is_sign(&self, signs: &str) -> bool {
        self.kind == Kind::Sign && signs.bytes().any(|sign| sign == self.text.as_bytes()[0])
    }

    pub fn is_bare(&self) -> bool {
        self.kind == Kind::Item && !self.quoted
    }

    pub fn is_string(&self) -> bool {
        self.kind == Kind::Item && self.quoted
    }

    /// What a variable may hold.
    pub fn is_value(&self) -> bool {
        self.kind == Kind::Board || self.is_string()
    }

    /// An index or a type's brackets, as in `board[3]` and `char[][]`.
    pub fn is_index(&self) -> bool {
        self.is_bare() && self.text.starts_with('[')
    }

    pub fn is_filler(&self) -> bool {
        self.is_index() || FILLERS.contains(&&*self.text)
    }

    /// A separator or a line end.
    pub fn is_gap(&self) -> bool {
        self.is_sign(SEPARATORS) || self.is_sign("\n")
    }

    pub fn is_quoted_row(&self) -> bool {
        self.kind == Kind::Row && self.quoted
    }

    pub fn is_like(&self, other: &Part) -> bool {
        (self.kind, self.quoted, self.spelled) == (other.kind, other.quoted, other.spelled)
    }

    pub fn is_capitals(&self) -> bool {
        self.text.contains(char::is_uppercase) && !self.text.contains(char::is_lowercase)
    }

    pub fn width(&self) -> usize {
        self.text.chars().count()
    }

    /// The last name in a run such as `&board`, `**Word` or `this->word`.
    pub fn name(&self) -> &str {
        let mut names = self.text.rsplit(|c: char| !c.is_alphanumeric() && c != '_');
        names.find(|name| !name.is_empty()).unwrap_or_default()
    }

    /// The name without its number, so that `row1` and `row2` are alike.
    pub fn stem(&self) -> &str {
        self.name().trim_end_matches(char::is_numeric)
    }

    /// A part of the same style, with text of its own.
    pub fn with(&self, kind: Kind, text: String) -> Part<'static> {
        let text = text.into();
        Part {
            kind,
            text,
            ..*self
        }
    }

    pub fn fail(&self, what: &str) -> ! {
        crate::input::fail(&(self.text.replace('\n', "/"), self.line), what)
    }
}

/// The board of one or more `rows`, in the style of the first.
pub fn board(rows: &[&Part]) -> Part<'static> {
    let texts = Vec::from_iter(rows.iter().map(|row| &*row.text));
    rows[0].with(Kind::Board, texts.join("\n"))
}

pub fn is_caption(text: &str) -> bool {
    (CAPTIONS.iter()).any(|caption| text.eq_ignore_ascii_case(caption))
}

/// Whether the part `at` stands right after one of the `signs`.
pub fn follows(parts: &[Part], at: usize, signs: &str) -> bool {
    at > 0 && parts[at - 1].is_sign(signs)
}

/// The parts within reach before `at`, the nearest first.
pub fn before<'a>(parts: &'a [Part], at: usize) -> impl Iterator<Item = &'a Part<'a>> + Clone {
    parts[..at].iter().rev().take(REACH)
}
