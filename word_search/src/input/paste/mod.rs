//! Reads what people type or paste. `signs` decides whether quotes, brackets and the like are cells.
//! If they are punctuation, one rule does the rest:
//!
//! **Letters that are written alike make a row, rows make a board, and each board takes its best
//! marked word.**
//!
//! ```text
//!   scan          grid  =  [  [  "A"  ,  "B"  ]  ,  [  "C"  ,  "D"  ]  ]  ,  word  =  "AC"
//!   fold, lines   grid  =  AB/CD  ,  word  =  "AC"
//!   calls, words  the board AB/CD with the word AC
//! ```
//!
//! A list with anything odd in it is not folded, a word with a rival is not chosen, and `lost`,
//! `doubts` and `expressions` refuse other slips. No rule is right on every text, so `report` shows what
//! was read.

mod calls;
mod cells;
mod comments;
mod doubts;
mod expressions;
mod fold;
mod lines;
mod lost;
mod names;
mod part;
mod report;
mod scan;
pub mod signs;
mod variables;
mod words;

use super::{puzzle, Puzzle, Size, Text};
use cells::Cells;
use comments::parts_of;
use expressions::refuse_expression;
use names::names;
use part::{is_caption, Kind, Part};
pub use report::reported;
use std::collections::BTreeSet;

/// For all cases together, since each word gets its own copy of its board.
const MAX_LETTERS: usize = 300_000_000;

/// Where a board and its word stand among the parts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Case {
    board: usize,
    word: usize,
}

/// For each part, whether it is the board or the word of a case.
fn used_parts(parts: &[Part], cases: &[Case]) -> Vec<bool> {
    let mut is_used = vec![false; parts.len()];
    for case in cases {
        (is_used[case.board], is_used[case.word]) = (true, true);
    }
    is_used
}

/// The places of the boards, each once and in the order of the text.
fn boards(cases: &[Case]) -> BTreeSet<usize> {
    BTreeSet::from_iter(cases.iter().map(|case| case.board))
}

/// How sure it is that a board is one. In code, `[[0, 1], [1, 0]]` and `[row, col]` are not.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Numbers,
    Names,
    Letters,
}

pub fn puzzles(lines: impl Iterator<Item = Text>, size: Size) -> Vec<Puzzle> {
    let mut is_ascii = true;
    let text = text_of(lines.inspect(|line| is_ascii &= line.0.is_ascii()), size);
    let mut parts = parts_of(&text);
    find_lone_cells(&mut parts);
    doubts::refuse_open_quote(&parts);
    let cases = cases(&parts);
    lost::refuse_lost_text(&parts, &cases);
    let letters: usize = cases
        .iter()
        .map(|case| parts[case.board].text.len() + parts[case.word].text.len())
        .sum();
    if letters > MAX_LETTERS {
        parts[cases[0].board].fail(&format!("at most {MAX_LETTERS} letters in all cases"));
    }
    let read = |case: Case| {
        let (board, word) = (&parts[case.board], &parts[case.word]);
        refuse_expression(&parts, case.board);
        refuse_expression(&parts, case.word);
        doubts::refuse_unsuited(board, word, size);
        // A chat may put its full stop inside the quotes: “AB.”
        if !is_ascii && !Cells::of([&*board.text]).have_symbols(&word.text) {
            word.fail(words::NO_PUNCTUATION);
        }
        let rows = board.text.split('\n').map(|row| (row.into(), board.line));
        puzzle(rows.collect(), (word.text.to_string(), word.line), size)
    };
    cases.into_iter().map(read).collect()
}

/// Blank lines are put back, so that the others keep their numbers.
fn text_of(lines: impl Iterator<Item = Text>, size: Size) -> String {
    let mut text = size.map_or(String::new(), |(r, c)| format!("{r} {c}"));
    let mut last = 1;
    for (line, number) in lines {
        text.extend((last..number).map(|_| '\n'));
        text += &scan::straighten(line);
        last = number;
    }
    text + "\n"
}

/// A list of one letter is folded to a row. If no board took it in, `board = ["A"]` is a whole board.
fn find_lone_cells(parts: &mut [Part]) {
    for at in 0..parts.len() {
        let is_lone = parts[at].is_quoted_row() && parts[at].text.len() == 1;
        if is_lone && names(parts, at).into_iter().any(is_caption) {
            parts[at].kind = Kind::Board;
        }
    }
}

fn cases(parts: &[Part]) -> Vec<Case> {
    let Some(best) = best_rank(parts) else {
        doubts::refuse_no_board(parts)
    };
    doubts::refuse_empty_board(parts);
    if let Some(cases) = calls::passed(parts) {
        return cases;
    }
    let is_code = parts
        .iter()
        .any(|part| part.kind == Kind::Board && part.quoted);
    let least = if is_code { best } else { best.min(Rank::Names) };
    let boards = Vec::from_iter((0..parts.len()).filter(|&at| rank(&parts[at]) >= Some(least)));
    words::marked(parts, &boards)
}

fn best_rank(parts: &[Part]) -> Option<Rank> {
    parts.iter().filter_map(rank).max()
}

fn rank(part: &Part) -> Option<Rank> {
    let has = |test: fn(char) -> bool| part.text.contains(test);
    (part.kind == Kind::Board).then(|| match () {
        _ if part.quoted => Rank::Letters,
        _ if !has(char::is_alphabetic) => Rank::Numbers,
        _ if !has(char::is_lowercase) || (part.spelled && has(|c| c == '\n')) => Rank::Letters,
        _ => Rank::Names,
    })
}
