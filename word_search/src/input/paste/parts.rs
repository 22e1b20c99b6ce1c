//! Cuts text into parts at its punctuation, whatever language it was copied from.
//!
//! Text that leads up to a quote, an opening bracket, `=` or `:` is a name, and is dropped.
//! Single letters are joined.
//!
//! ```text
//!   let board = vec![vec!['A', 'B'], vec!['C', 'D']]; let word = "AB".to_string();
//!       Break               Row AB          Row CD        Break  Quoted AB
//! ```

use super::{fail, is_space, Text};
use std::str::Chars;
use Kind::*;

/// No answer is printed until all the input is known to be good, so all of it is held.
const MAX_PARTS: usize = 1_000_000;

pub type Part = (Kind, Text);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// In square or curly brackets. Round ones are mostly calls, and do not count.
    Row,
    Quoted,
    Bare,
    /// A name with `=` or `:`, or the end of a list of rows. No board goes on past it.
    Break,
}

#[derive(Default)]
struct Splitter {
    parts: Vec<Part>,
    /// The brackets opened since the last `=` or `:`, and not closed.
    depth: usize,
    /// Whether the current list is of single letters. `None` before its first item.
    has_letters: Option<bool>,
}

pub fn split(lines: impl IntoIterator<Item = Text>, punctuation: &str) -> Vec<Part> {
    let mut splitter = Splitter::default();
    for line in lines {
        splitter.add_line(&line, punctuation);
    }
    if splitter.depth > 0 {
        common::expected("a closing bracket", None);
    }
    splitter.parts
}

impl Splitter {
    fn add_line(&mut self, line: &Text, punctuation: &str) {
        let code = format!("{}\n", line.0);
        let is_sign = |c| c == '\n' || punctuation.contains(straighten(c));
        let has_commas = line.0.contains(',');
        let (mut rest, mut clause) = (code.chars(), self.parts.len());
        while let Some(at) = rest.as_str().find(is_sign) {
            let (mut bare, mut tail) = rest.as_str().split_at(at);
            if let Some((before_comment, _)) = bare.split_once("// ") {
                (bare, tail) = (before_comment, "\n");
            }
            (bare, rest) = (bare.trim_matches(is_space), tail.chars());
            let sign = rest.next().map_or('\n', straighten);
            match sign {
                '"' | '\'' => match unquote(sign, &mut rest) {
                    Some(text) => self.add(Quoted, &text, line),
                    None => fail(line, "text that ends with a quote"),
                },
                '=' | ':' => {
                    // A name may also be in quotes, or end in sizes as `board[3][4]` does.
                    if bare.is_empty() {
                        self.parts.truncate(clause);
                    }
                    self.parts.push((Break, (bare.into(), line.1)));
                    self.depth = 0;
                }
                '[' | '{' if !bare.ends_with("word") => self.depth += 1,
                '[' | '{' | '(' => {}
                _ => (bare.split(is_space).filter(|text| !text.is_empty()))
                    .for_each(|text| self.add(Bare, text, line)),
            }
            if sign == ']' || sign == '}' {
                self.depth = self.depth.saturating_sub(1);
                if self.depth == 0 && self.has_letters != Some(true) {
                    self.parts.push((Break, Text::default()));
                }
            }
            let next = rest.as_str().trim_start();
            // Separators and quotes let a list go on. So does a line end after a comma in brackets.
            match sign {
                ',' if next.starts_with(',') || next.starts_with("[]]") => {
                    fail(line, "no empty cell or row")
                }
                ',' => clause = self.parts.len(),
                '"' | '\'' | '|' => {}
                ';' if !has_commas => {}
                '\n' if self.depth > 0 && bare.is_empty() => {}
                _ => self.has_letters = None,
            }
            if self.parts.len() + self.depth > MAX_PARTS {
                fail(line, &format!("at most {MAX_PARTS} rows, words and names"));
            }
        }
    }

    fn add(&mut self, kind: Kind, text: &str, line: &Text) {
        let is_letter = text.chars().count() == 1;
        let kind = if self.depth > 0 { Row } else { kind };
        match (self.has_letters.replace(is_letter), self.parts.last_mut()) {
            (Some(true), Some((_, (row, _)))) if is_letter => *row += text,
            (Some(_), _) if self.depth > 1 => fail(line, "one letter for each cell"),
            _ => self.parts.push((kind, (text.into(), line.1))),
        }
    }
}

/// The text up to the closing `quote`, with its escapes resolved as in JSON.
fn unquote(quote: char, rest: &mut Chars) -> Option<String> {
    let mut text = String::new();
    loop {
        text.push(match rest.next()? {
            c if straighten(c) == quote => return Some(text),
            '\\' => match rest.next()? {
                'u' => char::from(u8::from_str_radix(&String::from_iter(rest.take(4)), 16).ok()?),
                c => "\\/\"'".contains(c).then_some(c)?,
            },
            c => c,
        });
    }
}

/// The ASCII sign for one that a chat program or a Chinese page has in its place.
pub fn straighten(c: char) -> char {
    match c {
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | '‚' => '\'',
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}
