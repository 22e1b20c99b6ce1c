//! Where a bundle goes: to a file, the clipboard, both, or stdout.

use super::clipboard;
use crate::files;
use crate::project::Workspace;
use anstream::eprintln;
use anyhow::{ensure, Context, Result};
use bundler::Bundle;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Destination {
    /// Default: stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Put it on the clipboard instead of stdout
    #[arg(long)]
    copy: bool,
}

impl Destination {
    pub fn check(&self, workspace: &Workspace) -> Result<()> {
        let mut files = self.output.iter();
        files.try_for_each(|path| check_replaceable(workspace, path))
    }

    pub fn write(&self, text: &str) -> Result<()> {
        match &self.output {
            Some(path) => files::replace(path, text)?,
            None if self.copy => {}
            None => match io::stdout().write_all(text.as_bytes()) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
                written => written.context("cannot write the bundle")?,
            },
        }
        if self.copy {
            clipboard::copy(text)?;
            eprintln!("copied to the clipboard");
        }
        Ok(())
    }
}

/// Only an earlier bundle as it was written, or an empty file, may be replaced.
fn check_replaceable(workspace: &Workspace, path: &Path) -> Result<()> {
    let shown = path.display();
    ensure!(!path.is_dir(), "{shown} is a folder");
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    ensure!(
        folder.is_none_or(Path::is_dir),
        "the folder of {shown} does not exist"
    );
    if path.is_file() {
        let file = fs::canonicalize(path)?;
        let mut targets = workspace
            .metadata
            .packages
            .iter()
            .flat_map(|it| &it.targets);
        let is_source =
            targets.any(|it| fs::canonicalize(&it.src_path).is_ok_and(|source| source == file));
        let old = files::read(path)?;
        let old = String::from_utf8_lossy(&old);
        ensure!(
            !Bundle::is_edited(&old),
            "{shown} is a bundle that has been edited since: remove it, or choose another name"
        );
        ensure!(
            old.is_empty() || Bundle::recognises(&old),
            "{shown} exists and is not a bundle: remove it, or choose another name"
        );
        ensure!(!is_source, "{shown} is a source file of the workspace");
    }
    Ok(())
}
