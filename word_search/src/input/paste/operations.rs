//! Spots code that computes with a list. It is never run, so the list may not be the whole value.

use super::text::{begins, says_any, variable};
use super::List;
use std::str::Chars;

/// A function with one of these in its name changes its string, unlike `to_string` or `list`.
const CHANGES: [&str; 8] = [
    "repeat", "concat", "replace", "reverse", "shuffle", "substr", "upper", "lower",
];
const COPIES: [&str; 5] = [".clone", ".copy", ".to_owned", ".to_string", ".to_vec"];
/// A method that begins with one of these changes its list.
const EDITS: [&str; 11] = [
    "add", "append", "clear", "erase", "insert", "pop", "push", "remove", "reverse", "shift",
    "sort",
];

/// The `b` in `b.push_back` or `b.Add`.
pub fn edited(name: &str) -> Option<&str> {
    let (list, method) = name.rsplit_once('.')?;
    edits(method).then(|| variable(list))
}

/// The `b` in `f(b.clone(), "AB")`, which passes the same value. The `rest` follows the `name`.
pub fn copied<'a>(name: &'a str, rest: &str) -> Option<&'a str> {
    let call = begins(rest, &["(),", "())"]).then_some(name)?;
    COPIES.iter().find_map(|method| call.strip_suffix(method))
}

/// As in `5*"A"`, `s[0] + "B"`, `w += "C"` and `Repeat("A", 5)`. The `name` ends the line `so_far`.
pub fn precedes(so_far: &str, name: &str, sign: char) -> bool {
    let last_word = name.split_whitespace().last().unwrap_or("");
    let Some(left) = so_far.trim_end().strip_suffix(['+', '*']) else {
        return "(\"'".contains(sign) && changes(last_word);
    };
    // With nothing to its left, as in a bullet, `C++` or `[*"AB"]`, a symbol is no operator.
    let ends_value = |c: char| c.is_alphanumeric() || "_)]".contains(c);
    let before_star = left.trim_end_matches(char::is_alphabetic).strip_suffix('*');
    let is_italic = before_star.is_some_and(|text| !text.ends_with(ends_value));
    // One with a space before it follows a value of any shape, as in `s! + "B"`.
    let is_spaced = last_word.len() == 1 && name.trim().len() > 1;
    is_spaced || (left.trim_end().ends_with(ends_value) && !is_italic)
}

/// As in `"A" * 5`, `"a".upper()` and `[["A"] for _ in r]`, but not the end of bold type or a comment.
pub fn follows(text: &str, is_in_list: bool) -> bool {
    let is_operator = begins(text, &["*", "+"]) && !begins(text, &["**", "*/"]);
    let is_change = (text.split(' ').next()).is_some_and(|name| is_method(name) && changes(name));
    is_operator || is_change || (is_in_list && text.starts_with("for "))
}

/// A solution's `word[i] == '\0'` or `word == ""` holds neither a board nor a word.
pub fn is_compared_letter(before: &str, string: &str) -> bool {
    let before = before.trim_end();
    (before.ends_with("==") || before.ends_with("!=")) && string.chars().count() <= 1
}

/// As in Swift's `b: [[Character]] = [["A"]]`, where `b` is the name of the list that follows.
pub fn is_type(text: &str, rest: &str) -> bool {
    let is_declared = rest.starts_with(']') && rest.trim_start_matches(']').starts_with(" = ");
    is_declared && text.starts_with(char::is_uppercase) && text.ends_with(char::is_lowercase)
}

/// As in `"AB".chars`, but not a full stop or PHP's `"A".$rest`.
pub fn is_method(text: &str) -> bool {
    let name = text.trim_end().strip_prefix('.').unwrap_or_default();
    name.starts_with(char::is_alphabetic) && !name.contains(' ')
}

/// Skips the plain methods of a `list`'s last string, which a large board may have on each cell:
/// `"A".into()`, `'A'.code` or `"A".charAt(0)`. In `"A".times(5)` or `"BA"[::-1]` it is an operand.
pub fn skip_methods(rest: &mut Chars, list: &mut List) {
    let is_value = |text: &str| text.starts_with(|c: char| c.is_alphanumeric() || "-:".contains(c));
    while let Some(call) = rest.as_str().strip_prefix('.') {
        let after = call.trim_start_matches(|c: char| c.is_alphabetic() || c == '_');
        let name = &call[..call.len() - after.len()];
        list.has_method |= !name.is_empty();
        let after_call = after.strip_prefix("()").or(after.strip_prefix("(0)"));
        match after_call.or(after.starts_with(['.', ',']).then_some(after)) {
            Some(after) if !name.is_empty() && !changes(name) => *rest = after.chars(),
            _ => {
                list.is_operand |= after.strip_prefix('(').is_some_and(is_value);
                return;
            }
        }
    }
    list.is_operand |= rest.as_str().strip_prefix('[').is_some_and(is_value);
}

pub fn changes(function: &str) -> bool {
    says_any(function, &CHANGES)
}

pub fn edits(method: &str) -> bool {
    begins(&method.to_ascii_lowercase(), &EDITS)
}
