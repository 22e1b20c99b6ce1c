//! Buffered output that needs no `unwrap`.

use crate::error::exit;
use crate::Print;
use std::fmt;
use std::io::{self, ErrorKind, Read, Write};

const BLOCK: usize = 64 << 10;

/// Standard output with a buffer of its own, apart from that of [`outln!`](crate::outln).
pub fn stdout() -> Output {
    // std's handle would search every block for a line end, and write it in two parts.
    #[cfg(unix)]
    if let Ok(fd) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Output::new(std::fs::File::from(fd));
    }
    Output::new(io::stdout())
}

/// A target for `write!` and `writeln!`, flushed when it is dropped.
///
/// If the reader has gone, as after `| head`, the program ends quietly with status 0. Any other
/// failure to write gets one line on stderr and status 1.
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
    pub(crate) buffer: Box<[u8; BLOCK + 64]>,
    pub(crate) len: usize,
    /// The spaces that the next value needs before it: 0 at the start of a line, and then 1.
    pub(crate) gap: usize,
}

impl Output {
    /// Writes to a file or any other writer.
    pub fn new(writer: impl Write + Send + 'static) -> Self {
        Self {
            writer: Box::new(writer),
            buffer: Box::new([0; BLOCK + 64]),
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
        self.make_room();
        self.buffer[self.len] = b'\n';
        self.len += 1;
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        fmt::write(self, text).expect("a Display failed");
    }

    /// Writes bytes as they are.
    pub fn write_bytes(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            self.make_room();
            self.len += bytes.read(&mut self.buffer[self.len..]).unwrap();
        }
    }

    #[inline]
    pub(crate) fn make_room(&mut self) {
        while self.len >= BLOCK {
            self.flush();
        }
    }

    /// Sends everything written so far.
    pub fn flush(&mut self) {
        let sent = self.writer.write_all(&self.buffer[..self.len]);
        self.len = 0;
        match sent.and(self.writer.flush()) {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(error) => exit(1, &format!("cannot write the output: {error}")),
        }
    }
}

impl fmt::Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write_bytes(text.as_bytes());
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}
