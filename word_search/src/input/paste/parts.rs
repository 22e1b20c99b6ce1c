//! Cuts text into parts at its punctuation, whatever language it was copied from.
//!
//! Text that leads up to a quote, an opening bracket, `=` or `:` is a *name*, and is dropped. Any
//! other text is an *item*. A list of single letters is one part, and other items are a part each.
//!
//! ```text
//!   let board = vec![vec!['A', 'B'], vec!['C', 'D']]; let word = "AB".to_string();
//!   in brackets            AB              CD      END
//!   outside them                                                  AB
//! ```

use super::{expected, fail, Text};

/// No answer is printed until all the input is known to be good, so all of it is held.
const MAX_PARTS: usize = 1_000_000;

/// Whether a part is in quotes, and whether its name says `word`. Quotes count for more.
pub type Marks = (bool, bool);
pub const BARE: Marks = (false, false);
pub const QUOTED: Marks = (true, false);

pub type Part = (Marks, Text);
/// Stands between the rows of one board and those of the next.
pub const END: Part = (BARE, (String::new(), 0));

/// The parts in square or curly brackets, and those outside them. Round ones are mostly calls.
pub fn split(lines: impl IntoIterator<Item = Text>) -> (Vec<Part>, Vec<Part>) {
    let (mut rows, mut words, mut items) = (Vec::new(), Vec::new(), Vec::new());
    let (mut depth, mut is_named) = (0_usize, false);
    for line in lines {
        let code: String = line.0.chars().map(straighten).chain(['\n']).collect();
        let separators = if code.contains(',') { "\"|," } else { "\"|;" };
        let mut rest = code.chars();
        while let Some((text, sign)) = token(&mut rest, &line) {
            let item = |text: &str| ((sign == '"', is_named), (text.to_string(), line.1));
            let held = rows.len() + words.len() + items.len();
            match sign {
                _ if held > MAX_PARTS => fail(&line, &format!("at most {MAX_PARTS} parts")),
                '"' => items.push(item(&text)),
                '[' | '{' | '(' | '=' | ':' => is_named = text.contains("word"),
                _ => items.extend(text.split_whitespace().map(item)),
            }

            // A list goes on past separators, and in brackets past a line end that follows a sign.
            let wraps = sign == '\n' && text.trim().is_empty() && (depth > 0 || items.is_empty());
            if separators.contains(sign) || wraps {
                continue;
            }
            join(&mut items, depth);
            let is_row = depth > 0 && !is_named;
            let is_one_row = is_row && items.len() == 1;
            let parts = if is_row { &mut rows } else { &mut words };
            parts.append(&mut items);

            depth = match sign {
                '[' | '{' => depth + 1,
                ']' | '}' => depth.saturating_sub(1),
                // The braces of a function or a JSON object are no list.
                '=' | ':' => 0,
                _ => depth,
            };
            // A board ends with its outermost list, unless that was one row and more may follow.
            rows.extend((depth == 0 && !is_one_row).then_some(END));
        }
    }
    if depth > 0 {
        expected("a closing bracket", None);
    }
    (rows, words)
}

fn join(items: &mut Vec<Part>, depth: usize) {
    let are_letters = items.iter().all(|(_, (text, _))| text.chars().count() == 1);
    let letters = items.iter().map(|(_, (text, _))| &text[..]).collect();
    match items[..] {
        [(marks, (_, line)), ..] if are_letters => *items = vec![(marks, (letters, line))],
        [(_, ref text), _, ..] if depth > 1 => fail(text, "one letter for each cell"),
        _ => {}
    }
}

/// The next text and the sign that ends it, which is `"` for all text in quotes.
fn token(rest: &mut std::str::Chars, line: &Text) -> Option<(String, char)> {
    let (mut text, mut quote) = (String::new(), None);
    while let Some(c) = rest.next() {
        let comes = |next| rest.as_str().trim_start().starts_with(next);
        let is_apostrophe = || text.ends_with(char::is_alphabetic) && !rest.as_str().contains(c);
        match (quote, c) {
            (None, '/') if comes("/ ") => *rest = "\n".chars(),
            (None, ',') if comes(",") || comes("[]]") => fail(line, "no empty cell or row"),
            (None, '\'') if is_apostrophe() => text.push(c),
            (None, '"' | '\'') => (text, quote) = (String::new(), Some(c)),
            (None, _) if c == '\n' || is_sign(c) => return Some((text, c)),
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

pub fn is_sign(c: char) -> bool {
    !c.is_ascii_alphanumeric() && "\"'`[]{}(),;|=:".contains(straighten(c))
}

/// The ASCII sign for one that a chat program or a Chinese page has in its place.
fn straighten(c: char) -> char {
    match c {
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | '‚' => '\'',
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}
