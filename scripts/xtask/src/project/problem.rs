//! A problem: its settings, its solution and its examples.

use super::roles::{self, Helper, Source};
use super::{folder, Io, Settings};
use crate::text;
use anyhow::{Context, Result};
use cargo_metadata::Package;
use clap::ValueEnum;
use itertools::Itertools;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct SolutionFlag {
    /// Take the example with this role instead of src/main.rs
    #[arg(long = "solution", value_name = "ROLE")]
    pub role: Option<String>,
}

pub struct Problem<'a> {
    pub name: &'a str,
    pub dir: &'a Path,
    pub package: &'a Package,
    pub settings: Settings,
    pub solution: Source,
    /// By role.
    pub examples: Vec<(String, Source)>,
}

impl<'a> Problem<'a> {
    pub fn new(package: &'a Package) -> Result<Self> {
        let name = package.name.as_str();
        let main = package.default_run.as_deref().unwrap_or(name);
        let binaries = package.targets.iter().filter(|target| target.is_bin());
        let binary = binaries.min_by_key(|target| target.name != main);
        let binary = binary.with_context(|| format!("{name} has no binary"))?;
        Ok(Self {
            name,
            dir: folder(package),
            package,
            settings: Settings::of(package)?,
            solution: Source::rust(package, binary),
            examples: roles::examples(package),
        })
    }

    /// Makes it ready to judge the chosen solution, and points out likely mistakes in its set-up.
    pub fn judging(mut self, solution: &SolutionFlag) -> Result<Self> {
        self.doubts().into_iter().for_each(text::warn);
        if let Some(role) = &solution.role {
            let known = self.examples.iter().map(|(role, _)| role).join(", ");
            let missing = || {
                format!(
                    "{} has no example with the role {role:?}; it has [{known}]",
                    self.name
                )
            };
            self.solution = self.example(role).with_context(missing)?.clone();
        }
        Ok(self)
    }

    pub fn example(&self, role: &str) -> Option<&Source> {
        let role = role.replace('-', "_");
        let found = self.examples.iter().find(|(own, _)| *own == role);
        found.map(|(_, source)| source)
    }

    pub fn helper(&self, helper: Helper) -> Option<&Source> {
        self.example(helper.role())
    }

    /// Only an interactive problem uses it.
    pub fn interactor(&self) -> Option<&Source> {
        self.helper(Helper::Interactor)
            .filter(|_| self.settings.io == Io::Interactive)
    }

    /// An interactive problem has no use for it.
    pub fn brute(&self) -> Option<&Source> {
        self.helper(Helper::Brute)
            .filter(|_| self.settings.io != Io::Interactive)
    }

    /// Why its cases cannot be run, with what to add.
    pub fn obstacle(&self) -> Option<String> {
        match self.settings.io {
            Io::Interactive if self.interactor().is_none() => Some(format!(
                "is interactive and has no interactor: `scripts/new.sh {0} --helper interactor` \
                 starts examples/{0}_interactor.rs",
                self.name
            )),
            Io::Files if !self.settings.names_files() => Some(
                "reads or writes files: add `input-file` and `output-file` to its settings".into(),
            ),
            _ => None,
        }
    }

    fn doubts(&self) -> Vec<String> {
        let (name, settings) = (self.name, &self.settings);
        let mut doubts = Vec::new();
        if let Some(tolerance) = settings.tolerance.filter(|&tolerance| tolerance >= 0.5) {
            doubts.push(format!(
                "{name}'s tolerance of {tolerance} accepts nearly anything; 10⁻⁶ is written 1e-6"
            ));
        }
        if settings.io != Io::Interactive && self.helper(Helper::Interactor).is_some() {
            doubts.push(format!(
                "{name}'s interactor is not used without `io = \"interactive\"`"
            ));
        }
        for &helper in Helper::value_variants() {
            let role = helper.role();
            let mut sources = self.examples.iter().filter(|(own, _)| own == role);
            match sources.next() {
                Some((_, used)) => doubts.extend(sources.map(|(_, unused)| {
                    format!("{unused} is not used, since {used} has the role {role}")
                })),
                None => doubts.extend(self.near_misses(helper)),
            }
        }
        doubts
    }

    /// Programs that look meant for a role, but do not have its name or its place.
    fn near_misses(&self, helper: Helper) -> Vec<String> {
        let resembles = |stem: &str| {
            let words = |text| str::split(text, ['_', '-', '.']).filter(|word| !word.is_empty());
            match stem.strip_prefix(self.name) {
                // Further words make another role, as in `library-checker`.
                Some(role) => words(role).take(1).any(|word| helper.resembles(word)),
                None => words(stem).any(|word| helper.resembles(word)),
            }
        };
        let advice = |path: PathBuf| {
            let (stem, extension) = (path.file_stem()?.to_str()?, path.extension()?.to_str()?);
            let is_program = ["rs", "py", "cpp", "cc", "cxx"].contains(&extension);
            let (name, role) = (self.name, helper.role());
            let path = path.strip_prefix(self.dir).ok()?.display();
            (is_program && resembles(stem)).then(|| {
                format!(
                    "{path} is not used: as a helper, name it examples/{name}_{role}.{extension}"
                )
            })
        };
        let paths = [&self.dir.join("examples"), self.dir].map(roles::entries);
        paths.into_iter().flatten().filter_map(advice).collect()
    }
}
