//! The workspace's problems and their settings, as `cargo metadata` reports them.

pub mod cases;
pub mod create;
pub mod members;
pub mod name;
mod problem;
mod settings;

pub use problem::Problem;
pub use settings::{BenchInput, Benchmark, Io, Settings};

use anyhow::{anyhow, bail, Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The nearest folder, from the current one upwards, whose manifest declares a workspace.
pub fn find_root() -> Result<PathBuf> {
    let declares_workspace = |dir: &&Path| {
        fs::read_to_string(dir.join("Cargo.toml")).is_ok_and(|text| text.contains("[workspace]"))
    };
    let here = env::current_dir()?;
    let root = here.ancestors().find(declares_workspace);
    Ok(root.context("this folder is not in a workspace")?.into())
}

pub struct Workspace {
    pub root: PathBuf,
    /// The members alone, without their dependencies.
    pub metadata: Metadata,
}

impl Workspace {
    pub fn load(root: &Path) -> Result<Self> {
        let metadata = MetadataCommand::new().current_dir(root).no_deps().exec();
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

    /// Every member that has a binary, apart from the tools, by name.
    pub fn problem_packages(&self) -> impl Iterator<Item = &Package> {
        let members = self.metadata.packages.iter();
        members
            .filter(|package| !self.is_tool(package) && package.targets.iter().any(Target::is_bin))
            .sorted_by_key(|package| &package.name)
    }

    /// The named problem, or without a name the one whose folder we are in.
    pub fn problem(&self, name: Option<&str>) -> Result<Problem<'_>> {
        let package = match name {
            Some(name) => self.named(name)?,
            None => self
                .current()
                .with_context(|| format!("name a problem: {}", self.known()))?,
        };
        Problem::new(package)
    }

    /// The named problems. Without names: the one whose folder we are in, or else all.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Package>> {
        match (names, self.current()) {
            ([], Some(package)) => Ok(vec![package]),
            ([], None) => Ok(self.problem_packages().collect()),
            _ => names.iter().unique().map(|name| self.named(name)).collect(),
        }
    }

    /// The folder serves as a name too, because that is what a shell completes.
    fn named(&self, name: &str) -> Result<&Package> {
        let by_name = self.problem_packages().find(|package| package.name == name);
        let by_folder = || self.at(&fs::canonicalize(name).ok()?);
        match by_name.or_else(by_folder) {
            Some(package) => Ok(package),
            None => bail!(
                "unknown problem {name:?}; the problems are {}",
                self.known()
            ),
        }
    }

    fn current(&self) -> Option<&Package> {
        fs::canonicalize(".")
            .ok()?
            .ancestors()
            .find_map(|dir| self.at(dir))
    }

    fn at(&self, dir: &Path) -> Option<&Package> {
        self.problem_packages()
            .find(|package| fs::canonicalize(folder(package)).is_ok_and(|own| own == dir))
    }

    fn known(&self) -> String {
        self.problem_packages()
            .map(|package| &package.name)
            .join(", ")
    }

    /// The members that `package` is built from: itself, and what it reaches by path.
    pub fn sources<'a>(&'a self, package: &'a Package) -> Vec<&'a Package> {
        let mut found = vec![package];
        let mut next = 0;
        while let Some(user) = found.get(next).copied() {
            for member in &self.metadata.packages {
                let mut paths = user
                    .dependencies
                    .iter()
                    .filter_map(|used| used.path.as_ref());
                if paths.any(|path| path == folder(member)) && !found.contains(&member) {
                    found.push(member);
                }
            }
            next += 1;
        }
        found
    }
}

pub fn cargo(workspace: &Workspace) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(&workspace.root);
    command
}

pub fn folder(package: &Package) -> &Path {
    let manifest = package.manifest_path.as_std_path();
    manifest.parent().unwrap_or(manifest)
}
