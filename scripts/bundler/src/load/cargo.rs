//! What cargo knows about a solution: its packages, their features, and the judge's crates.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use cargo_metadata::{DependencyKind, Message, Metadata, MetadataCommand, Package, Target};

use super::cfg::{Features, ON_JUDGE};
use crate::{Compiler, Entry, Judge};

/// Cargo decides `[target.'cfg(…)'.dependencies]` by the flags in this variable.
const FLAGS: &str = "CARGO_ENCODED_RUSTFLAGS";

/// The packages that one entry point can use.
pub struct Packages {
    metadata: Metadata,
    manifest: PathBuf,
    entry: Entry,
    /// By name and version. A package that is missing here is not part of the build.
    features: HashMap<String, Features>,
}

impl Packages {
    pub fn query(manifest: &Path, entry: &Entry) -> Result<Self> {
        // Without the filter, cargo would download the tools' dependencies for every platform.
        let platform = Compiler::current()?.host().to_owned();
        let metadata = MetadataCommand::new()
            .manifest_path(manifest)
            .current_dir(manifest.parent().unwrap_or(manifest))
            .other_options(["--filter-platform".to_owned(), platform])
            .env(FLAGS, format!("--cfg={ON_JUDGE}"))
            .exec()?;
        Ok(Self {
            metadata,
            manifest: manifest.to_owned(),
            entry: entry.clone(),
            features: query_features(manifest, entry)?,
        })
    }

    pub fn root(&self) -> Result<&Package> {
        let root = self.metadata.root_package();
        root.with_context(|| format!("{} describes no package", self.manifest.display()))
    }

    pub fn entry_target(&self) -> Result<&Target> {
        let package = self.root()?;
        let is_entry = |target: &&Target| match &self.entry {
            Entry::Binary(name) => target.is_bin() && target.name == *name,
            Entry::Example(name) => target.is_example() && target.name == *name,
        };
        let target = package.targets.iter().find(is_entry);
        target.with_context(|| format!("{} has no {}", package.name, self.entry))
    }

    pub fn features(&self, package: &Package) -> Option<&Features> {
        self.features
            .get(&format!("{} v{}", package.name, package.version))
    }

    /// The libraries that `package` depends on, by the names that its code uses.
    pub fn dependencies(&self, package: &Package, of_entry: bool) -> Vec<(&str, &Package)> {
        let with_dev = of_entry && matches!(self.entry, Entry::Example(_));
        let is_wanted = |kind| {
            kind == DependencyKind::Normal || (with_dev && kind == DependencyKind::Development)
        };
        let nodes = self.metadata.resolve.iter().flat_map(|graph| &graph.nodes);
        nodes
            .filter(|node| node.id == package.id)
            .flat_map(|node| &node.deps)
            .filter(|dependency| dependency.dep_kinds.iter().any(|info| is_wanted(info.kind)))
            .map(|dependency| (dependency.name.as_str(), &self.metadata[&dependency.pkg]))
            .filter(|(_, package)| self.features(package).is_some())
            .collect()
    }

    pub fn judge_crates(&self, judge: &Judge) -> JudgeCrates {
        let packages = self.metadata.packages.iter();
        let used = packages.filter(|package| self.features(package).is_some());
        JudgeCrates {
            manifest: self.manifest.clone(),
            packages: used
                .filter(|package| has(judge, package))
                .cloned()
                .collect(),
        }
    }
}

pub fn has(judge: &Judge, package: &Package) -> bool {
    package.source.is_some() && judge.crates.get(package.name.as_str()) == Some(&package.version)
}

pub fn library(package: &Package) -> Option<&Target> {
    let is_library =
        |target: &&Target| target.is_lib() || target.is_rlib() || target.is_proc_macro();
    package.targets.iter().find(is_library)
}

/// `cargo metadata` merges the features of all members, which is not what `cargo run -p` builds.
fn query_features(manifest: &Path, entry: &Entry) -> Result<HashMap<String, Features>> {
    let edges = match entry {
        Entry::Binary(_) => "normal",
        Entry::Example(_) => "normal,dev",
    };
    let mut command = cargo("tree", manifest);
    command.args(["--edges", edges, "--prefix=none", "--format={f} {p}"]);
    command.env(FLAGS, format!("--cfg={ON_JUDGE}"));
    let mut packages = HashMap::<_, Features>::new();
    for line in output(command)?.lines() {
        if let [features, name, version, ..] = line.split(' ').collect::<Vec<_>>()[..] {
            let known = packages.entry(format!("{name} {version}")).or_default();
            known.0.extend(features.split(',').map(str::to_owned));
        }
    }
    Ok(packages)
}

/// The solution's dependencies that the judge has.
#[derive(Clone)]
pub struct JudgeCrates {
    manifest: PathBuf,
    packages: Vec<Package>,
}

impl JudgeCrates {
    /// Builds them with `compiler`, and returns each one's name and library file.
    pub fn build(&self, compiler: &Compiler) -> Result<Vec<(String, PathBuf)>> {
        if self.packages.is_empty() {
            return Ok(Vec::new());
        }
        let mut command = cargo("build", &self.manifest);
        command.args(["--release", "--message-format=json-render-diagnostics"]);
        for package in &self.packages {
            command.args(["--package", &package.id.repr]);
        }
        command.env("RUSTC", compiler.path());
        let mut libraries = Vec::new();
        for message in Message::parse_stream(output(command)?.as_bytes()) {
            let Message::CompilerArtifact(built) = message? else {
                continue;
            };
            let is_wanted = |package: &Package| package.id == built.package_id;
            if self.packages.iter().any(is_wanted) && !built.target.is_custom_build() {
                let file = built.filenames.into_iter().next();
                libraries.extend(file.map(|file| (built.target.name, file.into())));
            }
        }
        Ok(libraries)
    }
}

fn cargo(subcommand: &str, manifest: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args([subcommand, "--quiet", "--color=never", "--manifest-path"]);
    command.arg(manifest);
    // Cargo looks for its configuration from here, whatever the manifest's path.
    command.current_dir(manifest.parent().unwrap_or(manifest));
    command
}

fn output(mut command: Command) -> Result<String> {
    let output = command.output().context("cannot run cargo")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cargo failed:\n{errors}");
    Ok(String::from_utf8(output.stdout)?)
}
