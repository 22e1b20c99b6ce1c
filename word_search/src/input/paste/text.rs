//! Takes a line apart. It must end with `\n`, which is the last of its signs.

use std::str::Chars;

pub const SIGNS: &str = "\"'`[]{}(),;|=:\n";
/// The signs that make a name of the text before them.
pub const AFTER_NAME: &str = "\"'[{(=:";
/// Stands for an escape that is never a cell, such as `\n`.
pub const NO_LETTER: char = char::REPLACEMENT_CHARACTER;

/// Puts ASCII signs for those that a chat program or a Chinese page has, and `\n` at the end.
pub fn straighten(text: &str, straight: &mut String) {
    straight.clear();
    if text.is_ascii() {
        return straight.extend([text.trim(), "\n"]);
    }
    for part in text.split(['“', '”', '„', '«', '»', '「', '」']) {
        // Spaces beside such quotes are typography, as in the French « AB ».
        straight.extend(part.trim().chars().map(|c| match c {
            '‘' | '’' | '‚' => '\'',
            '，' => ',',
            '：' => ':',
            _ => c,
        }));
        straight.push('"');
    }
    // No quote follows the last part.
    straight.pop();
    straight.push('\n');
}

/// The symbols before each line of a comment or a quotation, such as `//` or `>`.
#[derive(Default)]
pub struct Margin {
    symbols: String,
    /// In `//AB` and `# A B` they may be cells, so it takes a space after several, or after `>`.
    is_sure: bool,
}

impl Margin {
    /// Drops a margin that is sure. A list goes on with that of its first line, sure or not.
    pub fn strip<'a>(&mut self, line: &'a str, is_in_list: bool) -> &'a str {
        if !is_in_list && line != self.symbols {
            let rest = line.trim_start_matches(['/', '!', '#', '%', '*', '-', '>']);
            self.symbols = line[..line.len() - rest.len()].into();
            // The ends of a block stay, so that `comments` sees them.
            let is_block = line.starts_with("/*") || self.symbols.ends_with("*/");
            let is_wide = self.symbols.len() > 1 || self.symbols == ">";
            self.is_sure = rest.starts_with(' ') && is_wide && !is_block;
        }
        if self.symbols.is_empty() || !(self.is_sure || is_in_list) {
            return line;
        }
        let rest = line.strip_prefix(&self.symbols);
        rest.map_or(line, str::trim_start)
    }
}

pub fn begins(text: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| text.starts_with(start))
}

/// Whether the `name` has the `part` in any case. It makes no copy, as each cell may have a name.
pub fn says(name: &str, part: &str) -> bool {
    let mut pieces = name.as_bytes().windows(part.len());
    pieces.any(|piece| piece.eq_ignore_ascii_case(part.as_bytes()))
}

pub fn says_any(name: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| says(name, part))
}

/// The `b` in `char *b`, `&b` or `self.b`.
pub fn variable(name: &str) -> &str {
    name.trim().rsplit(is_edge).next().unwrap_or_default()
}

/// Whether a character ends a variable.
pub fn is_edge(c: char) -> bool {
    !c.is_alphanumeric() && c != '_'
}

/// Cuts `Word AB` and `the word is AB`, which have no sign. Only capitals tell them from `Word Search`.
pub fn labelled_word(text: &str) -> Option<(&str, &str)> {
    let (label, word) = text.rsplit_once([' ', '\t'])?;
    let name = label
        .trim_end()
        .trim_end_matches(" is")
        .rsplit([' ', '\t'])
        .next()?;
    let is_capitals = word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_uppercase());
    (is_capitals && ["word", "Word"].contains(&name)).then_some((label, word))
}

/// Takes the text up to the next sign, and that sign.
pub fn until_sign<'a>(rest: &mut Chars<'a>) -> Option<(&'a str, char)> {
    let line = rest.as_str();
    let is_sign = |byte| SIGNS.bytes().any(|sign| sign == byte);
    let ends_text = |(at, byte)| is_sign(byte) && !is_apostrophe(line.split_at(at));
    let (text, after) = line.split_at(line.bytes().enumerate().position(ends_text)?);
    *rest = after.chars();
    Some((text.trim_start(), rest.next()?))
}

/// The second `**` in `**Word:** AB` belongs to the `label`.
pub fn skip_emphasis(label: &str, rest: &mut Chars) {
    let after = rest.as_str().trim_start_matches(['*', '_']);
    let symbols = &rest.as_str()[..rest.as_str().len() - after.len()];
    if label.contains(symbols) && after.starts_with([' ', '\n']) {
        *rest = after.chars();
    }
}

/// The apostrophe in it's is not closed before a space, but the quote in b'A' is. Python's f'a b' is
/// a string too.
fn is_apostrophe((before, from_sign): (&str, &str)) -> bool {
    let after = from_sign.strip_prefix('\'').unwrap_or_default();
    let is_closed = || after.matches(['\'', ' ']).next() == Some("'");
    let is_in_word =
        before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic);
    is_in_word && !is_closed() && variable(before) != "f"
}

/// Moves all up to the closing `quote` into `text`. If there is none, `text` ends with `\n`.
pub fn unquote(rest: &mut Chars, quote: char, text: &mut String) {
    text.clear();
    let is_triple = skip_two(rest, quote);
    while let Some(c) = rest.next() {
        text.push(match c {
            _ if c == quote && (!is_triple || skip_two(rest, quote)) => break,
            '\\' => unescape(rest).unwrap_or(NO_LETTER),
            c => c,
        });
    }
}

/// Says whether two more of a `quote` follow it, as at each end of Python's `"""AB"""`.
fn skip_two(rest: &mut Chars, quote: char) -> bool {
    rest.as_str().as_bytes().starts_with(&[quote as u8; 2]) && rest.nth(1).is_some()
}

/// The letter that the text after a backslash stands for in JSON, if it may be a cell.
fn unescape(rest: &mut Chars) -> Option<char> {
    match rest.next()? {
        'u' => char::from_u32(u32::from_str_radix(&String::from_iter(rest.take(4)), 16).ok()?),
        c => "\\/\"'".contains(c).then_some(c),
    }
}
