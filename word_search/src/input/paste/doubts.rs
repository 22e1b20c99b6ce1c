//! Refuses a board and a word that may not be what was meant, since they would print a wrong `false`.
//!
//! Marks can mislead, as the quotes in `why "false"?` do. A wrong choice mostly shows as a letter
//! that the board lacks, and then no skipped text may be a likelier word or hold that letter.

use super::margins::margin;
use super::parts::{Part, Shape::*};
use super::{fail, Text, ONE_WORD};
use std::collections::BTreeSet;

/// Unless the word uses them, these part cells or rows, as in `"A B"`, `AB/CD` or a table's rule.
const LAYOUT: [&str; 5] = [" ", ",", "[", "/", "--"];

pub fn refuse(board: &Part, word: &Part, talk: &[Part]) {
    let cells_are_sure = board.quoted && board.shape == Rows;
    let is_layout = |sign: &str| !cells_are_sure && !word.text.0.contains(&sign[..1]);
    let has_layout = |(row, _): &&Text| LAYOUT.iter().any(|s| is_layout(s) && row.contains(s));
    // A margin of one symbol has been read as cells, but before the word it is in the name.
    let symbols = margin(&word.name);
    let has_margin = |(row, _): &Text| row.starts_with(symbols);
    if let Some(row) = board.rows().find(has_layout) {
        fail(row, "a row of bare cells, or each cell in quotes");
    } else if !board.quoted && symbols.len() == 1 && board.rows().all(has_margin) {
        fail(&board.text, "rows without a margin");
    }

    let cells = BTreeSet::from_iter(board.rows().flat_map(|row| row.0.chars()));
    let missing = |text: &str| text.replace(|c| cells.contains(&c), "");
    let lacks = missing(&word.text.0);
    let has_marks = !word.quoted && !lacks.chars().all(char::is_alphanumeric);
    if has_marks || word.shape == Variable {
        fail(&word.text, "a word in quotes, or letters on their own");
    } else if word.quoted && word.shape == Row && word.text.0.len() > 1 {
        fail(&word.text, "a word, not a list of cells");
    }
    // A word may come with a full stop, but `---` is none, and nor is `b` in `exist(b, "xy")`.
    let fits = |text: &str| {
        let rest = missing(text);
        rest != text && !rest.contains(char::is_alphanumeric)
    };
    let word_is_sure = lacks.is_empty() || (word.quoted && word.named);
    let is_rival = |part: &&Part| {
        let may_be_word = !word_is_sure && part.shape != Letter && fits(&part.text.0);
        let may_be_row = !cells_are_sure || (part.quoted && part.shape == Row);
        may_be_word || (may_be_row && part.text.0.contains(|c| lacks.contains(c)))
    };
    if let Some(rival) = talk.iter().find(is_rival) {
        fail(&rival.text, ONE_WORD);
    }
    // In `AB gives "false"` the word has been taken for a name.
    let mut name = word.name.split(' ').filter(|text| text.len() > 1);
    if !word_is_sure && !word.named && name.any(fits) {
        fail(&word.text, ONE_WORD);
    }
}
