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
pub mod signs;

use super::{expected, fail, puzzle, refuse, unspaced, Puzzle, Size, Text};
use parts::{split, Part, SIGNS};

pub fn puzzles(lines: impl Iterator<Item = Text>, size: Size) -> Vec<Puzzle> {
    let (mut boards, mut words) = split(lines);
    if boards.is_empty() {
        boards.push(take_rows(&mut words));
    }
    let best = |parts: &[Part]| parts.iter().map(|(marks, _)| *marks).max();
    let best_board = boards.iter().filter_map(|rows| best(rows)).max();
    boards.retain(|rows| best(rows) == best_board);

    // Unless it is marked, a title above the boards is no word, and nor is the expected answer.
    let top = boards[0].first().map_or(0, |(_, (_, line))| *line);
    let is_talk = |(text, line): &Text| *line < top || text == "true" || text == "false";
    words.retain(|(marks, text)| marks.quoted || marks.named || !is_talk(text));
    // Quoted text is talk only beside one quoted board. Else it may be another word, or the board.
    let is_clear = boards.len() == 1 && best_board.is_some_and(|marks| marks.quoted);
    let best_word = best(&words);
    words.retain(|(marks, _)| Some(*marks) == best_word || (marks.quoted && !is_clear));

    match words.get(boards.len()) {
        Some((_, extra)) => fail(extra, "one word for each board, in quotes"),
        None if words.len() < boards.len() => expected("a word for each board", None),
        None => {}
    }
    let pair = |(rows, (marks, word)): (Vec<Part>, Part)| {
        let rows = Vec::from_iter(rows.into_iter().map(|(_, text)| text));
        // Such as a full stop, or the stars of bold type.
        let is_stray = |c: char| !c.is_alphanumeric() && !rows.iter().any(|row| row.0.contains(c));
        if !marks.quoted && word.0.contains(is_stray) {
            fail(&word, "a word in quotes, or of letters only");
        }
        puzzle(rows, word, size)
    };
    boards.into_iter().zip(words).map(pair).collect()
}

/// Without brackets, the rows are the first parts, while they are marked alike and another follows.
fn take_rows(parts: &mut Vec<Part>) -> Vec<Part> {
    let is_row = |two: &&[Part]| match two {
        [(_, word), _] if parts[0].0.named => fail(word, "the board first"),
        [(marks, row), (_, next)] if !marks.quoted && row.1 == next.1 => fail(row, "one letter"),
        _ => two[0].0 == parts[0].0,
    };
    let rows = parts.windows(2).take_while(is_row).count();
    let rows = parts.drain(..rows);
    rows.inspect(|(_, row)| signs::check_whole_row(row))
        .collect()
}
