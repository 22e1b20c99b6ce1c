//! Gathers the items of a text into lists, whatever language it was copied from.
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

use super::text::{straighten, unquote, until_sign, Margin, AFTER_NAME, NO_LETTER};
use super::{comments::Place, operations};
use crate::input::{fail, Text};
use std::mem::{replace, take};

pub const ANSWERS: [&str; 4] = ["true", "false", "True", "False"];
/// No answer is printed until all the input is known to be good, so all of it is held.
const MAX_HELD: usize = 1_000_000;

#[derive(Clone, Default)]
pub struct List {
    /// Letters are joined into rows. Any longer item is a row by itself.
    pub rows: Vec<Text>,
    pub quoted: bool,
    pub of_letters: bool,
    /// The texts in the gaps before its items that lead up to a quote, an opening bracket, `=` or `:`.
    pub names: Vec<String>,
    /// Whether the last before its first item says `word`, unless a bracket follows: `wordSearch(`.
    pub named: bool,
    /// Whether the gap before its last item has a name.
    pub last_has_name: bool,
    /// Whether all its items are in comments.
    pub commented: bool,
    /// Whether a name leads right up to its quote or call, or its line is not ASCII, as in a chat.
    pub in_sentence: bool,
    /// Whether code computes with it.
    pub is_operand: bool,
    /// The brackets that open before its first item.
    pub opened: String,
    /// How many close after its last.
    pub closed: usize,
    /// The item that did not go on with it.
    pub next_item: Option<Text>,
    /// Whether its first line has lost a margin, such as `// `.
    behind_margin: bool,
    starts_line: bool,
    /// Whether its bracket touches a name, as in `board[0][1]` or `len(board)`.
    is_index: bool,
    /// The `;`, or else the last `,` or `|`, in the gap before its last item.
    separator: Option<char>,
    /// How many brackets closed between its last two items.
    closed_inside: usize,
}

impl List {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row.0.as_str())
    }

    /// Several rows need brackets to be a board, and a single row two pairs of them.
    pub fn is_board(&self) -> bool {
        let depth = self.opened.len();
        (self.rows.len() > 1 && depth > 0) || (self.of_letters && depth > 1)
    }

    /// As in `print(exist(b, w))`. Scala prints a board as `List(List(A, B), List(C, D))`.
    pub fn is_variables(&self) -> bool {
        let is_call = self.is_index && self.opened.ends_with('(');
        is_call && !self.quoted && !(self.of_letters && self.rows.len() > 1)
    }

    pub fn is_written_as(&self, other: &List) -> bool {
        (self.quoted, self.of_letters) == (other.quoted, other.of_letters)
    }

    /// The last word of its last name, which may be a function.
    fn call(&self) -> Option<&str> {
        self.names.last()?.split_whitespace().last()
    }

    fn goes_on_with(&self, item: &List) -> bool {
        let reopens = self.closed == 0 || (self.closed == 1 && self.opened.ends_with(&item.opened));
        let is_level = reopens && self.closed == item.opened.len();
        // Words are rows if a line or a list of their own holds them, and their gaps agree.
        // In `[["AB","CD"]]` they stand where cells belong.
        let is_row = match self.opened.as_str() {
            "" => item.starts_line,
            _ if self.rows.len() > 1 => self.closed == self.closed_inside,
            opened => self.closed > 0 || !opened.ends_with("[["),
        };
        // A name begins a list of its own, which goes on only to spell it, as in `word = A B`.
        let is_spelt = item.of_letters && !item.quoted && !item.starts_line;
        let is_named_apart = item.named || (self.named && !is_spelt);
        // A row that is commented out is no part of a board, but a bare `#` may be a cell.
        let is_bare = !item.quoted && item.opened.is_empty();
        let may_be_cells = is_bare && !self.behind_margin && !item.behind_margin;
        // Rows come from one function, unlike the strings in `from("AB"); print("{}")`.
        let is_argument = item.quoted && !item.of_letters && item.opened == "(";
        let is_other_call = is_argument && item.call().is_some() && item.call() != self.call();
        let is_commented_apart = self.commented != item.commented && !may_be_cells;
        let is_apart = is_named_apart || is_other_call || is_commented_apart;
        self.is_written_as(item) && !is_apart && is_level && (item.of_letters || is_row)
    }

    /// Takes note of the `next` separator. A row's first one parts its cells, so the `;` in `A,B;C,D`
    /// is a change. Round brackets hold code such as `(x, y + 1)`, so there only a `;` counts.
    fn changes_separator(&mut self, next: Option<char>) -> bool {
        let differs = replace(&mut self.separator, next) != next;
        let may_be_code = || self.opened.ends_with('(') && next != Some(';');
        differs && self.rows.last().unwrap().0.len() > 1 && !may_be_code()
    }
}

pub fn lists(lines: impl IntoIterator<Item = Text>) -> Vec<List> {
    // `next` is the list that the next item would begin, so it takes note of the gap.
    let (mut lists, mut next) = (Vec::<List>::new(), List::default());
    // One `string` serves all quoted items, since a board may have four million.
    let (mut open, mut margin, mut string) = (Vec::new(), Margin::default(), String::new());
    let (mut place, mut line) = (Place::default(), String::new());
    // Each cell may have its own line, and `for_each` gets through `Chain`s faster than `for` does.
    lines.into_iter().for_each(|(raw, number)| {
        let (is_typeset, earlier_lists) = (!raw.is_ascii(), lists.len());
        let without_margin = margin.strip(&raw, !open.is_empty());
        place.begin_line(number, &raw, without_margin);
        straighten(without_margin, &mut line);
        let mut rest = line.chars();
        while let Some((text, sign)) = until_sign(&mut rest) {
            let (before, from_sign) = line.split_at(line.len() - rest.as_str().len() - 1);
            // In a large board nearly all texts are nothing or one cell, and begin no comment.
            if !text.is_empty() {
                if (text.len() > 1 || text == "#") && place.skips(before, text, sign, &open) {
                    break;
                }
                add_bare(&mut lists, &mut next, text, &mut place, sign);
                if AFTER_NAME.contains(sign) {
                    next.is_operand = operations::precedes(before, text, sign);
                }
            }
            match sign {
                '[' | '{' | '(' => open.push(sign),
                ']' | '}' | ')' => _ = open.pop(),
                '"' | '\'' => unquote(&mut rest, sign, &mut string),
                _ => {}
            }
            match sign {
                '"' | '\'' if rest.as_str().starts_with(':') => next.names.push(take(&mut string)),
                '"' | '\'' => add_string(&mut lists, &mut next, &string, &place, &open),
                _ if begins_hole(from_sign) => add(&mut lists, &mut next, "", &place),
                '[' | '{' | '(' => {
                    let touches = before.ends_with(|c: char| c.is_alphanumeric() || c == ']');
                    next.is_index = touches && !next.names.is_empty();
                    next.opened.push(sign);
                }
                // A pair with no item in it, as in `char*[]`, cancels out, and so does its operator.
                ']' | '}' | ')' if next.opened.pop().is_some() => next.is_operand = false,
                ']' | '}' | ')' if !lists.is_empty() => lists.last_mut().unwrap().closed += 1,
                ',' | ';' | '|' if next.separator != Some(';') => next.separator = Some(sign),
                _ => {}
            }
        }
        for list in &mut lists[earlier_lists..] {
            list.in_sentence |= is_typeset;
        }
        next.starts_line = true;
        let size = |list: &List| list.rows.len() + list.rows.last().unwrap().0.len();
        if lists.len() + lists.last().map_or(0, size) + next.names.len() + open.len() > MAX_HELD {
            fail(&(&line, number), "under a million parts");
        }
    });
    lists
}

/// A missing cell or an empty row counts as an item, so that it spoils its list.
fn begins_hole(text: &str) -> bool {
    let mut unspaced = text.bytes().filter(|&byte| byte != b' ');
    let ahead = [(); 3].map(|()| unspaced.next().unwrap_or_default());
    matches!(&ahead, [b',', b',', _] | b"[[," | b"{{," | b"[]," | b"[]]")
}

/// Adds the items in the `text` before a `sign`. A name, an index as in `board[0]` and a bare answer
/// belong to the gap instead.
fn add_bare(lists: &mut Vec<List>, next: &mut List, text: &str, place: &mut Place, sign: char) {
    let is_name = AFTER_NAME.contains(sign);
    let is_index = next.is_index && !next.opened.is_empty() && !text.contains(' ');
    let mut is_gap = is_name || (is_index && "]})".contains(sign));
    if let Some(list) = lists.last_mut().filter(|list| list.quoted) {
        let is_open = list.opened.len() > list.closed;
        // Among quoted items `\` is no cell: code continues a line with it, and Markdown has `\]`.
        is_gap |= is_open && text.trim_end() == "\\";
        let is_adjacent = !next.starts_line && next.separator.is_none() && next.names.is_empty();
        // In `f(b, "AB") + s` it is the call that is added to.
        let is_argument = list.closed > list.opened.len();
        list.is_operand |= is_adjacent && !is_argument && operations::follows(text, is_open);
    }
    if is_name {
        next.names.push(text.into());
        next.in_sentence |= "\"'(".contains(sign);
    }
    for word in text.split_whitespace() {
        place.begin_word(word);
        if !is_gap && !ANSWERS.contains(&word) {
            add(lists, next, word, place);
        }
        place.end_word(word);
    }
}

/// Code may keep a board or a whole case in a string, as in `parse("[['A']]")`, so the rule is tried
/// on that too. In square brackets a string is a row, whatever it holds.
fn add_string(outer: &mut Vec<List>, item: &mut List, text: &str, place: &Place, open: &[char]) {
    if open.last() != Some(&'[') && text.contains(']') {
        let lines = text.split(NO_LETTER).map(|line| (line.into(), place.line));
        let mut inner = lists(Vec::from_iter(lines));
        let is_whole = |list: &List| list.of_letters && list.is_board() && list.closed > 1;
        if inner.iter().any(|list| list.quoted && is_whole(list)) {
            // The string's last quote ends a list as a bracket does, and marks a bare word.
            let last = inner.last_mut().unwrap();
            last.closed += 1;
            last.quoted |= last.rows[0].0.chars().all(char::is_alphanumeric);
            for list in &mut inner {
                list.commented |= place.is_commented();
            }
            *item = List::default();
            return outer.append(&mut inner);
        }
    }
    // One that is never closed is refused later, unless the signs are cells.
    item.quoted = !text.ends_with('\n');
    add(outer, item, text, place);
}

/// Resets `item`, which describes the gap before `text`. To move it for every cell would be slower.
fn add(lists: &mut Vec<List>, item: &mut List, text: &str, place: &Place) {
    item.of_letters = text.parse::<char>().is_ok_and(|letter| letter != '\n');
    let says_word = |name: &String| name.to_lowercase().contains("word");
    item.named = item.opened.is_empty() && item.names.last().is_some_and(says_word);
    item.last_has_name = !item.names.is_empty();
    (item.commented, item.behind_margin) = (place.is_commented(), place.behind_margin);
    let Some(list) = lists.last_mut().filter(|list| list.goes_on_with(item)) else {
        if let Some(ended) = lists.last_mut() {
            ended.next_item = Some((text.into(), place.line));
        }
        item.rows.push((text.into(), place.line));
        return lists.push(take(item));
    };
    list.last_has_name = item.last_has_name;
    list.commented &= item.commented;
    list.is_operand |= item.is_operand;
    list.names.append(&mut item.names);
    list.closed_inside = take(&mut list.closed);
    let is_break = list.changes_separator(item.separator) || item.starts_line;
    // A list of lists may wrap, but a flat one has only such breaks to show the rows.
    let ends_row = list.closed_inside > 0 || (is_break && list.opened.len() < 2);
    match list.rows.last_mut() {
        Some(row) if item.of_letters && !ends_row => row.0 += text,
        _ => list.rows.push((text.into(), place.line)),
    }
    *item = List::default();
}
