//! Problems that come from elsewhere: the browser, a package, or another problem.

mod address;
mod companion;
mod http;
mod kattis;
mod library_checker;
pub mod listener;
mod package;
mod practice;

use crate::project::{draft::Draft, Workspace};
use anyhow::{Context, Result};
use package::Package;
use std::path::Path;

/// The problem `name`, with all of `original` but its solutions. That is a package's folder, or a
/// problem of the workspace.
pub fn copy(workspace: &Workspace, original: &str, name: &str) -> Result<Draft> {
    let dir = Path::new(original);
    let has = |file| dir.join(file).symlink_metadata().is_ok();
    let refused = || format!("cannot import {original}");
    if has(kattis::MANIFEST) {
        kattis::draft(&Package::open(dir)?, name).with_context(refused)
    } else if has(library_checker::MANIFEST) {
        library_checker::draft(&Package::open(dir)?, name, &workspace.root).with_context(refused)
    } else {
        let neither = || {
            format!(
                "{original} has no {} or {}, and is no problem here",
                kattis::MANIFEST,
                library_checker::MANIFEST
            )
        };
        practice::draft(
            &workspace.problem(Some(original)).with_context(neither)?,
            name,
        )
    }
}
