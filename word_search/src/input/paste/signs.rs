//! Decides whether the *signs*, which are quotes, brackets and `, ; | = :`, are cells.
//!
//! They are if the lines, just as they stand, are rows of one width and a word. Without a size, code
//! and tables may pass that test too. Code is never cells, and a table only if the word uses its signs.
//!
//! ```text
//!   cells     a,b       code     [['A','B']]      table     a,b       cells     a,b
//!             ,cd                AB                         c,d                 c,d
//!             ab                                            ab                  a,,d
//! ```

use super::cells::Cells;
use super::part::{is_caption, Kind, Part, LAYOUT, SEPARATORS, SIGNS};
use super::scan::{straighten, Comments};
use super::{fold, parts_of, puzzles, text_of};
use crate::input::{fail, puzzle, unspaced, Puzzle, Size, Text, MAX_SIDE};

/// So many rows are enough to tell lists from scattered signs.
const SAMPLE: usize = 10;
/// About 10 ms. A longer search of a reading that was not meant would break the solver's time bound.
const TRIAL_WORK: u64 = 10_000_000;
const OPENINGS: [&str; 5] = ["[[", "[\"", "['", "{{'", "```"];
/// Code has at most so much text for each cell. A list in more text than that is there by chance.
const BYTES_PER_CELL: usize = 30;
/// What a comment, a diff, a mail, a line break or a tag puts beside each line.
const MARGINS: [char; 5] = ['/', '+', '-', '>', '\\'];
/// A full stop, bold type or arrows.
const PROSE: [char; 7] = ['.', '!', '?', '*', '_', '-', '>'];

/// The word, if every character of the `rows` is a cell.
pub fn plain_word(rows: &[Text], last: &Text, size: Size) -> Option<Text> {
    let sample = sample(rows);
    let have_signs = sample.iter().any(|row| has_signs(&row.0));
    let cols = size.map(|(_, cols)| cols).or(rows.first().map(width))?;
    let fits = |row: &Text| row.0.is_ascii() && width(row) == cols;
    let fit = || cols <= MAX_SIDE && rows.iter().all(fits);
    if !last.0.is_ascii() || ((size.is_none() || have_signs) && !fit()) {
        // The plain reader then refuses that cell, and names it.
        return (size.is_none() && has_curled_cell(rows, last, cols)).then(|| last.clone());
    }
    let cells = Cells::of(rows.iter().map(|row| &*row.0));
    let are_code = || have_signs && (is_code(sample) || is_one_string(rows));
    if size.is_none() && (is_talk(rows, last, &cells) || are_code()) {
        return None;
    }
    let (word, inner) = (unspaced(last), undressed(last));
    let (is_foreign, is_table) = (!cells.have_all(&word.0), size.is_none() && is_table(sample));
    let has_foreign_sign = word.0.chars().any(|c| SIGNS.contains(c) && !cells.have(c));
    if inner != word && (is_foreign || is_table) {
        // The word of `word = "a,b"` may still use the board's signs.
        Some(inner).filter(|(text, _)| has_signs(text) && cells.have_all(text) && !is_table)
    } else if (has_foreign_sign && (is_table || !have_signs)) || (is_foreign && has_words(last)) {
        None
    } else if is_table || (size.is_none() && has_margin(texts(rows, last))) {
        keeps_layout(rows, last, is_foreign).then_some(word)
    } else {
        Some(word)
    }
}

/// A chat curls a quote even where it is a cell, as in `AB’C`. As punctuation it would cut the board.
fn has_curled_cell(rows: &[Text], last: &Text, cols: usize) -> bool {
    let are_ascii = |rows: &[Text]| rows.iter().all(|row| row.0.is_ascii());
    if cols > MAX_SIDE || are_ascii(rows) || rows.iter().any(|row| width(row) != cols) {
        return false;
    }
    let straight = |(text, line): &Text| (straighten(text.clone()), *line);
    let (rows, last) = (Vec::from_iter(rows.iter().map(straight)), straight(last));
    are_ascii(&rows) && !is_table(sample(&rows)) && plain_word(&rows, &last, None).is_some()
}

/// Whether the layout of a table is cells. Refuses evidence that points both ways.
fn keeps_layout(rows: &[Text], last: &Text, is_foreign: bool) -> bool {
    let (word, sample) = (unspaced(last), sample(rows));
    let is_whole =
        |part: &Part| part.kind == Kind::Board && 2 * part.text.lines().count() > sample.len();
    let is_list = has_signs(&rows[0].0) && parts_of(&text_before_word(sample)).iter().any(is_whole);
    let uses_layout = word.0.contains(|c| LAYOUT.contains(c));
    // A spreadsheet fills the word's line up with empty cells: `ABE,,` below `A,B,C`.
    let signs_in = |text: &str| text.replace(|c| !SIGNS.contains(c), "");
    let letters = word.0.trim_matches(|c| SEPARATORS.contains(c));
    let is_padded = !has_signs(letters) && signs_in(&word.0) == signs_in(&rows[0].0);
    let as_cells = || puzzle(rows.iter().map(unspaced).collect(), word.clone(), None);
    let as_list = || puzzles(rows.iter().chain([last]).cloned(), None).remove(0);
    let count_letters = |text: &str| text.matches(char::is_alphanumeric).count();
    let sample_letters: usize = sample.iter().map(|row| count_letters(&row.0)).sum();
    match is_list {
        true if !uses_layout || is_foreign => false,
        // A path with the signs leaves one without them, so `true` with them settles both readings.
        _ if trial(as_cells()) == Some(true) => true,
        true if is_padded => false,
        // So does `false` without them. A word of signs has no other reading.
        true if count_letters(&word.0) < 2 || trial(as_list()) == Some(false) => true,
        // What is no list has only this reading, which stands unless layout may be in the way.
        false if is_foreign || (uses_layout && !has_margin(texts(rows, last))) => true,
        // Fewer letters cannot fill two rows and two columns.
        false if sample_letters < 4 => true,
        _ => fail(last, "R C first, as the signs may be cells or punctuation"),
    }
}

/// The answer, if a short search gives it.
fn trial(Puzzle { board, word }: Puzzle) -> Option<bool> {
    let path = crate::find_path_within(&board, &word, TRIAL_WORK);
    Some(path.ok()?.is_some())
}

/// The word without quotes, and without a label that says `word` or stands before quotes.
fn undressed((text, line): &Text) -> Text {
    fn unquote(text: &str) -> Option<&str> {
        let inside = |quote| text.trim().strip_prefix(quote)?.strip_suffix(quote);
        ['"', '\'', '`'].into_iter().find_map(inside)
    }
    let (label, value) = text.split_once(['=', ':', '\t']).unwrap_or_default();
    let labelled = match label.trim() {
        name if name.eq_ignore_ascii_case("word") => unquote(value).or(Some(value)),
        name => unquote(value).filter(|_| name.chars().all(char::is_alphabetic)),
    };
    unspaced(&(unquote(text).or(labelled).unwrap_or(text).into(), *line))
}

/// Whether a caption, an answer, a margin or a full stop would become a row or part of the word.
fn is_talk(rows: &[Text], last: &Text, cells: &Cells) -> bool {
    let is_spaced = |row: &Text| row.0.contains([' ', '\t', ',']);
    let is_heading = |row: &Text| is_caption(row.0.trim_end_matches([':', '=']));
    let has_heading = rows.iter().any(is_heading) && rows.iter().any(is_spaced);
    // As in `A B`, `C D`, `AC`, `YES`.
    let first_unspaced = rows.iter().position(|row| !is_spaced(row));
    let is_dressed = |row: &Text| {
        let inner = undressed(row);
        inner != unspaced(row) && inner.0.starts_with(char::is_alphabetic)
    };
    let has_word_above = (rows.len() > 2 && first_unspaced == Some(rows.len() - 1))
        || rows.last().is_some_and(is_dressed);
    let is_answer = rows.len() > 1 && ["true", "false"].contains(&&*last.0.to_lowercase());
    let has_symbols = ('!'..='~').any(|c| c.is_ascii_punctuation() && cells.have(c));
    let has_prose = last.0.contains(PROSE) && !has_symbols;
    let has_bullet = has_words(last) && !last.0.starts_with(char::is_alphanumeric);
    let word = unspaced(last).0;
    let is_remark = !cells.suit(&word) || (is_caption(&word) && !cells.have_all(&word));
    let is_trailer = (has_word_above && is_remark) || (is_answer && !cells.have_half(&word));
    // As in `AC`, `A B`, `C D`, `E F`.
    let is_word_on_top = rows.len() > 2
        && rows[0].0.len() == word.len()
        && !has_spaces(&rows[0].0)
        && texts(&rows[1..], last).all(has_spaces);
    has_heading || has_prose || has_bullet || is_trailer || is_word_on_top
}

/// Scattered signs hardly ever make `['A','B']` or `{{A,B}}`. A list with a slip still begins as one.
fn is_code(rows: &[Text]) -> bool {
    let (start, text) = (unspaced(&rows[0]).0, text_before_word(rows));
    let is_list = |part: &Part| {
        let letters = part.text.matches(char::is_alphanumeric).count();
        let is_clean = part.spelled || letters + part.text.lines().count() > part.text.len();
        let is_nested = part.kind == Kind::Board && (part.spelled || part.text.contains('\n'));
        let is_quoted = part.kind != Kind::Item && part.quoted;
        (is_nested || is_quoted) && is_clean && letters > 1 && letters * BYTES_PER_CELL > text.len()
    };
    OPENINGS.iter().any(|list| start.starts_with(list))
        || rows.iter().any(|row| has_words(row) && has_signs(&row.0))
        || fold::parts(&text, Comments::Read).parts.iter().any(is_list)
}

/// Whether triple quotes stand around the rows.
fn is_one_string(rows: &[Text]) -> bool {
    let (top, bottom) = (&rows[0].0, &rows[rows.len() - 1].0);
    let is_around = |quotes: &str| {
        let inside = top.strip_prefix(quotes).zip(bottom.strip_suffix(quotes));
        inside.is_some_and(|(top, bottom)| !has_signs(top) && !has_signs(bottom))
    };
    ["\"\"\"", "'''"].into_iter().any(is_around)
}

/// Whether most rows have the same runs. A table's rules, such as `+-+-+`, do not count.
fn is_table(rows: &[Text]) -> bool {
    let filled = rows
        .iter()
        .filter(|row| row.0.contains(|c| !"+-|".contains(c)));
    // A space may part the rows of `AB CD`. In any other board it only stands between cells.
    let prepare = if matches!(rows, [row] if has_words(row)) {
        Text::clone
    } else {
        unspaced
    };
    let runs = Vec::from_iter(filled.map(|row| even_runs(&prepare(row).0)));
    let is_usual = |own| 2 * runs.iter().filter(|&other| other == own).count() > runs.len();
    runs.iter().any(|own| own.is_some() && is_usual(own))
}

/// The lengths of the runs that layout leaves after any label, if they are even: `A,B`, `AB|CD`, `"AB"`.
fn even_runs(row: &str) -> Option<Vec<usize>> {
    let (cells, is_layout) = (row.rsplit(['=', ':']).next()?, |c| LAYOUT.contains(c));
    let lines = cells.split("\\n");
    let lengths = lines.flat_map(|line| line.split(is_layout)).map(str::len);
    let runs = Vec::from_iter(lengths.filter(|&length| length > 0));
    let is_enclosed = cells.starts_with(is_layout) && cells.ends_with(is_layout);
    let is_even = runs.iter().all(|&run| run == runs[0]);
    (is_even && runs.len() + usize::from(is_enclosed) > 1).then_some(runs)
}

/// Whether all lines begin or all end with a symbol that they have nowhere else, such as a diff's `+`.
pub fn has_margin<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let begins = |c| {
        lines
            .clone()
            .all(|line| line.starts_with(c) && !line.trim_start_matches(c).contains(c))
    };
    let ends = |c| {
        lines
            .clone()
            .all(|line| line.ends_with(c) && !line.trim_end_matches(c).contains(c))
    };
    MARGINS.into_iter().any(|c| begins(c) || ends(c))
}

/// The rows as a text of their own, whose last row is not taken for the word.
fn text_before_word(rows: &[Text]) -> String {
    text_of(rows.iter().cloned(), None) + "word =\n"
}

fn texts<'a>(rows: &'a [Text], last: &'a Text) -> impl Iterator<Item = &'a str> + Clone {
    rows.iter().chain([last]).map(|line| &*line.0)
}

fn sample(rows: &[Text]) -> &[Text] {
    &rows[..rows.len().min(SAMPLE)]
}

fn width((text, _): &Text) -> usize {
    text.chars().count() - text.bytes().filter(u8::is_ascii_whitespace).count()
}

fn has_signs(text: &str) -> bool {
    !text.is_ascii() || SIGNS.chars().any(|sign| text.contains(sign))
}

fn has_spaces(text: &str) -> bool {
    text.contains([' ', '\t'])
}

/// Whether a line has spaces, other than between single letters.
fn has_words((text, _): &Text) -> bool {
    has_spaces(text) && text.split([' ', '\t']).any(|part| part.len() > 1)
}
