//! LeetCode's forms: `[["A","B"]] "AB"` from the test box, and the statement's
//! `Input: board = [['A','B']], word = "AB"`.

use super::{Puzzle, Rows, MAX_SIDE, MAX_WORD};
use common::{expected, refuse, Input};

// No answer is printed until all the input is known to be good, so all of it is held.
const MAX_PAIRS: usize = 100_000;
const MAX_LETTERS: usize = 50_000_000;

/// Whether an input with this first line is in one of these forms.
pub fn opens(line: &str) -> bool {
    let start: String = line.chars().filter(|c| *c > ' ').take(12).collect();
    let openings = ["[[", "[\"", "['", "board=", "Input:"];
    let heading = start.starts_with("Example") && start.ends_with(':');
    heading || matches!(&*start, "[" | "[]") || openings.iter().any(|text| start.starts_with(text))
}

pub fn read(line: String, source: Input) -> Vec<Puzzle> {
    let mut text = Text {
        source,
        line,
        at: 0,
    };
    let (mut puzzles, mut letters) = (Vec::new(), 0);
    while text.rest().is_some() {
        let puzzle = text.puzzle();
        letters += puzzle.board.cells().len() + puzzle.word.len();
        puzzles.push(puzzle);
        if puzzles.len() > MAX_PAIRS || letters > MAX_LETTERS {
            refuse(format!(
                "the input is over {MAX_PAIRS} boards or {MAX_LETTERS} letters"
            ));
        }
    }
    puzzles
}

struct Text {
    source: Input,
    line: String,
    at: usize,
}

impl Text {
    fn puzzle(&mut self) -> Puzzle {
        if self.eat("Example") {
            self.skip(&["1:", "2:", "3:"]);
        }
        self.skip(&["Input:", "board", "="]);
        let mut board = Rows::default();
        self.list(|text| {
            let mut row = Vec::new();
            text.list(|text| text.quoted(&mut row, 1, "one letter in quotes"));
            board.push(&row, text.source.line_number());
        });
        self.skip(&[",", "word", "="]);
        let mut word = Vec::new();
        let what = format!("a word of 1 to {MAX_WORD} letters in quotes");
        self.quoted(&mut word, MAX_WORD, &what);
        if self.eat("Output:") {
            self.skip(&["true", "false"]);
        }
        board.with_word(word)
    }

    /// `[ITEM, ITEM]`, with at least one item and perhaps a final comma.
    fn list(&mut self, mut item: impl FnMut(&mut Self)) {
        if !self.eat("[") {
            expected("[", self.rest());
        }
        for _ in 0..MAX_SIDE {
            item(self);
            let comma = self.eat(",");
            if self.eat("]") {
                return;
            } else if !comma {
                expected(", or ]", self.rest());
            }
        }
        expected(format!("] after {MAX_SIDE} items"), self.rest());
    }

    fn quoted(&mut self, letters: &mut Vec<u8>, max: usize, what: &str) {
        let (rest, before) = (self.rest(), letters.len());
        match rest.and_then(|rest| unquote(rest, letters)) {
            Some(len) if (1..=max).contains(&(letters.len() - before)) => self.at += len,
            _ => expected(format!("{what} (printable ASCII)"), rest),
        }
    }

    /// The rest of the line from the next token. `None` at the end of the input.
    fn rest(&mut self) -> Option<&str> {
        self.at = self.line.len() - self.line[self.at..].trim_start().len();
        if self.at == self.line.len() {
            self.source.line()?.clone_into(&mut self.line);
            self.at = 0;
        }
        Some(&self.line[self.at..])
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().is_some_and(|rest| rest.starts_with(token));
        self.at += if found { token.len() } else { 0 };
        found
    }

    fn skip(&mut self, tokens: &[&str]) {
        for token in tokens {
            self.eat(token);
        }
    }
}

/// Appends the letters of the string that `text` starts with, and returns its length in `text`.
fn unquote(text: &str, letters: &mut Vec<u8>) -> Option<usize> {
    let (quote, mut rest) = text.as_bytes().split_first()?;
    b"\"'".contains(quote).then_some(())?;
    loop {
        let at = text.len() - rest.len();
        let (letter, len) = match *rest {
            [b, ..] if b == *quote => return Some(at + 1),
            [b'\\', b'u', ..] => (u8::from_str_radix(text.get(at + 2..at + 6)?, 16).ok()?, 6),
            [b'\\', b @ (b'\\' | b'/' | b'"' | b'\''), ..] => (b, 2),
            [b, ..] if b != b'\\' => (b, 1),
            _ => return None,
        };
        letters.push((b' '..=b'~').contains(&letter).then_some(letter)?);
        rest = &rest[len..];
    }
}
