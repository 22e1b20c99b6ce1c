//! Decides whether comments are read. They are if the board stands in one, or their sign is a cell.
//!
//! ```text
//!   skipped     [['A','B']]           read     // [['A','B']]      read     A # B
//!               'AB' // not 'BA'               // 'AB'                      'A#'
//! ```

use super::fold::{self, Folded};
use super::part::{Kind, Part};
use super::scan::Comments;
use super::{best_rank, lines, Rank};

const COMMENT_SIGNS: [char; 4] = ['#', '/', '-', '%'];

/// Boards in brackets come before those of bare lines. *Live* parts are those outside comments.
pub fn parts_of(text: &str) -> Vec<Part<'_>> {
    let Folded {
        parts: live,
        has_skipped,
    } = fold::parts(text, Comments::Skip);
    if best_rank(&live) == Some(Rank::Letters) {
        return live;
    } else if live.iter().any(Part::is_quoted_row) {
        return lines::stack(&live);
    }
    let commented = has_skipped.then(|| fold::parts(text, Comments::Read).parts);
    match commented {
        None if best_rank(&live) < Some(Rank::Names) => lines::stack(&live),
        Some(all) if best_rank(&all) < Some(Rank::Names) => bare_rows(text, &live, &all),
        _ => {
            let stacked = lines::stack(&live);
            match best_rank(&stacked) {
                Some(Rank::Letters) => stacked,
                _ => commented.unwrap_or(live),
            }
        }
    }
}

/// A `#` may be a cell, or begin a heading that has the word. So comments are skipped only if the boards
/// stay the same, or just lose rows to a `/* block */`.
fn bare_rows<'a>(text: &str, live: &[Part<'a>], all: &[Part<'a>]) -> Vec<Part<'a>> {
    let all = lines::stack(all);
    let rows = rows_of(&all);
    if rows.iter().any(|row| row.contains(COMMENT_SIGNS)) {
        return all;
    }
    let live = lines::stack(live);
    let live_rows = rows_of(&live);
    let keeps_a_row = live_rows.first().is_some_and(|row| rows.contains(row));
    match keeps_a_row && (live_rows == rows || text.contains("/*")) {
        true => live,
        false => all,
    }
}

fn rows_of<'a>(parts: &'a [Part]) -> Vec<&'a str> {
    let boards = parts.iter().filter(|part| part.kind == Kind::Board);
    boards.flat_map(|board| board.text.lines()).collect()
}
