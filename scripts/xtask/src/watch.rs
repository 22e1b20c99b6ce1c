//! Repeats a command whenever a source, manifest or case is saved.
//!
//! It looks at the files ten times a second. Unlike the system's notifications, that survives a
//! folder being replaced.

use crate::project::cases;
use anstream::{eprintln, print, println};
use anyhow::Result;
use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};
use walkdir::{DirEntry, WalkDir};

const POLL: Duration = Duration::from_millis(100);
const SOURCES: [&str; 8] = ["rs", "toml", "py", "cpp", "cc", "cxx", "h", "hpp"];

/// Files, and folders with all that is in them.
pub type Watched = BTreeSet<PathBuf>;

/// A round may learn of more to watch.
pub fn forever(mut watched: Watched, round: impl Fn(&mut Watched) -> Result<()>) -> ! {
    loop {
        if io::stdout().is_terminal() {
            print!("\x1b[2J\x1b[H");
            let _ = io::stdout().flush();
        }
        let (known, before) = (watched.clone(), look(&watched));
        if let Err(error) = round(&mut watched) {
            eprintln!("error: {error:#}");
        }
        let after = look(&watched);
        let saved_meanwhile = look(&known) != before;
        println!("Waiting for a save; Ctrl-C stops.");
        while !saved_meanwhile && look(&watched) == after {
            thread::sleep(POLL);
        }
    }
}

/// Each file that matters, with its time and its size.
fn look(watched: &Watched) -> Vec<(PathBuf, Option<SystemTime>, u64)> {
    let walks = watched
        .iter()
        .map(|root| WalkDir::new(root).follow_links(true).sort_by_file_name());
    let entries = walks.flat_map(|walk| walk.into_iter().filter_entry(matters).flatten());
    let state = |entry: DirEntry| {
        let file = entry.metadata().ok().filter(|file| file.is_file())?;
        Some((entry.into_path(), file.modified().ok(), file.len()))
    };
    entries.filter_map(state).collect()
}

/// Leaves out editors' swap files, logs and build output.
fn matters(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let extension = name.rsplit_once('.').unwrap_or_default().1;
    let is_read = match entry.file_type().is_dir() {
        true => name != "target",
        false => SOURCES.contains(&extension) || cases::EXTENSIONS.contains(&extension),
    };
    entry.depth() == 0 || (is_read && !name.starts_with('.'))
}
