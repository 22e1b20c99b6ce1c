//! Processes on Windows, where a program is measured only when it ends, and its stack is set
//! when it is linked.

use super::Limits;
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::time::Duration;

/// Keeps Ctrl-C from a process.
pub fn detach(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

pub fn prepare(_: &mut Command, _: Limits) {}

pub fn kill_tree(id: u32) {
    let _ = Command::new("taskkill")
        .args(["/F", "/T", "/PID", &id.to_string()])
        .output();
}

/// Windows forgets a tree when its root ends.
pub fn kill_orphans(_: u32) {}

pub fn usage(_: u32) -> Option<(Duration, u64)> {
    None
}
