//! Cuts a line into text and signs.

use crate::input::Text;
use std::str::Chars;

pub const SIGNS: &str = "\"'`[]{}(),;|=:";

/// What is not ASCII counts too, since it is never a cell.
pub fn has_signs((text, _): &Text) -> bool {
    // Unlike `any`, a fold never stops early, which lets the processor test many bytes in one step.
    let has = |sign| text.bytes().fold(false, |has, byte| has | (byte == sign));
    !text.is_ascii() || SIGNS.bytes().any(has)
}

pub enum Token {
    Bare(String),
    Quoted(String),
    /// With the bracket that will close it.
    Open(char),
    Close,
    Sign(char),
}

/// Takes the next token from the `rest` of a line, which ends with `\n`. Inside a list, `end` is the
/// bracket that closes it; any other is text. Outside, a comment may be all there is, so it is read.
pub fn token(rest: &mut Chars, end: Option<char>) -> Option<Token> {
    let first = rest.find(|&c| c == '\n' || !c.is_whitespace())?;
    let after = rest.as_str();
    let is_break = |c: char| c.is_whitespace() || SIGNS.contains(c);
    let mut len = match (first, after.chars().next()) {
        ('"' | '\'', _) => return Some(quoted(rest, first)),
        ('/', Some('/')) | ('#', Some(' ')) if end.is_some() => {
            return rest.last().map(Token::Sign)
        }
        (',', Some(',')) => return Some(Token::Bare(String::new())),
        // As text, `[]` joins a name, as in `[]byte{`, or else spoils its list.
        ('[', Some(']')) => 1,
        ('[', _) => return Some(Token::Open(']')),
        ('{', _) => return Some(Token::Open('}')),
        ('(', _) => return Some(Token::Open(')')),
        _ if Some(first) == end => return Some(Token::Close),
        (',' | ';' | '|' | '=' | ':' | '`' | '\n', _) => return Some(Token::Sign(first)),
        _ => after.find(is_break)?,
    };
    // An index, as in `board[i][j]`, is part of its name.
    let index_len = |text: &str| {
        let end = text.strip_prefix('[')?.find(is_break)? + 1;
        text[end..].starts_with(']').then_some(end + 1)
    };
    while let Some(more) = index_len(&after[len..]) {
        len += more;
    }
    // The apostrophe in it's is not closed before a space, but the quote in b'A' is.
    let is_open = |text: &str| text.matches(['\'', ' ']).next() != Some("'");
    len += usize::from(after[len..].strip_prefix('\'').is_some_and(is_open));
    *rest = after[len..].chars();
    Some(Token::Bare(first.to_string() + &after[..len]))
}

fn quoted(rest: &mut Chars, quote: char) -> Token {
    let mut text = String::new();
    while let Some(c) = rest.next() {
        match c {
            // A key, as in `"word":`, is a name like any other.
            _ if c == quote && rest.as_str().starts_with(':') => return Token::Bare(text),
            _ if c == quote => return Token::Quoted(text),
            '\\' => text.push(unescape(rest).unwrap_or(char::REPLACEMENT_CHARACTER)),
            _ => text.push(c),
        }
    }
    Token::Bare(format!("{quote}{text}"))
}

/// The letter that the text after a backslash stands for in JSON, if it may be a cell.
fn unescape(rest: &mut Chars) -> Option<char> {
    match rest.next()? {
        'u' => char::from_u32(u32::from_str_radix(&String::from_iter(rest.take(4)), 16).ok()?),
        c => "\\/\"'".contains(c).then_some(c),
    }
}

/// Puts ASCII signs for those that a chat program or a Chinese page has in their place.
pub fn straighten(text: &str) -> String {
    let text = text.replace(['“', '”', '„', '«', '»'], "\"");
    let text = text.replace(['‘', '’', '‚'], "'");
    text.replace('，', ",").replace('：', ":")
}
