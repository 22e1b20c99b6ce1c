//! Cuts a text into items and gaps, from one sign to the next, and gathers the items into lists.
//!
//! ```text
//!   b = [['A', 'B']]; find AB
//!         ───  ───    ──── ──      items; `b` leads up to `=`, so it is a name in the first gap
//! ```

use super::comments::Place;
use super::operations::{self, is_compared_letter, is_method, is_type};
use super::text::{labelled_word, says, skip_emphasis, straighten, unquote, until_sign, variable};
use super::text::{Margin, AFTER_NAME, NO_LETTER};
use super::{mention::Piece, repeats::Repeats, uses::Watch, List};
use crate::input::{fail, Text};
use std::mem::take;

pub const ANSWERS: [&str; 4] = ["true", "false", "True", "False"];
/// No answer is printed until all the input is known to be good, so all of it is held.
const MAX_HELD: usize = 1_000_000;
/// More single letters than this are a row of cells.
const MAX_ARGUMENTS: usize = 20;

pub fn lists(lines: impl IntoIterator<Item = Text>) -> Vec<List> {
    let (mut reader, mut repeats) = (Reader::default(), Repeats::default());
    // `for_each` gets through `Chain`s faster than `for` does.
    lines.into_iter().for_each(|(line, number)| {
        if let Some((letter, "")) = repeats.next(&line) {
            reader.repeat(letter, number);
        } else {
            reader.read_line(&line, number);
            repeats.note(&line, reader.after_cell(&line), reader.items);
        }
    });
    for (at, list) in reader.lists.iter_mut().enumerate() {
        list.at = at;
    }
    reader.lists
}

#[derive(Default)]
struct Reader {
    lists: Vec<List>,
    /// The list that the next item would begin, so it takes note of the gap.
    next: List,
    /// The brackets that are not yet closed.
    open: Vec<char>,
    /// How many names the lists hold.
    names: usize,
    /// How many items were read in full.
    items: usize,
    /// Whether the last did no more than give a list one letter.
    is_plain_cell: bool,
    /// How many bytes of its line follow the last string.
    after_string: usize,
    margin: Margin,
    place: Place,
    watch: Watch,
    /// Room for a line and a quoted item, which would be slow to allocate four million times.
    spare: (String, String),
}

impl Reader {
    fn read_line(&mut self, raw: &str, number: usize) {
        let without_margin = self.margin.strip(raw, !self.open.is_empty());
        self.place.begin_line(number, raw, without_margin);
        let (is_typeset, earlier_lists) = (!raw.is_ascii(), self.lists.len());
        let (mut line, mut string) = take(&mut self.spare);
        straighten(without_margin, &mut line);
        self.read_signs(&line, &mut string);
        self.spare = (line, string);
        for list in &mut self.lists[earlier_lists..] {
            list.in_sentence |= is_typeset;
        }
        self.next.starts_line = true;
    }

    /// One line may have millions of parts, so this runs at each item, bracket, `=` and `:`.
    fn refuse_if_full(&self, text: &str) {
        let size = |list: &List| list.rows.len() + list.rows.last().unwrap().0.len();
        let in_gaps = self.names + self.next.names.len() + self.open.len();
        if self.lists.len() + self.lists.last().map_or(0, size) + in_gaps > MAX_HELD {
            fail(&(text, self.place.line), "under a million parts");
        }
    }

    fn read_signs(&mut self, line: &str, string: &mut String) {
        let (mut rest, mut step, mut repeats) = (line.chars(), line, Repeats::default());
        while let Some((text, sign)) = until_sign(&mut rest) {
            let (before, from_sign) = line.split_at(line.len() - rest.as_str().len() - 1);
            // In a large board nearly all texts are nothing or one cell, and begin no comment.
            if (text.len() > 1 || text == "#") && self.place.skips(before, text, sign, &self.open) {
                break;
            } else if !text.is_empty() && !self.is_prefix(text, sign) && !is_type(text, from_sign) {
                if !self.watch.is_empty() && self.is_code(text) {
                    let piece = Piece {
                        text: line,
                        line: self.place.line,
                        span: before.len() - text.len()..before.len(),
                        in_call: self.open.ends_with(&['(']),
                    };
                    self.watch.check(piece, &mut self.lists);
                }
                if let Some(original) = operations::copied(text, from_sign) {
                    self.add_bare(before, original, ',');
                    // Skips the `)` of `clone()`.
                    rest.next();
                    continue;
                }
                self.add_bare(before, text, sign);
            }
            match sign {
                '[' | '{' | '(' => self.open.push(sign),
                ']' | '}' | ')' => _ = self.open.pop(),
                '"' | '\'' => unquote(&mut rest, sign, string),
                ':' => skip_emphasis(text, &mut rest),
                _ => {}
            }
            if matches!(sign, '[' | '{' | '(' | '=' | ':') {
                self.refuse_if_full(from_sign);
            }
            let next = &mut self.next;
            if sign == ';' || (sign == '\n' && before.ends_with(')')) {
                (next.earlier_names, next.is_index) = (next.names.len(), false);
                // A brace that an ended statement leaves open is a block of code.
                next.opened.retain(|bracket| bracket != '{');
            }
            match sign {
                '"' | '\'' if rest.as_str().starts_with(':') => next.names.push(take(string)),
                '"' | '\'' if string.is_empty() && is_sole_argument(next, rest.as_str()) => {}
                '"' | '\'' if !next.names.is_empty() && is_compared_letter(before, string) => {}
                '"' | '\'' => {
                    self.add_string(string);
                    step = &step[..step.len() - rest.as_str().len()];
                    step = self.skip_repeats(&mut repeats, step, rest.as_str());
                    rest = step.chars();
                    operations::skip_methods(&mut rest, self.lists.last_mut().unwrap());
                }
                _ if begins_hole(sign, rest.as_str()) => self.add(""),
                '[' | '{' | '(' => {
                    let touches = before.ends_with(|c: char| c.is_alphanumeric() || c == ']');
                    next.is_index = touches && !next.names.is_empty();
                    next.opened.push(sign);
                }
                // A pair with no item in it, as in `char*[]`, cancels out, and so does its operator.
                ']' | '}' | ')' if next.opened.pop().is_some() => next.is_operand = false,
                ']' | '}' | ')' if !self.lists.is_empty() => {
                    self.lists.last_mut().unwrap().closed += 1
                }
                ',' | ';' | '|' if next.separator != Some(';') => next.separator = Some(sign),
                _ => {}
            }
        }
    }

    /// Takes the cells that are written as the last `step` was, and gives the `rest` after them.
    fn skip_repeats<'a>(&mut self, seen: &mut Repeats, step: &str, mut rest: &'a str) -> &'a str {
        seen.note(step, self.is_plain_cell.then_some(0), self.items);
        // A string before `:` is a name.
        while let Some((letter, after)) = seen.next(rest).filter(|cell| !cell.1.starts_with(':')) {
            self.repeat(letter, self.place.line);
            rest = after;
        }
        self.after_string = rest.len().saturating_sub(1);
        rest
    }

    /// How many bytes follow the plain cell of a `line`. A bare one may have only a comma beside it.
    fn after_cell(&self, line: &str) -> Option<usize> {
        let list = self.lists.last().filter(|_| self.is_plain_cell)?;
        match list.quoted {
            true => Some(self.after_string),
            false => matches!(line.as_bytes(), [_] | [_, b',']).then(|| line.len() - 1),
        }
    }

    fn repeat(&mut self, letter: char, line: usize) {
        self.place.line = line;
        self.refuse_if_full(letter.encode_utf8(&mut [0; 4]));
        self.lists.last_mut().unwrap().repeat(letter, line);
    }

    /// The `b` in `[['A', b'B']]` is no variable.
    fn is_prefix(&self, text: &str, sign: char) -> bool {
        let is_letter = matches!(text.as_bytes(), [byte] if byte.is_ascii_alphabetic());
        let is_cell = || self.is_in_row() || self.next.opened.ends_with('[');
        is_letter && matches!(sign, '"' | '\'') && is_cell()
    }

    /// Neither a board's row nor a comment changes a variable.
    fn is_code(&self, text: &str) -> bool {
        let width = |list: &List| list.rows.last().unwrap().0.len();
        let is_long =
            |list: &List| list.of_letters && list.closed == 0 && width(list) > MAX_ARGUMENTS;
        let is_in_long_row = || !self.next.starts_line && self.lists.last().is_some_and(is_long);
        let is_bare_cell =
            text.len() == 1 && (self.open.ends_with(&['[', '[']) || is_in_long_row());
        !is_bare_cell && !self.is_in_row() && !self.place.is_commented()
    }

    fn is_in_row(&self) -> bool {
        (self.lists.last()).is_some_and(|list| list.closed == 0 && list.is_quoted_board())
    }

    /// Adds the items in the `text` that ends the line `so_far`. A name, an index as in `board[0]`
    /// and a bare answer belong to the gap instead.
    fn add_bare(&mut self, so_far: &str, text: &str, sign: char) {
        if let Some((label, word)) = (sign == '\n').then(|| labelled_word(text)).flatten() {
            self.add_bare(so_far, label, ':');
            return self.add_bare(so_far, word, sign);
        }
        let (next, is_name) = (&mut self.next, AFTER_NAME.contains(sign));
        let is_index = next.is_index && !next.opened.is_empty() && !text.contains(' ');
        let is_size = || sign == ',' && next.opened.ends_with('[') && text.parse::<u32>().is_ok();
        let mut is_gap = is_name || (is_index && ("]})".contains(sign) || is_size()));
        if let Some(list) = self.lists.last_mut().filter(|list| list.quoted) {
            let is_open = list.opened.len() > list.closed;
            let in_methods = next.names.last().map_or(true, |name| is_method(name));
            let is_adjacent = !next.starts_line && next.separator.is_none() && in_methods;
            // Among quoted items `.chars` is no cell, and nor is the `\` that continues a line of
            // code or stands in Markdown's `\]`.
            is_gap |= is_open && is_adjacent && is_method(text);
            is_gap |= (is_open || !next.starts_line) && text.trim_end() == "\\";
            // In `f(b, "AB") + s` it is the call that is added to.
            let is_argument = list.closed > list.opened.len();
            list.is_operand |= is_adjacent && !is_argument && operations::follows(text, is_open);
        }
        if is_name {
            // In `[list(r) for r in ["AB"]]` the first bracket makes no list of lists.
            if text.starts_with("for ") && next.call() == Some("list") {
                next.opened.pop();
            }
            // An assignment that begins its line begins a statement, however the last one ended.
            if matches!(sign, '=' | ':') && so_far.len() == text.len() {
                next.earlier_names = next.names.len();
            }
            next.names.push(text.into());
            next.in_sentence |= "\"'(".contains(sign);
            next.is_operand = operations::precedes(so_far, text, sign);
        }
        let is_alone = || so_far[..so_far.len() - text.len()].ends_with('`');
        for word in text.split_whitespace() {
            self.place.begin_word(word);
            if !is_gap && !ANSWERS.contains(&word) {
                self.next.in_backticks = sign == '`' && word == text && is_alone();
                self.add(word);
            }
            self.place.end_word(word);
        }
    }

    fn add_string(&mut self, text: &str) {
        // In square brackets a string is a row, whatever it holds.
        if self.open.last() != Some(&'[') && text.contains(']') {
            if let Some(mut case) = case_in(text, &self.place) {
                self.refuse_if_full(text);
                (self.next, self.is_plain_cell) = (List::default(), false);
                return self.lists.append(&mut case);
            }
        }
        // One that is never closed is refused later, unless the signs are cells.
        self.next.quoted = !text.ends_with('\n');
        self.add(text);
    }

    fn add(&mut self, text: &str) {
        self.refuse_if_full(text);
        (self.items, self.is_plain_cell) = (self.items + 1, false);
        let (item, place, count) = (&mut self.next, &self.place, self.lists.len());
        item.of_letters = !matches!(text.parse(), Err(_) | Ok('\n' | NO_LETTER));
        let says_word = |name: &String| says(name, "word");
        item.named = item.opened.is_empty() && item.names.last().is_some_and(says_word);
        item.last_has_name = !item.names.is_empty();
        (item.commented, item.behind_margin) = (place.is_commented(), place.behind_margin);
        if let Some(list) = self.lists.last_mut() {
            if list.goes_on_with(item) {
                if list.closed > 0 && item.quoted && !item.commented {
                    // The board may be in a statement between its rows, such as `b.push(row)`.
                    item.earlier_names = 0;
                    self.watch.add(item, place.line, count - 1);
                }
                let names_before = list.names.len();
                list.push(item, text, place.line);
                self.names += list.names.len() - names_before;
                self.is_plain_cell = list.of_letters && list.names.len() == names_before;
                return;
            }
            list.next_item = Some((text.into(), place.line));
            if list.is_variables() && list.closed == 0 && item.quoted {
                item.passed_after = list.texts().last().map(|name| variable(name).into());
            }
        }
        // The bracket of an index or a call holds no board.
        if (item.quoted || item.opened.len() > usize::from(item.is_index)) && !item.commented {
            item.change = self.watch.unread_row(item, &self.lists);
            self.watch.add(item, place.line, count);
        }
        self.names += item.names.len();
        item.rows.push((text.into(), place.line));
        self.lists.push(take(item));
    }
}

/// Code may keep a board or a whole case in a `string`, as in `parse("[['A']]")`.
fn case_in(string: &str, place: &Place) -> Option<Vec<List>> {
    let numbered = |line: &str| (line.into(), place.line);
    let mut case = lists(Vec::from_iter(string.split(NO_LETTER).map(numbered)));
    for list in &mut case {
        list.commented |= place.is_commented();
    }
    let is_whole = |list: &List| list.of_letters && list.is_board() && list.closed > 1;
    let has_board = case.iter().any(|list| list.quoted && is_whole(list));
    // The string's last quote ends a list as a bracket does, and marks a bare word.
    let last = case.last_mut()?;
    last.closed += 1;
    last.quoted |= last.rows[0].0.chars().all(char::is_alphanumeric);
    has_board.then_some(case)
}

/// Whether a string is all that a method is given, so that `"AB".split("")` can be one item.
fn is_sole_argument(gap: &List, rest: &str) -> bool {
    let is_alone = gap.opened.ends_with('(') && rest.starts_with(')');
    is_alone && gap.call().is_some_and(|name| name.contains('.'))
}

/// A missing cell or an empty row counts as an item, so that it spoils its list. The commas that
/// end a line are only a spreadsheet's padding.
fn begins_hole(sign: char, rest: &str) -> bool {
    let mut unspaced = rest.bytes().filter(|&byte| byte != b' ');
    let mut next = || unspaced.next().unwrap_or_default();
    let ahead = [sign as u8, next(), next()];
    let may_pad = matches!(&ahead, b",,," | b",,\n");
    !may_pad && matches!(&ahead, [b',', b',', _] | b"[[," | b"{{," | b"[]," | b"[]]")
}
