//! Picks the boards and their words from a text's lists. Only the best marked count, and the rest
//! is *talk*.
//!
//! ```text
//!   d = [[0, 1]]; b = [['A', 'B']];      of the boards 01 and AB, only AB is quoted
//!   word = "BA"; print("found", x);      of the words BA, found and x, only BA is quoted and named
//! ```

use super::cells::{distinct_cells, has_other_case};
use super::{doubts, fail, lists::ANSWERS, List};

/// Each word of a series gets its own copy of the board.
const MAX_SERIES: usize = 20;

pub fn best_pairs(lists: Vec<List>) -> impl Iterator<Item = (List, List)> {
    let (mut boards, mut words) = boards_and_words(lists);

    // Each mark in turn narrows the choice, for as long as there are too many.
    let mut talk = Vec::new();
    let mut prefer = |lists: &mut Vec<List>, wanted, is_marked: &dyn Fn(&List) -> bool| {
        if lists.len() > wanted && lists.iter().any(is_marked) {
            talk.extend(lists.iter().filter(|list| !is_marked(list)).cloned());
            lists.retain(is_marked);
        }
    };
    prefer(&mut boards, 1, &|board| board.quoted);
    prefer(&mut boards, 1, &|board| board.of_letters);
    // People comment out the cases that they are not running.
    let is_live = |list: &List| !list.commented;
    if boards.iter().any(|board| board.quoted && is_live(board)) && words.iter().any(is_live) {
        boards.retain(is_live);
        prefer(&mut words, 0, &is_live);
    }
    prefer(&mut words, boards.len(), &is_quoted_word);
    prefer(&mut words, boards.len(), &|word| word.named);
    let is_sought = |word: &List| !word.texts().all(is_message);
    prefer(&mut words, boards.len(), &is_sought);
    if let ([board], [_, _, ..]) = (&boards[..], &words[..]) {
        let cells = distinct_cells(&board.rows);
        prefer(&mut words, 1, &|word| !is_label(word, &cells));
    }

    let has_spare_words = (1..words.len()).contains(&boards.len());
    if has_spare_words && is_series(&words) && is_lone(&boards, &words, &talk) {
        boards.resize(words.len(), boards[0].clone());
    }
    doubts::refuse(&boards, &words, &talk);
    boards.into_iter().zip(words)
}

/// The quotes in `why "false"?` mark an answer.
fn is_quoted_word(word: &List) -> bool {
    word.quoted && (word.named || !word.texts().all(|text| ANSWERS.contains(&text)))
}

/// What code prints, such as `"case 1"` or `"true"`, rather than looks for.
pub fn is_message(text: &str) -> bool {
    ANSWERS.contains(&text) || !text.chars().all(char::is_alphanumeric)
}

/// As `"Yes"` and a test's name are. But `"ab"` may be there to test that it does not match `AB`.
fn is_label(word: &List, cells: &str) -> bool {
    let text = &word.rows[0].0;
    let is_off_board = |c: char| !cells.contains([c.to_ascii_lowercase(), c.to_ascii_uppercase()]);
    let is_foreign = |text: &str| has_other_case(text, cells) && text.contains(is_off_board);
    // A solution blanks the cells that it visits, as in `b[r][c] = ""` or `b[r][c] = '0'`.
    let is_stored = word.is_index && !word.is_in_call();
    let is_blank = is_stored && text.len() < 2 && text.chars().all(is_off_board);
    // Strings on successive lines make one list, so a label may have a word below it.
    let hides_word = (word.texts().skip(1)).any(|text| !is_foreign(text) && !is_message(text));
    let is_marked = word.named || word.passed_after.is_some();
    word.quoted && !is_marked && !hides_word && (is_foreign(text) || is_blank)
}

/// Whether the `words` can be meant for no other board. A file's header may show the same one twice.
fn is_lone(boards: &[List], words: &[List], talk: &[List]) -> bool {
    let is_first = |board: &List| board.quoted && board.texts().eq(boards[0].texts());
    // A solution is full of brackets, so further off only a quoted board counts.
    let near = boards[0].line()..=words[words.len() - 1].line();
    // The `"{}"` of `println!` and the `"%d"` of `printf` hold no cells.
    let is_format = |list: &List| list.opened == "(" && list.rows[0].0.contains(['{', '%']);
    let may_be_board = |list: &List| match near.contains(&list.line()) {
        true => list.is_board() || (list.quoted && !list.opened.is_empty() && !is_format(list)),
        false => list.is_board() && list.quoted,
    };
    boards.iter().all(is_first) && !talk.iter().any(may_be_board)
}

/// Several words for one board are marked alike, with no line between them that could change it.
fn is_series(words: &[List]) -> bool {
    let is_next = |(place, word): (usize, &List)| {
        word.quoted && word.is_given_as(&words[0]) && word.line() == words[0].line() + place
    };
    words.len() <= MAX_SERIES && words.iter().enumerate().all(is_next)
}

/// If no brackets hold a board, it is the first list. If that is the only one, it ends with the word.
fn boards_and_words(lists: Vec<List>) -> (Vec<List>, Vec<List>) {
    let mut rows = lists.iter().flat_map(|list| &list.rows);
    if let Some(unclosed) = rows.find(|row| row.0.ends_with('\n')) {
        fail(unclosed, "text that ends with a quote");
    }
    let lists = lists.into_iter().filter(|list| !list.is_variables());
    let (mut boards, mut words): (Vec<_>, _) = lists.partition(List::is_board);
    if boards.is_empty() && words.len() > 1 {
        boards.push(words.remove(0));
    } else if boards.is_empty() && words.iter().any(|only| only.rows.len() > 1) {
        boards.push(words[0].clone());
        words[0].rows = Vec::from_iter(boards[0].rows.pop());
    }
    (boards, words)
}
