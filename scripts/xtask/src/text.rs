//! Shows a program's text safely: bounded in size, and with no control character left to act.

use crate::saved;
use anstyle::{AnsiColor, Style};
use anyhow::Result;
use std::fmt::Display;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
const NOTICE: Style = AnsiColor::Yellow.on_default();
pub const FAINT: Style = Style::new().dimmed();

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
    saved::open(path)?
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

pub const FEW_LINES: usize = 20;
pub const MANY_LINES: usize = 200;
/// What a line may take, on average, of the room that a tail has.
const LINE_BYTES: usize = 80;

/// The end of a file as a block, since that is where a panic stands. Nothing if it is blank or
/// missing.
pub fn tail(title: &str, path: &Path, lines: usize) -> String {
    let read_end = || {
        let mut file = File::open(path)?;
        let room = (4 * MANY_LINES * LINE_BYTES) as u64;
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(room)))?;
        let mut bytes = Vec::new();
        file.take(room).read_to_end(&mut bytes).map(|_| bytes)
    };
    tail_of(title, &read_end().unwrap_or_default(), lines)
}

pub fn tail_of(title: &str, bytes: &[u8], lines: usize) -> String {
    let bytes = bytes.trim_ascii_end();
    // A backtrace comes on top of the lines asked for, or it would push the panic's message out.
    let heading = b"\nstack backtrace:";
    let backtrace = bytes.windows(heading.len()).rposition(|at| at == heading);
    let end = backtrace.unwrap_or(bytes.len());
    let earliest = end.saturating_sub(lines * LINE_BYTES);
    let mut line_starts = (earliest + 1..end).filter(|&at| bytes[at - 1] == b'\n');
    match line_starts.nth_back(lines - 1).unwrap_or(earliest) {
        _ if bytes.is_empty() => String::new(),
        0 => block(title, bytes),
        start => block(&format!("end of {title}"), &bytes[start..]),
    }
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

pub fn warn(message: impl Display) {
    anstream::eprintln!("{NOTICE}warning:{NOTICE:#} {message}");
}
