//! Reads what people type or paste. `signs` decides whether quotes, brackets and the like are cells.
//! If they are punctuation, `parts` folds the lists, and one rule does the rest:
//!
//! A board is a list of rows that are all written alike, and a word is any other text. Only the best
//! marked of each count, and the rest is talk.
//!
//! ```text
//!   d = [[0, 1]]; b = [['A', 'B']];      of the boards 01 and AB, only AB is quoted
//!   word = "BA"; print("found", x);      of the words BA, found and x, only BA is quoted and named
//! ```
//!
//! Where that choice may be wrong, `doubts` refuses the input.

mod doubts;
mod parts;
pub mod signs;
mod tokens;

use super::{expected, fail, puzzle, take_size, unspaced, Puzzle, Size, Text};
use parts::{fold, join, odd_one, Part, Shape};

const ANSWERS: [&str; 4] = ["true", "false", "True", "False"];
const ONE_WORD: &str = "one word for each board, as word = 'AB'";

pub fn puzzles(lines: impl Iterator<Item = Text>, size: Size) -> Vec<Puzzle> {
    // The size may stand below a label or a code fence.
    let is_label = |line: &Text| line.0.ends_with(':') && fold([line.clone()]).0.is_empty();
    let is_heading = |line: &Text| is_label(line) || ["```", "```text"].contains(&&*line.0);
    let mut lines = lines.skip_while(is_heading).peekable();
    let size = size.or_else(|| take_size(&mut lines));
    let (parts, unclosed) = fold(lines);
    let is_cut = unclosed.iter().any(|&start| start < parts.len());
    // Only a quote that is never closed takes in the end of its line.
    if let Some(part) = parts.iter().find(|part| part.text().ends_with('\n')) {
        fail(&part.lines[0], "text that ends with a quote");
    }
    let is_answer = |part: &Part| !part.quoted && !part.named && ANSWERS.contains(&part.text());
    let parts = parts.into_iter().filter(|part| !is_answer(part));
    let (mut boards, mut words): (Vec<_>, _) = parts.partition(|part| part.shape > Shape::Row);
    if boards.is_empty() && is_cut {
        expected("a closing bracket", None);
    } else if boards.is_empty() {
        boards.push(take_leading_rows(&mut words));
    }

    // Each mark in turn narrows the choice, for as long as there are too many.
    let mut talk = Vec::new();
    let mut prefer = |parts: &mut Vec<Part>, wanted, is_marked: fn(&Part) -> bool| {
        if parts.len() > wanted && parts.iter().any(is_marked) {
            talk.extend(parts.iter().filter(|part| !is_marked(part)).cloned());
            parts.retain(is_marked);
        }
    };
    prefer(&mut boards, 1, |board| board.quoted);
    prefer(&mut boards, 1, |board| board.shape == Shape::Rows);
    prefer(&mut words, boards.len(), |word| word.quoted);
    prefer(&mut words, boards.len(), |word| word.named);
    let is_no_message = |word: &Part| word.text().chars().all(char::is_alphanumeric);
    prefer(&mut words, boards.len(), is_no_message);
    if let Some(extra) = words.get(boards.len()) {
        fail(&extra.lines[0], ONE_WORD);
    } else if words.len() < boards.len() {
        expected("a word for each board", None);
    }
    let pair = |(board, word): (Part, Part)| {
        // Only the first board is set against the skipped text, which keeps the time linear.
        doubts::refuse(&board, &word, &std::mem::take(&mut talk));
        puzzle(board.lines, word.lines[0].clone(), size)
    };
    boards.into_iter().zip(words).map(pair).collect()
}

/// Without brackets around them the rows come first. They stop at a better marked part, or the last.
fn take_leading_rows(parts: &mut Vec<Part>) -> Part {
    let is_row = |two: &&[Part]| !two[0].named && two[0].quoted <= parts[0].quoted;
    let count = parts.windows(2).take_while(is_row).count();
    // Plain rows may have spaces, so `AB CD` may be one row or two.
    let is_plain = |i: usize| parts[i].shape == Shape::Word && !parts[i].quoted;
    let shares_line = |i: usize| parts[i].lines[0].1 == parts[i + 1].lines[0].1;
    if let Some(i) = (0..count).find(|&i| is_plain(i) && shares_line(i)) {
        fail(&parts[i].lines[0], "one row or word a line");
    } else if let Some(i) = odd_one(&parts[..count]) {
        fail(&parts[i].lines[0], "cells and rows that are written alike");
    }
    let mut rows = Vec::from_iter(parts.drain(..count));
    join(&mut rows, 0, ']');
    (rows.pop()).unwrap_or_else(|| expected("a board, and then a word", None))
}
