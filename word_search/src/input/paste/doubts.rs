//! Refuses a board and a word that may not be what was meant, since they would print a wrong `false`.
//!
//! Marks can mislead, as the quotes in `why "false"?` do. A wrong choice mostly shows as a letter
//! that the board lacks, and then no talk may be a likelier word or hold that letter.

use super::{cells::distinct_cells, comments::may_hide_word, fail, layout::refuse_telltales, List};
use common::expected;
use std::collections::BTreeSet;

const ALIKE: &str =
    "one letter for each cell, brackets in pairs, no comment inside, and all written alike";
const ROWS: &str = "rows written alike, one a line, with no margin or other text, then one word";
const ONE_WORD: &str = "one word for each board, as word = 'AB'";
const NO_WORD: &str = "a word for each board, and one letter for each cell";
const ROW_OR_WORD: &str = "R C first or word = 'AB', as this line may be a row or the word";
const FLAT: &str = "a board in rows, as [['A','B'],['C','D']], not one flat string or list";
const COMPUTED: &str = "a board and a word that are written out, not part of an expression";
const SENTENCE: &str = "one word, as word = 'AB?', not a message or a sentence's punctuation";
const HIDDEN: &str = "no bare text before what may be a comment, as that text may be the word";
const OLD_CASE: &str = "only the case that is commented out, or a new one with each cell in quotes";

pub fn refuse(boards: &[List], words: &[List], mut talk: &[List]) {
    if let Some(flat) = boards.iter().find(|board| may_be_flat(board, talk)) {
        fail(&flat.rows[0], FLAT);
    } else if let Some(part) = boards.iter().chain(words).find(|list| list.is_operand) {
        fail(&part.rows[0], COMPUTED);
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
    if let Some(newer) = talk.iter().find(|list| is_old && !list.commented) {
        fail(&newer.rows[0], OLD_CASE);
    } else if !first.is_board() && (extra.is_some() || first.named || is_crowded(first, word)) {
        fail(first.next_item.as_ref().unwrap_or(&word.rows[0]), ROWS);
    } else if let Some(extra) = extra {
        fail(extra, ONE_WORD);
    }
    for (board, word) in boards.iter().zip(words) {
        // Only the first board is set against the talk, which keeps the time linear.
        refuse_pair(board, word, std::mem::take(&mut talk));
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
    let shares_line =
        board.opened.is_empty() && board.rows.iter().any(|row| row.1 == word.rows[0].1);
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

/// Test data may have `"'AB'"`. On a board of letters, only the inner quotes would make it false.
fn is_quoted_twice(word: &str, cells: &str) -> bool {
    let inside = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
    let fits = |text: &str| !text.is_empty() && text.chars().all(|c| cells.contains(c));
    cells.chars().all(char::is_alphanumeric) && "\"'`".chars().filter_map(inside).any(fits)
}

/// Each of the two must look like what it was taken for, and no talk may look likelier.
fn refuse_pair(board: &List, word: &List, talk: &[List]) {
    let text = &word.rows[0];
    let cells_are_sure = board.quoted && board.of_letters && !board.opened.is_empty();
    if !cells_are_sure {
        refuse_telltales(&board.rows, text);
    }

    let cells = distinct_cells(&board.rows);
    let missing = |text: &str| text.replace(|c| cells.contains(c), "");
    let off_board = missing(&text.0);
    let lacks = BTreeSet::from_iter(off_board.chars());
    // Neither `AB.` nor a variable, as in `(w)` or `f([['A']], w)`, nor `['#','#']` is a word.
    let is_string = word.quoted && (!word.of_letters || text.0.len() == 1);
    let is_variable = !word.opened.is_empty() || (word.closed > 0 && !lacks.is_empty());
    let lacks_symbol = !lacks.iter().all(|c| c.is_alphanumeric());
    if !is_string && (is_variable || lacks_symbol) {
        fail(text, "a word in quotes, or letters on their own");
    } else if is_quoted_twice(&text.0, &cells) {
        fail(text, "a word in one pair of quotes");
    } else if lacks_symbol && word.in_sentence {
        // The symbol belongs to the sentence in `find “AB?”` and in `print("found:", f(b, w))`.
        fail(text, SENTENCE);
    }

    // A word may come with a full stop, but `---` is none, and nor is `a` in `it is a bug`.
    let has_letters = |text: &str| text.contains(char::is_alphanumeric);
    let fits = |text: &str| text.len() > 1 && has_letters(text) && !has_letters(&missing(text));
    let word_is_sure = lacks.is_empty() || (word.quoted && word.named);
    let is_rival = |list: &&List| {
        let (other, line) = &list.rows[0];
        // A row that a slip has cut off is as wide as the others, or has the board's last bracket.
        let has_row_shape = list.closed > list.opened.len() || other.len() == board.rows[0].0.len();
        let is_lost_row = !board.is_board() || (list.is_written_as(board) && has_row_shape);
        let fills_lack = list.texts().any(|row| row.contains(|c| lacks.contains(&c)));
        let may_be_row = fills_lack && !(cells_are_sure && word.quoted);
        // In `//A,B,D` a piece of the word has been taken for talk.
        let is_piece = *line == text.1 && !word.quoted && word.names.is_empty();
        let may_be_word = !word_is_sure && list.texts().any(fits);
        // A lone row may be a label above other rows, or the `"YES"` in `Print "YES" or "NO"`.
        let is_lone_row = board.rows.len() == 1 && board.opened.is_empty();
        let may_be_board = is_lone_row && (list.rows.len() > 1 || board.in_sentence);
        (is_lost_row && *line < text.1) || may_be_board || may_be_row || is_piece || may_be_word
    };
    // In `AB gives "false"` the word has been taken for a name.
    let of_board = board.names.iter().filter(|_| !word.quoted);
    let mut names = word
        .names
        .iter()
        .chain(of_board)
        .flat_map(|name| name.split(' '));
    let name_is_rival = !word_is_sure && !word.named && names.any(fits);
    // If the word was not copied, talk takes its place, such as the 1 in `Output: 1`.
    let is_label = 2 * off_board.len() > text.0.len() && is_unmarked(word, board);
    if let Some(rival) = talk.iter().find(is_rival) {
        let what = if board.is_board() { ONE_WORD } else { ROWS };
        fail(&rival.rows[0], what);
    } else if let Some(name) = word.names.iter().find(|name| may_hide_word(name)) {
        fail(&(name, text.1), HIDDEN);
    } else if name_is_rival || is_label {
        fail(text, ONE_WORD);
    }
}

/// Quotes, a name that says `word` and standing alone below the board each mark a word.
fn is_unmarked(word: &List, board: &List) -> bool {
    let is_below = board.rows.iter().all(|row| row.1 < word.rows[0].1);
    !(word.quoted || word.named || (is_below && !word.last_has_name))
}
