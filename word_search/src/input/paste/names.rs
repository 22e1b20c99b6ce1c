//! What the text around a part calls it, and what code does with a name.
//!
//! ```text
//!   let word: String = "AB"     names          word[0] = 'X'     an edit
//! ```

use super::part::{before, Kind, Part, REACH};

/// What the part `at` is called, the nearest name first: `Rows` and `b` in `let b: Rows = …`.
pub fn names<'a>(parts: &'a [Part], at: usize) -> Vec<&'a str> {
    let label = before(parts, at).skip_while(|part| part.is_sign("\n"));
    let label = label.take_while(|part| part.is_bare() || part.is_sign("=:["));
    // A name stands before `=` or `:`. If there is none, it is the nearest item, as in `word is …`.
    let mut is_name = !label.clone().any(|part| part.is_sign("=:"));
    let mut names = Vec::new();
    for part in label.filter(|part| !part.is_filler()) {
        if is_name && part.is_bare() {
            names.push(part.name());
        }
        is_name = part.is_sign("=:");
    }
    names
}

pub fn is_named_word(parts: &[Part], at: usize) -> bool {
    let says_word = |name: &str| name.to_lowercase().contains("word");
    let is_prefix = |part: &Part| part.spelled && part.text != ">";
    let is_filler = |part: &Part| is_prefix(part) || part.is_filler();
    let count = match before(parts, at).find(|part| !part.is_sign("\n")) {
        // In `word = AB gives "no"` the name is taken. In `word = b"AB"` it is not.
        Some(last) if last.is_bare() && !is_filler(last) => return says_word(last.name()),
        Some(last) if last.is_sign(":") => 1,
        // The nearest may be a type, as in `word: str = "AB"`.
        _ => 2,
    };
    names(parts, at).into_iter().take(count).any(says_word)
}

/// Whether a variable goes on as in `b[0][1] = x`, `b[0, 1] = x`, `w += x` or `b.pop()`.
pub fn is_edit(after: &[Part]) -> bool {
    let is_member = |part: &&Part| {
        !part.quoted && (part.kind == Kind::Row || part.text.starts_with(['[', '.', '+', '-']))
    };
    let members = after.iter().take(REACH).take_while(is_member).count();
    members > 0 && after[members].is_sign("=(")
}

/// Where a line goes on after any label, such as `Row 1:`.
pub fn label_end(line: &[Part]) -> usize {
    let sign = line.iter().rposition(|part| part.is_sign("=:"));
    sign.map_or(0, |at| at + 1)
}
