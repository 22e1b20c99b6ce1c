//! Reads what people type or paste. `signs` decides whether quotes, brackets and the like are cells.
//! If they are punctuation, one rule does the rest:
//!
//! Items that are written alike make a list. A list of rows is a board, and any other may be a word.
//! Only the best marked of each count, and the rest is *talk*.
//!
//! ```text
//!   d = [[0, 1]]; b = [['A', 'B']];      of the boards 01 and AB, only AB is quoted
//!   word = "BA"; print("found", x);      of the words BA, found and x, only BA is quoted and named
//! ```
//!
//! Where that choice may be wrong, `doubts` refuses the input.

mod doubts;
mod lists;
pub mod signs;
mod text;

use super::{fail, puzzle, size_in, Puzzle, Size, Text};
use lists::{lists, List, ANSWERS};
use text::Margin;

/// The empty one is a line that had only a margin.
const FENCES: [&str; 3] = ["```", "```text", ""];

pub fn puzzles(mut lines: impl Iterator<Item = Text>, mut size: Size) -> Vec<Puzzle> {
    // A first line such as `//` may be a row. The second shows whether it is only a margin.
    let (first, second, mut margin) = (lines.next(), lines.next(), Margin::default());
    margin.strip(second.as_ref().map_or("", |line| &line.0), false);
    let lines = first.into_iter().chain(second).chain(lines);
    let lines = lines.filter(|line| !FENCES.contains(&margin.strip(&line.0, false)));

    // The size may stand below labels, and behind a margin.
    let is_label = |line: &Text| line.0.ends_with(':') && lists([line.clone()]).is_empty();
    let mut lines = lines.skip_while(is_label).peekable();
    if let (None, Some((text, line))) = (size, lines.peek()) {
        size = size_in(Margin::default().strip(text, false), *line);
        lines.next_if(|_| size.is_some());
    }
    let (mut boards, mut words) = boards_and_words(lists(lines));

    // Each mark in turn narrows the choice, for as long as there are too many.
    let mut talk = Vec::new();
    let mut prefer = |lists: &mut Vec<List>, wanted, is_marked: fn(&List) -> bool| {
        if lists.len() > wanted && lists.iter().any(is_marked) {
            talk.extend(lists.iter().filter(|list| !is_marked(list)).cloned());
            lists.retain(is_marked);
        }
    };
    prefer(&mut boards, 1, |board| board.quoted);
    prefer(&mut boards, 1, |board| board.of_letters);
    let is_code = |list: &List| list.quoted && !list.commented;
    if boards.iter().any(is_code) && words.iter().any(is_code) {
        // People comment out the cases that they are not running.
        boards.retain(|board| !board.commented);
        prefer(&mut words, 0, |word| !word.commented);
    }
    prefer(&mut words, boards.len(), |word| word.quoted);
    prefer(&mut words, boards.len(), |word| word.named);
    prefer(&mut words, boards.len(), |word| !is_message(word));
    doubts::refuse(&boards, &words, &talk);
    let pair = |(board, mut word): (List, List)| puzzle(board.rows, word.rows.remove(0), size);
    boards.into_iter().zip(words).map(pair).collect()
}

/// What code prints, such as `"case 1"` or `"true"`, rather than looks for.
fn is_message(word: &List) -> bool {
    let text = word.rows[0].0.as_str();
    ANSWERS.contains(&text) || !text.chars().all(char::is_alphanumeric)
}

/// If no brackets hold a board, it is the first list. If that is the only one, it ends with the word.
fn boards_and_words(lists: Vec<List>) -> (Vec<List>, Vec<List>) {
    let mut rows = lists.iter().flat_map(|list| &list.rows);
    if let Some(unclosed) = rows.find(|row| row.0.ends_with('\n')) {
        fail(unclosed, "text that ends with a quote");
    }
    let (mut boards, mut words): (Vec<_>, _) = lists.into_iter().partition(List::is_board);
    if boards.is_empty() && words.len() > 1 {
        boards.push(words.remove(0));
    } else if boards.is_empty() && words.iter().any(|only| only.rows.len() > 1) {
        boards.push(words[0].clone());
        words[0].rows = Vec::from_iter(boards[0].rows.pop());
    }
    (boards, words)
}
