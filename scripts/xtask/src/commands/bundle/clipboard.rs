//! The clipboard, by way of the system's own programs. On Linux it holds text only while the
//! program that put it there runs, so a library in this process would not do.

use anyhow::{ensure, Result};
use std::io::{self, Write};
use std::process::{Command, Stdio};

/// For macOS, Wayland, X11 twice, and Windows, from inside WSL too.
const PROGRAMS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &[WINDOWS],
];
const WINDOWS: &str = "clip.exe";

pub fn copy(text: &str) -> Result<()> {
    ensure!(
        PROGRAMS
            .iter()
            .any(|line| send(line, text).unwrap_or(false)),
        "there is no clipboard here. On Linux, --copy needs a desktop and one of wl-copy, xclip \
         and xsel. Use `-o FILE` instead."
    );
    Ok(())
}

fn send(line: &[&str], text: &str) -> io::Result<bool> {
    let bytes = match line[0] {
        WINDOWS => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => Vec::from(text),
    };
    let mut command = Command::new(line[0]);
    // pbcopy reads its input by the locale.
    command.args(&line[1..]).env("LC_ALL", "en_US.UTF-8");
    // Some stay in the background, where they must not hold our streams open.
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).spawn()?;
    let sent = child.stdin.take().map(|mut pipe| pipe.write_all(&bytes));
    Ok(child.wait()?.success() && matches!(sent, Some(Ok(()))))
}
