//! The inputs that a problem is timed on.

use super::LIMITS;
use crate::process::Job;
use crate::project::cases::{self, Expected};
use crate::project::{BenchInput, Benchmark, Problem, Workspace};
use crate::toolchain::{build, Profile};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

pub fn largest_case(problem: &Problem) -> Result<Benchmark> {
    let cases = cases::find(problem, &cases::FOLDERS)?.into_iter();
    let answered = cases.filter(|case| !matches!(case.expected, Expected::Refusal(_)));
    let largest =
        answered.max_by_key(|case| fs::metadata(&case.input).map_or(0, |file| file.len()));
    let case = largest.context("there is no case to time")?;
    Ok(Benchmark {
        name: case.name,
        input: BenchInput::File(case.input),
        args: Vec::new(),
        baselines: None,
    })
}

pub fn write(
    input: &BenchInput,
    workspace: &Workspace,
    problem: &Problem,
    to: &Path,
) -> Result<()> {
    match input {
        BenchInput::Text(text) => fs::write(to, text)?,
        BenchInput::File(path) => {
            fs::copy(problem.dir.join(path), to)
                .with_context(|| format!("cannot read {}", path.display()))?;
        }
        BenchInput::Example(call) => {
            let example = call.first().and_then(|role| problem.example(role));
            let example = example.with_context(|| format!("no example for {call:?}"))?;
            let program = build(workspace, Profile::Release, [example])?.get(example)?;
            let job = Job::new(&program, LIMITS)?.args(&call[1..]);
            fs::rename(job.run()?.or_error(&call[0])?.stdout(), to)?;
        }
    }
    Ok(())
}
