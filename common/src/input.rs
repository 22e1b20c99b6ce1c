//! A proconio source that is fast, knows its line, and never waits for more than it needs.
//!
//! `LINE` is the line of the latest token, or 0. A reader such as `Int` cannot ask its source for
//! that, since proconio's `Source` trait has no such method.

#[cfg(not(ONLINE_JUDGE))]
use super::editor::{decode, Decoder};
#[cfg(ONLINE_JUDGE)]
use super::judge::{decode, Decoder};
use proconio::source::Source;
use std::cell::Cell;
use std::io::{self, Read};

thread_local!(pub static LINE: Cell<usize> = const { Cell::new(0) });

/// Standard input as a source of your own, for `input! { from &mut stdin, .. }`. It buffers, so
/// call it once, and not in a program that uses `input!` without `from`.
pub fn stdin() -> Input {
    Input {
        #[cfg(not(ONLINE_JUDGE))]
        terminal: io::IsTerminal::is_terminal(&io::stdin()),
        ..Input::new(io::stdin())
    }
}

/// A whole file, decoded as [`Input`] does it. A fault is returned and does not end the program,
/// so that a checker can say whose it is. O(size).
///
/// ```
/// assert!(common::read_text("Cargo.toml").unwrap().contains("[package]"));
/// assert!(common::read_text("no such file").is_err());
/// ```
pub fn read_text(path: impl AsRef<std::path::Path>) -> Result<String, String> {
    let file = std::fs::File::open(path).map_err(|error| error.to_string())?;
    let (mut decoder, mut part, mut text) = (Decoder::new(Box::new(file)), Vec::new(), Vec::new());
    while decode(&mut decoder, &mut part).map_err(|cause| cause.to_string())? {
        text.append(&mut part);
    }
    String::from_utf8(text).map_err(|error| error.to_string())
}

/// Tokens and lines of text, in time linear in its size.
///
/// On the user's machine it also takes UTF-16 with a byte order mark. There it refuses, as
/// [`refuse`](crate::refuse) does, bytes that are not text, more than 256 MiB in all, and a token
/// (or a line read whole) of more than 32 MiB.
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
    /// UTF-8. The byte before `at` is always kept: it tells whether a line has just begun.
    text: Vec<u8>,
    /// The first unread byte of `text`, and its line.
    pub(crate) at: usize,
    line: usize,
    #[cfg(not(ONLINE_JUDGE))]
    terminal: bool,
}

impl Input {
    /// Reads from a file, a byte slice or any other reader, which needs no buffer of its own.
    pub fn new(reader: impl Read + Send + 'static) -> Self {
        LINE.set(0);
        Self {
            decoder: Decoder::new(Box::new(reader)),
            text: vec![b'\n'],
            at: 1,
            line: 1,
            #[cfg(not(ONLINE_JUDGE))]
            terminal: false,
        }
    }

    /// The text from the next token to the end of its line, so blank lines are skipped and both
    /// ends are trimmed. `None` at the end of the input.
    pub fn line(&mut self) -> Option<&str> {
        let line = self.skip_space().then(|| self.take(is_line_end))?;
        Some(line.trim_end_matches(|c| c <= ' '))
    }

    /// The next line as it stands, blank or not, without its line end. `None` at the end of the
    /// input. If tokens were read from a line and text is left on it, that rest comes first.
    ///
    /// ```
    /// let mut source = common::Input::new("3\n # \n\n#  \n".as_bytes());
    /// common::input! { from &mut source, n: usize }
    /// let maze: Vec<_> = (0..n).map(|_| source.raw_line().unwrap()).collect();
    /// assert_eq!(maze, [" # ", "", "#  "]);
    /// assert_eq!(source.raw_line(), None);
    /// ```
    pub fn raw_line(&mut self) -> Option<String> {
        let previous = self.text[self.at - 1];
        if (self.peek()?, previous) == (b'\n', b'\r') {
            self.step();
            return self.raw_line();
        }
        LINE.set(self.line);
        let line = self.take(is_line_end).to_string();
        if self.peek().is_some() {
            self.step();
        }
        if is_line_end(previous) {
            Some(line)
        } else if line.trim().is_empty() {
            self.raw_line()
        } else {
            Some(line.strip_prefix([' ', '\t']).unwrap_or(&line).into())
        }
    }

    /// The line that reading has reached, counted from 1.
    pub fn line_number(&self) -> usize {
        self.line
    }

    /// Refuses tokens that are left over, since they mean that a size was wrong. At a terminal it
    /// looks only at what has been typed.
    pub fn finish(mut self) {
        self.expect_end();
    }

    pub(crate) fn expect_end(&mut self) {
        #[cfg(not(ONLINE_JUDGE))]
        if self.terminal && self.text[self.at..].iter().all(|&b| is_space(b)) {
            return;
        }
        // `next_token` would bring proconio into bundles that have no other use for it.
        if self.skip_space() {
            crate::expected("the end of the input", Some(self.take(is_space)));
        }
    }

    /// Moves to the next token, and gives the text from there on. It never waits, so it gives
    /// `None` if no token has arrived.
    #[inline(always)]
    pub(crate) fn arrived(&mut self) -> Option<&[u8]> {
        while is_space(*self.text.get(self.at)?) {
            self.step();
        }
        LINE.with(|line| line.set(self.line));
        Some(&self.text[self.at..])
    }

    /// Drops the text that has been read, and appends more. False at the end of the input.
    fn refill(&mut self) -> bool {
        super::flush();
        self.text.drain(..self.at - 1);
        self.at = 1;
        let more = decode(&mut self.decoder, &mut self.text);
        #[cfg(not(ONLINE_JUDGE))]
        let more = more.map_err(|cause| crate::error::refuse_at(self.line, cause));
        more.unwrap()
    }

    /// The next byte, for which it may have to wait.
    fn peek(&mut self) -> Option<u8> {
        while self.at == self.text.len() && self.refill() {}
        self.text.get(self.at).copied()
    }

    #[inline]
    fn step(&mut self) {
        self.line += usize::from(self.text[self.at] == b'\n');
        self.at += 1;
    }

    /// Moves to the next token. False if there is none.
    #[inline]
    fn skip_space(&mut self) -> bool {
        while self.arrived().is_none() {
            if !self.refill() {
                return false;
            }
        }
        true
    }

    /// The text up to the first byte that `ends` it, or to the end of the input.
    fn take(&mut self, ends: impl Fn(u8) -> bool) -> &str {
        let mut len = 0;
        loop {
            let rest = &self.text[self.at + len..];
            len += rest.iter().take_while(|&&b| !ends(b)).count();
            if self.at + len < self.text.len() || !self.refill() {
                self.at += len;
                return std::str::from_utf8(&self.text[self.at - len..self.at]).unwrap();
            }
        }
    }
}

#[inline]
pub fn is_space(byte: u8) -> bool {
    byte <= b' '
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// `Source` wants the type of a reader, but never uses it.
impl Source<io::Empty> for Input {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        self.skip_space().then(|| self.take(is_space))
    }

    fn is_empty(&mut self) -> bool {
        !self.skip_space()
    }
}
