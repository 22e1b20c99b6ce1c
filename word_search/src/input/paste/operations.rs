//! Spots code that computes with a list. It is never run, so the list may not be the whole value.

use super::text::begins;

/// Unless `=` or `:` follows, a name that ends so is an operation, as in `s! + "B"`.
const SURE: [&str; 4] = [" +", " *", "repeat", "Repeat"];

/// As in `5*"A"`, `s[0] + "B"`, `w += "C"` and `Repeat("A", 5)`. The `name` ends the line `so_far`.
pub fn precedes(so_far: &str, name: &str, sign: char) -> bool {
    // With nothing to its left, as in a bullet, `C++` or `[*"AB"]`, a symbol is no operator.
    let left = so_far.trim_end().strip_suffix(['+', '*']).unwrap_or("");
    let ends_value = |c: char| c.is_alphanumeric() || "_)]".contains(c);
    let before_star = left.trim_end_matches(char::is_alphabetic).strip_suffix('*');
    let is_italic = before_star.is_some_and(|text| !text.ends_with(ends_value));
    let ends_name = |end: &&str| name.trim_end().ends_with(end);
    let is_sure = !"=:".contains(sign) && SURE.iter().any(ends_name);
    is_sure || (left.trim_end().ends_with(ends_value) && !is_italic)
}

/// As in `"A" * 5` and `[["A"] for _ in r]`, but not the end of bold type or of a comment.
pub fn follows(text: &str, is_in_list: bool) -> bool {
    let is_operator = begins(text, &["*", "+", ".repeat"]) && !begins(text, &["**", "*/"]);
    is_operator || (is_in_list && text.starts_with("for "))
}
