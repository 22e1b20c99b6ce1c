//! Gives a program its verdict on a case.

mod compare;
mod dialogue;
mod diff;
mod exchange;
pub mod oracle;
mod referee;
mod report;
pub mod stress;

pub use exchange::Channels;
pub use report::{Report, Verdict};

use crate::process::{temp_dir, Job, Limit, Limits, Program, Run};
use crate::project::cases::{Case, Expected};
use crate::project::{Helper, Problem, Source};
use crate::toolchain::Programs;
use crate::{files, parallel, saved, text};
use anyhow::Result;
use compare::Rules;
use itertools::Itertools;
use referee::Referee;
use report::Ruling;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// What the verdicts are wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Testing,
    /// Shows more of stderr, and after `AC` too.
    Debugging,
    /// The program gets each input as a judge would send it: see [`saved::read`].
    Submitting,
}

pub struct Grader {
    solution: Program,
    purpose: Purpose,
    limits: Limits,
    channels: Channels,
    rules: Rules,
    checker: Option<Referee>,
    interactor: Option<Referee>,
}

/// The helpers that a [`Grader`] needs built.
pub fn referees<'a>(problem: &'a Problem) -> impl Iterator<Item = &'a Source> {
    problem
        .helper(Helper::Check)
        .into_iter()
        .chain(problem.interactor())
}

impl Grader {
    /// Grades `solution` by the rules of `problem`, whose [`referees`] are among `programs`.
    /// The problem must have no [obstacle](Problem::obstacle).
    pub fn new(
        problem: &Problem,
        solution: Program,
        programs: &Programs,
        purpose: Purpose,
    ) -> Result<Self> {
        let settings = &problem.settings;
        let referee = |title, source: Option<&Source>| {
            let program = source.map(|source| programs.get(source)).transpose()?;
            anyhow::Ok(program.map(|program| Referee::new(title, program, settings)))
        };
        Ok(Self {
            solution,
            purpose,
            limits: settings.limits(),
            channels: Channels::of(settings),
            rules: Rules::of(settings),
            checker: referee("checker", problem.helper(Helper::Check))?,
            interactor: referee("interactor", problem.interactor())?,
        })
    }

    /// Grades on all cores, and hands the reports over in the order of the cases.
    pub fn grade_all(&self, cases: &[Case], take: impl FnMut(Report)) {
        parallel::map_in_order(cases, |case| self.grade(case), take);
    }

    pub fn grade(&self, case: &Case) -> Report {
        self.try_grade(case).unwrap_or_else(|error| Report {
            name: case.name.clone(),
            ruling: Ruling::new(Verdict::BadCase, format!("{error:#}")),
            usage: None,
        })
    }

    fn try_grade(&self, case: &Case) -> Result<Report> {
        let mut plain = PlainCopies::default();
        let answer = match &case.expected {
            Expected::Answer(answer) => Some(plain.of(answer)?),
            _ => None,
        };
        let (input, answer) = (plain.of(&case.input)?, answer.as_deref());
        let job = Job::new(&self.solution, self.limits)?;
        let (run, mut ruling, printed) = match &self.interactor {
            Some(interactor) => {
                let played = dialogue::play(job, self.limits, interactor, &input, answer)?;
                let ruling = match (played.ruling, &self.checker, played.written) {
                    (ruling, Some(checker), Some((_run, written))) if ruling.accepts() => {
                        checker.check(&input, &written, answer)?
                    }
                    (ruling, ..) => ruling,
                };
                (played.solution, ruling, played.transcript)
            }
            None => {
                let sent = if self.purpose == Purpose::Submitting {
                    &input
                } else {
                    &case.input
                };
                let run = self.channels.connect(job, sent)?.run()?;
                let mut ruling = self.decide(&case.expected, &run, &input, answer)?;
                if !ruling.accepts() && *sent != input {
                    ruling.add(
                        "the input has a byte order mark or CR line ends, which no judge sends",
                    );
                }
                let printed = match ruling.accepts() {
                    true => String::new(),
                    false => self.channels.printed(&run),
                };
                (run, ruling, printed)
            }
        };

        let stderr = |lines| text::tail("stderr", &run.stderr(), lines);
        if !ruling.accepts() {
            ruling.details = text::input(&case.input)? + &ruling.details;
            ruling.add(printed);
        }
        match self.purpose {
            Purpose::Debugging => ruling.add(stderr(text::MANY_LINES)),
            _ if ruling.accepts() => {}
            _ => ruling.add(stderr(text::FEW_LINES)),
        }
        Ok(Report {
            name: case.name.clone(),
            ruling,
            usage: Some((run.ending.processor, run.ending.peak_memory)),
        })
    }

    fn decide(
        &self,
        expected: &Expected,
        run: &Run,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Ruling> {
        if let (Expected::Refusal(message), Some(0 | 2)) = (expected, run.code()) {
            return check_refusal(run, message);
        }
        if let Some(ruling) = crash(run) {
            return Ok(ruling);
        }
        let output = match self.channels.output(run) {
            Ok(output) => output,
            Err(missing) => return Ok(Ruling::new(Verdict::WrongAnswer, missing)),
        };
        match (expected, &self.checker, answer) {
            (Expected::Anything, ..) => Ok(Ruling::ACCEPTED),
            (_, Some(checker), _) => {
                let mut ruling = checker.check(input, &output, answer)?;
                if let (Verdict::WrongAnswer, Some(answer)) = (ruling.verdict, answer) {
                    let (answer, output) = (files::read(answer)?, files::read(&output)?);
                    ruling.add(self.rules.difference(&answer, &output).iter().join(""));
                }
                Ok(ruling)
            }
            (_, None, Some(answer)) => compare::rule(answer, &output, self.rules),
            (_, None, None) => Ok(Ruling::new(
                Verdict::BadCase,
                "no expected file: put a .out, .ans, .err or .any beside the input",
            )),
        }
    }
}

/// The verdict on a solution that did not end well, whatever it printed.
fn crash(run: &Run) -> Option<Ruling> {
    // This is what Rust prints when the system refuses an allocation.
    let was_refused =
        || text::tail("", &run.stderr(), text::FEW_LINES).contains("memory allocation of");
    let verdict = match (run.ending.exceeded, run.code()) {
        (_, Some(0)) => return None,
        (Some(Limit::Time | Limit::Clock), _) => Verdict::TimeLimit,
        (Some(Limit::Memory), _) => Verdict::MemoryLimit,
        (Some(Limit::Output), _) => Verdict::OutputLimit,
        (None, None) if was_refused() => Verdict::MemoryLimit,
        (None, _) => Verdict::RuntimeError,
    };
    Some(Ruling::new(verdict, run.cause()))
}

fn check_refusal(run: &Run, message: &Path) -> Result<Ruling> {
    let clean = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().replace("\r\n", "\n");
    let wanted = clean(&saved::read(message)?);
    let fault = if run.code() == Some(0) {
        "expected a refusal with status 2, found status 0".into()
    } else if fs::metadata(run.stdout())?.len() > 0 {
        "expected a refusal with nothing on stdout".into()
    } else if !clean(&fs::read(run.stderr())?).contains(&wanted) {
        format!("expected {wanted:?} within stderr")
    } else {
        return Ok(Ruling::ACCEPTED);
    };
    Ok(Ruling::new(Verdict::WrongAnswer, fault))
}

/// Copies of the files that an editor saved in a way of its own, for programs that expect plain text.
#[derive(Default)]
struct PlainCopies(Vec<TempDir>);

impl PlainCopies {
    fn of(&mut self, path: &Path) -> Result<PathBuf> {
        if saved::is_plain(path) {
            return Ok(path.into());
        }
        let folder = temp_dir()?;
        let copy = folder.path().join("plain");
        fs::write(&copy, saved::read(path)?)?;
        self.0.push(folder);
        Ok(copy)
    }
}
