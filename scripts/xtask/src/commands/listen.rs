//! `listen`: takes contests from Competitive Companion into `contests/`, until stopped.

use crate::import::listener::{Layout, Listener, DEFAULT_PORT};
use crate::outcome::Outcome;
use crate::project::Workspace;
use anstream::{eprintln, println};
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::Path;
use std::process::Command;
use std::thread;

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
}

/// `[workspace.metadata.listen]`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    /// A program and its first arguments.
    #[serde(default)]
    editor: Vec<String>,
}

pub fn run(root: &Path, args: Args) -> Result<Outcome> {
    let workspace = Workspace::load(root)?;
    let settings =
        Option::<Settings>::deserialize(&workspace.metadata.workspace_metadata["listen"]);
    let settings = settings
        .context("[workspace.metadata.listen] in Cargo.toml")?
        .unwrap_or_default();
    let mut listener = Listener::bind(root, args.port, Layout::Contests)?;
    println!("Ctrl-C stops.");
    loop {
        let arrival = listener.next()?;
        if let (Some(dir), true) = (&arrival.dir, arrival.is_first) {
            open(&settings.editor, &dir.join("src/main.rs"));
        }
        if let (Some(dir), true) = (&arrival.dir, arrival.is_last) {
            let letter = dir.file_name().unwrap_or_default().display();
            println!("Next, for example: cargo x t {letter}, and cargo x bundle {letter} --copy");
        }
    }
}

fn open(editor: &[String], file: &Path) {
    let Some((program, args)) = editor.split_first() else {
        return;
    };
    match Command::new(program).args(args).arg(file).spawn() {
        Ok(mut editor) => drop(thread::spawn(move || editor.wait())),
        Err(error) => eprintln!("error: cannot run the editor {program:?}: {error}"),
    }
}
