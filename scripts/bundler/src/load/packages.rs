//! What cargo knows about a solution: its packages and their features.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cargo_metadata::cargo_platform::{Cfg, Platform};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package, Target};

use super::cfg::ON_JUDGE;
use crate::cargo::{self, cargo};
use crate::{Compiler, Entry};

/// Cargo decides `[target.'cfg(…)'.dependencies]` by the flags in this variable.
const FLAGS: &str = "CARGO_ENCODED_RUSTFLAGS";

/// The packages that one entry point can use.
pub struct Packages {
    metadata: Metadata,
    pub manifest: PathBuf,
    entry: Entry,
    /// By name and version. A package that is missing here is not part of the build.
    features: HashMap<String, BTreeSet<String>>,
}

impl Packages {
    pub fn query(manifest: &Path, entry: &Entry, compiler: &Compiler) -> Result<Self> {
        // Without the filter, cargo would download the tools' dependencies for every platform.
        let platform = compiler.host().to_owned();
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

    pub fn features(&self, package: &Package) -> Option<&BTreeSet<String>> {
        self.features
            .get(&format!("{} v{}", package.name, package.version))
    }

    /// The libraries that `package` depends on.
    pub fn dependencies(&self, package: &Package, of_entry: bool) -> Vec<Edge<'_>> {
        let with_dev = of_entry && matches!(self.entry, Entry::Example(_));
        let is_wanted = |kind| {
            kind == DependencyKind::Normal || (with_dev && kind == DependencyKind::Development)
        };
        let nodes = self.metadata.resolve.iter().flat_map(|graph| &graph.nodes);
        let mut edges = Vec::new();
        for dependency in nodes
            .filter(|it| it.id == package.id)
            .flat_map(|it| &it.deps)
        {
            let kinds = dependency.dep_kinds.iter().filter(|it| is_wanted(it.kind));
            let platforms: Vec<_> = kinds.map(|it| it.target.as_ref()).collect();
            let package = &self.metadata[&dependency.pkg];
            if !platforms.is_empty() && self.features(package).is_some() {
                let is_on = |system| {
                    platforms
                        .iter()
                        .any(|it| it.is_none_or(|it| covers(it, system)))
                };
                edges.push(Edge {
                    name: &dependency.name,
                    package,
                    is_portable: JUDGES_SYSTEMS.into_iter().all(is_on),
                });
            }
        }
        edges
    }
}

pub struct Edge<'a> {
    /// What the code calls the library.
    pub name: &'a str,
    pub package: &'a Package,
    /// Whether it is a dependency on every system that judges run.
    pub is_portable: bool,
}

/// Each one's `target_os` and `target_family`.
const JUDGES_SYSTEMS: [(&str, &str); 2] = [("linux", "unix"), ("windows", "windows")];

fn covers(platform: &Platform, (os, family): (&str, &str)) -> bool {
    let flags = format!(
        r#"{ON_JUDGE} {family} target_family="{family}" target_os="{os}" target_arch="x86_64" target_pointer_width="64" target_has_atomic="ptr""#
    );
    let flags: Vec<Cfg> = flags.split(' ').flat_map(str::parse).collect();
    platform.matches("", &flags)
}

pub fn library(package: &Package) -> Option<&Target> {
    let is_library =
        |target: &&Target| target.is_lib() || target.is_rlib() || target.is_proc_macro();
    package.targets.iter().find(is_library)
}

/// `cargo metadata` merges the features of all members, which is not what `cargo run -p` builds.
fn query_features(manifest: &Path, entry: &Entry) -> Result<HashMap<String, BTreeSet<String>>> {
    let edges = match entry {
        Entry::Binary(_) => "normal",
        Entry::Example(_) => "normal,dev",
    };
    let mut command = cargo("tree", manifest);
    command.args(["--edges", edges, "--prefix=none", "--format={f} {p}"]);
    command.env(FLAGS, format!("--cfg={ON_JUDGE}"));
    let mut packages = HashMap::<_, BTreeSet<_>>::new();
    for line in cargo::output(command)?.lines() {
        if let [features, name, version, ..] = line.split(' ').collect::<Vec<_>>()[..] {
            let known = packages.entry(format!("{name} {version}")).or_default();
            known.extend(features.split(',').map(str::to_owned));
        }
    }
    Ok(packages)
}
