//! Decides whether the *signs*, which are quotes, brackets and `, ; | = :`, are cells.
//!
//! They are cells if the lines, just as they stand, are rows of one width and a word. Without a
//! size, code and tables may pass that test too. Code is never cells, and a table is only if the
//! word uses its signs.

use super::cells::lacks_any_of;
use super::lists::ANSWERS;
use super::text::{begins, SIGNS};
use super::{fail, lists, puzzle, puzzles, List, Puzzle, Size, Text};
use crate::input::{unspaced, MAX_SIDE};

/// So many rows are enough to tell lists from scattered signs.
const SAMPLE: usize = 10;
/// About 10 ms. A longer search of a reading that was not meant would break the solver's time bound.
const TRIAL_WORK: u64 = 10_000_000;
const SEPARATORS: &[char] = &[',', ';', '|'];
const PROSE: [char; 7] = ['.', '!', '?', '*', '_', '-', '>'];
const OPENINGS: [&str; 5] = ["[[", "[\"", "['", "{{'", "```"];

/// Refuses the input if the evidence points both ways.
pub fn are_punctuation(rows: &[Text], word: &Text, size: Size) -> bool {
    // A foreign word has a character that the board lacks.
    let is_foreign = !word.0.is_ascii() || lacks_any_of(rows, &word.0);
    if !rows.iter().any(has_signs) {
        // Typed without a size, `AB.`, `**AB**`, `> AB` or `true` is hardly a bare word.
        let is_letters = |row| unspaced(row).0.chars().all(char::is_alphanumeric);
        let has_prose = || word.0.contains(PROSE) && rows.iter().all(is_letters);
        let has_margin = has_words(word) && !word.0.starts_with(char::is_alphanumeric);
        let is_answer = is_foreign && rows.len() > 1 && ANSWERS.contains(&word.0.as_str());
        let is_typed = size.is_none() && (has_margin || is_answer || has_prose());
        let is_pasted = has_signs(word) || is_typed || (has_words(word) && is_foreign);
        if !is_pasted && size.is_none() && may_be_comment(rows, word) {
            fail(word, "a space after each //, or R C first");
        }
        return is_pasted;
    }
    // Curly quotes and spaced words are not cells, so a large board need not be copied below.
    let is_text = |row: &Text| !row.0.is_ascii() || (size.is_none() && has_words(row));
    if rows.iter().any(is_text) {
        return true;
    }

    // After a run of letters, as in `ab"c"`, quotes are no mark. In `b"cd"` and `ab="c"` they are.
    let before_quote = word.0.split(['"', '\'']).next().unwrap_or_default();
    let is_in_run = outline(before_quote).ends_with("xx");
    let has_mark = |list: &List| list.named || (list.quoted && !is_in_run);
    let is_marked = has_words(word) || lists([word.clone()]).iter().any(has_mark);
    let plain = Vec::from_iter(rows.iter().map(unspaced));
    let width = size.map_or(plain[0].0.len(), |(_, cols)| cols);
    let may_be_cells = plain.iter().all(|row| row.0.len() == width) && !(is_marked && is_foreign);
    if !may_be_cells || size.is_some() {
        return !may_be_cells;
    } else if is_code(&plain, word) {
        return true;
    } else if !is_table(&plain) {
        // A foreign word can only give `false`, so one list is enough: `ABCD`, `"AB"`, `Thanks`.
        return is_foreign && plain.last().is_some_and(is_list);
    } else if is_marked || is_foreign || !has_signs(word) || width > MAX_SIDE {
        return true;
    }

    // The word uses the signs of a table, but `a,c` may be three cells or two letters.
    let as_cells = || puzzle(plain, unspaced(word), size);
    let as_table = || puzzles(rows.iter().chain([word]).cloned(), size).remove(0);
    let may_be_row = is_list(word) || signs_in(word).chars().all(|c| SEPARATORS.contains(&c));
    if is_padded(word, &rows[0]) {
        return trial(as_cells()) != Some(true);
    } else if may_be_row && may_differ(as_cells(), as_table) {
        fail(word, "R C first, as the signs may be cells or punctuation");
    }
    false
}

/// A spreadsheet fills the `word`'s line up with empty cells, as in `ABE,,` below the `row` `A,B,C`.
fn is_padded(word: &Text, row: &Text) -> bool {
    let letters = word.0.trim_matches(SEPARATORS);
    signs_in(word) == signs_in(row) && !letters.contains(|c| SIGNS.contains(c))
}

fn signs_in((text, _): &Text) -> String {
    text.replace(|c| !SIGNS.contains(c), "")
}

/// In `//AB`, `//CD`, `//BD` the slashes may be cells, and then the word must begin on them.
fn may_be_comment(rows: &[Text], word: &Text) -> bool {
    let is_text = |rest: &str| !rest.is_empty() && !rest.contains('/');
    let is_comment = |(line, _): &Text| line.strip_prefix("//").is_some_and(is_text);
    let from_column = |first| {
        let cut = |(line, number): &Text| unspaced(&(line[first..].into(), *number));
        puzzle(rows.iter().map(cut).collect(), cut(word), None)
    };
    rows.iter().chain([word]).all(is_comment) && may_differ(from_column(0), || from_column(2))
}

/// A path with the signs leaves one without them, so `true` with or `false` without settles both.
fn may_differ(with_signs: Puzzle, without: impl FnOnce() -> Puzzle) -> bool {
    trial(with_signs) != Some(true) && trial(without()) != Some(false)
}

/// The answer, if a short search gives it.
pub fn trial(Puzzle { board, word }: Puzzle) -> Option<bool> {
    let path = crate::find_path_within(&board, &word, TRIAL_WORK);
    Some(path.ok()?.is_some())
}

/// A list that a slip has spoilt still begins as code does, and a chat puts code in backticks.
fn is_code(rows: &[Text], word: &Text) -> bool {
    let first = &rows[0].0;
    let in_backticks = || outline(first) == format!("`{}`", "x".repeat(first.len().max(3) - 2));
    let sample = rows.iter().chain([word]).take(SAMPLE).cloned();
    begins(first, &OPENINGS) || in_backticks() || lists(sample).iter().any(is_deliberate)
}

/// Scattered signs hardly ever make `[[A]]`, `['A','B'`, `(A,B),(C,D` or `{"AB","CD"`.
fn is_deliberate(list: &List) -> bool {
    let is_nested = list.closed > 1 && (list.quoted || list.opened.ends_with("[["));
    let is_wide = !list.opened.is_empty() && list.rows.iter().all(|row| row.0.len() > 1);
    let marks = [list.of_letters, list.quoted, list.rows.len() > 1];
    (is_nested && list.of_letters) || (is_wide && marks.iter().filter(|&&has| has).count() > 1)
}

/// Most of a table's rows are lists with the same signs. Its rules, such as `+-+-+`, do not count.
fn is_table(rows: &[Text]) -> bool {
    let is_no_rule = |row: &&Text| row.0.contains(|c| !"+-|".contains(c));
    let sample = Vec::from_iter(rows.iter().filter(is_no_rule).take(SAMPLE));
    let outlines = Vec::from_iter(sample.iter().map(|row| outline(&row.0)));
    let is_usual = |own| 2 * outlines.iter().filter(|&other| other == own).count() > sample.len();
    (sample.iter().zip(&outlines)).any(|(row, own)| is_usual(own) && is_list(row))
}

/// The text with an `x` for all but its signs.
fn outline(text: &str) -> String {
    text.replace(|c| !SIGNS.contains(c), "x")
}

/// Whether the whole line is one list, as `A,B`, `"AB"` and `|A|` are, but not `a:b`.
fn is_list(line: &Text) -> bool {
    let [list] = &lists([line.clone()])[..] else {
        return false;
    };
    let is_enclosed = list.names.is_empty() && line.0.len() > 2 && !list.rows[0].0.is_empty();
    let is_row = (list.quoted || list.of_letters) && (list.rows[0].0.len() > 1 || is_enclosed);
    (is_row || list.is_board()) && list.opened.len() == list.closed
}

/// What is not ASCII counts too, since it is never a cell.
pub fn has_signs((text, _): &Text) -> bool {
    // Unlike `any`, a fold never stops early, which lets the processor test many bytes in one step.
    let has = |sign| text.bytes().fold(false, |has, byte| has | (byte == sign));
    !text.is_ascii() || SIGNS.bytes().any(has)
}

/// Whether a line has spaces, other than between single letters.
pub fn has_words((text, _): &Text) -> bool {
    // Two searches for one byte are far quicker than one search for either.
    (text.contains(' ') || text.contains('\t'))
        && text.split([' ', '\t']).any(|part| part.len() > 1)
}
