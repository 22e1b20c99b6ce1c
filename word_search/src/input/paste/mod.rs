//! Reads what people type or paste. `signs` decides whether quotes, brackets and the like are cells.
//! If they are punctuation, `parts` cuts the text there, and one rule does the rest:
//!
//! What stands in brackets is a board, and what stands outside them is a word. Only the best marked
//! of each count, and the rest is talk.
//!
//! ```text
//!   char board[1][2] = {{'A', 'B'}};     of the boards 1/2 and AB, only AB is quoted
//!   word = "BA"; print("found", x);      of the words BA, found and x, only BA is quoted and named
//! ```

mod parts;
mod signs;

use super::{expected, fail, puzzle, refuse, unspaced, Puzzle, Size, Text};
use parts::{is_sign, split, Marks, Part, BARE, END, QUOTED};

/// `start` is as many lines as plain rows and a word could fill. Only a paste goes on into `rest`.
pub fn puzzles(start: Vec<Text>, rest: impl Iterator<Item = Text>, size: Size) -> Vec<Puzzle> {
    signs::as_cells(&start, size).unwrap_or_else(|| as_paste(start.into_iter().chain(rest), size))
}

fn as_paste(lines: impl Iterator<Item = Text>, size: Size) -> Vec<Puzzle> {
    let (mut rows, mut words) = split(lines);
    if rows.iter().all(|row| *row == END) {
        rows = take_rows(&mut words);
    }
    let best = |parts: &[Part]| parts.iter().map(|(marks, _)| *marks).max();
    let (row_marks, word_marks) = (best(&rows), best(&words));
    let mut boards: Vec<&[Part]> = rows.split(|row| *row == END).collect();
    boards.retain(|board| best(board) == row_marks);

    // Among several boards, some may come with names and some without.
    let is_enough = |marks: Marks| Some(marks) == word_marks || marks == QUOTED && boards.len() > 1;
    // A bare title above the boards is no word, and nor is the expected answer.
    let top = boards[0].first().map_or(0, |(_, (_, line))| *line);
    let is_talk = |(text, line): &Text| *line < top || text == "true" || text == "false";
    words.retain(|(marks, text)| is_enough(*marks) && !(*marks == BARE && is_talk(text)));

    match words.get(boards.len()) {
        Some((_, extra)) => fail(extra, "one word for each board, in quotes"),
        None if words.len() < boards.len() => expected("a word for each board", None),
        None => {}
    }
    let lines = |rows: &[Part], word| rows.iter().chain([word]).map(|p| p.1.clone()).collect();
    let pairs = boards.into_iter().zip(&words);
    Vec::from_iter(pairs.map(|(rows, word)| puzzle(lines(rows, word), size)))
}

/// Without brackets, the rows are the first parts, while they are marked alike and another follows.
fn take_rows(parts: &mut Vec<Part>) -> Vec<Part> {
    let is_row = |two: &&[Part]| match two {
        [(BARE, row), (BARE, next)] if row.1 == next.1 => fail(row, "one letter"),
        _ => two[0].0 == parts[0].0,
    };
    if let Some(((_, true), word)) = parts.first() {
        fail(word, "the board first");
    }
    let rows = parts.windows(2).take_while(is_row).count();
    parts.drain(..rows).collect()
}
