//! Reads what people type or paste. `signs` decides whether quotes, brackets and the like are cells.
//! If they are punctuation, `parts` cuts the text there, and one rule does the rest:
//!
//! A board is rows in brackets, all written alike, and a word is text outside them. Only the best
//! marked of each count, and the rest is talk. Quotes are the best mark, and a name is the next.
//!
//! ```text
//!   char board[1][2] = {{'A', 'B'}};     of the boards 1/2 and AB, only AB is quoted
//!   word = "BA"; print("found", x);      of the words BA, found and x, only BA is quoted and named
//! ```

mod line;
mod parts;
pub mod signs;

use super::{expected, fail, puzzle, refuse, unspaced, Puzzle, Size, Text};
use parts::{split, Part, SIGNS};

/// Signs that never stand between two rows. In `b[2][2] = {{` nothing else parts two boards.
const BETWEEN_BOARDS: [&str; 5] = ["[[", "]]", "{{", "}}", "="];

pub fn puzzles(lines: impl Iterator<Item = Text>, size: Size) -> Vec<Puzzle> {
    let (parts, size) = split(lines, size);
    // The braces in `string word{"AB"}` hold no board.
    let is_outside = |part: &Part| part.depth == 0 || part.named;
    // Unless it is marked, the expected answer is no word.
    let is_answer = |p: &Part| !p.quoted && !p.named && ["true", "false"].contains(&&*p.text.0);
    let mut words = Vec::from_iter(parts.iter().filter(|part| is_outside(part)));
    let ends_board = |row: &Part| BETWEEN_BOARDS.iter().any(|signs| row.gap.contains(signs));
    let in_brackets = parts.split(is_outside);
    let mut boards = Vec::from_iter(in_brackets.flat_map(|rows| rows.split_inclusive(ends_board)));
    if boards.is_empty() {
        if parts.len() > 1 && parts[0].named {
            fail(&parts[0].text, "the board first");
        }
        // Without brackets, the rows come first. They stop at a better marked part, or at the last.
        // Only a size can tell that an answer at the end is not the word.
        let end = parts.len() - usize::from(size.is_some() && parts.last().is_some_and(is_answer));
        let is_row = |two: &&[Part]| two[0].quoted <= parts[0].quoted && !two[0].named;
        let rows = &parts[..parts[..end].windows(2).take_while(is_row).count()];
        // A list of lists may have round brackets, as `listOf(listOf('A', 'B'))` has.
        let ends_lists = |row: &Part| row.spelled && row.gap.replace('\n', "").starts_with("))");
        boards.push(rows.split_inclusive(ends_lists).next().unwrap_or_default());
        words.drain(..boards[0].len());
    }
    // One item in brackets that touch a name, as in `cache["x"]`, is the least likely board.
    let is_index = |rows: &[Part]| matches!(rows, [row] if row.touches_name);
    let marks = |rows: &&[Part]| (!is_index(rows), rows.iter().any(|row| row.quoted));
    let best = boards.iter().map(marks).max();
    boards.retain(|rows| Some(marks(rows)) == best);
    let board_is_quoted = best == Some((true, true));

    words.retain(|word| !is_answer(word));
    // Any other board may be the index in `a[0]`, and the talk may be the real one.
    if board_is_quoted || size.is_some() || boards[0].iter().any(|row| row.depth > 1) {
        drop_talk(&mut words, &boards);
    }
    let check = |(rows, word): (&&[Part], &Part)| checked(rows, word, boards[0], size);
    match words.get(boards.len()) {
        Some(extra) => fail(&extra.text, "one word for each board, as word = 'AB'"),
        None if words.len() < boards.len() => expected("a word for each board", None),
        None => Vec::from_iter(boards.iter().zip(words).map(check)),
    }
}

fn drop_talk(words: &mut Vec<&Part>, boards: &[&[Part]]) {
    // A title above the boards is no word, and several boards need not all name theirs.
    let top = boards[0].first().map_or(0, |row| row.text.1);
    words.retain(|word| word.quoted || word.named || word.text.1 >= top);
    let marks = |word: &&Part| (word.quoted, word.named && boards.len() == 1);
    let best = words.iter().map(marks).max();
    // Talk has quotes too, as in `why "false"?`. So if the board lacks their letters, text that
    // stands apart and has only the board's letters may be the word as well.
    let lacks = lacked_by(boards[0]);
    let fits = |word: &Part| !word.text.0.contains(|c| lacks(c) && c.is_alphanumeric());
    let is_sure = boards.len() > 1 || words.iter().any(|w| w.quoted && (w.named || fits(w)));
    let is_rival = |word: &Part| (word.named || word.gap.starts_with(['\n', '`'])) && fits(word);
    words.retain(|word| Some(marks(word)) == best || (!is_sure && is_rival(word)));
}

/// The puzzle of some rows and a word, unless they may have been meant in another way.
/// Rows that are not written like the `first` board may be some other list.
fn checked(rows: &[Part], word: &Part, first: &[Part], size: Size) -> Puzzle {
    let style = |row: &Part| (row.quoted, row.spelled, row.depth.min(2));
    let cells = |(i, row): (usize, &Part)| match row.depth {
        0 if !row.quoted && !row.gap.contains('\n') => fail(&row.text, "one row or word a line"),
        2.. if row.gap.is_empty() => fail(&row.text, "one letter for each cell"),
        _ if style(row) != style(&first[0]) => fail(&row.text, "rows that are written alike"),
        _ if row.gap != rows[0].gap && i + 1 < rows.len() => fail(&row.text, "rows that end alike"),
        _ if (row.quoted && row.spelled) || line::is_bare(row) => row.text.clone(),
        _ => fail(&row.text, "a row of bare cells, or each cell in quotes"),
    };
    let cells = Vec::from_iter(rows.iter().enumerate().map(cells));
    // A sign that is not on the board may be a full stop, or the stars of bold type.
    let non_letters = word.text.0.replace(char::is_alphanumeric, "");
    if !word.quoted && non_letters.contains(lacked_by(rows)) {
        fail(&word.text, "a word in quotes, or of letters only");
    }
    puzzle(cells, word.text.clone(), size)
}

/// A test for characters that are in none of the rows. The rows are read only once.
fn lacked_by(rows: &[Part]) -> impl Fn(char) -> bool {
    let mut has = [false; 256];
    let bytes = rows.iter().flat_map(|row| row.text.0.bytes());
    bytes.for_each(|byte| has[byte as usize] = true);
    move |c| !c.is_ascii() || !has[c as usize]
}
