//! Refuses a case that may not be the one that was meant.

use super::cells::Cells;
use super::names::names;
use super::part::{before, follows, is_caption, Kind, Part};
use super::part::{EMPTY_INDEX, LAYOUT, REACH, SEPARATORS};
use super::signs::has_margin;
use crate::input::Size;
use common::expected;

/// Points at what kept a list from being folded, if there is one.
pub fn refuse_no_board(parts: &[Part]) -> ! {
    let is_in_list = |at| {
        before(parts, at)
            .find(|part| !part.is_sign("\n") && !part.is_bare())
            .is_some_and(|part| part.is_sign("[{"))
    };
    let mut starts = (0..parts.len())
        .filter(|&at| (parts[at].quoted || parts[at].kind == Kind::Row) && is_in_list(at));
    // A list of cells is more telling than the list of rows around it.
    let cells = starts.clone().find(|&at| parts[at].is_string());
    let Some(start) = cells.or_else(|| starts.find(|&at| parts[at].kind == Kind::Row)) else {
        expected(
            "a board as a list of rows or one row a line, all written alike, and a word",
            None,
        )
    };
    let goes_on = |pair: &&[Part]| {
        let is_one_gap = pair[1].is_sign(SEPARATORS) && !pair[0].is_sign(SEPARATORS);
        is_one_gap || pair[1].is_sign("\n") || pair[1].is_like(&parts[start])
    };
    match parts[start..].windows(2).find(|pair| !goes_on(pair)) {
        Some(pair) => pair[1].fail("one letter for each cell, in rows that are written alike"),
        None => expected("a closing bracket", None),
    }
}

/// The text may be cut off, as in `word = "AB`, or its strings out of step. `it's` is no such slip.
pub fn refuse_open_quote(parts: &[Part]) {
    let is_apostrophe = |at: usize| at > 0 && parts[at - 1].is_bare() && parts[at + 1].is_bare();
    let is_open =
        |&at: &usize| parts[at].is_sign("\"") || (parts[at].is_sign("'") && !is_apostrophe(at));
    if let Some(at) = (0..parts.len()).find(is_open) {
        parts[at].fail("a quote that is closed on its line");
    }
}

/// The word of `f([], "A")` would be left out, or given to another board.
pub fn refuse_empty_board(parts: &[Part]) {
    for at in (0..parts.len()).filter(|&at| parts[at].is_index() && parts[at].text == EMPTY_INDEX) {
        let is_other = |name: &str| follows(parts, at, "=") && !is_caption(name);
        let mut after = (at + 1..parts.len()).take(REACH);
        let value = after.find(|&at| !parts[at].is_sign(",=:\n") && parts[at].name() != "word");
        let has_word = parts[at + 1].is_gap() && value.is_some_and(|at| parts[at].is_string());
        if has_word && !names(parts, at).into_iter().any(is_other) {
            parts[at].fail("a board with cells");
        }
    }
}

/// Other text is easily taken for a board, or layout for cells, unless each cell has its own quotes.
pub fn refuse_unsuited(board: &Part, word: &Part, size: Size) {
    if board.quoted && board.spelled {
        return;
    }
    let cells = Cells::of([&*board.text]);
    let is_unused = |c| cells.have(c) && !word.text.contains(c);
    let lines = board.text.lines().chain([&*word.text]);
    if !cells.suit(&word.text) {
        word.fail("a word in the letters of its board, or each cell in quotes");
    } else if size.is_none()
        && (LAYOUT.chars().any(is_unused) || (!word.quoted && has_margin(lines)))
    {
        board.fail("rows with only their cells, or each cell in quotes");
    }
}
