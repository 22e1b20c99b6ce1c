//! Cuts text into signs and items.
//!
//! ```text
//!   let word = "AB".into(); // it's there       let   word   =   "AB"   .into   (   )   ;
//! ```

use super::part::{Kind, Part, SIGNS};
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Skip,
    Read,
}

/// The line with a keyboard's signs, where a chat or another language has its own.
pub fn straighten(line: String) -> String {
    if line.is_ascii() {
        return line;
    } else if line.trim().chars().all(|c| ('─'..='╿').contains(&c)) {
        return String::new(); // It is a rule of a drawn table.
    }
    // Unicode has a wide copy of ASCII, in the same order.
    let is_wide = |c, sign| c as u32 - '！' as u32 == sign as u32 - '!' as u32;
    let sign = |c| match c {
        '“'..='‟' | '「'..='』' | '«' | '»' | '‹' | '›' => '"',
        '‘'..='‛' => '\'',
        '、' | '。' => ',',
        '│' | '┃' | '║' => '|',
        // These hold a remark far more often than an argument.
        '（' | '）' => c,
        '！'..='～' => SIGNS.chars().find(|&sign| is_wide(c, sign)).unwrap_or(c),
        _ => c,
    };
    let line = line.replace(char::is_whitespace, " ");
    String::from_iter(line.replace("« ", "«").replace(" »", "»").chars().map(sign))
}

/// Returns whether more than spaces was skipped. The `text` must end with a line end.
pub fn scan<'a>(text: &'a str, comments: Comments, mut take: impl FnMut(Part<'a>)) -> bool {
    let (mut at, mut line, mut has_skipped) = (0, 1, false);
    while at < text.len() {
        let (before, rest) = text.split_at(at);
        if let Some(length) = unread(before, rest, comments) {
            line += rest
                .bytes()
                .take(length)
                .filter(|&byte| byte == b'\n')
                .count();
            has_skipped |= !rest.starts_with([' ', '\t']);
            at += length;
            continue;
        }
        let string = string_length(before, rest);
        let length = string.unwrap_or_else(|| run_length(rest));
        let (kind, text) = match string {
            Some(_) => (Kind::Item, unescape(&rest[1..length - 1])),
            None if length == 0 => (Kind::Sign, rest[..1].into()),
            None => (Kind::Item, rest[..length].into()),
        };
        // A key, as in `"word": "AB"`, is a name.
        let quoted = string.is_some() && !rest[length..].starts_with(':');
        let spelled = text.chars().nth(1).is_none() && !matches!(&*text, "" | "\n");
        take(Part {
            kind,
            text,
            quoted,
            spelled,
            line,
        });
        line += usize::from(rest.starts_with('\n'));
        at += length.max(1);
    }
    has_skipped
}

/// The length of the space, comment or Markdown that begins the `rest`.
fn unread(before: &str, rest: &str, comments: Comments) -> Option<usize> {
    let line = || &rest[..rest.find('\n').unwrap_or(0)];
    let skips = comments == Comments::Skip;
    let block = |start: &str, end: &str| {
        let inside = &rest[start.len()..];
        let length = || {
            inside
                .find(end)
                .map_or(inside.len() - 1, |at| at + end.len())
        };
        Some(start.len() + if skips { length() } else { 0 })
    };
    // Three quotes begin no docstring if they stand as a cell does in a list.
    let is_cell =
        || before.ends_with(['[', '{', ',', ' ']) && rest[3..].starts_with([',', ']', '}']);
    match rest.as_bytes() {
        [b' ' | b'\t', ..] | [b'\\', b'[' | b']', ..] => Some(1),
        [b'/', b'*', ..] => block("/*", "*/"),
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] if !is_cell() => {
            block(&rest[..3], &rest[..3])
        }
        [b'=', b'b', ..] if rest.starts_with("=begin") => block("=begin", "=end"),
        // `Case #1` is no comment.
        [b'#', b'1'..=b'9', ..] => None,
        [b'#', ..] | [b'/', b'/', ..] | [b'-', b'-', ..] | [b'%', b' ', ..] if skips => {
            Some(line().len())
        }
        [b'*', b'/', ..] => Some(2),
        // The end of `**Word:**`.
        [b'*' | b'_', ..] if before.ends_with(':') => rest
            .find(|c| !"*_".contains(c))
            .filter(|&end| rest.as_bytes()[end] <= b' '),
        [b'/' | b'#' | b'*' | b'>' | b'`' | b'+' | b'|', ..]
            if before.is_empty() || before.ends_with('\n') =>
        {
            margin(line())
        }
        [b'`', ..] => Some(1),
        _ => None,
    }
}

/// The length of a line's margin. A code fence and a table's rule are skipped with their line end.
fn margin(line: &str) -> Option<usize> {
    let is_fence = line
        .strip_prefix("```")
        .is_some_and(|name| name.chars().all(char::is_lowercase));
    let is_rule = line.contains("---") && line.chars().all(|c| "+-|: ".contains(c));
    let rest = match line.starts_with("> ") {
        true => line.trim_start_matches(['>', ' ']),
        false => line.trim_start_matches(['/', '#', '*', '>', '`']),
    };
    let length = line.len() - rest.len();
    // In a line without signs, a `#` or a `*` may be a cell.
    let has_margin = line.starts_with(['>', '`']) || line.contains(['"', '\'', '[', ']', ':', '=']);
    match is_fence || is_rule {
        true => Some(line.len() + 1),
        false => (has_margin && length > 0).then_some(length),
    }
}

/// `String::from` and `==` are one run each, but `board.clone` and `cin>>w` are two.
fn run_length(text: &str) -> usize {
    let mut length = 0;
    loop {
        length += match text.as_bytes()[length..] {
            [b'/', b'/' | b'*', ..] | [b'>', b'>', ..] if length > 0 => break,
            [b':', b':', ..] | [b'=', b'=', ..] => 2,
            [b'.', b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z' | b'_', ..] if length > 0 => break,
            [b' ' | b'\t' | b'\n', ..] => break,
            [byte, ..]
                if byte.is_ascii_alphanumeric() || !SIGNS.bytes().any(|sign| sign == byte) =>
            {
                1
            }
            _ => break,
        }
    }
    length
}

/// A string ends on its own line. The quote in `it's` neither begins nor ends one, unlike in `b'A'`.
fn string_length(before: &str, rest: &str) -> Option<usize> {
    let prefix = || before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next();
    let is_apostrophe = || !matches!(prefix(), Some("" | "b" | "f" | "r" | "u"));
    let (bytes, mut length) = (rest.as_bytes(), 1);
    // Nor does `\"`, or a line full of them would be searched once for each.
    if (bytes[0] != b'"' && (bytes[0] != b'\'' || is_apostrophe())) || before.ends_with('\\') {
        return None;
    }
    loop {
        length += match bytes[length..] {
            [] | [b'\n', ..] | [b'\\', b'\n', ..] => return None,
            [b'\\', _, ..] => 2,
            [left, b'\'', right, ..] if [left, right].iter().all(u8::is_ascii_alphabetic) => 2,
            [byte, ..] if byte == bytes[0] => return Some(length + 1),
            _ => 1,
        }
    }
}

/// An escape that stands for no cell becomes a line end, which no word may have.
fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let (mut letters, mut rest) = (String::new(), text.chars());
    while let Some(c) = rest.next() {
        letters.push(match (c == '\\').then(|| rest.next()).flatten() {
            None => c,
            Some(sign @ ('\\' | '/' | '"' | '\'')) => sign,
            Some('u') => {
                let digits = String::from_iter(rest.by_ref().take(4));
                u8::from_str_radix(&digits, 16).map_or('\n', char::from)
            }
            Some(_) => '\n',
        });
    }
    letters.into()
}
