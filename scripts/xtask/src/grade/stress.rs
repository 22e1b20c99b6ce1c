//! Finds an input on which the solution and the brute force disagree, and then a smaller one.

use super::parallel::in_parallel;
use crate::grade::{Grader, Report, Verdict};
use crate::process::{self, Limits, Run};
use crate::project::cases::{Case, Expected};
use crate::text;
use anyhow::{bail, ensure, Result};
use indicatif::ProgressBar;
use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const SHRINK_ROUNDS: u64 = 2000;
const SHRINK_TIME: Duration = Duration::from_secs(10);

pub struct Rig {
    pub generate: PathBuf,
    pub brute: PathBuf,
    pub grader: Grader,
    pub seed: u64,
    pub progress: ProgressBar,
}

pub struct Failure {
    round: u64,
    size: u64,
    pub input: Vec<u8>,
    pub generated: Run,
    pub answer: Run,
    pub report: Report,
}

impl Rig {
    /// Runs one input through both programs, if it is `wanted`.
    fn attempt(
        &self,
        round: u64,
        size: u64,
        wanted: impl Fn(&[u8]) -> bool,
    ) -> Result<Option<Failure>> {
        let seed = self.seed.wrapping_add(round);
        let name = format!("seed {seed}, size {size}");
        let mut command = Command::new(&self.generate);
        command.args([seed.to_string(), size.to_string()]);
        let generated = process::run(command, None, Limits::HELPER)?;
        let generated = generated.or_error(&format!("the generator ({name})"))?;
        let input = fs::read(generated.stdout())?;
        ensure!(
            !input.trim_ascii().is_empty(),
            "the generator ({name}) printed nothing"
        );
        if !wanted(&input) {
            return Ok(None);
        }
        let answer = process::run(
            Command::new(&self.brute),
            Some(&generated.stdout()),
            Limits::HELPER,
        )?;
        let answer = match answer.or_error(&format!("the brute force ({name})")) {
            Ok(answer) => answer,
            Err(error) => bail!("{error}\n{}", text::input(&generated.stdout())?.trim_end()),
        };
        let case = Case {
            name,
            input: generated.stdout(),
            expected: Expected::Answer(answer.stdout()),
        };
        let report = self.grader.grade(&case);
        match report.verdict {
            Verdict::Accepted => Ok(None),
            Verdict::CheckerFailed | Verdict::BadCase => {
                bail!("this input cannot be judged\n{report}")
            }
            _ => Ok(Some(Failure {
                round,
                size,
                input,
                generated,
                answer,
                report,
            })),
        }
    }

    /// The number of rounds, and the earliest that failed. Sizes go round from 1 to `max_size`.
    pub fn search(&self, max_size: u64, time: Duration) -> Result<(u64, Option<Failure>)> {
        let (start, found) = (Instant::now(), Mutex::new(Vec::new()));
        let rounds = in_parallel(|round| {
            match self
                .attempt(round, 1 + round % max_size, |_| true)
                .transpose()
            {
                Some(result) => found.lock().unwrap().push((round, result)),
                None => self.progress.set_message(format!(
                    "{round} inputs passed in {} s",
                    start.elapsed().as_secs()
                )),
            }
            start.elapsed() < time && found.lock().unwrap().is_empty()
        });
        let earliest = found
            .into_inner()
            .unwrap()
            .into_iter()
            .min_by_key(|(round, _)| *round);
        Ok((rounds, earliest.map(|(_, result)| result).transpose()?))
    }

    /// Tries more seeds at no greater size. Only inputs that would be an improvement are solved.
    pub fn shrink(&self, failure: Failure) -> Failure {
        let (start, first_round) = (Instant::now(), failure.round + 1);
        let (best, tried) = (Mutex::new(failure), Mutex::new(HashSet::new()));
        let smaller =
            |input: &[u8], best: &Failure| (input.len(), input) < (best.input.len(), &best.input);
        in_parallel(|round| {
            let max_size = best.lock().unwrap().size;
            let wanted = |input: &[u8]| {
                smaller(input, &best.lock().unwrap())
                    && tried.lock().unwrap().insert(input.to_vec())
            };
            // A helper that fails now must not cost us the failure that we have.
            let attempt = self.attempt(first_round + round, 1 + round % max_size, wanted);
            let mut best = best.lock().unwrap();
            if let Some(failure) = attempt
                .ok()
                .flatten()
                .filter(|failure| smaller(&failure.input, &best))
            {
                *best = failure;
            }
            self.progress
                .set_message(format!("{} bytes fail; looking for less", best.input.len()));
            round < SHRINK_ROUNDS && start.elapsed() < SHRINK_TIME
        });
        best.into_inner().unwrap()
    }
}
