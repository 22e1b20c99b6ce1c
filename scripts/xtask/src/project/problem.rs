//! A problem, and the roles of its examples.

use super::{folder, Settings};
use crate::process::Limits;
use anyhow::{ensure, Context, Result};
use cargo_metadata::{Package, Target};
use serde::Deserialize;
use std::num::NonZeroU32;
use std::path::Path;
use std::time::Duration;

pub struct Problem<'a> {
    pub name: &'a str,
    pub dir: &'a Path,
    pub package: &'a Package,
    pub solution: &'a Target,
    pub settings: Settings,
}

impl<'a> Problem<'a> {
    pub fn new(package: &'a Package) -> Result<Self> {
        let name = package.name.as_str();
        let place = || format!("[package.metadata.problem] in {}", package.manifest_path);
        let settings = Option::<Settings>::deserialize(&package.metadata["problem"]);
        let settings = settings.with_context(place)?.unwrap_or_default();
        let negative = settings.tolerance.is_some_and(|tolerance| tolerance < 0.0);
        ensure!(!negative, "{}: the tolerance is negative", place());
        let main = package.default_run.as_deref().unwrap_or(name);
        let binaries = package.targets.iter().filter(|target| target.is_bin());
        let solution = binaries.min_by_key(|target| target.name != main);
        Ok(Self {
            name,
            dir: folder(package),
            package,
            solution: solution.with_context(|| format!("{name} has no binary"))?,
            settings,
        })
    }

    /// Each example named `PROBLEM_ROLE`, with its role. `-` and `_` count as the same.
    pub fn examples(&self) -> impl Iterator<Item = (String, &'a Target)> {
        let prefix = format!("{}_", self.name.replace('-', "_"));
        let examples = self
            .package
            .targets
            .iter()
            .filter(|target| target.is_example());
        examples.filter_map(move |target| {
            let role = target
                .name
                .replace('-', "_")
                .strip_prefix(&prefix)?
                .to_owned();
            Some((role, target))
        })
    }

    pub fn example(&self, role: &str) -> Option<&'a Target> {
        let role = role.replace('-', "_");
        let found = self.examples().find(|(own, _)| *own == role);
        found.map(|(_, target)| target)
    }

    pub fn limits(&self) -> Limits {
        let or = |limit: Option<NonZeroU32>, default| limit.map_or(default, |n| n.get().into());
        Limits {
            time: Duration::from_millis(or(self.settings.time_limit_ms, 2000)),
            memory: or(self.settings.memory_limit_mb, 256) << 20,
            output: 64 << 20,
        }
    }
}
