//! Buffered output that needs no `unwrap`.

use crate::error::exit;
use crate::Print;
use std::fmt;
use std::io::{self, ErrorKind, Write};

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
    pub(crate) buffer: Vec<u8>,
}

impl Output {
    /// Writes to a file or any other writer.
    pub fn new(writer: impl Write + Send + 'static) -> Self {
        let (writer, buffer) = (Box::new(writer), Vec::new());
        Self { writer, buffer }
    }

    /// Writes a line as [`outln!`](crate::outln) does. Several values go in a tuple.
    ///
    /// ```
    /// common::stdout().line(("sum", 3, [1, 2])); // sum 3 1 2
    /// ```
    #[inline(always)]
    pub fn line(&mut self, values: impl Print) {
        values.print(self);
        self.end_line();
    }

    /// Every value is printed with a space after it, and the last space becomes the line end.
    #[inline]
    pub(crate) fn end_line(&mut self) {
        match self.buffer.last_mut() {
            Some(last @ b' ') => *last = b'\n',
            _ => self.write_bytes(b"\n"),
        }
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        fmt::write(self, text).expect("a Display failed");
    }

    /// Writes bytes as they are.
    pub fn write_bytes(&mut self, bytes: &[u8]) {
        for part in bytes.chunks(BLOCK) {
            self.make_room();
            self.buffer.extend(part);
        }
    }

    /// Comes before a write, not after it, so that `end_line` finds the last byte in the buffer.
    #[inline]
    pub(crate) fn make_room(&mut self) {
        if self.buffer.len() >= BLOCK {
            self.flush();
        }
    }

    /// Sends everything written so far.
    pub fn flush(&mut self) {
        let sent = self.writer.write_all(&self.buffer);
        self.buffer.clear();
        match sent.and_then(|()| self.writer.flush()) {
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
