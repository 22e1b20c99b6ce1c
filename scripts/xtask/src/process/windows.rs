//! Processes on Windows, where memory is not measured.

use std::io;
use std::process::{Child, Command, ExitStatus};

pub fn prepare(_: &mut Command) {}

pub fn kill_tree(id: u32) {
    let _ = Command::new("taskkill")
        .args(["/F", "/T", "/PID", &id.to_string()])
        .output();
}

pub fn resident_memory(_: u32) -> Option<u64> {
    None
}

pub fn wait(mut child: Child) -> io::Result<(ExitStatus, Option<u64>)> {
    Ok((child.wait()?, None))
}
