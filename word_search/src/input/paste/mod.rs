//! Reads what people type or paste. `signs` decides whether quotes, brackets and the like are cells.
//! If they are punctuation, one rule does the rest:
//!
//! Items that are written alike make a list (`list`). A list of rows is a board, any other may be a
//! word, and only the best marked count (`marks`). Being passed with a board (`calls`) is a good mark,
//! and being in a comment (`comments`, `docstrings`) a bad one. A board may have several words
//! (`series`). Where the choice may be wrong, `doubts`, `order` and `pair` refuse the input. So they do
//! if code changes what was chosen (`operations`, `uses`, `mention`, `statement`). Either way,
//! `layout` refuses symbols that may have been taken for cells.
//!
//! Bare rows in the middle of talk have no signs to go by, so `block` looks for them first.
//! No rule is right on every text, so `report` shows what was chosen. `repeats` is only for speed.

pub mod block;
mod calls;
mod cells;
mod comments;
mod docstrings;
mod doubts;
pub mod layout;
mod list;
mod lists;
mod marks;
mod mention;
mod operations;
mod order;
mod pair;
mod repeats;
mod report;
mod series;
pub mod signs;
mod statement;
mod text;
mod uses;

use super::{fail, puzzle, size_in, Puzzle, Size, Text};
use docstrings::Docstrings;
use list::List;
use lists::lists;
pub use report::reported;
use text::Margin;

/// The empty one is a line that had only a margin.
const FENCES: [&str; 5] = ["```", "```text", "'''", "\"\"\"", ""];

pub fn puzzles(mut lines: impl Iterator<Item = Text>, mut size: Size) -> Vec<Puzzle> {
    // A first line such as `//` may be a row. The second shows whether it is only a margin.
    let (first, second, mut margin) = (lines.next(), lines.next(), Margin::default());
    margin.strip(second.as_ref().map_or("", |line| &line.0), false);
    let mut docstrings = Docstrings::default();
    let lines = (first.into_iter().chain(second).chain(lines)).map(|line| docstrings.unquote(line));
    let lines = lines.filter(|line| !FENCES.contains(&margin.strip(&line.0, false)));

    // The size may stand below labels, and behind a margin.
    let is_label = |line: &Text| line.0.ends_with(':') && lists([line.clone()]).is_empty();
    let mut lines = lines.skip_while(is_label).peekable();
    if let (None, Some((text, line))) = (size, lines.peek()) {
        size = size_in(Margin::default().strip(text, false), *line);
        lines.next_if(|_| size.is_some());
    }
    let mut last_line = 0;
    let mut lists = lists(lines.inspect(|line| last_line = line.1));
    docstrings.comment_out(&mut lists);
    let pair = |(board, mut word): (List, List)| {
        if size.is_none() && word.line() < last_line {
            doubts::refuse_row_as_word(&board, &word);
        }
        if size.is_none() && !(board.quoted && board.of_letters) {
            layout::refuse_even_runs(&board.rows, &word.rows[0]);
        }
        puzzle(board.rows, word.rows.remove(0), size)
    };
    marks::best_pairs(lists).map(pair).collect()
}
