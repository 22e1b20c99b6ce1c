//! The workspace and its problems, as `cargo metadata` reports them.

pub mod cases;
pub mod draft;
pub mod editor;
mod list;
mod lookup;
mod members;
pub mod name;
mod problem;
mod roles;
mod select;
mod settings;
pub mod templates;
mod view;

pub use problem::{Problem, SolutionFlag};
pub use roles::{cpp_files, entries, Helper, Language, Source};
pub use settings::{BenchInput, Benchmark, Compare, FileName, Io, Protocol, Settings};

use crate::files;
use anyhow::{anyhow, Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The folder that has one for each contest, and in that one for each problem.
pub const CONTESTS: &str = "contests";

/// The nearest folder, from the current one upwards, whose manifest declares a workspace.
pub fn find_root() -> Result<PathBuf> {
    let declares_workspace = |dir: &&Path| {
        files::read_toml(&dir.join("Cargo.toml")).is_ok_and(|it| it.contains_key("workspace"))
    };
    let here = env::current_dir()?;
    let root = here.ancestors().find(declares_workspace);
    Ok(root
        .context("no Cargo.toml in or above this folder declares a workspace")?
        .into())
}

pub struct Workspace {
    pub root: PathBuf,
    /// The members alone, without their dependencies.
    pub metadata: Metadata,
}

impl Workspace {
    pub fn load(root: &Path) -> Result<Self> {
        Self::read(root, "Cargo.toml".as_ref())
    }

    fn read(root: &Path, manifest: &Path) -> Result<Self> {
        let mut command = MetadataCommand::new();
        let metadata = command
            .current_dir(root)
            .manifest_path(manifest)
            .no_deps()
            .exec();
        let metadata = metadata.map_err(|error| {
            anyhow!(
                "{}\n\nIf a member is broken or gone, `scripts/new.sh --remove NAME` takes it off the list.",
                error.to_string().trim_end()
            )
        })?;
        let root = metadata.workspace_root.clone().into();
        Ok(Self { root, metadata })
    }

    pub fn is_tool(&self, package: &Package) -> bool {
        folder(package).starts_with(self.root.join("scripts"))
    }

    /// Every member that has a binary, apart from the tools.
    pub fn problem_packages(&self) -> impl Iterator<Item = &Package> {
        let members = self.metadata.packages.iter();
        members
            .filter(|package| package.targets.iter().any(Target::is_bin) && !self.is_tool(package))
    }

    /// `package`, and all that it reaches by path, within the workspace or outside it.
    pub fn sources(&self, package: &Package) -> Vec<Package> {
        let mut found = vec![package.clone()];
        let mut next = 0;
        while let Some(user) = found.get(next) {
            let paths = user
                .dependencies
                .iter()
                .filter_map(|used| used.path.clone());
            for path in paths.collect_vec() {
                let is_there = |package: &&Package| path == folder(package);
                if !found.iter().any(|package| is_there(&package)) {
                    let outside = || {
                        let other = Self::load(path.as_ref()).ok()?;
                        other.metadata.packages.iter().find(is_there).cloned()
                    };
                    let member = self.metadata.packages.iter().find(is_there).cloned();
                    found.extend(member.or_else(outside));
                }
            }
            next += 1;
        }
        found
    }

    /// A path as messages give it: from the root.
    pub fn shown<'a>(&self, path: &'a Path) -> std::path::Display<'a> {
        path.strip_prefix(&self.root).unwrap_or(path).display()
    }
}

pub fn cargo(root: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root);
    command
}

pub fn folder(package: &Package) -> &Path {
    let manifest = package.manifest_path.as_std_path();
    manifest.parent().unwrap_or(manifest)
}
