//! `test --watch`: repeats a command whenever a source, manifest or case is saved.

use crate::outcome::Outcome;
use crate::project::{folder, Workspace};
use anstream::{eprintln, println};
use anyhow::Result;
use cargo_metadata::Package;
use itertools::Itertools;
use notify::{Event, RecursiveMode, Watcher};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

/// An editor's save is several events; they have ended after this much silence.
const SETTLE: Duration = Duration::from_millis(100);

pub fn forever(
    workspace: &Workspace,
    packages: &[&Package],
    round: impl Fn() -> Result<Outcome>,
) -> Result<Outcome> {
    let (sender, saves) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| {
            !event.kind.is_access() && event.paths.iter().any(|path| matters(path))
        }) {
            let _ = sender.send(());
        }
    })?;
    let sources = packages
        .iter()
        .flat_map(|package| workspace.sources(package));
    for dir in sources.map(folder).unique() {
        watcher.watch(dir, RecursiveMode::Recursive)?;
    }
    loop {
        if io::stdout().is_terminal() {
            anstream::print!("\x1b[2J\x1b[H");
            io::Write::flush(&mut io::stdout())?;
        }
        if let Err(error) = round() {
            eprintln!("error: {error:#}");
        }
        println!("Waiting for a save; Ctrl-C stops.");
        saves.recv()?;
        while saves.recv_timeout(SETTLE).is_ok() {}
    }
}

/// Leaves out editors' swap and lock files. A folder matters, since it may arrive full of cases.
fn matters(path: &Path) -> bool {
    let hidden = path
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let read = ["rs", "toml", "in", "out", "ans", "err"];
    let is_read = path
        .extension()
        .is_some_and(|own| read.iter().any(|known| own == *known));
    !hidden && (is_read || path.is_dir())
}
