//! Cuts a line into text and signs.

use std::str::Chars;

pub const SIGNS: &str = "\"'`[]{}(),;|=:";

/// What a comment or a quotation may have before each of its lines.
const MARGIN: &str = "/!#%*->";

pub enum Token {
    Bare(String),
    Quoted(String),
    Open,
    Close(char),
    Sign(char),
}

/// Takes the next token from the `rest` of a line, which ends with `\n`.
/// Outside a list a comment may be all there is, so it is read, and a closing bracket is text.
pub fn token(rest: &mut Chars, in_list: bool) -> Option<Token> {
    let first = rest.find(|&c| c == '\n' || !c.is_whitespace())?;
    let after = rest.as_str();
    let is_break = |c: char| c.is_whitespace() || SIGNS.contains(c);
    let mut len = match (first, after.chars().next()) {
        ('"' | '\'', _) => return Some(quoted(rest, first)),
        ('/', Some('/')) | ('#', Some(' ')) if in_list => return rest.last().map(Token::Sign),
        // These hold no cell. As text they join a name, as in `[]byte{`, or else spoil their list.
        ('[', Some(']')) | (',', Some(',')) => 1,
        ('[' | '{' | '(', _) => return Some(Token::Open),
        (']' | '}' | ')', _) if in_list => return Some(Token::Close(first)),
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
    Some(Token::Bare(format!("{first}{}", &after[..len])))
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

/// The lines of a list lose the `margin` of the line that opened it. Elsewhere one symbol may be a
/// cell, as in `# A B`, so only a wider margin or `>` goes, and only before a space.
pub fn without_margin<'a>(line: &'a str, margin: &mut String, in_list: bool) -> &'a str {
    if !in_list {
        *margin = line.chars().take_while(|&c| MARGIN.contains(c)).collect();
    }
    let stands_out =
        |rest: &str| (margin.len() > 1 || margin == ">") && rest.starts_with([' ', '\n']);
    let rest = line.strip_prefix(margin.as_str());
    rest.filter(|rest| in_list || stands_out(rest))
        .unwrap_or(line)
}
