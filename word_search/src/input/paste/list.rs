//! Says when an item goes on with a list, whatever language the two were copied from.
//!
//! An *item* is a bare word or text in quotes, and all between two items is a *gap*. Items that are
//! written alike make a list, and the brackets in each gap say how it goes on:
//!
//! ```text
//!   exist(vec![vec!['A', 'B'], vec!['C', 'D']], "AB")
//!                      │     │               └─ any others: a new list
//!                      │     └─ one closes and one opens: a new row
//!                      └─ none: the same row
//! ```

use super::{operations::edited, text::variable, uses::Change};
use crate::input::Text;
use std::mem::{replace, take};

#[derive(Clone, Default)]
pub struct List {
    /// Its place among the lists of the text.
    pub at: usize,
    /// Letters are joined into rows. Any longer item is a row by itself.
    pub rows: Vec<Text>,
    pub quoted: bool,
    /// Whether its first item is a bare word alone in backticks, as a chat marks code.
    pub in_backticks: bool,
    pub of_letters: bool,
    /// The texts in the gaps before its items that lead up to a quote, an opening bracket, `=` or `:`.
    pub names: Vec<String>,
    /// How many of them belong to statements that have ended, as `s` in `s = f(); b = "A"`.
    pub earlier_names: usize,
    /// Whether the last before its first item says `word`, unless a bracket follows: `wordSearch(`.
    pub named: bool,
    /// The variable that a call passes just before this string: the `b` in `exist(b, "AB")`.
    /// Unlike `passed_with`, it is known even if the variable's value is not.
    pub passed_after: Option<String>,
    /// The place of the board that a call passes it with, even in a variable or a loop.
    pub passed_with: Option<usize>,
    /// Whether the gap before its last item has a name.
    pub last_has_name: bool,
    /// Whether all its items are in comments.
    pub commented: bool,
    /// Whether a name leads right up to its quote or call, or its line is not ASCII, as in a chat.
    pub in_sentence: bool,
    /// Whether code computes with it.
    pub is_operand: bool,
    pub change: Option<Change>,
    /// Code that adds a row to it. That is no change if the row then goes on with it.
    pub unread_row: Option<Change>,
    /// Whether its board's variable may have changed since the last word was passed with it.
    pub may_have_new_board: bool,
    /// Whether a method is called on one of its strings.
    pub has_method: bool,
    /// The brackets that open before its first item.
    pub opened: String,
    /// How many close after its last.
    pub closed: usize,
    /// The item that did not go on with it.
    pub next_item: Option<Text>,
    /// Whether its first line has lost a margin, such as `// `.
    pub behind_margin: bool,
    pub starts_line: bool,
    /// Whether its bracket touches a name, as in `board[0][1]` or `len(board)`.
    pub is_index: bool,
    /// The `;`, or else the last `,` or `|`, in the gap before its last item.
    pub separator: Option<char>,
    /// How many brackets closed between its last two items.
    closed_inside: usize,
}

impl List {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row.0.as_str())
    }

    /// Unlike in `texts`, letters are not joined.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        (self.texts()).flat_map(|text| text.split_inclusive(|_| self.of_letters))
    }

    /// Those that code may keep it in.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        let is_filled = |_: &&str| self.is_board() && !self.is_argument();
        self.assigned_to().chain(self.edited().filter(is_filled))
    }

    pub fn assigned_to(&self) -> impl Iterator<Item = &str> {
        let variables = self.names[self.earlier_names..].iter().map(|n| variable(n));
        variables.filter(|name| !name.is_empty())
    }

    /// The `b` of a board that is built row by row, as in `b.push(['A', 'B'])`.
    pub fn edited(&self) -> Option<&str> {
        (self.names[self.earlier_names..].iter()).find_map(|name| edited(name))
    }

    pub fn line(&self) -> usize {
        self.rows[0].1
    }

    /// Several rows need brackets to be a board, and a single row two pairs of them.
    pub fn is_board(&self) -> bool {
        let depth = self.opened.len();
        // The brackets in `[("A", board)]` and `[{word: "A", ..}]` hold cases instead.
        let is_nested = || self.opened.ends_with("[[") || self.opened.ends_with("{{");
        let begins_case = || self.closed == 0 && self.rows[0].0.len() == 1 && !is_nested();
        (self.rows.len() > 1 && depth > 0) || (self.of_letters && depth > 1 && !begins_case())
    }

    pub fn is_quoted_board(&self) -> bool {
        self.quoted && self.is_board()
    }

    pub fn is_live_board(&self) -> bool {
        self.is_quoted_board() && !self.commented
    }

    /// Whether quotes or backticks set it off from the text around it.
    pub fn is_set_off(&self) -> bool {
        self.quoted || self.in_backticks
    }

    pub fn is_in_call(&self) -> bool {
        self.is_index && self.opened.ends_with('(')
    }

    /// Whether a call goes on after it, as after the board in `f([['A']], "A")`.
    pub fn is_argument(&self) -> bool {
        self.closed > 0 && self.opened.chars().rev().nth(self.closed) == Some('(')
    }

    /// A solution blanks the cells that it visits, as in `b[r][c] = ""` or `b[r][c] = '0'`.
    pub fn is_stored_in_cell(&self) -> bool {
        self.is_index && !self.is_in_call() && self.rows[0].0.len() < 2
    }

    /// As in `print(exist(b, w))`. Scala prints a board as `List(List(A, B), List(C, D))`.
    pub fn is_variables(&self) -> bool {
        self.is_in_call() && !self.quoted && !(self.of_letters && self.rows.len() > 1)
    }

    pub fn is_written_as(&self, other: &List) -> bool {
        (self.quoted, self.of_letters) == (other.quoted, other.of_letters)
    }

    pub fn is_passed(&self) -> bool {
        self.passed_with.is_some()
    }

    pub fn is_passed_as(&self, other: &List) -> bool {
        self.passed_after.is_some() && self.passed_after == other.passed_after
    }

    /// Whether two words are given in one way, so that only a new board can come between them.
    pub fn is_given_as(&self, other: &List) -> bool {
        self.is_passed_as(other) || (self.named && self.names.last() == other.names.last())
    }

    /// Whether code may keep it in the variable that a call has `passed`.
    pub fn is_in(&self, passed: &str) -> bool {
        self.variables().any(|name| name == passed)
    }

    /// The last word of its last name, which may be a function.
    pub fn call(&self) -> Option<&str> {
        self.names.last()?.split_whitespace().last()
    }

    pub fn goes_on_with(&self, item: &List) -> bool {
        // Some processors take longer to compare an empty `String` than to read a whole cell.
        let is_same_kind = item.opened.is_empty() || self.opened.ends_with(&item.opened);
        let reopens = self.closed == item.opened.len() && is_same_kind;
        // Each row may be in the same call, as in `b.push(['A', 'B'])`.
        let is_pushed =
            || ["([", "({"].contains(&&*item.opened) && self.names.ends_with(&item.names);
        let is_level = reopens && (self.closed < 2 || is_pushed());
        // Words are rows if a line or a list of their own holds them, and their gaps agree.
        // In `[["AB","CD"]]` they stand where cells belong.
        let is_row = match self.opened.as_str() {
            "" => item.starts_line,
            _ if self.rows.len() > 1 => self.closed == self.closed_inside,
            opened => self.closed > 0 || !opened.ends_with("[["),
        };
        // A name begins a list of its own, which goes on only to spell it, as in `word = A B`.
        let is_spelt = !item.quoted && !item.starts_line;
        let is_named_apart = item.named || (self.named && !is_spelt);
        // A row that is commented out is no part of a board, but a bare `#` may be a cell.
        let is_bare = !item.quoted && item.opened.is_empty();
        let may_be_cells = is_bare && !self.behind_margin && !item.behind_margin;
        // Rows come from one function, unlike the strings in `from("AB"); print("{}")`.
        let is_argument = item.quoted && !item.of_letters && item.opened == "(";
        let is_other_call = is_argument && item.call().is_some() && item.call() != self.call();
        // Bare rows in calls have commas between them, unlike the statements `f(b, w); f(c, w)`.
        let is_statement = item.is_variables() && item.separator != Some(',');
        let is_commented_apart = self.commented != item.commented && !may_be_cells;
        let is_apart = is_named_apart || is_other_call || is_statement || is_commented_apart;
        self.is_written_as(item) && !is_apart && is_level && (item.of_letters || is_row)
    }

    /// Takes in an `item` that goes on with it, and that item's `text`. The item is left blank.
    pub fn push(&mut self, item: &mut List, text: &str, line: usize) {
        self.last_has_name = item.last_has_name;
        self.commented &= item.commented;
        self.is_operand |= item.is_operand;
        self.unread_row = None;
        self.closed_inside = take(&mut self.closed);
        // A list of lists may wrap, but a flat one has only its lines to show the rows.
        let is_new_line = item.starts_line && self.opened.len() < 2;
        let ends_row = self.parts_rows(item.separator) || self.closed_inside > 0 || is_new_line;
        match self.rows.last_mut() {
            Some(row) if item.of_letters && !ends_row => row.0 += text,
            _ => self.rows.push((text.into(), line)),
        }
        // Each quoted cell may have a name, as in `0 => 'A'`. That is dropped, and its room reused.
        if ends_row || !item.quoted {
            self.names.append(&mut item.names);
        }
        item.names.clear();
        item.names = take(item).names;
    }

    /// Takes in a `letter` that goes on as the last one did, in its row or in a new one.
    pub fn repeat(&mut self, letter: char, line: usize) {
        match self.rows.last_mut() {
            Some((row, _)) if row.len() > 1 => row.push(letter),
            _ => self.rows.push((letter.into(), line)),
        }
    }

    /// Takes note of the `next` separator. A row's first one parts its cells, so the `;` in `A,B;C,D`
    /// parts rows. A comma that comes or goes may be code or a slip: `(x, y + 1)`, `[[A,B C]]`.
    fn parts_rows(&mut self, next: Option<char>) -> bool {
        let differs = replace(&mut self.separator, next) != next;
        let is_flat = || self.opened.len() < 2 && !self.opened.ends_with('(');
        let is_meant = || matches!(next, Some(';' | '|')) || is_flat();
        differs && self.rows.last().unwrap().0.len() > 1 && is_meant()
    }
}
