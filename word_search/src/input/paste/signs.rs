//! Decides whether the *signs*, which are quotes, brackets and `, ; | = :`, are cells.
//!
//! They are cells if the lines, just as they stand, are rows of one width and a word. Without a
//! size, code and tables may pass that test by chance, so there the word must use the signs too.

use super::{as_paste, is_sign, puzzle, refuse, split, unspaced, Puzzle, Size, Text};

/// The one puzzle in `lines`, unless its rows have punctuation.
pub fn as_cells(lines: &[Text], size: Size) -> Option<Vec<Puzzle>> {
    let (word, rows) = lines.split_last()?;
    let mut plain: Vec<Text> = rows.iter().map(unspaced).collect();
    let (height, width) = size.unwrap_or((rows.len(), plain.first()?.0.len()));
    let fits = |(row, _): &Text| row.is_ascii() && row.len() == width;
    let has_signs = |(text, _): &Text| text.contains(is_sign);
    let on_board = |c: char| rows.iter().any(|(row, _)| row.contains(c));
    let looks_pasted = is_code(rows.first()?) || is_code(rows.last()?) || rows.iter().all(is_table);
    let is_doubtful = size.is_none() && looks_pasted;
    let is_bare = !is_code(word) && !word.0.starts_with(['"', '\'']);
    let uses_signs = || is_bare && has_signs(word) && word.0.chars().all(on_board);
    if (!plain.iter().all(fits) && rows.iter().any(has_signs)) || (is_doubtful && !uses_signs()) {
        return None;
    }

    // The word may still have punctuation. Beside a board with signs, only new quotes show that.
    let is_new_quote = |c: char| (!c.is_ascii() || "\"'".contains(c)) && !on_board(c);
    match has_signs(word) && rows.iter().any(has_signs) && !word.0.contains(is_new_quote) {
        true => plain.push(unspaced(word)),
        false => plain.extend(split([word.clone()]).1.into_iter().map(|(_, text)| text)),
    }
    let puzzles = vec![puzzle(plain, Some((height, width)))];

    // A word such as a,c may be written as the rows are, and then both readings make sense.
    let is_true = |one: &[Puzzle]| crate::find_path(&one[0].board, &one[0].word).is_some();
    let other = || as_paste(lines.iter().cloned(), size);
    if is_doubtful && is_table(word) && !is_true(&puzzles) && is_true(&other()) {
        refuse("the signs may be cells or punctuation: begin with the size, R C");
    }
    Some(puzzles)
}

/// Whether a line is single letters with separators between them.
fn is_table((text, _): &Text) -> bool {
    let cells: Vec<&str> = text.trim_matches(is_sign).split([',', ';', '|']).collect();
    cells.len() > 1 && cells.iter().all(|cell| cell.trim().len() == 1)
}

/// Whether a line has a list of lists, text in quotes, or signs among words.
fn is_code((text, _): &Text) -> bool {
    let has_pair = |quote| text.matches(quote).count() > 1;
    let has_words = (text.split(' ')).any(|part| (2..text.len()).contains(&part.len()));
    let is_talk = has_words && text.contains(is_sign);
    text.contains("[[") || text.contains("{{") || has_pair('"') || has_pair('\'') || is_talk
}
