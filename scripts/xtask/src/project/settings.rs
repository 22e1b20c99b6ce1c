//! A problem's settings: `[package.metadata.problem]`, which docs/problems.md describes.

use crate::process::Limits;
use anyhow::{ensure, Context, Result};
use cargo_metadata::Package;
use serde::Deserialize;
use std::fmt;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Settings {
    pub title: Option<String>,
    pub url: Option<String>,
    pub judge: Option<String>,
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_mb: Option<NonZeroU32>,
    pub compare: Compare,
    pub ignore_case: bool,
    pub tolerance: Option<f64>,
    pub io: Io,
    pub input_file: Option<FileName>,
    pub output_file: Option<FileName>,
    pub protocol: Protocol,
    pub validator_args: Vec<String>,
    pub stress_size: Option<NonZeroU32>,
    pub bench: Vec<Benchmark>,
    pub finished: bool,
}

impl Settings {
    pub fn of(package: &Package) -> Result<Self> {
        let read = || {
            let settings = Option::<Self>::deserialize(&package.metadata["problem"])?;
            let settings = settings.unwrap_or_default();
            ensure!(
                settings.tolerance.is_none_or(|tolerance| tolerance >= 0.0),
                "the tolerance is negative"
            );
            ensure!(
                settings.io == Io::Files || !settings.names_files(),
                "a file's name needs `io = \"files\"`"
            );
            Ok(settings)
        };
        read().with_context(|| format!("[package.metadata.problem] in {}", package.manifest_path))
    }

    pub fn names_files(&self) -> bool {
        self.input_file.is_some() || self.output_file.is_some()
    }

    pub fn limits(&self) -> Limits {
        let or = |limit: Option<NonZeroU32>, default| limit.map_or(default, |n| n.get().into());
        Limits {
            time: Duration::from_millis(or(self.time_limit_ms, 2000)),
            memory: or(self.memory_limit_mb, 256) << 20,
            output: 64 << 20,
        }
    }
}

/// Which white space matters in an output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Compare {
    #[default]
    Lines,
    Tokens,
}

/// How a solution talks to its judge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Io {
    #[default]
    Standard,
    Interactive,
    Files,
}

/// How a checker or an interactor is called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Protocol {
    #[default]
    Testlib,
    Kattis,
}

/// A name that stays within its folder and is not hidden, on every system.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct FileName(String);

impl FileName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for FileName {
    type Error = anyhow::Error;

    fn try_from(name: String) -> Result<Self> {
        let forbidden = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        ensure!(
            (1..=200).contains(&name.len()) && !name.starts_with('.') && !name.contains(forbidden),
            "{name:?} is not a bare file name"
        );
        Ok(Self(name))
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One entry of the `bench` setting, which docs/benchmarks.md describes.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Benchmark {
    pub name: String,
    pub input: BenchInput,
    #[serde(default)]
    pub args: Vec<String>,
    pub baselines: Option<Vec<String>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BenchInput {
    Text(String),
    File(PathBuf),
    /// An example's role, then its arguments.
    Example(Vec<String>),
}
