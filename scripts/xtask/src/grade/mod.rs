//! Gives a program its verdict on a case.

mod compare;
mod diff;
mod parallel;
mod report;
pub mod stress;

pub use report::{Report, Verdict};

use crate::process::{self, Limit, Limits, Run};
use crate::project::cases::{Case, Expected};
use crate::project::Problem;
use crate::text;
use crate::toolchain::Programs;
use anyhow::Result;
use parallel::in_parallel;
use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

pub struct Grader {
    pub program: PathBuf,
    pub checker: Option<PathBuf>,
    pub limits: Limits,
    pub tolerance: Option<f64>,
}

impl Grader {
    /// Grades `program` by the rules of `problem`.
    pub fn new(problem: &Problem, program: PathBuf, programs: &Programs) -> Result<Self> {
        let checker = match problem.example("check") {
            Some(target) => Some(programs.get(target)?),
            None => None,
        };
        Ok(Self {
            program,
            checker,
            limits: problem.limits(),
            tolerance: problem.settings.tolerance,
        })
    }

    pub fn grade(&self, case: &Case) -> Report {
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

/// Grades on all cores, and hands the reports over in the order of the cases.
pub fn grade_all(grader: &Grader, cases: &[Case], mut take: impl FnMut(Report)) {
    let (sender, reports) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || {
            in_parallel(|index| {
                let case = cases.get(index as usize);
                case.is_some_and(|case| sender.send((index, grader.grade(case))).is_ok())
            })
        });
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        for (index, report) in reports {
            waiting.insert(index, report);
            while let Some(report) = waiting.remove(&due) {
                take(report);
                due += 1;
            }
        }
    });
}
