//! Picks the boards and their words from a text's lists. Only the best marked count, and the rest
//! is *talk*.
//!
//! ```text
//!   d = [[0, 1]]; b = [['A', 'B']];      of the boards 01 and AB, only AB is quoted
//!   word = "BA"; print("found", x);      of the words BA, found and x, only BA is quoted and named
//! ```

use super::cells::{distinct_cells, has_other_case};
use super::{block::is_caption, calls, doubts, lists::ANSWERS, order, pair, series, List};
use std::collections::BTreeSet;

pub fn best_pairs(mut lists: Vec<List>) -> impl Iterator<Item = (List, List)> {
    doubts::refuse_open_quotes(&lists);
    let cases = calls::follow(&mut lists);
    lists.retain(|list| !list.is_variables());
    let (mut boards, mut words) = boards_and_words(lists);
    let mut talk = keep_best(&mut boards, &mut words);

    let boards_stay = !words.iter().any(|word| word.may_have_new_board);
    let called = (boards_stay.then(|| series::called(&cases, &boards, &words))).flatten();
    let (is_called, has_spare_words) = (called.is_some(), (1..words.len()).contains(&boards.len()));
    if let Some(pairs) = called {
        (boards, words) = pairs;
    } else if has_spare_words && boards_stay && series::are_consecutive(&boards, &words, &talk) {
        boards.resize(words.len(), boards[0].clone());
    }
    doubts::refuse(&boards, &words, &talk);
    if !is_called {
        order::refuse(&boards, &words);
    }
    for (board, word) in boards.iter().zip(&words) {
        // Only the first board is set against the talk, which keeps the time linear.
        pair::refuse(board, word, &std::mem::take(&mut talk));
    }
    boards.into_iter().zip(words)
}

/// Each mark in turn narrows the choice, for as long as there are too many. Gives the rest.
fn keep_best(boards: &mut Vec<List>, words: &mut Vec<List>) -> Vec<List> {
    let mut talk = Vec::new();
    let mut prefer = |lists: &mut Vec<List>, wanted, is_marked: &dyn Fn(&List) -> bool| {
        if lists.len() > wanted && lists.iter().any(is_marked) {
            talk.extend(lists.iter().filter(|list| !is_marked(list)).cloned());
            lists.retain(is_marked);
        }
    };
    prefer(boards, 1, &|board| board.quoted);
    let passed = BTreeSet::from_iter(words.iter().filter_map(|word| word.passed_with));
    if boards.iter().any(|board| board.of_letters) {
        prefer(boards, 1, &|b| b.of_letters || passed.contains(&b.at));
    }
    prefer(boards, 1, &|board| !is_printed_symbol(board));
    // People comment out the cases that they are not running.
    let is_live = |list: &List| !list.commented;
    if boards.iter().any(|board| board.quoted && is_live(board)) && words.iter().any(is_live) {
        boards.retain(is_live);
        prefer(words, 0, &is_live);
    }
    prefer(words, boards.len(), &is_quoted_word);
    if words.iter().any(|word| word.named) {
        prefer(words, boards.len(), &|w| w.named || w.is_passed());
    }
    // A solution may begin its path with `""`.
    let is_no_word = |text: &str| is_message(text) || (text.is_empty() && !passed.is_empty());
    prefer(words, boards.len(), &|w| !w.texts().all(is_no_word));
    prefer(words, boards.len(), &List::is_set_off);
    // In a program a label is no word even if a board is left without one.
    let wanted = if passed.is_empty() { boards.len() } else { 0 };
    if words.len() > wanted {
        let cells = distinct_cells(boards.iter().flat_map(|board| &board.rows));
        let is_no_label = |word: &List| !is_label(word, &cells, passed.first());
        prefer(words, wanted, &is_no_label);
    }
    talk
}

/// In `{ print(i + " " + j)` and `print("["); print("]")` the brackets are not the strings' own.
fn is_printed_symbol(list: &List) -> bool {
    let is_lone = list.closed < 2 && list.items().count() == 1;
    (is_lone || list.opened.trim_start_matches('{') == "(") && list.texts().all(is_message)
}

/// The quotes in `why "false"?` mark an answer, and backticks may mark any code.
fn is_quoted_word(word: &List) -> bool {
    match word.named {
        true => word.is_set_off(),
        false => word.quoted && !word.texts().all(|text| ANSWERS.contains(&text)),
    }
}

/// What code prints, such as `"case 1"` or `"true"`, rather than looks for.
pub fn is_message(text: &str) -> bool {
    ANSWERS.contains(&text) || !text.chars().all(char::is_alphanumeric)
}

/// As `"Yes"` and a test's name are. But `"ab"` may be there to test that it does not match `AB`.
fn is_label(word: &List, cells: &str, first_passed: Option<&usize>) -> bool {
    let text = &word.rows[0].0;
    let is_off_board = |c: char| !cells.contains([c.to_ascii_lowercase(), c.to_ascii_uppercase()]);
    // No call above the boards can pass one, so `import "fmt"` and `it("works", ..)` are no cases.
    let is_title = word.in_sentence && first_passed.is_some_and(|&board| word.at < board);
    let is_unlike = |text: &str| is_title || has_other_case(text, cells) || is_caption(text);
    let is_foreign = |text: &str| is_unlike(text) && text.contains(is_off_board);
    let is_blank = word.is_stored_in_cell() && text.chars().all(is_off_board);
    // Strings on successive lines make one list, so a label may have a word below it.
    let hides_word = (word.texts().skip(1)).any(|text| !is_foreign(text) && !is_message(text));
    let is_marked = word.named || word.is_passed() || word.passed_after.is_some();
    word.is_set_off() && !is_marked && !hides_word && (is_foreign(text) || is_blank)
}

/// If no brackets hold a board, it is the first list. If that is the only one, it ends with the word.
fn boards_and_words(lists: Vec<List>) -> (Vec<List>, Vec<List>) {
    let is_board = |list: &List| list.is_board() && !list.is_passed();
    let (mut boards, mut words): (Vec<_>, _) = lists.into_iter().partition(is_board);
    if boards.is_empty() && words.len() > 1 {
        boards.push(words.remove(0));
    } else if boards.is_empty() && words.iter().any(|only| only.rows.len() > 1) {
        boards.push(words[0].clone());
        words[0].rows = Vec::from_iter(boards[0].rows.pop());
    }
    (boards, words)
}
