//! A problem's settings.

use serde::Deserialize;
use std::num::NonZeroU32;
use std::path::PathBuf;

/// `[package.metadata.problem]`, which docs/problems.md describes.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Settings {
    pub title: Option<String>,
    pub url: Option<String>,
    pub judge: Option<String>,
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_mb: Option<NonZeroU32>,
    pub tolerance: Option<f64>,
    pub io: Io,
    pub stress_size: Option<NonZeroU32>,
    pub bench: Vec<Benchmark>,
    pub finished: bool,
}

/// How a solution talks to its judge. The tools run only `Standard` ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Io {
    #[default]
    Standard,
    Interactive,
    Files,
}

impl Io {
    pub fn obstacle(self) -> Option<&'static str> {
        match self {
            Self::Standard => None,
            Self::Interactive => Some("is interactive"),
            Self::Files => Some("reads or writes files"),
        }
    }
}

/// One entry of a problem's `bench` setting, which docs/benchmarks.md describes.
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
