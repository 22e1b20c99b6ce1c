//! Reads text as editors save it.

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

/// Opens a file that a person saved, perhaps with a byte order mark or in UTF-16.
pub fn open(path: &Path) -> Result<impl Read> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(decoder.utf8_passthru(true).strip_bom(true).build(file))
}

/// Such a file's text: in UTF-8, without the mark, and with LF in every line end.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes)?;
    if ends_lines_with_cr(&bytes) {
        for at in 0..bytes.len() {
            if bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
                bytes[at] = b'\n';
            }
        }
    }
    Ok(bytes)
}

/// Whether [`read`] would leave the file as it is. Only its start is looked at.
pub fn is_plain(path: &Path) -> bool {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| BufReader::new(file).read_until(b'\n', &mut start));
    encoding_rs::Encoding::for_bom(&start).is_none() && !ends_lines_with_cr(&start)
}

/// Whether a CR alone separates the first lines.
fn ends_lines_with_cr(mut text: &[u8]) -> bool {
    let mut line = Vec::new();
    let _ = text.read_until(b'\n', &mut line);
    line.trim_ascii_end().contains(&b'\r')
}
