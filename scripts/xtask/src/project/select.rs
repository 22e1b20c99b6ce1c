//! Which problems a user means: by name, by path, by letter, or by the current folder.

use super::members::Members;
use super::{folder, Problem, Workspace};
use anyhow::{bail, Result};
use cargo_metadata::Package;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// How many names a message lists.
const FEW: usize = 5;

impl Workspace {
    /// The named problem, or without a name the one whose folder we are in.
    pub fn problem(&self, name: Option<&str>) -> Result<Problem<'_>> {
        Problem::new(self.select_one(name)?)
    }

    /// The package of that problem, whose settings are not yet read.
    pub fn select_one(&self, name: Option<&str>) -> Result<&Package> {
        let packages = match name {
            Some(name) => self.named(name)?,
            None => self.here()?,
        };
        match packages[..] {
            [only] if name.is_some() || self.current().is_some() => Ok(only),
            _ => bail!("name a problem, such as {}", listed(packages)),
        }
    }

    /// The named problems. Without names: those of the current folder.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Package>> {
        let mut packages = match names {
            [] => self.here()?,
            _ => Vec::new(),
        };
        for name in names {
            packages.extend(self.named(name)?);
        }
        Ok(packages.into_iter().unique_by(|it| &it.id).collect())
    }

    /// The problem whose folder we are in.
    pub fn current(&self) -> Option<&Package> {
        self.around(&self.resolve(Path::new("."))?)
    }

    /// A problem, or all of a contest.
    fn named(&self, name: &str) -> Result<Vec<&Package>> {
        let members = Members::read(&self.root)?;
        let here = self.resolve(Path::new(".")).unwrap_or_default();
        let package = self.problem_packages().find(|it| it.name == name);
        let meanings = members.meanings(name, &here, package.map(|it| folder(it).into()));
        for path in meanings.iter().filter_map(|path| self.resolve(path)) {
            let found = self
                .around(&path)
                .map_or_else(|| self.within(&path), |it| vec![it]);
            if !found.is_empty() {
                return Ok(found);
            }
        }
        if meanings.iter().any(|it| it.join("Cargo.toml").exists()) {
            bail!("{name} is not a problem among the members in Cargo.toml");
        }
        if let Some(contest) = members.current_contest(&here).filter(|_| name.len() <= 2) {
            let letters = self.within(&contest).into_iter().map(letter).join(", ");
            bail!(
                "unknown problem {name:?}; {} has {letters}",
                self.shown(&contest)
            );
        }
        let likeness =
            |package: &Package| strsim::jaro_winkler(&name.to_lowercase(), &package.name);
        let nearest = self
            .problem_packages()
            .sorted_by(|a, b| likeness(b).total_cmp(&likeness(a)));
        let nearest = nearest.take(FEW).map(|package| &package.name).join(", ");
        bail!("unknown problem {name:?}; the nearest are [{nearest}]")
    }

    fn here(&self) -> Result<Vec<&Package>> {
        if let Some(package) = self.current() {
            return Ok(vec![package]);
        }
        let dir = self.resolve(Path::new(".")).unwrap_or(self.root.clone());
        let below = self.within(&dir);
        if !below.is_empty() {
            return Ok(below);
        }
        // The folders of the tools, the manual and the libraries belong to all problems.
        let shared = ["scripts", "docs"].map(|name| self.root.join(name));
        let members = self.metadata.packages.iter().map(folder);
        let mut shared = members.chain(shared.iter().map(PathBuf::as_path));
        if dir == self.root || shared.any(|it| dir.starts_with(it)) {
            return Ok(self.within(&self.root));
        }
        bail!(
            "{} is not a member of the workspace: name a problem, or add this folder to the members in Cargo.toml",
            self.shown(&dir)
        )
    }

    /// An existing path within the workspace, spelt as cargo spells it.
    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        let path = fs::canonicalize(path).ok()?;
        match path.strip_prefix(fs::canonicalize(&self.root).ok()?) {
            Ok(inside) => Some(self.root.join(inside)),
            // A member may be a link to a folder elsewhere.
            Err(_) => self.problem_packages().map(folder).find_map(|dir| {
                Some(dir.join(path.strip_prefix(fs::canonicalize(dir).ok()?).ok()?))
            }),
        }
    }

    fn around(&self, path: &Path) -> Option<&Package> {
        let around = self
            .problem_packages()
            .filter(|it| path.starts_with(folder(it)));
        around.max_by_key(|it| folder(it))
    }

    fn within(&self, dir: &Path) -> Vec<&Package> {
        let within = self
            .problem_packages()
            .filter(|it| folder(it).starts_with(dir));
        within.sorted_by_key(|it| &it.name).collect()
    }
}

fn letter(package: &Package) -> &str {
    let dir = package.manifest_path.parent();
    dir.and_then(|dir| dir.file_name()).unwrap_or_default()
}

fn listed(packages: Vec<&Package>) -> String {
    packages.iter().take(FEW).map(|it| &it.name).join(", ")
}
