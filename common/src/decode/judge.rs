//! On a judge the input is UTF-8, and nearly always ASCII.

use std::io::{self, BufRead, BufReader, Read};

pub(crate) struct Decoder(BufReader<Box<dyn Read + Send>>);

impl Decoder {
    pub(crate) fn new(reader: Box<dyn Read + Send>) -> Self {
        Self(BufReader::new(reader))
    }

    /// Appends what one read brings, up to the next multiple of 64 KiB. False at the input's end.
    ///
    /// Other text than ASCII is read to the end of its line, so that no character is cut in two.
    /// Its spaces become plain ones, since samples copied from a web page have others.
    pub(crate) fn read(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        let old = text.len();
        text.resize((old | 0xffff) + 1, 0);
        let count = self.0.read(&mut text[old..])?;
        text.truncate(old + count);
        if !text[old..].is_ascii() {
            if !text.ends_with(b"\n") {
                self.0.read_until(b'\n', text)?;
            }
            let visible = String::from_utf8_lossy(text).replace(super::INVISIBLE, "");
            let is_odd_space = |c: char| c > ' ' && c.is_whitespace();
            *text = visible.replace(is_odd_space, " ").into();
        }
        Ok(count > 0)
    }
}
