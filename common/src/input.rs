//! A proconio source that is fast, knows its line, and never waits for more than it needs.

use crate::decode::Decoder;
use crate::error::{expected, refuse_at, LINE};
use proconio::source::Source;
use std::io::{self, IsTerminal, Read};

const MAX_TOKEN: usize = 32 << 20;

/// Standard input, for `input! { from &mut stdin, .. }`. Call it once: it buffers.
pub fn stdin() -> Input {
    Input {
        terminal: io::stdin().is_terminal(),
        ..Input::new(io::stdin())
    }
}

/// Tokens and lines of UTF-8 or UTF-16 text, in time linear in its size.
///
/// It refuses, as [`refuse`](crate::refuse) does, bytes that are not text, more than 256 MiB in
/// all, and a token (or a line read whole) of more than 32 MiB.
///
/// ```
/// let mut source = common::Input::new("\u{feff}2\r\n-1 5\r\n\r\nJane Doe \r\n".as_bytes());
/// proconio::input! { from &mut source, n: usize, a: [i32; n] }
/// assert_eq!(a, [-1, 5]);
/// assert_eq!(source.line(), Some("Jane Doe"));
/// assert_eq!(source.line_number(), 4);
/// source.finish();
/// ```
pub struct Input {
    decoder: Decoder,
    text: String,
    /// The first unread byte of `text`, and its line.
    at: usize,
    line: usize,
    terminal: bool,
}

impl Input {
    /// Reads from a file, a byte slice or any other reader, which needs no buffer of its own.
    pub fn new(reader: impl Read + Send + 'static) -> Self {
        LINE.set(0);
        Self {
            decoder: Decoder::new(Box::new(reader)),
            text: String::new(),
            at: 0,
            line: 1,
            terminal: false,
        }
    }

    /// The text from the next token to the end of its line, so blank lines are skipped and both
    /// ends are trimmed. `None` at the end of the input.
    pub fn line(&mut self) -> Option<&str> {
        self.take_until(|b| b == b'\n').map(str::trim_end)
    }

    /// The line that reading has reached, counted from 1.
    pub fn line_number(&self) -> usize {
        self.line
    }

    /// Refuses tokens that are left over, since they mean that a size was wrong. At a terminal it
    /// looks only at what has been typed.
    pub fn finish(mut self) {
        if self.terminal && self.text[self.at..].trim().is_empty() {
            return;
        }
        if let Some(token) = self.next_token() {
            expected("the end of the input", Some(token));
        }
    }

    /// Drops the text that has been read, and appends more. False at the end of the input.
    fn refill(&mut self) -> bool {
        self.text.drain(..self.at);
        self.at = 0;
        if self.text.len() > MAX_TOKEN {
            refuse_at(
                self.line,
                format!("the line is over {} MiB long", MAX_TOKEN >> 20),
            );
        }
        let more = self.decoder.read(&mut self.text);
        more.unwrap_or_else(|cause| refuse_at(self.line, cause))
    }

    /// Moves to the next token. False if there is none.
    fn skip_space(&mut self) -> bool {
        loop {
            for &b in &self.text.as_bytes()[self.at..] {
                if b > b' ' {
                    return true;
                }
                self.line += usize::from(b == b'\n');
                self.at += 1;
            }
            if !self.refill() {
                return false;
            }
        }
    }

    #[inline(never)]
    fn take_until(&mut self, ends: impl Fn(u8) -> bool) -> Option<&str> {
        if !self.skip_space() {
            return None;
        }
        LINE.set(self.line);
        let mut len = 0;
        loop {
            let rest = &self.text.as_bytes()[self.at + len..];
            len += rest.iter().take_while(|&&b| !ends(b)).count();
            if self.at + len < self.text.len() || !self.refill() {
                self.at += len;
                return Some(&self.text[self.at - len..self.at]);
            }
        }
    }
}

// `Source` wants the type of a reader, but never uses it.
impl Source<io::Empty> for Input {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        // The usual case, without a loop: one separator, then a token of under 16 bytes.
        if let Some([separator, window @ ..]) = self.text.as_bytes().get(self.at..self.at + 17) {
            const ONES: u128 = u128::MAX / 255;
            let word = u128::from_le_bytes(window.try_into().ok()?);
            // A byte below 0x21 borrows, which sets its top bit; the lowest such mark is exact.
            let spaces = word.wrapping_sub(0x21 * ONES) & !word & (0x80 * ONES);
            let len = spaces.trailing_zeros() as usize / 8;
            if *separator <= b' ' && (1..16).contains(&len) {
                self.line += usize::from(*separator == b'\n');
                LINE.with(|line| line.set(self.line));
                self.at += 1 + len;
                return self.text.get(self.at - len..self.at);
            }
        }
        self.take_until(|b| b <= b' ')
    }

    fn is_empty(&mut self) -> bool {
        !self.skip_space()
    }
}
