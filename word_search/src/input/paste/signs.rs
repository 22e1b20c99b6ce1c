//! Decides whether the *signs*, which are quotes, brackets and `, ; | = :`, are cells.
//!
//! They are cells if the lines, just as they stand, are rows of one width and a word. Without a
//! size, code and tables may pass that test too. Code is never cells, and a table is only if the
//! word uses its signs.

use super::parts::{fold, Part, Shape};
use super::tokens::{has_signs, SIGNS};
use crate::input::{fail, paste::puzzles, puzzle, unspaced, Puzzle, Size, Text, MAX_SIDE};

/// So many rows are enough to tell lists from scattered signs.
const SAMPLE: usize = 10;

/// Refuses the input if the evidence points both ways.
pub fn are_punctuation(rows: &[Text], word: &Text, size: Size) -> bool {
    // A foreign word has a character that the board lacks.
    let is_missing = |c| word.0.contains(c) && !rows.iter().any(|(row, _)| row.contains(c));
    let is_foreign = !word.0.is_ascii() || ('!'..='~').any(is_missing);
    if !rows.iter().any(has_signs) {
        // Typed without a size, `AB.`, `**AB**` or `> AB` is hardly a bare word.
        let is_letters = |row| unspaced(row).0.chars().all(char::is_alphanumeric);
        let has_prose = || ".!?*_->".chars().any(is_missing) && rows.iter().all(is_letters);
        let has_margin = has_words(word) && !word.0.starts_with(char::is_alphanumeric);
        let is_typed = size.is_none() && (has_margin || has_prose());
        return has_signs(word) || is_typed || (has_words(word) && is_foreign);
    }

    let words = fold([word.clone()]).0;
    // Among letters alone, as in `ab"c"`, quotes are no mark. In `b"cd"` they are.
    let is_quoted = |part: &Part| part.quoted && (part.name.len() < 3 || part.separator.is_some());
    let is_marked = has_words(word) || words.iter().any(|part| part.named || is_quoted(part));
    let plain = Vec::from_iter(rows.iter().map(unspaced));
    let width = size.map_or(plain[0].0.len(), |(_, cols)| cols);
    let fits = |(row, _): &Text| row.is_ascii() && row.len() == width;
    let may_be_cells = plain.iter().all(fits) && !(is_marked && is_foreign);
    if !may_be_cells || size.is_some() {
        return !may_be_cells;
    } else if begins_code(&plain[0]) || rows.iter().any(has_words) {
        return true;
    }
    let parts = fold(plain.iter().take(SAMPLE).cloned()).0;
    // A foreign word can only give `false`, so one line that looks pasted is enough: the word in
    // `ABCD`, `"AB"`, `Thanks`, or the last row in `[A]`, `[B]`, `A,B`.
    let looks_pasted = |last: &Part| last.quoted || (last.shape == Shape::Row && is_table(&words));
    let ends_as_paste = is_foreign && parts.last().is_some_and(looks_pasted);
    if ends_as_paste || parts.iter().chain(&words).any(is_code) {
        return true;
    } else if !is_table(&parts) {
        return false;
    } else if is_marked || is_foreign || !has_signs(word) || width > MAX_SIDE {
        return true;
    }

    // The word uses the signs of a table, but `a,c` may be three cells or two letters.
    let is_true = |p: &Puzzle| crate::find_path(&p.board, &p.word).is_some();
    let as_table = || is_true(&puzzles(rows.iter().chain([word]).cloned(), size)[0]);
    if is_table(&words) && !is_true(&puzzle(plain, unspaced(word), size)) && as_table() {
        fail(word, "R C first, as the signs may be cells or punctuation");
    }
    false
}

/// Scattered signs hardly ever make a list of lists, or a list of several items in quotes.
fn is_code(part: &Part) -> bool {
    part.shape == Shape::Rows || (part.quoted && part.shape > Shape::Letter && is_row(part))
}

/// A list that a slip has spoilt still begins as one, and a chat puts code in backticks.
fn begins_code((row, _): &Text) -> bool {
    let begins = |start: &&str| row.starts_with(start);
    ["[[", "[\"", "['", "{{'"].iter().any(begins) || (begins(&"`") && row[1..].ends_with('`'))
}

/// Most of a table's parts are rows. Its rules, such as `+-+-+`, do not count.
fn is_table(parts: &[Part]) -> bool {
    let is_letter = |c| !SIGNS.contains(c) && !"+-".contains(c);
    let texts = parts.iter().filter(|part| part.text.0.contains(is_letter));
    let (rows, others): (Vec<_>, Vec<_>) = texts.partition(|part| is_row(part));
    rows.len() > others.len()
}

fn is_row(part: &Part) -> bool {
    part.shape > Shape::Row || ((part.quoted || part.shape == Shape::Row) && part.text.0.len() > 1)
}

/// Whether a line has spaces, other than between single letters.
fn has_words((text, _): &Text) -> bool {
    text.contains(' ') && text.split(' ').any(|part| part.len() > 1)
}
