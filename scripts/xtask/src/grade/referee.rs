//! Checkers and interactors: how each protocol calls them, and what their statuses mean.

use super::report::{Ruling, Verdict};
use crate::process::{Job, Limits, Program, Run};
use crate::project::{Protocol, Settings};
use crate::text::{self, FEW_LINES};
use anyhow::Result;
use std::fs;
use std::path::Path;

/// The file in which a testlib interactor may leave something for the checker.
pub const TOUT: &str = "tout";

pub struct Referee {
    /// "checker" or "interactor".
    title: &'static str,
    program: Program,
    protocol: Protocol,
    args: Vec<String>,
}

impl Referee {
    pub fn new(title: &'static str, program: Program, settings: &Settings) -> Self {
        Self {
            title,
            program,
            protocol: settings.protocol,
            args: settings.validator_args.clone(),
        }
    }

    pub fn check(&self, input: &Path, output: &Path, answer: Option<&Path>) -> Result<Ruling> {
        let mut job = self.job(Limits::HELPER, input, output, answer)?;
        if self.protocol == Protocol::Kattis {
            job = job.stdin(output)?;
        }
        let mut ruling = self.ruling(&job.run()?);
        if answer.is_none() && !ruling.accepts() {
            ruling.add("there is no expected file, so the checker got an empty answer");
        }
        Ok(ruling)
    }

    pub fn interact(&self, limits: Limits, input: &Path, answer: Option<&Path>) -> Result<Job> {
        self.job(limits, input, Path::new(TOUT), answer)
    }

    fn job(
        &self,
        limits: Limits,
        input: &Path,
        output: &Path,
        answer: Option<&Path>,
    ) -> Result<Job> {
        let job = Job::new(&self.program, limits)?;
        let (empty, feedback) = (job.folder().join("no-answer"), job.folder().join(""));
        if answer.is_none() {
            fs::write(&empty, "")?;
        }
        let answer = answer.unwrap_or(&empty);
        let paths = match self.protocol {
            Protocol::Testlib => [input, output, answer],
            Protocol::Kattis => [input, answer, &feedback],
        };
        Ok(job.args(paths).args(&self.args))
    }

    pub fn ruling(&self, run: &Run) -> Ruling {
        use Protocol::{Kattis, Testlib};
        let title = self.title;
        let failed = |advice| {
            let cause = format!("the {title} itself failed: {}{advice}", run.cause());
            Ruling::new(Verdict::RefereeFailed, cause)
        };
        let mut ruling = match (self.protocol, run.code()) {
            (Testlib, Some(0)) | (Kattis, Some(42)) => return Ruling::ACCEPTED,
            // 2 is a presentation error.
            (Testlib, Some(1 | 2)) | (Kattis, Some(43)) => Ruling::new(Verdict::WrongAnswer, ""),
            (Testlib, Some(7)) => Ruling::new(
                Verdict::Partial,
                format!("the {title} gives partial points"),
            ),
            (Testlib, Some(42 | 43)) => failed("; that looks like `protocol = \"kattis\"`"),
            (Kattis, Some(0 | 1)) => failed("; in Kattis's protocol 42 accepts and 43 rejects"),
            _ => failed(""),
        };
        for message in [run.file("judgemessage.txt"), run.stderr(), run.stdout()] {
            ruling.add(text::tail(title, &message, FEW_LINES));
        }
        ruling
    }
}
