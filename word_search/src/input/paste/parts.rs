//! Cuts text into parts at its punctuation, whatever language it was copied from.
//!
//! Text that leads up to a quote, an opening bracket, `=` or `:` is a *name*, and is dropped. Any
//! other text is an *item*. A list of single letters is one part, and other items are a part each.
//!
//! ```text
//!   let board = vec![vec!['A', 'B'], vec!['C', 'D']]; let word = "AB".to_string();
//!   in brackets            AB              CD
//!   outside them                                                  AB
//! ```

use super::{expected, fail, signs::check_whole_row, Text};

pub const SIGNS: &str = "\"'`[]{}(),;|=:";
/// No answer is printed until all the input is known to be good, so all of it is held.
const MAX_PARTS: usize = 1_000_000;

/// What sets a part off from talk. Marks are compared field by field, so quotes count for more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marks {
    pub quoted: bool,
    /// Whether the name before it says `word`.
    pub named: bool,
}

pub type Part = (Marks, Text);

/// The boards in square or curly brackets, and the parts outside them. Round ones are mostly calls.
pub fn split(lines: impl Iterator<Item = Text>) -> (Vec<Vec<Part>>, Vec<Part>) {
    let (mut boards, mut rows, mut words, mut items) = (vec![], vec![], vec![], vec![]);
    let (mut depth, mut held, mut named) = (0_usize, 0, false);
    for line in lines {
        let code = straighten(&line.0) + "\n";
        let (mut rest, has_commas) = (code.chars(), code.contains(','));
        while let Some((text, sign)) = token(&mut rest, &line) {
            // `f(x)` is a call, but in `AB (expected)` either may be the word.
            let is_aside = sign == '(' && text.ends_with(' ');
            let (quoted, is_name) = (sign == '"', "[{(=:".contains(sign) && !is_aside);
            let item = |text: &str| (Marks { quoted, named }, (text.to_string(), line.1));
            match sign {
                _ if held + items.len() >= MAX_PARTS => fail(&line, "under a million parts"),
                _ if is_name => {}
                '"' => items.push(item(&text)),
                _ => items.extend(text.split_whitespace().take(MAX_PARTS).map(item)),
            }

            // A list goes on past these signs, and any other ends it.
            match sign {
                '"' | ',' | '|' => continue,
                // In `A;B` it parts cells, but in `A,B;C,D`, `A B;C D` and `['A';'B']` rows.
                ';' if !has_commas && !text.trim().contains(' ') && depth != 1 => continue,
                // A list in brackets may wrap, and a name may have a line to itself.
                '\n' if text.trim().is_empty() && (depth > 0 || items.is_empty()) => continue,
                _ => join(&mut items, depth),
            }

            // The braces in `string word{"AB"}` hold no row.
            let is_row = depth > 0 && !named;
            let is_one_row = is_row && items.len() == 1;
            held += items.len();
            let parts = if is_row { &mut rows } else { &mut words };
            parts.append(&mut items);

            named = is_name && text.to_lowercase().contains("word");
            depth = match sign {
                '[' | '{' => depth + 1,
                ']' | '}' => depth.saturating_sub(1),
                // The braces of a function or a JSON object are no list.
                '=' | ':' => 0,
                _ => depth,
            };
            // A board ends with its outermost list, unless that was one row and more may follow.
            if depth == 0 && !is_one_row && !rows.is_empty() {
                boards.push(std::mem::take(&mut rows));
            }
        }
    }
    if depth > 0 {
        expected("a closing bracket", None);
    }
    (boards, words)
}

/// Makes one part of a list of single letters.
fn join(items: &mut Vec<Part>, depth: usize) {
    let are_letters = items.iter().all(|(_, (text, _))| text.chars().count() == 1);
    let letters = items.iter().map(|(_, (text, _))| &text[..]).collect();
    match items[..] {
        [(marks, (_, line)), ..] if are_letters => *items = vec![(marks, (letters, line))],
        [(_, ref text), _, ..] if depth > 1 => fail(text, "one letter for each cell"),
        _ if depth == 1 => items.iter().for_each(|(_, row)| check_whole_row(row)),
        _ => {}
    }
}

/// The next text and the sign that ends it, which is `"` for all text in quotes.
fn token(rest: &mut std::str::Chars, line: &Text) -> Option<(String, char)> {
    let (mut text, mut quote) = (String::new(), None);
    while let Some(c) = rest.next() {
        let comes = |next| rest.as_str().trim_start().starts_with(next);
        let is_closed = || rest.clone().find(|&next| next == c || next == ' ') == Some(c);
        match (quote, c) {
            (None, '/') if rest.as_str().starts_with("/ ") => *rest = "\n".chars(),
            (None, ',') if comes(",") || comes("[]]") => fail(line, "no empty cell or row"),
            // An apostrophe, as in it's, but not in b'A'.
            (None, '\'') if text.ends_with(char::is_alphabetic) && !is_closed() => text.push(c),
            (None, '"' | '\'') => (text, quote) = (String::new(), Some(c)),
            (None, _) if c == '\n' || SIGNS.contains(c) => return Some((text, c)),
            // A key, as in `"word":`, is a name like any other.
            (Some(open), _) if c == open && comes(":") => quote = None,
            (Some(open), _) if c == open => return Some((text, '"')),
            (Some(_), '\\') => text.push(unescape(rest).unwrap_or(char::REPLACEMENT_CHARACTER)),
            _ => text.push(c),
        }
    }
    quote.map(|_| fail(line, "text that ends with a quote"))
}

/// The letter that the text after a backslash stands for in JSON, if it may be a cell.
fn unescape(rest: &mut std::str::Chars) -> Option<char> {
    match rest.next()? {
        'u' => char::from_u32(u32::from_str_radix(&String::from_iter(rest.take(4)), 16).ok()?),
        c => "\\/\"'".contains(c).then_some(c),
    }
}

/// Puts ASCII signs for those that a chat program or a Chinese page has in their place.
fn straighten(text: &str) -> String {
    let text = text.replace(['“', '”', '„', '«', '»'], "\"");
    let text = text.replace(['‘', '’', '‚'], "'");
    text.replace('，', ",").replace('：', ":")
}
