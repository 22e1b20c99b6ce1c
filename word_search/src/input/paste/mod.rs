//! `signs` tells cells from punctuation, and `parts` cuts text at its punctuation. Then there is one
//! rule: a part in brackets is a row, and a part outside them is a word. Without brackets, the last
//! part is the word.

mod parts;
mod signs;

use super::{fail, is_space, puzzle, unspaced, Puzzle, Text};
use common::{expected, refuse};
use parts::{Kind::*, Part};

/// `start` is as many lines as plain rows and a word could fill. Only a paste goes on into `rest`.
pub fn puzzles(
    start: Vec<Text>,
    rest: impl Iterator<Item = Text>,
    size: Option<(usize, usize)>,
) -> Vec<Puzzle> {
    let (rows, cols) = size.unzip();
    let parts = match signs::as_cells(&start, cols) {
        Some(_) if rows >= Some(start.len()) => expected("the word", None),
        Some(parts) => parts,
        None => parts::split(start.into_iter().chain(rest), signs::ALL),
    };
    let puzzles = pair_up(parts, cols);
    if let Some(rows) = rows.filter(|&r| puzzles.len() > 1 || puzzles[0].board.rows() != r) {
        refuse(format!("expected one board of {rows} rows"));
    }
    puzzles
}

fn pair_up(mut parts: Vec<Part>, cols: Option<usize>) -> Vec<Puzzle> {
    if parts.iter().all(|(kind, _)| *kind != Row) {
        mark_rows(&mut parts);
    }
    // Bare text is only talk beside a word in quotes, before the boards, or in `Output: true`.
    let mut words: Vec<&Part> = parts.iter().filter(|(kind, _)| *kind == Quoted).collect();
    if words.is_empty() {
        let after_titles = parts.windows(2).skip_while(|two| two[0].0 != Row);
        words.extend(after_titles.filter_map(|two| match two {
            [(Break, _), (_, (text, _))] if text == "true" || text == "false" => None,
            _ => two.last().filter(|(kind, _)| *kind == Bare),
        }));
    }
    let mut boards: Vec<&[Part]> = parts.split(|(kind, _)| *kind != Row).collect();
    boards.retain(|rows| !rows.is_empty());
    match words.get(boards.len()) {
        _ if boards.is_empty() => expected("a board and a word", None),
        _ if words.len() < boards.len() => expected("a word for each board", None),
        Some((_, extra)) => fail(extra, "one word for each board, in quotes"),
        None => {}
    }
    let pair = |(rows, (_, word)): (&[Part], &Part)| {
        let rows: Vec<Text> = rows.iter().map(|(_, row)| row.clone()).collect();
        puzzle(&rows, word, cols)
    };
    boards.into_iter().zip(words).map(pair).collect()
}

/// Without brackets, the rows are the parts that are like the first, up to the last.
fn mark_rows(parts: &mut [Part]) {
    let first = parts.iter().map(|part| part.0).find(|&kind| kind != Break);
    for i in 1..parts.len() {
        match &mut parts[i - 1..] {
            [(Bare, row), (Bare, next), ..] if row.1 == next.1 => fail(row, "one letter"),
            [(Break, name), _, _, ..] if name.0.ends_with("word") => fail(name, "the board first"),
            [(kind, _), ..] if Some(*kind) == first => *kind = Row,
            _ => {}
        }
    }
}
