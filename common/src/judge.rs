//! How a bundle turns bytes into text. On a judge the input is UTF-8, and nearly always ASCII.

use std::io::{self, BufRead, BufReader, Read};

pub type Decoder = BufReader<Box<dyn Read + Send>>;

/// Appends what one read brings, up to the next multiple of 64 KiB. False at the input's end.
///
/// Other text than ASCII is read to the end of its line, so that no character is cut in two. Its
/// odd spaces become plain ones, since samples that were copied from a web page have them.
pub fn decode(reader: &mut Decoder, text: &mut Vec<u8>) -> io::Result<bool> {
    let old = text.len();
    text.resize((old | 0xffff) + 1, 0);
    let count = reader.read(&mut text[old..])?;
    text.truncate(old + count);
    if !text[old..].is_ascii() {
        if !text.ends_with(b"\n") {
            reader.read_until(b'\n', text)?;
        }
        let odd = |c: char| c > ' ' && c.is_whitespace() || "\u{feff}\u{200b}".contains(c);
        *text = String::from_utf8_lossy(text).replace(odd, " ").into();
    }
    Ok(count > 0)
}
