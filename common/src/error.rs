//! Bad input ends the program: one line on stderr, and status 2.

use crate::input::LINE;
use std::fmt::Display;
use std::io::{self, Write};

/// Unlike `eprintln!`, this does not panic on a closed stderr.
fn exit(status: i32, cause: &dyn Display) -> ! {
    let _ = writeln!(io::stderr(), "error: {cause}");
    std::process::exit(status)
}

/// Ends the program after a failed write: quietly if the reader has gone.
#[cfg(not(ONLINE_JUDGE))]
pub(crate) fn cannot_write(error: io::Error) {
    match error.kind() {
        io::ErrorKind::BrokenPipe => std::process::exit(0),
        _ => exit(1, &format!("cannot write the output: {error}")),
    }
}

/// Prints `error: CAUSE` and exits with status 2. Output that is still buffered is dropped.
///
/// ```no_run
/// common::refuse("the start is a wall");
/// ```
pub fn refuse(cause: impl Display) -> ! {
    exit(2, &cause)
}

pub(crate) fn refuse_at(line: usize, cause: impl Display) -> ! {
    match line {
        0 => refuse(cause),
        _ => refuse(format_args!("line {line}: {cause}")),
    }
}

/// Refuses the text last read, as in `error: line 3: expected 0 or 1, found "2"`.
/// `None` stands for the end of the input.
///
/// ```no_run
/// let mut stdin = common::stdin();
/// match stdin.line() {
///     Some("yes" | "no") => {}
///     other => common::expected("yes or no", other),
/// }
/// ```
#[cold]
pub fn expected(what: impl Display, found: Option<&str>) -> ! {
    let found = match found {
        Some(text) => match text.char_indices().nth(30) {
            Some((cut, _)) => format!("{:?}...", &text[..cut]),
            None => format!("{text:?}"),
        },
        None => "the end of the input".into(),
    };
    refuse_at(LINE.get(), format_args!("expected {what}, found {found}"))
}
