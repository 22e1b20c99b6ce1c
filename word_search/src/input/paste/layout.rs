//! Refuses symbols that were read as cells, but may only lay out a board. Most give themselves away
//! by leaving runs of one length, as many in each row.
//!
//! ```text
//!   AB|CD       A-B-C       [AB
//!               D-E-F       CD]
//! ```

use super::cells::has_cell;
use super::signs::{has_signs, has_words, trial};
use super::text::SIGNS;
use crate::input::{fail, puzzle, unspaced, Text};

/// In pasted rows these are enough, as in `"A B"`, `AB/CD` or a table's rule.
const TELLTALES: [&str; 5] = [" ", ",", "[", "/", "--"];
/// Fewer letters cannot fill two rows and two columns.
const MIN_LETTERS: usize = 4;

/// A word that uses the symbol shows that it is a cell.
pub fn refuse_telltales(rows: &[Text], word: &Text) {
    let is_unused = |sign: &str| !word.0.contains(&sign[..1]);
    let has_one = |(row, _): &&Text| TELLTALES.iter().any(|s| is_unused(s) && row.contains(s));
    if let Some(row) = rows.iter().find(has_one) {
        fail(row, "a row of bare cells, or each cell in quotes");
    }
}

/// For an input without a size. The doubt is settled by a word that uses a separator, that has a
/// letter which no reading has, or that is found in spite of the separators.
pub fn refuse_even_runs(rows: &[Text], word: &Text) {
    let letters = word.0.trim_matches(|c| "\"'".contains(c));
    let settles = |c| is_separator(c) || !has_cell(rows, c);
    let is_settled = || (' '..='~').any(|c| letters.contains(c) && settles(c));
    let as_cells = || puzzle(rows.iter().map(unspaced).collect(), word.clone(), None);
    if has_even_runs(rows) && !is_settled() && trial(as_cells()) != Some(true) {
        fail(&rows[0], "one row a line with only its cells, or R C first");
    }
}

fn has_even_runs(rows: &[Text]) -> bool {
    // A space may part the rows of `AB CD`. In any other board it only stands between cells.
    let keeps_spaces = matches!(rows, [row] if has_words(row));
    let prepare = if keeps_spaces { Text::clone } else { unspaced };
    let mut runs = rows.iter().map(|row| run_lengths(&prepare(row).0));
    let first = runs.next().unwrap_or_default();
    let count = rows.len() * first.len();
    let is_board = count > 1 && count * first[0] >= MIN_LETTERS;
    let is_even = first.iter().all(|&length| length == first[0]);
    is_board && is_even && (first.len() > 1 || has_signs(&rows[0])) && runs.all(|r| r == first)
}

/// How many letters each run of a row has, after any name.
fn run_lengths(row: &str) -> Vec<usize> {
    let cells = row.split_once(['=', ':']).map_or(row, |(_, cells)| cells);
    let cells = cells.replace("\\n", "/");
    let letters = |run: &str| run.matches(char::is_alphanumeric).count();
    Vec::from_iter(cells.split(is_separator).map(letters).filter(|&n| n > 0))
}

fn is_separator(c: char) -> bool {
    SIGNS.contains(c) || " -/&\\".contains(c)
}
