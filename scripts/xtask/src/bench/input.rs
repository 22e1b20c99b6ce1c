//! The inputs that a problem is timed on.

use super::{program, LIMITS};
use crate::build::Programs;
use crate::cases::{self, Expected};
use crate::process;
use crate::workspace::Problem;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// One entry of a problem's `bench` setting, which docs/benchmarks.md describes.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Benchmark {
    pub name: String,
    pub input: Source,
    #[serde(default)]
    pub args: Vec<String>,
    pub baselines: Option<Vec<String>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Text(String),
    File(PathBuf),
    /// An example's role, then its arguments.
    Example(Vec<String>),
}

pub fn largest_case(problem: &Problem) -> Result<Benchmark> {
    let cases = cases::find(problem.dir, &cases::FOLDERS)?.into_iter();
    let answered = cases.filter(|case| !matches!(case.expected, Expected::Refusal(_)));
    let largest =
        answered.max_by_key(|case| fs::metadata(&case.input).map_or(0, |file| file.len()));
    let case = largest.context("there is no case to time")?;
    Ok(Benchmark {
        name: case.name,
        input: Source::File(case.input),
        args: Vec::new(),
        baselines: None,
    })
}

impl Source {
    pub fn write(&self, problem: &Problem, programs: &Programs, to: &Path) -> Result<()> {
        match self {
            Self::Text(text) => fs::write(to, text)?,
            Self::File(path) => {
                fs::copy(problem.dir.join(path), to)
                    .with_context(|| format!("cannot read {}", path.display()))?;
            }
            Self::Example(call) => {
                let example = call.first().and_then(|role| problem.example(role));
                let mut command = Command::new(program(
                    programs,
                    example.with_context(|| format!("no example for {call:?}"))?,
                )?);
                command.args(&call[1..]);
                fs::copy(
                    process::run(command, None, LIMITS)?
                        .or_error(&call[0])?
                        .stdout(),
                    to,
                )?;
            }
        }
        Ok(())
    }
}
