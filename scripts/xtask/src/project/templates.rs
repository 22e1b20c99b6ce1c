//! The files in `scripts/templates`, which users may edit.

use super::{FileName, Helper, Problem, Protocol, Workspace};
use crate::files;
use anyhow::{bail, ensure, Result};
use std::path::{Path, PathBuf};
use toml_edit::DocumentMut;

pub struct Templates {
    dir: PathBuf,
    judge: Option<FileName>,
}

impl Templates {
    /// A file in the judge's folder comes before the general one.
    pub fn of(root: &Path, judge: Option<&str>) -> Self {
        Self {
            dir: root.join("scripts/templates"),
            judge: judge.and_then(|name| name.to_owned().try_into().ok()),
        }
    }

    pub fn text(&self, file: &str) -> Result<String> {
        files::read_text(&self.path(file))
    }

    pub fn toml(&self, file: &str) -> Result<DocumentMut> {
        files::read_toml(&self.path(file))
    }

    fn path(&self, file: &str) -> PathBuf {
        let own = self
            .judge
            .as_ref()
            .map(|judge| self.dir.join(judge.as_str()).join(file));
        own.filter(|own| own.exists())
            .unwrap_or(self.dir.join(file))
    }
}

/// Writes a helper that the problem lacks, and returns a line that says what to do with it.
pub fn write_helper(workspace: &Workspace, problem: &Problem, helper: Helper) -> Result<String> {
    if let Some(source) = problem.helper(helper) {
        bail!(
            "{} already has {}",
            problem.name,
            workspace.shown(&source.path)
        );
    }
    ensure!(
        problem.settings.protocol == Protocol::Testlib
            || matches!(helper, Helper::Generate | Helper::Brute),
        "the template is for testlib's protocol, and {} sets another",
        problem.name
    );
    let templates = Templates::of(&workspace.root, problem.settings.judge.as_deref());
    let file = format!("{}.rs", helper.role());
    let path = problem
        .dir
        .join("examples")
        .join(format!("{}_{file}", problem.name));
    files::create(&path, templates.text(&file)?)?;
    let task = match helper {
        Helper::Check => "assert what a right answer must be",
        Helper::Interactor => "play the judge's side",
        Helper::Generate => "print a random input",
        Helper::Brute => "print the right answer, however slowly",
    };
    Ok(format!("{}: {task}", workspace.shown(&path)))
}

/// If any of the helpers are missing, writes them and fails with what to fill in.
pub fn require_helpers(
    workspace: &Workspace,
    problem: &Problem,
    helpers: impl IntoIterator<Item = Helper>,
) -> Result<()> {
    let missing = helpers
        .into_iter()
        .filter(|&it| problem.helper(it).is_none());
    let tasks = missing.map(|helper| write_helper(workspace, problem, helper));
    let tasks = tasks.collect::<Result<Vec<_>>>()?;
    ensure!(
        tasks.is_empty(),
        "fill in these new files, then run this again:\n  {}",
        tasks.join("\n  ")
    );
    Ok(())
}
