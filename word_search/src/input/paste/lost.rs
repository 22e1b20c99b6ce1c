//! Refuses skipped text that may be a row, or a whole board. Without it the answer might be a wrong
//! `false`, or that of another case.
//!
//! ```text
//!   A B C
//!   D E F
//!   G HI            a slip, so this line is not written as the others are
//!   word = AEI
//! ```

use super::cells::Cells;
use super::names::{is_named_word, label_end};
use super::part::{follows, is_caption, Kind, Part, SEPARATORS};
use super::{boards, lines, rank, used_parts, Case, Rank};
use std::collections::HashSet;

struct Board<'a> {
    at: usize,
    part: &'a Part<'a>,
    cells: Cells,
    width: usize,
}

pub fn refuse_lost_text(parts: &[Part], cases: &[Case]) {
    let is_used = used_parts(parts, cases);
    refuse_lost_row(parts, cases, &is_used);
    let used = (0..parts.len()).filter(|&at| is_used[at]);
    let known = HashSet::from_iter(used.map(|at| parts[at].text.replace('\n', "")));
    refuse_lost_board(parts, &is_used, &known);
    refuse_lost_word(parts, &known);
}

fn refuse_lost_row(parts: &[Part], cases: &[Case], is_used: &[bool]) {
    let mut boards = boards(cases)
        .into_iter()
        .map(|at| Board::new(parts, at))
        .peekable();
    let Some(mut board) = boards.next() else {
        return;
    };
    let mut start = 0;
    for line in parts.split_inclusive(|part| part.is_sign("\n")) {
        // A line is compared with the board right below it, or else with the last one above.
        while let Some(next) = boards.next_if(|next| next.part.line <= line[0].line + 1) {
            board = next;
        }
        let mut skipped = (start..start + line.len()).filter(|&at| !is_used[at]);
        let is_whole = || !is_used[start..start + line.len()].contains(&true);
        let touches = line[0].line + 1 == board.part.line || start == board.at + 2;
        let lost = skipped
            .find(|&at| is_left_of_list(parts, at) || board.has_row_at(&parts[at..], at == start));
        match lost {
            Some(at) => fail(&parts[at]),
            None if is_whole() && board.is_filled_by(line, touches) => fail(&line[0]),
            None => start += line.len(),
        }
    }
    // The word itself may be a row between two halves of a board, or the first cell of a last row.
    for &Case { word, .. } in cases {
        let Some([word_part, _, next]) = parts.get(word..word + 3) else {
            continue;
        };
        let is_above_rows =
            next.kind == Kind::Board && !next.quoted && next.line == word_part.line + 1;
        let is_row = is_above_rows && !word_part.quoted && !is_named_word(parts, word);
        if is_row || (is_left_of_list(parts, word) && next.is_string()) {
            fail(word_part);
        }
    }
}

/// Beside a list no lines are stacked, and calls pass no bare letters, so such a case would be left out.
fn refuse_lost_board(parts: &[Part], is_used: &[bool], known: &HashSet<String>) {
    let cells = Cells::of(known.iter().map(String::as_str));
    let unstacked = lines::unstacked(parts);
    let is_unused_list = |&at: &usize| !is_used[at] && rank(&parts[at]) == Some(Rank::Letters);
    let listed = (0..parts.len()).filter(is_unused_list).map(|at| &parts[at]);
    for board in listed.chain(&unstacked).filter(|board| !board.quoted) {
        let top = board.text.lines().next().unwrap_or_default();
        // A statement may draw its board once more, and a word may have other text of its width below it.
        let is_known = known.contains(&board.text.replace('\n', "")) || known.contains(top);
        // Code has `end` below `end`, `m` below `n`, and `i, j`. Its output may list cells.
        let is_varied = board.text.lines().any(|row| row != top);
        let has_new_capital = || (board.text.chars()).any(|c| c.is_uppercase() && !cells.have(c));
        let is_case = match top.len() > 1 && board.text.contains('\n') {
            true => (is_varied || board.spelled) && rank(board) > Some(Rank::Numbers),
            false => has_new_capital(),
        };
        if !is_known && is_case {
            board.fail("boards that are all written alike");
        }
    }
}

/// `word = AB` has a board, even if none was found. In `word: str` and `word = s` it is code.
fn refuse_lost_word(parts: &[Part], known: &HashSet<String>) {
    for line in parts.split(|part| part.is_sign("\n")) {
        let [name, sign, word, ..] = line else {
            continue;
        };
        let is_labelled = name.text.eq_ignore_ascii_case("word") && sign.is_sign("=:");
        let is_literal = word.is_string() || word.is_capitals();
        if is_labelled && is_literal && !known.contains(&*word.text) {
            word.fail("a board for each word");
        }
    }
}

fn fail(row: &Part) -> ! {
    row.fail("rows that are written alike, in one list or one a line")
}

/// Whether the part `at` is a quoted row or cell of a list that could not be folded.
fn is_left_of_list(parts: &[Part], at: usize) -> bool {
    let is_cell = |part: &Part| part.is_string() && part.spelled;
    match &parts[at..] {
        [row, ..] if row.kind == Kind::Row => row.quoted && !row.name().is_empty(),
        [cell, ..] if is_cell(cell) && follows(parts, at, "[{") => true,
        [cell, gap, ..] => {
            is_cell(cell) && gap.is_sign(SEPARATORS) && (at == 0 || follows(parts, at, "\n"))
        }
        _ => false,
    }
}

impl<'a> Board<'a> {
    fn new(parts: &'a [Part<'a>], at: usize) -> Self {
        let part = &parts[at];
        let cells = Cells::of([&*part.text]);
        let width = part.text.find('\n').unwrap_or(part.text.len());
        Self {
            at,
            part,
            cells,
            width,
        }
    }

    /// Whether the `rest` of a line begins with a bare row, which may have other text after it.
    fn has_row_at(&self, rest: &[Part], begins_line: bool) -> bool {
        let is_cell = |part: &Part| part.is_bare() && part.spelled && self.cells.suit(&part.text);
        let (first, text) = (&rest[0], &*rest[0].text);
        match first.kind {
            _ if self.part.quoted => false,
            Kind::Row => {
                first.width() == self.width
                    || self.cells.suit(text)
                    || text.contains(char::is_alphabetic)
            }
            _ if is_cell(first) => is_cell(&rest[1]),
            _ if !begins_line || is_caption(text) => false,
            _ => first.is_capitals() && first.width() == self.width,
        }
    }

    /// Whether a whole `line` may be a row with a slip in it. It `touches` the board, or not.
    fn is_filled_by(&self, line: &[Part], touches: bool) -> bool {
        let start = label_end(line);
        let items = line[start..].iter().filter(|part| !part.is_gap());
        let alike = items
            .clone()
            .filter(|part| part.kind == Kind::Item && part.quoted == self.part.quoted);
        let letters = alike.clone().filter(|part| part.spelled).count();
        if touches && letters > 1 && 2 * letters > alike.count() {
            return true;
        } else if self.part.quoted {
            return false;
        }
        let text = String::from_iter(items.clone().map(|part| &*part.text));
        let (width, suits) = (text.chars().count(), self.cells.suit(&text));
        let mut suited = text.chars().filter(|c| self.cells.suit(&c.to_string()));
        let is_near =
            touches && width.abs_diff(self.width) < 2 && 2 * suited.clone().count() > width;
        match items.count() {
            0 => false,
            1 if start > 0 => false,
            // `NO` and `grid` are rows too if they fit, and so is `șa`.
            1 if is_caption(&text) => touches && suits && width == self.width && !self.part.spelled,
            1 if !text.is_ascii() => width == self.width && suited.next().is_some(),
            1 => suits || is_near,
            _ => is_near,
        }
    }
}
