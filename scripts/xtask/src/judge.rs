//! Gives a program its verdict on a case.

mod compare;
mod diff;

use crate::build::Programs;
use crate::cases::{Case, Expected};
use crate::process::{self, Limit, Limits, Run};
use crate::text::{self, BAD, GOOD};
use crate::workspace::Problem;
use anyhow::Result;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fmt, fs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CheckerFailed,
    /// The case itself is incomplete or cannot be read.
    BadCase,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CheckerFailed => "FAIL",
            Self::BadCase => "BAD",
        })
    }
}

/// Displays as one line, followed by the details unless the case is accepted. It has colours, so
/// print it through `anstream`.
pub struct Report {
    pub name: String,
    pub verdict: Verdict,
    pub details: String,
    pub time: Duration,
    pub peak_memory: Option<u64>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let style = if self.verdict == Verdict::Accepted {
            GOOD
        } else {
            BAD
        };
        let (verdict, name) = (self.verdict, text::visible(self.name.as_bytes()));
        let (ms, memory) = (self.time.as_millis(), text::megabytes(self.peak_memory));
        write!(
            f,
            "{style}{verdict:4}{style:#} {name:34} {ms:5} ms {memory:>9}"
        )?;
        self.details
            .lines()
            .try_for_each(|line| write!(f, "\n     {line}"))
    }
}

pub struct Judge {
    pub program: PathBuf,
    pub checker: Option<PathBuf>,
    pub limits: Limits,
    pub tolerance: Option<f64>,
}

impl Judge {
    /// Judges `program` by the rules of `problem`. `None` if the problem has a checker that is
    /// not among `programs`.
    pub fn new(problem: &Problem, program: PathBuf, programs: &Programs) -> Option<Self> {
        let checker = match problem.example("check") {
            Some(target) => Some(programs.get(target)?),
            None => None,
        };
        Some(Self {
            program,
            checker,
            limits: problem.limits(),
            tolerance: problem.settings.tolerance,
        })
    }

    pub fn judge(&self, case: &Case) -> Report {
        let mut report = Report {
            name: case.name.clone(),
            verdict: Verdict::BadCase,
            details: String::new(),
            time: Duration::ZERO,
            peak_memory: None,
        };
        let command = Command::new(&self.program);
        let decided = process::run(command, Some(&case.input), self.limits).and_then(|run| {
            (report.time, report.peak_memory) = (run.time, run.peak_memory);
            self.decide(case, &run)
        });
        (report.verdict, report.details) =
            decided.unwrap_or_else(|error| (Verdict::BadCase, format!("{error:#}")));
        report
    }

    fn decide(&self, case: &Case, run: &Run) -> Result<(Verdict, String)> {
        let stderr = || text::tail("stderr", &run.stderr());
        let (verdict, details) = match (&case.expected, run.exceeded, run.status.code()) {
            (Expected::Missing, ..) => {
                let cause = "no expected file: put a .out, .ans or .err beside the input\n";
                (
                    Verdict::BadCase,
                    cause.to_owned() + &text::tail("stdout", &run.stdout())?,
                )
            }
            (_, Some(Limit::Time), _) => (Verdict::TimeLimit, run.ending()),
            (_, Some(Limit::Memory), _) => (Verdict::MemoryLimit, run.ending()),
            (_, Some(Limit::Output), _) => (Verdict::OutputLimit, run.ending()),
            (Expected::Answer(answer), None, Some(0)) => self.check(case, &run.stdout(), answer)?,
            (Expected::Refusal(message), None, Some(0 | 2)) => check_refusal(run, message)?,
            // This is what Rust prints when the system refuses an allocation.
            (_, None, None) if stderr()?.contains("memory allocation of") => {
                (Verdict::MemoryLimit, stderr()?)
            }
            _ => (
                Verdict::RuntimeError,
                format!("{}\n{}", run.ending(), stderr()?),
            ),
        };
        Ok(match verdict {
            Verdict::WrongAnswer | Verdict::RuntimeError => {
                (verdict, text::input(&case.input)? + &details)
            }
            _ => (verdict, details),
        })
    }

    fn check(&self, case: &Case, actual: &Path, expected: &Path) -> Result<(Verdict, String)> {
        let difference = || compare::files(expected, actual, self.tolerance);
        let Some(checker) = &self.checker else {
            return Ok(match difference()? {
                Some(difference) => (Verdict::WrongAnswer, difference.to_string()),
                None => (Verdict::Accepted, String::new()),
            });
        };
        let mut command = Command::new(checker);
        command.args([&case.input, actual, expected]);
        let run = process::run(command, None, Limits::HELPER)?;
        let comment = || {
            anyhow::Ok(
                text::tail("checker", &run.stderr())? + &text::tail("checker", &run.stdout())?,
            )
        };
        // The statuses are testlib's: 1 is a wrong answer, and 2 a presentation error.
        Ok(match (run.exceeded, run.status.code()) {
            (None, Some(0)) => (Verdict::Accepted, String::new()),
            (None, Some(1 | 2)) => {
                let diff = difference()?.map_or(String::new(), |found| found.to_string());
                (Verdict::WrongAnswer, comment()? + &diff)
            }
            _ => (
                Verdict::CheckerFailed,
                format!(
                    "the checker itself failed: {}\n{}",
                    run.ending(),
                    comment()?
                ),
            ),
        })
    }
}

fn check_refusal(run: &Run, message: &Path) -> Result<(Verdict, String)> {
    let clean = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().replace("\r\n", "\n");
    let mut wanted = Vec::new();
    text::open(message)?.read_to_end(&mut wanted)?;
    let wanted = clean(&wanted);
    let fault = if run.status.success() {
        "expected a refusal with status 2, found status 0".into()
    } else if fs::metadata(run.stdout())?.len() > 0 {
        "expected a refusal with nothing on stdout".into()
    } else if !clean(&fs::read(run.stderr())?).contains(&wanted) {
        format!("expected {wanted:?} within stderr")
    } else {
        return Ok((Verdict::Accepted, String::new()));
    };
    let (stdout, stderr) = (
        text::tail("stdout", &run.stdout())?,
        text::tail("stderr", &run.stderr())?,
    );
    Ok((Verdict::WrongAnswer, format!("{fault}\n{stdout}{stderr}")))
}
