//! Refuses a board or word that code goes on to change where it is written, since code is never run.
//!
//! ```text
//!   "A" * 5      s + "B"      "BA"[::-1]      reverse "BA"      "AB" "CD"      [r * 2 for r in ["AB"]]
//! ```

use super::part::{before, follows, is_caption, Kind, Part, OTHER_INDEX, REACH};

pub fn refuse_expression(parts: &[Part], at: usize) {
    let part = &parts[at];
    let is_changed = match part.kind {
        Kind::Board => has_changed_rows(parts, at),
        _ => part.is_string() && (is_argument(parts, at) || is_joined(&parts[at + 1..])),
    };
    if is_changed || is_operand(parts, at) {
        part.fail("a board and a word that are written out, not an expression");
    }
}

/// As in `s + "B"`, `cut(w)`, `w.upper()` and `w[1:]`.
fn is_operand(parts: &[Part], at: usize) -> bool {
    let after = &parts[at + 1];
    // The `**` of bold type is no operator.
    let is_operator = |part: &Part| part.is_bare() && !part.text.contains("**");
    let is_on_left = match before(parts, at).find(|part| !part.is_sign("=")) {
        Some(left) if left.is_sign("(") => after.is_sign(")"),
        Some(left) => is_operator(left) && left.text.ends_with(['+', '*']),
        None => false,
    };
    let is_method = after.text.starts_with('.') && !after.name().is_empty();
    let is_on_right = is_operator(after) && (is_method || after.text.starts_with(['+', '*', '[']));
    is_on_left || is_on_right || after.is_sign("[")
}

/// As in `w = reverse "BA"`, but not in `w = b"BA"`.
fn is_argument(parts: &[Part], at: usize) -> bool {
    let is_function = |part: &Part| part.is_bare() && !part.spelled && !part.is_filler();
    at > 0 && follows(parts, at - 1, "=") && is_function(&parts[at - 1])
}

/// Whether a string has another `after` it, as in `"AB" "CD"` and `"A,B".split(",")`.
fn is_joined(after: &[Part]) -> bool {
    let is_joint = |part: &&Part| part.is_sign("(\n") || (part.is_bare() && part.name().is_empty());
    let next = after.iter().take(REACH).find(|part| !is_joint(part));
    after[0].is_quoted_row() || next.is_some_and(|next| next.is_string() && !is_caption(&next.text))
}

/// Whether a loop does more to each row than make a list of it. Conversions, such as `list(r)` and `.map`,
/// are folded away, and `[...r]` is folded to `[.]`.
fn has_changed_rows(parts: &[Part], at: usize) -> bool {
    let changes =
        |part: &Part| part.text != OTHER_INDEX && part.text.contains(['(', ':', '+', '*', '[']);
    match &parts[at + 1..] {
        // `rows.map(r => r.reverse())`
        [open, body @ ..] if open.is_sign("(") => {
            let body = body.iter().take(REACH);
            body.take_while(|part| !part.is_sign(")")).any(changes)
        }
        // `[r * 2 for r in rows]`
        [close, ..] if close.is_sign("])") => {
            let body = before(parts, at).skip_while(|part| part.text != "for");
            body.take_while(|part| !part.is_sign("[=,;\n")).any(changes)
        }
        _ => false,
    }
}
