//! Decides whether the *signs* (quotes, brackets and `, ; | = :`) are cells or punctuation.
//!
//! They are punctuation, which `paste` deals with, unless there is evidence that they are cells:
//!
//! ```text
//!   a size that counts them     a rectangle that is no table     a word that uses them
//!            2 3                            a,b                          a,b
//!            a,b                            ,cd                          c,d
//!            c,d                            ab                           a,,d
//!            ab
//! ```

use super::paste::{self, is_sign, rectangle};
use super::{next_line, puzzle, Puzzle, Reading, Text, MAX_SIDE};
use common::{Grid, Input};
use std::iter;

/// The size has been read, and the first row is too long unless its signs are punctuation.
pub(super) fn punctuated(
    rows: usize,
    cols: usize,
    first: Text,
    mut source: Input,
) -> Reading<Vec<Puzzle>> {
    let rest = iter::from_fn(|| next_line(&mut source));
    let puzzles = paste::puzzles(iter::once(first).chain(rest))?;
    match &puzzles[..] {
        [one] if (one.board.rows(), one.board.cols()) == (rows, cols) => Ok(puzzles),
        _ => Err(format!("expected one board of {rows} by {cols} cells")),
    }
}

pub(super) fn without_size(first: Text, mut source: Input) -> Reading<Vec<Puzzle>> {
    // Lines are held for as long as they could be the rows of a rectangle, and one more.
    let width = first.letters().map_or(0, |row| row.len());
    let mut lines = vec![first];
    while let Some(line) = next_line(&mut source) {
        let is_row = lines.len() <= MAX_SIDE && lines[lines.len() - 1].row(width).is_ok();
        lines.push(line);
        if !is_row {
            let rest = iter::from_fn(|| next_line(&mut source));
            return paste::puzzles(lines.into_iter().chain(rest));
        }
    }
    let (word, rows) = (&lines[lines.len() - 1], &lines[..lines.len() - 1]);
    let pasted = || paste::puzzles(lines.iter().cloned());
    let Ok(board) = board_of(rows) else {
        return pasted();
    };
    let is_code = rows.iter().any(|row| paste::is_code(&row.text));
    if !is_code && !signs_line_up(&board) {
        return with_word(board, word.clone());
    }
    let uses_signs = |word: &Vec<u8>| {
        let has = |letter| board.cells().contains(letter);
        word.iter().any(|&b| is_sign(b.into())) && word.iter().all(has)
    };
    match (pasted(), word.letters().ok().filter(uses_signs)) {
        (Err(_), _) if !is_code => with_word(board, word.clone()),
        // Both readings make sense. One that finds the word needs no other evidence.
        (Ok(puzzles), Some(word)) if !is_code => {
            let is_found = |board, word| crate::find_path(board, word).is_some();
            if !is_found(&board, &word) && is_found(&puzzles[0].board, &puzzles[0].word) {
                return Err(
                    "the signs may be cells or punctuation: begin with the size, R C".into(),
                );
            }
            Ok(vec![Puzzle { board, word }])
        }
        (reading, _) => reading,
    }
}

/// Whether there are signs, and every row has them in the same columns, as in a table.
fn signs_line_up(board: &Grid<u8>) -> bool {
    let signs = |row| board.row(row).iter().map(|&b| is_sign(b.into()));
    let has_names = board.rows() > 1 && board.cells().iter().any(|b| b"=:".contains(b));
    signs(0).any(|is| is) && !has_names && (1..board.rows()).all(|row| signs(row).eq(signs(0)))
}

/// The board is settled. The word is taken as it stands if the board has all its signs.
pub(super) fn with_word(board: Grid<u8>, line: Text) -> Reading<Vec<Puzzle>> {
    let mut foreign: Vec<char> = line.text.chars().filter(|&c| is_sign(c)).collect();
    foreign.sort_unstable();
    foreign.dedup();
    foreign.retain(|&sign| !sign.is_ascii() || !board.cells().contains(&(sign as u8)));
    let word = match foreign.is_empty() && !paste::has_words(&line.text) {
        true => line.letters()?,
        false => paste::word(line.clone())?,
    };
    Ok(vec![puzzle(board, word, &line)?])
}

/// Rows in which spaces only separate.
fn board_of(rows: &[Text]) -> Reading<Grid<u8>> {
    let rows = rows.iter().map(|row| Ok((row.letters()?, row.line)));
    rectangle(rows.collect::<Reading<_>>()?)
}
