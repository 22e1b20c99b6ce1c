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
mod margins;
mod parts;
pub mod signs;
mod tokens;

use super::{expected, fail, puzzle, size_in, Puzzle, Size, Text};
use margins::{without_dividers, without_margin};
use parts::{fold, join, odd_one, Part, Shape::*};

const ANSWERS: [&str; 4] = ["true", "false", "True", "False"];
const FENCES: [&str; 2] = ["```", "```text"];
const ALIKE: &str = "one letter for each cell, and cells and rows written alike";
const ONE_WORD: &str = "one word for each board, as word = 'AB'";

pub fn puzzles(lines: impl Iterator<Item = Text>, mut size: Size) -> Vec<Puzzle> {
    // The size may stand below a label or a code fence, and behind a margin.
    let is_label = |line: &Text| line.0.ends_with(':') && fold([line.clone()]).0.is_empty();
    let is_heading = |line: &Text| is_label(line) || FENCES.contains(&without_margin(&line.0));
    let mut lines = without_dividers(lines).skip_while(is_heading).peekable();
    if let (None, Some((text, line))) = (size, lines.peek()) {
        size = size_in(without_margin(text), *line);
        lines.next_if(|_| size.is_some());
    }
    let (mut boards, mut words) = boards_and_words(lines);

    // Each mark in turn narrows the choice, for as long as there are too many.
    let mut talk = Vec::new();
    let mut prefer = |parts: &mut Vec<Part>, wanted, is_marked: fn(&Part) -> bool| {
        if parts.len() > wanted && parts.iter().any(is_marked) {
            talk.extend(parts.iter().filter(|part| !is_marked(part)).cloned());
            parts.retain(is_marked);
        }
    };
    prefer(&mut boards, 1, |board| board.quoted);
    prefer(&mut boards, 1, |board| board.shape == Rows);
    prefer(&mut words, boards.len(), |word| word.quoted);
    prefer(&mut words, boards.len(), |word| word.named);
    prefer(&mut words, boards.len(), |word| word.shape != Variable);
    let is_no_message = |word: &Part| word.text.0.chars().all(char::is_alphanumeric);
    prefer(&mut words, boards.len(), is_no_message);
    if let Some(extra) = words.get(boards.len()) {
        fail(&extra.text, ONE_WORD);
    } else if words.len() < boards.len() {
        expected("a word for each board", None);
    }
    let pair = |(board, word): (Part, Part)| {
        // Only the first board is set against the skipped text, which keeps the time linear.
        doubts::refuse(&board, &word, &std::mem::take(&mut talk));
        puzzle(board.rows().cloned().collect(), word.text, size)
    };
    boards.into_iter().zip(words).map(pair).collect()
}

/// All that may be a board, of which there is at least one, and all that may be a word.
fn boards_and_words(lines: impl Iterator<Item = Text>) -> (Vec<Part>, Vec<Part>) {
    let (parts, is_cut) = fold(lines);
    // Only a quote that is never closed takes in the end of its line.
    if let Some(part) = parts.iter().find(|part| part.text.0.ends_with('\n')) {
        fail(&part.text, "text that ends with a quote");
    }
    let is_answer = |part: &Part| !part.quoted && !part.named && ANSWERS.contains(&&*part.text.0);
    let parts = parts.into_iter().filter(|part| !is_answer(part));
    let (mut boards, mut words): (Vec<_>, _) = parts.partition(|part| part.shape > Row);
    let is_stray = |part: &&Part| !part.quoted && part.text.0 == "]";
    if boards.is_empty() {
        boards.push(match words.iter().find(is_stray) {
            _ if is_cut => expected("a closing bracket", None),
            Some(stray) => fail(&stray.text, "an opening bracket"),
            None => take_leading_rows(&mut words),
        });
    }
    (boards, words)
}

/// Without brackets around them the rows come first. They stop at a better marked part, or the last.
fn take_leading_rows(parts: &mut Vec<Part>) -> Part {
    let is_row = |row: &Part| !row.named && row.shape != Variable && row.quoted <= parts[0].quoted;
    let count = parts.windows(2).take_while(|two| is_row(&two[0])).count();
    // Plain rows may have spaces, so `AB CD` may be one row or two.
    let is_plain = |i: usize| parts[i].shape == Word && !parts[i].quoted;
    let shares_line = |i: usize| parts[i].text.1 == parts[i + 1].text.1;
    let crowded = (0..count).find(|&i| is_plain(i) && shares_line(i));
    if let Some(i) = crowded.or(odd_one(&parts[..count])) {
        // A spoilt list is the likelier cause. It spoils those around it too, but at no later item.
        match (parts.iter().rfind(|part| part.spoils_list), crowded) {
            (None, Some(_)) => fail(&parts[i].text, "one row or word a line"),
            (slip, _) => fail(&slip.unwrap_or(&parts[i]).text, ALIKE),
        }
    }
    let mut rows = Vec::from_iter(parts.drain(..count));
    join(&mut rows, (0, ']'));
    (rows.pop()).unwrap_or_else(|| expected("a board, and then a word", None))
}
