//! Tells which characters a board has, so that other text can be compared with it.

use crate::input::Text;

/// The ASCII characters of the `rows`, once each. Any other is never a cell.
pub fn distinct_cells<'a>(rows: impl IntoIterator<Item = &'a Text>) -> String {
    let mut seen = [false; 256];
    for byte in rows.into_iter().flat_map(|row| row.0.bytes()) {
        seen[usize::from(byte)] = true;
    }
    String::from_iter(('\0'..='~').filter(|&c| seen[c as usize]))
}

pub fn has_cell(rows: &[Text], cell: char) -> bool {
    rows.iter().any(|(row, _)| row.contains(cell))
}

/// Whether the `text` has a visible ASCII character that is in none of the `rows`.
pub fn lacks_any_of(rows: &[Text], text: &str) -> bool {
    ('!'..='~').any(|c| text.contains(c) && !has_cell(rows, c))
}

/// Labels such as `Output` mix the two cases, which few boards do.
pub fn has_other_case(text: &str, cells: &str) -> bool {
    let lacks = |case: fn(char) -> bool| text.contains(case) && !cells.contains(case);
    lacks(char::is_uppercase) || lacks(char::is_lowercase)
}
