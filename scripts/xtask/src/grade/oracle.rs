//! Makes cases: an input from the generator, and its answer from the brute force.

use super::Channels;
use crate::process::{Job, Limits, Program, Run};
use anyhow::{ensure, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// For a brute force on an input that may be far too large for it.
pub const IMPATIENT: Limits = Limits {
    time: Duration::from_secs(1),
    ..Limits::HELPER
};

pub fn seed_from_clock() -> u64 {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    now.subsec_nanos().into()
}

/// The input is the run's stdout.
pub fn generate(generator: &Program, seed: u64, size: u64) -> Result<Run> {
    let who = format!("the generator (seed {seed}, size {size})");
    let job = Job::new(generator, Limits::HELPER)?;
    let run = job
        .args([seed.to_string(), size.to_string()])
        .run()?
        .or_error(&who)?;
    let is_blank = fs::read(run.stdout())?.trim_ascii().is_empty();
    ensure!(!is_blank, "{who} printed nothing");
    Ok(run)
}

pub struct Brute {
    pub program: Program,
    pub channels: Channels,
    pub limits: Limits,
}

impl Brute {
    /// The file with the answer, and the run that holds it. Where the problem has files, a brute
    /// force may use either them or the streams.
    pub fn answer(&self, input: &Path) -> Result<(Run, PathBuf)> {
        let job = Job::new(&self.program, self.limits)?.stdin(input)?;
        let run = self.channels.connect(job, input)?.run()?;
        let run = run.or_error("the brute force")?;
        let answer = self.channels.output(&run).unwrap_or(run.stdout());
        Ok((run, answer))
    }
}
