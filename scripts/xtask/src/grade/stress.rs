//! Finds a generated input on which the solution fails, and then a smaller one.

use super::oracle::{generate, Brute};
use super::{Grader, Report, Verdict};
use crate::parallel::in_parallel;
use crate::process::{Program, Run};
use crate::project::cases::{Case, Expected};
use crate::text;
use anyhow::{bail, Result};
use indicatif::ProgressBar;
use std::collections::HashSet;
use std::fs;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

/// Shrinking ends after this many rounds in a row without a smaller input, or after this time.
const SHRINK_ROUNDS: u64 = 400;
const SHRINK_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub enum Sizes {
    /// Round and round from 1.
    UpTo(u64),
    /// Here the brute force is given up once it fails.
    Exactly(u64),
}

impl Sizes {
    fn of_round(self, round: u64) -> u64 {
        match self {
            Self::UpTo(largest) => 1 + round % largest,
            Self::Exactly(size) => size,
        }
    }
}

pub struct Rig {
    pub generator: Program,
    pub brute: Option<Brute>,
    /// Why the brute force was given up.
    pub given_up: OnceLock<anyhow::Error>,
    pub grader: Grader,
    pub sizes: Sizes,
    pub seed: u64,
    pub progress: ProgressBar,
}

pub struct Failure {
    round: u64,
    size: u64,
    input: Vec<u8>,
    pub case: Case,
    pub report: Report,
    /// They hold the case's files.
    _runs: Vec<Run>,
}

impl Rig {
    /// Grades the solution on one input, if that is `wanted`.
    fn attempt(
        &self,
        round: u64,
        size: u64,
        wanted: impl Fn(&[u8]) -> bool,
    ) -> Result<Option<Failure>> {
        let seed = self.seed.wrapping_add(round);
        let generated = generate(&self.generator, seed, size)?;
        let mut case = Case {
            name: format!("seed {seed}, size {size}"),
            input: generated.stdout(),
            expected: match self.grader.checker {
                Some(_) if self.brute.is_none() => Expected::Missing,
                _ => Expected::Anything,
            },
        };
        let (input, mut runs) = (fs::read(&case.input)?, vec![generated]);
        if !wanted(&input) {
            return Ok(None);
        }
        if let (Some(brute), None) = (&self.brute, self.given_up.get()) {
            match (brute.answer(&case.input), self.sizes) {
                (Ok((run, answer)), _) => {
                    runs.push(run);
                    case.expected = Expected::Answer(answer);
                }
                (Err(cause), Sizes::Exactly(_)) => drop(self.given_up.set(cause)),
                (Err(cause), Sizes::UpTo(_)) => {
                    bail!(
                        "{}: {cause}\n{}",
                        case.name,
                        text::input(&case.input)?.trim_end()
                    )
                }
            }
        }
        let report = self.grader.grade(&case);
        match report.ruling.verdict {
            Verdict::Accepted => Ok(None),
            Verdict::RefereeFailed | Verdict::BadCase => {
                bail!("this input cannot be judged\n{report}")
            }
            _ => Ok(Some(Failure {
                round,
                size,
                input,
                case,
                report,
                _runs: runs,
            })),
        }
    }

    /// The number of rounds, and the earliest that failed.
    pub fn search(&self, time: Duration) -> Result<(u64, Option<Failure>)> {
        let (start, found) = (Instant::now(), Mutex::new(Vec::new()));
        let rounds = in_parallel(|round| {
            let attempt = self.attempt(round, self.sizes.of_round(round), |_| true);
            match attempt.transpose() {
                Some(result) => found.lock().unwrap().push((round, result)),
                None => self.progress.set_message(format!(
                    "{round} inputs passed in {} s",
                    start.elapsed().as_secs()
                )),
            }
            start.elapsed() < time && found.lock().unwrap().is_empty()
        });
        let found = found.into_inner().unwrap().into_iter();
        let earliest = found.min_by_key(|(round, _)| *round);
        Ok((rounds, earliest.map(|(_, result)| result).transpose()?))
    }

    /// Tries more seeds at no greater size. Only inputs that would be an improvement are solved.
    pub fn shrink(&self, failure: Failure) -> Failure {
        if let Sizes::Exactly(_) = self.sizes {
            return failure;
        }
        let (start, first_round) = (Instant::now(), failure.round + 1);
        let (best, tried) = (Mutex::new(failure), Mutex::new(HashSet::new()));
        let smaller =
            |input: &[u8], best: &Failure| (input.len(), input) < (best.input.len(), &best.input);
        in_parallel(|step| {
            let size = Sizes::UpTo(best.lock().unwrap().size).of_round(step);
            let wanted = |input: &[u8]| {
                smaller(input, &best.lock().unwrap())
                    && tried.lock().unwrap().insert(input.to_vec())
            };
            // A helper that fails now must not cost us the failure that we have.
            let found = self
                .attempt(first_round + step, size, wanted)
                .ok()
                .flatten();
            let mut best = best.lock().unwrap();
            if let Some(failure) = found.filter(|failure| smaller(&failure.input, &best)) {
                *best = failure;
            }
            let message = format!("{} bytes fail; looking for less", best.input.len());
            self.progress.set_message(message);
            first_round + step < best.round + SHRINK_ROUNDS && start.elapsed() < SHRINK_TIME
        });
        best.into_inner().unwrap()
    }
}
