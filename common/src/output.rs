//! Buffered output that needs no `unwrap`.

use super::Print;
use std::io::{self, Write};

const BLOCK: usize = 64 << 10;

/// Standard output with a buffer of its own, apart from that of [`outln!`](crate::outln).
///
/// On Unix it goes round std's handle, which would write each block in two parts. A bundle does
/// without that small gain, to stay short.
pub fn stdout() -> Output {
    #[cfg(all(unix, not(ONLINE_JUDGE)))]
    if let Ok(fd) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Output::new(std::fs::File::from(fd));
    }
    Output::new(io::stdout())
}

/// A target for `write!` and `writeln!`, flushed when it is dropped.
///
/// If the reader has gone, as after `| head`, the program ends quietly with status 0. Any other
/// failure to write gets one line on stderr and status 1. In a bundle both are panics.
///
/// ```
/// let mut out = common::stdout();
/// writeln!(out, "? {}", 50);
/// out.flush(); // An interactive judge must see the question before it can answer.
/// out.write_bytes(b"! 50\n");
/// ```
pub struct Output {
    writer: Box<dyn Write + Send>,
    /// Its first `len` bytes wait to be sent. The bytes past `BLOCK` are room for one integer.
    buffer: Vec<u8>,
    pub(crate) len: usize,
    /// The spaces that the next value needs before it: 0 at the start of a line, and then 1.
    pub(crate) gap: usize,
}

impl Output {
    /// Writes to a file or any other writer.
    pub fn new(writer: impl Write + Send + 'static) -> Self {
        Self {
            writer: Box::new(writer),
            buffer: vec![0; BLOCK + 48],
            len: 0,
            gap: 0,
        }
    }

    /// Writes a line as [`outln!`](crate::outln) does. Several values go in a tuple.
    ///
    /// ```
    /// common::stdout().line(("sum", 3, [1, 2])); // sum 3 1 2
    /// ```
    #[inline(always)]
    pub fn line(&mut self, values: impl Print) {
        values.print(self);
        self.gap = 0;
        self.byte(b'\n');
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        // In pieces, since one value, such as a grid, may be too long to hold.
        struct Pieces<'a>(&'a mut Output);
        impl std::fmt::Write for Pieces<'_> {
            fn write_str(&mut self, piece: &str) -> std::fmt::Result {
                self.0.write_bytes(piece.as_bytes());
                Ok(())
            }
        }
        std::fmt::write(&mut Pieces(self), text).expect("a Display failed");
    }

    /// Writes bytes as they are.
    pub fn write_bytes(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            self.len += io::Read::read(&mut bytes, self.room()).unwrap();
        }
    }

    #[inline]
    pub(crate) fn byte(&mut self, byte: u8) {
        self.room()[0] = byte;
        self.len += 1;
    }

    /// The free end of the buffer, which has at least 48 bytes.
    #[inline]
    pub(crate) fn room(&mut self) -> &mut [u8] {
        if self.len > BLOCK {
            self.flush();
        }
        &mut self.buffer[self.len..]
    }

    /// Sends everything written so far.
    pub fn flush(&mut self) {
        let sent = self
            .writer
            .write_all(&self.buffer[..self.len])
            .and(self.writer.flush());
        self.len = 0;
        #[cfg(not(ONLINE_JUDGE))]
        let sent = sent.map_err(crate::error::cannot_write);
        sent.unwrap();
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}
