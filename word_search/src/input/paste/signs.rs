//! Decides whether the *signs* are cells or punctuation.
//!
//! They are cells if the size counts them. Without a size they are cells if the rows form a
//! rectangle, unless it looks like code or a table, and the word does not use them.

use super::parts::{split, straighten, Kind, Part};
use super::{is_space, pair_up, unspaced, Puzzle, Text};

pub const ALL: &str = "\"'`[]{}(),;|=:";

/// The parts of `lines`, if they are rows without punctuation and then a word.
pub fn as_cells(lines: &[Text], cols: Option<usize>) -> Option<Vec<Part>> {
    let (word, rows) = lines.split_last()?;
    let mut is_on_board = [false; 256];
    for byte in rows.iter().flat_map(|(text, _)| text.bytes()) {
        is_on_board[usize::from(byte)] = true;
    }
    let has = |c: char| c.is_ascii() && is_on_board[c as usize];
    let (signs, word_signs) = (pattern(rows.first()?), pattern(word));
    // A table has separators between all its letters, in the same columns of every row.
    let is_table = rows[0].0.contains([',', ';', '|'])
        && signs.windows(2).all(|two| two[0] || two[1])
        && rows.iter().all(|row| pattern(row) == signs);
    let looks_pasted = is_table || is_code(&rows[0]) || is_code(rows.last()?);
    let is_bare = !is_code(word) && !word.0.starts_with(['"', '\'']);
    let is_used = is_bare && word_signs.contains(&true) && word.0.chars().all(has);
    let are_cells = match cols {
        Some(cols) => signs.len() == cols || !signs.contains(&true),
        None if rows.iter().any(|row| pattern(row).len() != signs.len()) => false,
        None => !looks_pasted || is_used,
    };
    are_cells.then_some(())?;

    // Beside a board with signs, only quotes that it lacks can be punctuation.
    let quotes = "\"'".replace(has, "");
    let punctuation = if ALL.contains(has) { &quotes } else { ALL };
    let mut parts: Vec<Part> = rows.iter().map(|row| (Kind::Row, unspaced(row))).collect();
    parts.extend(split([word.clone()], punctuation));
    let is_true = |parts| {
        let Puzzle { board, word } = &pair_up(parts, None)[0];
        crate::find_path(board, word).is_some()
    };
    // A word such as a,b may be written as the rows are, and then both readings make sense.
    let alternates = word_signs.windows(2).all(|two| two[0] != two[1]);
    let is_unclear = cols.is_none() && looks_pasted && alternates;
    if is_unclear && !is_true(parts.clone()) && is_true(split(lines.to_vec(), ALL)) {
        common::refuse("the signs may be cells or punctuation: begin with the size, R C");
    }
    Some(parts)
}

/// Which characters of a line are signs.
fn pattern(line: &Text) -> Vec<bool> {
    let is_sign = |c: char| !c.is_ascii_alphanumeric() && ALL.contains(straighten(c));
    unspaced(line).0.chars().map(is_sign).collect()
}

/// Whether a line has a list of lists, text in quotes, or signs among words.
fn is_code((text, _): &Text) -> bool {
    let has_pair = |quote| text.matches(|c| straighten(c) == quote).count() > 1;
    let has_words = (text.split(is_space)).any(|part| (2..text.len()).contains(&part.len()));
    let is_talk = has_words && ALL.contains(|sign| text.contains(sign));
    text.contains("[[") || text.contains("{{") || has_pair('"') || has_pair('\'') || is_talk
}
