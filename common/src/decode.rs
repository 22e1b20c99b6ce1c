//! Turns bytes, however an editor saved them, into text whose only white space is the space,
//! the tab and `\n`.

use std::io::{ErrorKind, Read};

const MAX_INPUT: usize = 256 << 20;
const MAX_TOKEN: usize = 32 << 20;
const MAX_CHUNK: usize = 64 << 10;
const NOT_TEXT: &str = "the input is not text (UTF-8 or UTF-16)";

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub(crate) struct Decoder {
    reader: Box<dyn Read + Send>,
    /// Its first `held` bytes are read but not decoded, such as half of a character.
    bytes: Vec<u8>,
    held: usize,
    total: usize,
    encoding: Option<Encoding>,
    cleaner: Cleaner,
    /// How the input ended. A fault waits here until the text before it is used up, so junk
    /// that a solution never reads does no harm.
    end: Option<Result<(), String>>,
}

impl Decoder {
    pub(crate) fn new(reader: Box<dyn Read + Send>) -> Self {
        Self {
            reader,
            bytes: Vec::new(),
            held: 0,
            total: 0,
            encoding: None,
            cleaner: Cleaner::default(),
            end: None,
        }
    }

    /// Appends what one read brings, which may be nothing. False once the input has ended.
    pub(crate) fn read(&mut self, text: &mut Vec<u8>) -> Result<bool, String> {
        if let Some(end) = &self.end {
            return end.clone().map(|()| false);
        }
        if text.len() > MAX_TOKEN {
            return Err(format!("the line is over {} MiB long", MAX_TOKEN >> 20));
        }
        // A small input should not pay for a large buffer.
        self.bytes.resize(self.total.clamp(4096, MAX_CHUNK), 0);
        match self.reader.read(&mut self.bytes[self.held..]) {
            Ok(0) => self.end = Some(Ok(())),
            Ok(count) => (self.held, self.total) = (self.held + count, self.total + count),
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            Err(error) => return Err(format!("cannot read the input: {error}")),
        }
        if self.total > MAX_INPUT {
            return Err(format!("the input is over {} MiB", MAX_INPUT >> 20));
        }
        if !self.decode(text) || (self.end.is_some() && self.held > 0) {
            self.end = Some(Err(NOT_TEXT.into()));
        }
        Ok(true)
    }

    /// Moves the whole characters among the held bytes to `text`. False at a fault.
    fn decode(&mut self, text: &mut Vec<u8>) -> bool {
        let bytes = &self.bytes[..self.held];
        let encoding = *self.encoding.insert(match (self.encoding, bytes) {
            (Some(known), _) => known,
            (_, [0xff, 0xfe, ..] | [1..=0xff, 0, ..]) => Encoding::Utf16(u16::from_le_bytes),
            (_, [0xfe, 0xff, ..] | [0, 1..=0xff, ..]) => Encoding::Utf16(u16::from_be_bytes),
            (_, [_]) if self.end.is_none() => return true,
            _ => Encoding::Utf8,
        });
        let wide: String;
        let (valid, used) = match encoding {
            Encoding::Utf8 => {
                let valid = std::str::from_utf8(bytes)
                    .or_else(|error| std::str::from_utf8(&bytes[..error.valid_up_to()]))
                    .unwrap_or_default();
                (valid, valid.len())
            }
            Encoding::Utf16(unit) => {
                let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
                wide = char::decode_utf16(units).map_while(Result::ok).collect();
                (&*wide, 2 * wide.encode_utf16().count())
            }
        };
        let clean = self.cleaner.append(valid, text);
        self.bytes.copy_within(used..self.held, 0);
        self.held -= used;
        // No character needs more than four bytes, so four that make none are a fault.
        clean && self.held < 4
    }
}

#[derive(Default)]
struct Cleaner {
    after_cr: bool,
    after_ctrl_z: bool,
}

impl Cleaner {
    /// False at a control character, or at text after a Ctrl-Z.
    fn append(&mut self, mut rest: &str, text: &mut Vec<u8>) -> bool {
        loop {
            if !self.after_cr && !self.after_ctrl_z {
                let plain;
                (plain, rest) = rest.split_at(plain_prefix(rest.as_bytes()));
                text.extend(plain.bytes());
            }
            let Some(c) = rest.chars().next() else {
                return true;
            };
            rest = &rest[c.len_utf8()..];
            match c {
                '\n' if self.after_cr => {}
                '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push(b'\n'),
                // The byte order mark and the zero-width space cannot be seen.
                '\u{feff}' | '\u{200b}' => {}
                '\x1a' => self.after_ctrl_z = true,
                _ if c.is_whitespace() => text.push(b' '),
                _ if c.is_control() || self.after_ctrl_z => return false,
                _ => text.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            }
            self.after_cr = c == '\r';
        }
    }
}

/// How many leading bytes need no cleaning. Whole blocks go first, as those checks vectorise.
fn plain_prefix(bytes: &[u8]) -> usize {
    let plain = |&b: &u8| (b.wrapping_sub(b' ') < 95) | (b == b'\t') | (b == b'\n');
    let all_plain = |block: &&[u8]| block.iter().fold(true, |all, b| all & plain(b));
    let start = 64 * bytes.chunks_exact(64).take_while(all_plain).count();
    start + bytes[start..].iter().take_while(|b| plain(b)).count()
}
