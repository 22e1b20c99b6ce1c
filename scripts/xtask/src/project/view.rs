//! Keeps a command on one problem fast, however many problems there are.
//!
//! Cargo reads every member's manifest on each call. So in a large workspace it is shown a view
//! instead: a folder of links to all that is in the root, whose own manifest lists few members.

use super::members::Members;
use super::{entries, Workspace};
use crate::files;
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// With fewer members than this, there is nothing to gain.
const MANY: usize = 50;

impl Workspace {
    /// Has at least the problem that `name` means, and what that depends on.
    pub fn load_for(root: &Path, name: Option<&str>) -> Result<Self> {
        // Whatever is wrong, the whole workspace gives the right message.
        through_view(root, name).or_else(|_| Self::load(root))
    }
}

fn through_view(root: &Path, name: Option<&str>) -> Result<Workspace> {
    let root = fs::canonicalize(root)?;
    let mut members = Members::read(&root)?;
    ensure!(
        cfg!(unix) && members.all().len() >= MANY,
        "no view is needed"
    );
    // A letter may mean a problem of the contest that we are in, or of the last one.
    let here = env::current_dir()?
        .strip_prefix(&root)
        .unwrap_or("".as_ref())
        .to_owned();
    let named = name.map(|name| members.find(name)).transpose()?;
    let last = members.last_contest().map(PathBuf::from);
    let wanted = [Some(here), named.map(PathBuf::from), last];
    let kept = members.keep_around(&wanted.into_iter().flatten().collect::<Vec<_>>())?;

    let view = root.join("target/views").join(files::hash(kept));
    fill(&view, &root, &members)?;
    let mut workspace = Workspace::read(&root, &view.join("Cargo.toml"))?;
    workspace.root = root.clone();
    for package in &mut workspace.metadata.packages {
        let sources = package
            .targets
            .iter_mut()
            .map(|target| &mut target.src_path);
        let used = package
            .dependencies
            .iter_mut()
            .flat_map(|used| &mut used.path);
        for path in sources.chain(used).chain([&mut package.manifest_path]) {
            if let Ok(inside) = path.strip_prefix(&view) {
                *path = root.join(inside).try_into()?;
            }
        }
    }
    workspace.problem(name)?;
    Ok(workspace)
}

fn fill(view: &Path, root: &Path, members: &Members) -> Result<()> {
    fs::create_dir_all(view)?;
    files::replace(&view.join("Cargo.toml"), members.text())?;
    // Cargo drops the other members from this copy.
    let (lock, copy) = (root.join("Cargo.lock"), view.join("Cargo.lock"));
    let time = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    if time(&copy) <= time(&lock) {
        files::replace(&copy, files::read(&lock)?)?;
    }
    for original in entries(root) {
        let link = view.join(original.file_name().context("no name")?);
        if !link.exists() {
            #[cfg(unix)]
            std::os::unix::fs::symlink(original, link)?;
        }
    }
    Ok(())
}
