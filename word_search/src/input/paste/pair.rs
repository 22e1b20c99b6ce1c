//! Refuses a board and its word if other text may have been meant.
//!
//! Marks can mislead, as the quotes in `why "false"?` do. A wrong choice mostly shows as a letter
//! that the board lacks, and then no talk may be a likelier word or hold that letter.

use super::cells::{distinct_cells, has_other_case};
use super::{comments::may_hide_word, fail, layout::refuse_telltales, marks::is_message};
use super::{uses::CHANGED, List};
use std::collections::BTreeSet;

pub const ROWS: &str =
    "rows written alike, one a line, with no margin or other text, then one word";
pub const ONE_WORD: &str = "one word for each board, as word = 'AB'";
pub const COMPUTED: &str = "a board and a word that are written out, not part of an expression";
const SENTENCE: &str = "one word, as word = 'AB?', not a message or a sentence's punctuation";
const HIDDEN: &str = "no bare text before what may be a comment, as that text may be the word";

pub fn refuse(board: &List, word: &List, talk: &[List]) {
    let (text, cells) = (&word.rows[0], distinct_cells(&board.rows));
    let lacks = BTreeSet::from_iter(text.0.chars().filter(|&c| !cells.contains(c)));
    if !has_sure_cells(board) {
        refuse_telltales(&board.rows, text);
    }
    refuse_odd_word(word, &cells, &lacks);
    refuse_stored_letter(board, talk, &lacks);
    let next = (talk.iter()).find(|list| list.rows.first() == word.next_item.as_ref());
    if let Some(rest) = next.filter(|next| may_go_on_in(word, next)) {
        fail(&rest.rows[0], "one word for each board, in one string");
    }

    // A chat puts the names of functions in backticks too.
    let may_be_code = word.in_backticks && !word.named && !talk.is_empty();
    let word_is_sure = (lacks.is_empty() && !may_be_code) || (word.quoted && word.named);
    let may_be_word = |other: &str| !word_is_sure && fits(other, &cells);
    // A sentence may quote a cell or a piece of the word that stands elsewhere.
    let in_sentence = (word.in_sentence && word.opened.is_empty()) || may_be_code;
    let may_be_piece = in_sentence && !word.named && !word.is_passed();
    let may_be_whole = |other: &str| other != text.0 && other.contains(&text.0);
    let is_rival = |list: &&List| {
        // The words in `f(copy(b), "AB"); f(copy(b), "AD")` look like the rows of a board.
        let is_in_calls = list.is_quoted_board() && list.is_in_call() && list.opened.len() == 1;
        let are_words = is_in_calls && list.texts().any(|other| fits(other, &cells));
        let is_other_case =
            (list.is_passed() || list.is_passed_as(word) || are_words) && !list.commented;
        let is_whole_word = may_be_piece && (list.named || list.texts().any(may_be_whole));
        is_other_case
            || is_whole_word
            || list.texts().any(may_be_word)
            || may_be_part(list, board, word, &lacks)
    };
    // In `AB gives "false"` and `word=AB [[A,B]]` the word has been taken for a name.
    let names = (word.names.iter()).chain(board.names.iter().filter(|_| !word.quoted));
    let name_is_rival = !word.named && names.flat_map(|name| name.split(' ')).any(may_be_word);
    if let Some(rival) = talk.iter().find(is_rival) {
        let what = if board.is_board() { ONE_WORD } else { ROWS };
        fail(&rival.rows[0], what);
    } else if let Some(name) = word.names.iter().find(|name| may_hide_word(name)) {
        fail(&(name, text.1), HIDDEN);
    } else if name_is_rival || is_stand_in(word, board, &lacks, may_be_code) {
        fail(text, ONE_WORD);
    }
}

/// However talk changes the `board`, as in `b[r][c] = 'X'`, a letter that the word needs gives it away.
fn refuse_stored_letter(board: &List, talk: &[List], lacks: &BTreeSet<char>) {
    for list in talk.iter().filter(|list| list.quoted && !list.commented) {
        if list.of_letters && fills(list, lacks) && list.line() >= board.line() {
            fail(&list.rows[0], CHANGED);
        }
    }
}

fn has_sure_cells(board: &List) -> bool {
    board.quoted && board.of_letters && !board.opened.is_empty()
}

/// Neither `AB.` nor a variable, as in `(w)` or `f([['A']], w)`, nor `['#','#']` is a word.
fn refuse_odd_word(word: &List, cells: &str, lacks: &BTreeSet<char>) {
    let text = &word.rows[0];
    let is_string = word.quoted && (!word.of_letters || text.0.len() == 1);
    let is_variable = !word.opened.is_empty() || (word.closed > 0 && !lacks.is_empty());
    let lacks_symbol = !lacks.iter().all(|c| c.is_alphanumeric());
    if !is_string && (is_variable || lacks_symbol || word.is_passed()) {
        fail(text, "a word in quotes, or letters on their own");
    } else if is_quoted_twice(&text.0, cells) {
        fail(text, "a word in one pair of quotes");
    } else if lacks_symbol && word.in_sentence {
        // The symbol belongs to the sentence in `find “AB?”` and in `print("found:", f(b, w))`.
        fail(text, SENTENCE);
    } else if word.is_passed() && "$%{".chars().any(|c| lacks.contains(&c)) {
        // Code fills such a string in, as in `"${s}B"` and `"%sB" % s`.
        fail(text, COMPUTED);
    } else if word.has_method && (lacks_symbol || has_other_case(&text.0, cells)) {
        // Whatever its name, the method may mend that, as in `"A B".split()` and `"ab".upcase`.
        fail(text, COMPUTED);
    }
}

/// Test data may have `"'AB'"`. On a board of letters, only the inner quotes would make it false.
fn is_quoted_twice(word: &str, cells: &str) -> bool {
    let inside = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
    let is_on_board = |text: &str| !text.is_empty() && text.chars().all(|c| cells.contains(c));
    cells.chars().all(char::is_alphanumeric) && "\"'`".chars().filter_map(inside).any(is_on_board)
}

/// A word may come with a full stop, but `---` is none, and nor is `a` in `it is a bug`.
fn fits(text: &str, cells: &str) -> bool {
    let mut letters = text.matches(char::is_alphanumeric).peekable();
    text.len() > 1 && letters.peek().is_some() && letters.all(|letter| cells.contains(letter))
}

/// Whether the `talk` may be the board, one of its rows, or a piece of the word.
fn may_be_part(talk: &List, board: &List, word: &List, lacks: &BTreeSet<char>) -> bool {
    let ((text, line), word_line) = (&talk.rows[0], word.line());
    // A row that a slip has cut off is as wide as the others, or has the board's last bracket.
    let has_row_shape = talk.closed > talk.opened.len() || text.len() == board.rows[0].0.len();
    let is_like_row = talk.is_written_as(board) && has_row_shape && !talk.is_stored_in_cell();
    let is_lost_row = !board.is_board() || is_like_row;
    let may_be_row = fills(talk, lacks) && !(has_sure_cells(board) && word.quoted);
    // In `//A,B,D` a piece of the word has been taken for talk.
    let is_piece = *line == word_line && !word.is_set_off() && word.names.is_empty();
    // A lone row may be a label above other rows, or the `"YES"` in `Print "YES" or "NO"`.
    let is_lone_row = board.rows.len() == 1 && board.opened.is_empty();
    let may_be_board = is_lone_row && (talk.rows.len() > 1 || board.in_sentence);
    (is_lost_row && *line < word_line) || may_be_board || may_be_row || is_piece
}

fn fills(talk: &List, lacks: &BTreeSet<char>) -> bool {
    talk.texts().any(|row| row.contains(|c| lacks.contains(&c)))
}

/// Code joins strings with a symbol, as in `"AB" .. "CD"`, or with nothing, even across lines.
fn may_go_on_in(word: &List, next: &List) -> bool {
    let has_name = (next.names.iter()).any(|name| name.contains(char::is_alphanumeric));
    let has_signs = word.closed > 0 || next.separator.is_some() || !next.opened.is_empty();
    let is_unlike = is_message(&next.rows[0].0) || has_other_case(&next.rows[0].0, &word.rows[0].0);
    next.quoted && !(has_name || has_signs || is_unlike || next.commented)
}

/// If the word was not copied, talk takes its place, such as the 1 in `Output: 1`. Quotes, a name
/// that says `word` and standing alone below the board each speak against that.
fn is_stand_in(word: &List, board: &List, lacks: &BTreeSet<char>, may_be_code: bool) -> bool {
    let (text, line) = &word.rows[0];
    let off_board: usize = text.matches(|c| lacks.contains(&c)).map(str::len).sum();
    let is_alone = !word.last_has_name && !may_be_code;
    let is_alone_below = is_alone && board.rows.iter().all(|row| row.1 < *line);
    2 * off_board > text.len() && !(word.quoted || word.named || is_alone_below)
}
