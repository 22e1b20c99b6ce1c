//! Refuses a case that may not be the one that was meant.

use super::cells::Cells;
use super::part::{before, is_caption, is_named_word, Kind, Part, LAYOUT, REACH, SEPARATORS};
use super::Case;
use crate::input::Size;
use common::expected;
use std::collections::HashSet;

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
    let Some(start) = cells.or(starts.find(|&at| parts[at].kind == Kind::Row)) else {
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

/// The text may have been cut off, as in `word = "AB`.
pub fn refuse_open_quote(parts: &[Part]) {
    let begins_value = |before: &Part| before.is_sign("=,\n") || before.kind == Kind::Board;
    if let Some(pair) = parts
        .windows(2)
        .find(|pair| pair[1].is_sign("\"'") && begins_value(&pair[0]))
    {
        pair[1].fail("a quote that is closed on its line");
    }
}

/// Refuses `"A" * 5`, `s + "B"`, `"BA"[::-1]`, `word.upper()`, `f(b, cut(w))` and `"AB" "CD"`.
pub fn refuse_expression(parts: &[Part], at: usize) {
    let (part, after) = (&parts[at], &parts[at + 1]);
    // The `**` of bold type is no operator.
    let is_operator = |part: &Part| part.is_bare() && !part.text.contains("**");
    let is_operand = match before(parts, at).find(|part| !part.is_sign("=")) {
        Some(left) if left.is_sign("(") => after.is_sign(")"),
        Some(left) => is_operator(left) && left.text.ends_with(['+', '*']),
        None => false,
    };
    let is_method = after.text.starts_with('.') && !after.name().is_empty();
    let goes_on = after.is_sign("[")
        || (is_operator(after) && (is_method || after.text.starts_with(['+', '*', '['])));
    let is_joint = |part: &&Part| part.is_sign("(\n") || (part.is_bare() && part.name().is_empty());
    let next = parts[at + 1..]
        .iter()
        .take(REACH)
        .find(|part| !is_joint(part));
    let is_joined = next.is_some_and(|next| next.is_string() && !is_caption(&next.text));
    if is_operand || goes_on || (part.is_string() && is_joined) {
        part.fail("a board and a word that are written out, not an expression");
    }
}

/// Other text is easily taken for a board, or layout for cells, unless each cell has its own quotes.
pub fn refuse_unsuited(board: &Part, word: &Part, size: Size) {
    if board.quoted && board.spelled {
        return;
    }
    let cells = Cells::of([&*board.text]);
    if !cells.suit(&word.text) {
        word.fail("a word in the letters of its board, or each cell in quotes");
    } else if size.is_none()
        && LAYOUT
            .chars()
            .any(|c| cells.have(c) && !word.text.contains(c))
    {
        board.fail("rows with only their cells, or each cell in quotes");
    }
}

/// Refuses skipped text that may be a row of the first board.
pub fn refuse_lost_row(parts: &[Part], cases: &[Case]) {
    let used = HashSet::<usize>::from_iter(cases.iter().flat_map(|case| [case.board, case.word]));
    let board = &parts[cases[0].board];
    let cells = Cells::of([&*board.text]);
    let width = board.text.find('\n').unwrap_or(board.text.len());
    let is_cell = |part: &Part| part.is_bare() && part.spelled && cells.suit(&part.text);
    let touches = |at: usize| parts[at].line + 1 == board.line || at == cases[0].board + 2;
    let is_row = |&at: &usize| {
        let (part, next) = (&parts[at], &parts[at + 1]);
        let (text, previous) = (&*part.text, before(parts, at).next());
        let is_capitals = text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
        let fits = part.width() == width;
        match part.kind {
            // What is left of a list that could not be folded.
            Kind::Row if part.quoted => !part.name().is_empty(),
            Kind::Item if part.quoted && part.spelled => {
                previous.is_some_and(|part| part.is_sign("[{"))
            }
            _ if board.quoted => false,
            Kind::Row => fits || cells.suit(text) || text.contains(char::is_alphabetic),
            Kind::Item if is_cell(part) && is_cell(next) => true,
            Kind::Sign | Kind::Board => false,
            _ if previous.is_some_and(|part| !part.is_sign("\n")) => false,
            _ if !next.is_sign("\n") => is_capitals && fits && width > 1,
            // A whole line. `NO` and `grid` are rows too if they fit, and so is `șa`.
            _ if is_caption(text) => fits && !board.spelled && cells.suit(text) && touches(at),
            _ if !text.is_ascii() => fits && text.contains(|c| cells.have(c)),
            _ => cells.suit(text) || (is_capitals && fits),
        }
    };
    // A bare word right above a board may be its first row, or a row between two halves of one.
    let leads_board = |&at: &usize| match &parts[at..] {
        [word, _, below, ..] => {
            !word.quoted
                && below.kind == Kind::Board
                && !below.quoted
                && below.line == word.line + 1
                && !is_named_word(parts, at)
        }
        _ => false,
    };
    let mut skipped = (0..parts.len() - 1).filter(|at| !used.contains(at));
    if let Some(at) = skipped
        .find(is_row)
        .or(cases.iter().map(|case| case.word).find(leads_board))
    {
        parts[at].fail("rows that are written alike, in one list or one a line");
    }
}
