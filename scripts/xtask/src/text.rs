//! Shows a program's text safely: bounded in size, and with no control character left to act.

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const FAINT: Style = Style::new().dimmed();

/// Opens a file that a person saved, perhaps with a byte order mark or in UTF-16.
pub fn open(path: &Path) -> Result<impl BufRead> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(BufReader::new(
        decoder.utf8_passthru(true).strip_bom(true).build(file),
    ))
}

/// Spells out what a terminal would hide or obey.
pub fn visible(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '"' | '\'' | '\\' => shown.push(c),
                _ => shown.extend(c.escape_debug()),
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

/// A titled block of indented lines.
fn block(title: &str, bytes: &[u8]) -> String {
    let lines = bytes.trim_ascii_end().split(|&b| b == b'\n');
    let lines = lines.map(|line| format!("  {}\n", visible(line.trim_ascii_end())));
    format!("{FAINT}{title}:{FAINT:#}\n{}", lines.collect::<String>())
}

/// An input as a block if it is short, and otherwise its path.
pub fn input(path: &Path) -> Result<String> {
    const MAX_BYTES: usize = 1000;
    const MAX_LINES: usize = 25;
    let mut bytes = Vec::new();
    open(path)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES || bytes.split(|&b| b == b'\n').count() > MAX_LINES {
        let path = visible(path.as_os_str().as_encoded_bytes());
        return Ok(format!(
            "{FAINT}input:{FAINT:#} too long to show, see {path}\n"
        ));
    }
    Ok(block("input", &bytes))
}

/// The end of a file as a block, since that is where a panic stands. Nothing if it is blank.
pub fn tail(title: &str, path: &Path) -> Result<String> {
    const MAX_BYTES: u64 = 1500;
    const MAX_LINES: usize = 20;
    let mut file = File::open(path)?;
    let skipped = file.metadata()?.len().saturating_sub(MAX_BYTES);
    file.seek(SeekFrom::Start(skipped))?;
    let mut bytes = Vec::new();
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    let bytes = bytes.trim_ascii();
    let mut line_starts = (1..bytes.len()).filter(|&at| bytes[at - 1] == b'\n');
    let start = line_starts.nth_back(MAX_LINES - 1).unwrap_or(0);
    Ok(match (bytes, skipped, start) {
        ([], ..) => String::new(),
        (_, 0, 0) => block(title, bytes),
        _ => block(&format!("end of {title}"), &bytes[start..]),
    })
}

pub fn megabytes(bytes: Option<u64>) -> String {
    bytes.map_or(String::new(), |bytes| {
        format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
    })
}
