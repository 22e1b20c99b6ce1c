//! How bytes become text on the user's machine, where the input is whatever an editor saved, and
//! may be no text at all. It comes out as UTF-8 with no white space but the space, the tab and `\n`.

use encoding_rs::DecoderResult::InputEmpty;
use std::io::{ErrorKind, Read};

const MAX_INPUT: usize = 256 << 20;
const MAX_TOKEN: usize = 32 << 20;
const MAX_CHUNK: usize = 64 << 10;
const NOT_TEXT: &str = "the input is not text (UTF-8, or UTF-16 with a byte order mark)";

pub struct Decoder {
    reader: Box<dyn Read + Send>,
    total: usize,
    /// One read's worth, before and after decoding.
    bytes: Vec<u8>,
    decoded: String,
    encoding: encoding_rs::Decoder,
    cleaner: Cleaner,
    /// How the input ended. A fault waits here until the text before it is used up, so junk
    /// that a solution never reads does no harm.
    end: Option<Result<(), String>>,
}

impl Decoder {
    pub fn new(reader: Box<dyn Read + Send>) -> Self {
        Self {
            reader,
            total: 0,
            bytes: Vec::new(),
            decoded: String::new(),
            encoding: encoding_rs::UTF_8.new_decoder(),
            cleaner: Cleaner::default(),
            end: None,
        }
    }
}

/// Appends what one read brings, which may be nothing, to the unfinished token or line in
/// `text`. False once the input has ended.
pub fn decode(from: &mut Decoder, text: &mut Vec<u8>) -> Result<bool, String> {
    if let Some(end) = &from.end {
        return end.clone().map(|()| false);
    }
    if text.len() > MAX_TOKEN {
        return Err(format!("the line is over {} MiB long", MAX_TOKEN >> 20));
    }
    // A small input should not pay for a large buffer.
    from.bytes.resize(from.total.clamp(4096, MAX_CHUNK), 0);
    let count = match from.reader.read(&mut from.bytes) {
        Ok(count) => count,
        Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
        Err(error) => return Err(format!("cannot read the input: {error}")),
    };
    from.total += count;
    if from.total > MAX_INPUT {
        return Err(format!("the input is over {} MiB", MAX_INPUT >> 20));
    }

    let (bytes, last) = (&from.bytes[..count], count == 0);
    let (encoding, decoded) = (&mut from.encoding, &mut from.decoded);
    decoded.clear();
    decoded.reserve(encoding.max_utf8_buffer_length(count).unwrap());
    let (result, _) = encoding.decode_to_string_without_replacement(bytes, decoded, last);
    if !from.cleaner.append(decoded, text) {
        let cause = format!("{NOT_TEXT}: it has a control character, such as a colour code");
        from.end = Some(Err(cause));
    } else if result != InputEmpty {
        from.end = Some(Err(NOT_TEXT.into()));
    } else if last {
        from.end = Some(Ok(()));
    }
    Ok(true)
}

/// The byte order mark and the zero-width space.
const INVISIBLE: [char; 2] = ['\u{feff}', '\u{200b}'];

/// Makes line ends and spaces plain. It remembers the last character of the previous read.
#[derive(Default)]
struct Cleaner {
    after_cr: bool,
    after_ctrl_z: bool,
}

impl Cleaner {
    /// False at a control character, or at text after a Ctrl-Z, with which old editors end a file.
    fn append(&mut self, mut rest: &str, text: &mut Vec<u8>) -> bool {
        loop {
            if !self.after_cr && !self.after_ctrl_z {
                let plain;
                (plain, rest) = rest.split_at(plain_prefix(rest));
                text.extend(plain.as_bytes());
            }
            let Some(c) = rest.chars().next() else {
                return true;
            };
            rest = &rest[c.len_utf8()..];
            match c {
                '\n' if self.after_cr => {}
                '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push(b'\n'),
                _ if INVISIBLE.contains(&c) => {}
                '\x1a' => self.after_ctrl_z = true,
                _ if c.is_whitespace() => text.push(b' '),
                _ if c.is_control() || self.after_ctrl_z => return false,
                _ => text.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            }
            self.after_cr = c == '\r';
        }
    }
}

/// How many leading bytes need no cleaning. It first tests 64 at a time without stopping early,
/// which lets the processor test many in one step.
fn plain_prefix(text: &str) -> usize {
    let plain = |&b: &u8| (b.wrapping_sub(b' ') < 95) | (b == b'\t') | (b == b'\n');
    let all_plain = |block: &&[u8]| block.iter().fold(true, |all, b| all & plain(b));
    let blocks = text.as_bytes().chunks_exact(64);
    let start = 64 * blocks.take_while(all_plain).count();
    let needs_cleaning = |c: char| match c.is_ascii() {
        true => !plain(&(c as u8)),
        false => c.is_whitespace() || c.is_control() || INVISIBLE.contains(&c),
    };
    let tail = &text[start..];
    start + tail.find(needs_cleaning).unwrap_or(tail.len())
}
