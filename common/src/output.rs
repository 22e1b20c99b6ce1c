//! Buffered output that needs no `unwrap`.

use crate::error::exit;
use std::fmt;
use std::io::{self, BufWriter, ErrorKind, Write};

/// Buffered standard output.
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
pub struct Output(BufWriter<Box<dyn Write + Send>>);

impl Output {
    /// Writes to a file or any other writer.
    pub fn new(writer: impl Write + Send + 'static) -> Self {
        Self(BufWriter::with_capacity(64 << 10, Box::new(writer)))
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        self.0.write_fmt(text).unwrap_or_else(stop);
    }

    /// Writes bytes as they are.
    pub fn write_bytes(&mut self, bytes: &[u8]) {
        self.0.write_all(bytes).unwrap_or_else(stop);
    }

    /// Sends everything written so far.
    pub fn flush(&mut self) {
        self.0.flush().unwrap_or_else(stop);
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}

fn stop(error: io::Error) {
    match error.kind() {
        ErrorKind::BrokenPipe => std::process::exit(0),
        _ => exit(1, &format_args!("cannot write the output: {error}")),
    }
}
