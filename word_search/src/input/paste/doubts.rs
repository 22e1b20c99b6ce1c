//! Refuses boards and words that are not whole or do not pair up, as they would print a wrong `false`.
//!
//! ```text
//!   [['A','B'],['C',D]]          a slip has cut the board short
//!   exist("ABCD", 2, 2, "AC")    the board has lost its shape
//! ```

use super::pair::{COMPUTED, ONE_WORD, ROWS};
use super::{fail, List, Text};
use common::expected;

const ALIKE: &str =
    "one letter for each cell of a board, brackets in pairs, no comment inside, all written alike";
const NO_WORD: &str = "a word for each board, and one letter for each cell";
const ROW_OR_WORD: &str = "R C first or word = 'AB', as this line may be a row or the word";
const FLAT: &str = "a board in rows, as [['A','B'],['C','D']], not one flat string or list";
const NOT_QUOTED: &str = "a list of lists with each cell in quotes, as the other text is code";
const OLD_CASE: &str = "only the case that is commented out, or a new one with each cell in quotes";

pub fn refuse(boards: &[List], words: &[List], talk: &[List]) {
    let mut chosen = boards.iter().chain(words);
    if let Some(flat) = boards.iter().find(|board| may_be_flat(board, talk)) {
        fail(&flat.rows[0], FLAT);
    } else if let Some(part) = chosen.clone().find(|list| list.is_operand) {
        fail(&part.rows[0], COMPUTED);
    } else if let Some((variable, cause)) =
        chosen.find_map(|list| list.change.as_ref().or(list.unread_row.as_ref()))
    {
        fail(variable, cause);
    }
    boards.iter().for_each(refuse_slip);
    if boards.is_empty() || words.is_empty() {
        expected("a board and a word", None);
    } else if let Some(extra) = boards.get(words.len()) {
        // A list with longer cells, such as `{{65,66},{67,68}}`, falls apart into several boards.
        fail(&extra.rows[0], NO_WORD);
    }
    let second_row = words.iter().find_map(|word| word.rows.get(1));
    let extra = second_row.or(words.get(boards.len()).map(|word| &word.rows[0]));
    let (first, word) = (&boards[0], &words[0]);
    // What is commented out may be an old case, which won only by having the better marks.
    let is_old = first.commented || word.commented;
    let is_code = |list: &List| list.quoted && !list.opened.is_empty();
    if let Some(newer) = talk.iter().find(|list| is_old && !list.commented) {
        fail(&newer.rows[0], OLD_CASE);
    } else if !first.is_board() && (extra.is_some() || first.named || is_crowded(first, word)) {
        fail(first.next_item.as_ref().unwrap_or(&word.rows[0]), ROWS);
    } else if let Some(extra) = extra {
        fail(extra, ONE_WORD);
    } else if !first.quoted && first.is_board() && words.iter().chain(talk).any(is_code) {
        // Code puts its cells in quotes, so this is another of its lists, such as `[[0, 1], [1, 0]]`.
        fail(&first.rows[0], NOT_QUOTED);
    }
}

/// A comment beside a live board may have one, unless that hides the comment's end.
pub fn refuse_open_quotes(lists: &[List]) {
    let is_live = lists.iter().any(List::is_live_board);
    for list in lists {
        let is_harmless = |text: &str| is_live && list.commented && !text.contains("*/");
        let is_open = |row: &&Text| row.0.ends_with('\n') && !is_harmless(&row.0);
        if let Some(row) = list.rows.iter().find(is_open) {
            fail(row, "text that ends with a quote");
        }
    }
}

/// What looks like one more row may be that, if a line such as `word =` or `AB: true` follows it.
pub fn refuse_row_as_word(board: &List, word: &List) {
    let is_alike = !board.is_board() && word.is_written_as(board) && !word.named;
    if is_alike && word.rows[0].0.len() == board.rows[0].0.len() {
        fail(&word.rows[0], ROW_OR_WORD);
    }
}

/// Whether a board's shape may be lost, so that it has become one row or one column. Code does that
/// in `"ABCD", 2, 2` and `f(['A','B','C','D'])`, and so do lines such as `b[0][1] = 'B'` or `[A][B]`.
fn may_be_flat(board: &List, talk: &[List]) -> bool {
    let cells: usize = board.texts().map(str::len).sum();
    let is_line = board.rows.len() == 1 || board.rows.len() == cells;
    // The brackets of a call hold no row, unless all are round, as in `listOf(listOf('A'))`.
    let is_nested = match board.of_letters {
        true => board.opened.len() > 1 && board.opened.trim_start_matches('(').len() != 1,
        false => board.opened.ends_with(['[', '{']),
    };
    let is_code = board.quoted && !(board.names.is_empty() && talk.is_empty());
    let is_wrapped = matches!(&board.rows[..], [a, b, .., last] if a.1 == b.1 && b.1 < last.1);
    is_line && !is_nested && (is_code || is_wrapped) && (2..cells).any(|width| cells % width == 0)
}

/// A slip cuts a list short, so that its own brackets, two deep around letters, do not pair up.
fn refuse_slip(board: &List) {
    let own = 1 + usize::from(board.of_letters);
    let (opened, closed) = (board.opened.len().min(own), board.closed.min(own));
    if opened > closed && board.next_item.is_none() {
        expected("a closing bracket", None);
    } else if opened != closed {
        fail(board.next_item.as_ref().unwrap_or(&board.rows[0]), ALIKE);
    }
}

/// Whether bare rows share the word's line, as in `CD AB`, or its margin, as in `# C D`, `# 'AB'`.
fn is_crowded(board: &List, word: &List) -> bool {
    let shares_line = board.opened.is_empty() && board.rows.iter().any(|row| row.1 == word.line());
    let names = word.names.concat();
    let is_margin = |c: char| !c.is_alphanumeric() && names.starts_with(c);
    let shares_margin = board.texts().all(|row| row.starts_with(is_margin));
    !board.quoted && (shares_line || shares_margin || is_row_in_name(board, word))
}

/// In `CD 'AB'` and `CD word = AB` the last row reads as a name. But `key` in `key = AB` is no row.
fn is_row_in_name(board: &List, word: &List) -> bool {
    let row = &board.rows[0].0;
    let name = word.names.first().map_or("", |name| name.trim());
    let count = if board.of_letters { row.len() } else { 1 };
    let items = name.split_whitespace().take(count);
    let start = String::from_iter(items.filter(|item| item.len() * count == row.len()));
    let is_label = start.eq_ignore_ascii_case("word") || (start == name && !word.in_sentence);
    let shape = |text: &str| (text.len(), text.contains(char::is_lowercase));
    !is_label && start.contains(char::is_alphanumeric) && shape(&start) == shape(row)
}
