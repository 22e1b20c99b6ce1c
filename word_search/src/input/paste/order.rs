//! Unless calls pair them all, the first word goes with the first board, and so on. This refuses code
//! that may mean otherwise.
//!
//! ```text
//!   passes another board     has no board above       cannot tell the boards apart
//!   b = ..; f(b, "AB")       b = ..; w = "AB"         b = ..; c = ..
//!   c = ..; f(b, "CD")               w = "CD"         f("CD", c)
//!                            b = ..                   f("AB", b)
//! ```

use super::{fail, List};
use std::collections::BTreeSet;

const APART: &str = "one list of lists, or each board beside its word";

pub fn refuse(boards: &[List], words: &[List]) {
    if (boards.iter()).all(|board| board.texts().eq(boards[0].texts())) {
        return;
    }
    let variables = BTreeSet::from_iter(boards.iter().flat_map(List::variables));
    let mut previous = None;
    for pair @ (board, word) in boards.iter().zip(words) {
        let is_other = |name: &String| variables.contains(name.as_str()) && !board.is_in(name);
        let is_out_of_turn = (previous.replace(pair)).is_some_and(|last| may_cross(last, pair));
        let is_misplaced = word.passed_with.is_some_and(|at| at != board.at);
        if is_misplaced || word.passed_after.iter().any(is_other) || is_out_of_turn {
            fail(&board.rows[0], APART);
        }
    }
}

/// Two pairs are safe if boards and words take turns. Above `f(b, "AB")` and `f(b, "CD")`, two boards
/// may even be the rows of `b`.
fn may_cross((last_board, last_word): (&List, &List), (board, word): (&List, &List)) -> bool {
    let is_late = last_board.line() < last_word.line() && word.line() < board.line();
    let is_early = board.line() < last_word.line();
    let is_in_call = word.closed > 0 || !word.opened.is_empty();
    let is_unsure = (word.passed_after.as_ref()).map_or(is_in_call, |name| !board.is_in(name));
    is_late || (is_early && (is_unsure || word.is_given_as(last_word)))
}
