//! Gives a board several words, if the text shows that they are meant for it and that it stays the same.
//!
//! ```text
//!   passed in calls        with no line between
//!   f(b, "AB")             word = "AB"
//!   print("next")          word = "CD"
//!   f(b, "CD")
//! ```

use super::cells::{distinct_cells, has_other_case};
use super::{calls::Case, List};
use std::collections::BTreeSet;

/// Each word gets its own copy of the board.
const MAX_WORDS: usize = 20;

/// The board and word of each of the `cases`, if they use all the `boards` and `words`, and no others.
pub fn called(cases: &[Case], boards: &[List], words: &[List]) -> Option<(Vec<List>, Vec<List>)> {
    let used = BTreeSet::from_iter(cases.iter().map(|&(board, _)| board));
    let count: usize = words.iter().map(|word| word.rows.len()).sum();
    if (used.len(), cases.len()) != (boards.len(), words.len()) || count > MAX_WORDS {
        return None;
    }
    let mut pairs = Vec::new();
    for &(board, word) in cases {
        let board = boards.iter().find(|list| list.at == board)?;
        let word = words.iter().find(|list| list.at == word)?;
        if word.rows.len() > 1 && !is_list_of_words(word, board) {
            return None;
        }
        for row in &word.rows {
            let mut alone = word.clone();
            alone.rows = vec![row.clone()];
            pairs.push((board.clone(), alone));
        }
    }
    Some(pairs.into_iter().unzip())
}

/// It needs brackets. A string in another case may be a label, or be changed before it is passed.
fn is_list_of_words(list: &List, board: &List) -> bool {
    let cells = distinct_cells(&board.rows);
    list.is_board() && !list.texts().any(|text| has_other_case(text, &cells))
}

/// Whether the `words` are marked alike, below a lone board, with no line between them.
pub fn are_consecutive(boards: &[List], words: &[List], talk: &[List]) -> bool {
    // A file's header may show the same board twice.
    let is_first = |board: &List| board.quoted && board.texts().eq(boards[0].texts());
    // A solution is full of brackets, so further off only a quoted board counts.
    let near = boards[0].line()..=words[words.len() - 1].line();
    let may_be_board = |list: &List| match near.contains(&list.line()) {
        true => list.is_board() || (list.quoted && !list.opened.is_empty()),
        false => list.is_quoted_board(),
    };
    // Only for words in calls is it known what happens to the board's variable between them.
    let may_share_line = words[0].passed_after.is_some() || boards[0].variables().next().is_none();
    let is_next = |pair: &[List]| match pair[1].line() - pair[0].line() {
        0 => may_share_line,
        distance => distance == 1,
    };
    let are_alike = (words.iter()).all(|word| word.quoted && word.is_given_as(&words[0]));
    let is_lone = boards.iter().all(is_first) && !talk.iter().any(may_be_board);
    is_lone && words.len() <= MAX_WORDS && are_alike && words.windows(2).all(is_next)
}
