//! `bench`: times each solution beside its baselines, as whole processes.

mod input;

use crate::outcome::Outcome;
use crate::process::{self, Limits};
use crate::project::{BenchInput, Problem, Workspace};
use crate::text::megabytes;
use crate::toolchain::{build, Profile, Programs};
use anstream::{eprintln, println};
use anyhow::{ensure, Result};
use indicatif::ProgressBar;
use input::largest_case;
use itertools::Itertools;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const MIN_ROUNDS: usize = 3;
const MIN_TIME: Duration = Duration::from_secs(3);
const LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    output: 1 << 30,
    ..Limits::HELPER
};

#[derive(clap::Args)]
pub struct Args {
    /// Default: the problem whose folder this is, or else all
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
}

/// A program under test, with its best time and its peak memory so far.
struct Entrant {
    name: String,
    command: Vec<OsString>,
    time: Duration,
    memory: Option<u64>,
}

impl Entrant {
    fn new(name: &str, command: Vec<OsString>) -> Self {
        Self {
            name: name.into(),
            command,
            time: Duration::MAX,
            memory: None,
        }
    }

    fn run(&mut self, input: &Path) -> Result<()> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        let run = process::run(command, Some(input), LIMITS)?.or_error(&self.name)?;
        (self.time, self.memory) = (self.time.min(run.time), self.memory.max(run.peak_memory));
        Ok(())
    }
}

type Row = [String; 8];

pub fn run(workspace: &Workspace, args: Args) -> Result<Outcome> {
    let head = [
        "Problem",
        "Input",
        "Time",
        "Memory",
        "Baseline",
        "Its time",
        "Its memory",
        "Speed-up",
    ];
    let mut rows = vec![head.map(String::from)];
    let mut outcome = Outcome::Success;
    for package in workspace.select(&args.problems)? {
        if let Err(error) =
            Problem::new(package).and_then(|problem| bench(workspace, &problem, &mut rows))
        {
            eprintln!("error: {}: {error:#}", package.name);
            outcome = Outcome::Failure;
        }
    }
    let widths: [usize; 8] = std::array::from_fn(|i| {
        rows.iter()
            .map(|row| row[i].chars().count())
            .fold(3, usize::max)
    });
    rows.insert(1, widths.map(|width| "-".repeat(width)));
    for row in rows {
        println!(
            "| {} |",
            row.iter()
                .zip(widths)
                .map(|(text, width)| format!("{text:width$}"))
                .join(" | ")
        );
    }
    Ok(outcome)
}

fn bench(workspace: &Workspace, problem: &Problem, rows: &mut Vec<Row>) -> Result<()> {
    let benchmarks = match &problem.settings.bench[..] {
        [] => vec![largest_case(problem)?],
        listed => listed.to_vec(),
    };
    let makes_input = |role: &String| {
        benchmarks.iter().any(
            |own| matches!(&own.input, BenchInput::Example(call) if call.first() == Some(role)),
        )
    };
    let helpers = problem
        .examples()
        .filter(|(role, _)| role.starts_with("baseline") || makes_input(role));
    let targets = helpers.map(|(_, target)| target).chain([problem.solution]);
    let programs = build(
        workspace,
        Profile::Release,
        targets.map(|target| (problem, target)),
    )?;

    for benchmark in benchmarks {
        let progress = ProgressBar::new_spinner()
            .with_message(format!("{}: {}", problem.name, benchmark.name));
        let input = tempfile::NamedTempFile::new()?;
        input::write(&benchmark.input, problem, &programs, input.path())?;
        let command = [programs.solution(problem)?.into()]
            .into_iter()
            .chain(benchmark.args.iter().map(OsString::from));
        let mut solution = Entrant::new("the solution", command.collect());
        let mut baselines = baselines(problem, &programs)?;
        if let Some(wanted) = &benchmark.baselines {
            baselines.retain(|baseline| wanted.contains(&baseline.name));
            ensure!(
                baselines.len() == wanted.len(),
                "not all of the baselines {wanted:?} exist"
            );
        }
        // Taking turns spreads any other load on the machine over all of them.
        let start = Instant::now();
        for _ in (0..).take_while(|&round| round < MIN_ROUNDS || start.elapsed() < MIN_TIME) {
            progress.tick();
            solution.run(input.path())?;
            baselines
                .iter_mut()
                .try_for_each(|baseline| baseline.run(input.path()))?;
        }
        progress.finish_and_clear();

        let ms = |entrant: &Entrant| format!("{:.2} ms", entrant.time.as_secs_f64() * 1000.0);
        let row = |[name, time, memory, ratio]: [String; 4]| {
            [
                problem.name.into(),
                benchmark.name.clone(),
                ms(&solution),
                megabytes(solution.memory),
                name,
                time,
                memory,
                ratio,
            ]
        };
        rows.extend(baselines.iter().map(|baseline| {
            let ratio = format!("{:.2}×", baseline.time.div_duration_f64(solution.time));
            row([
                baseline.name.clone(),
                ms(baseline),
                megabytes(baseline.memory),
                ratio,
            ])
        }));
        rows.extend(baselines.is_empty().then(|| row(Default::default())));
    }
    Ok(())
}

/// The examples whose role starts with `baseline`, in Rust or in Python.
fn baselines(problem: &Problem, programs: &Programs) -> Result<Vec<Entrant>> {
    let mut found = Vec::new();
    for (role, target) in problem
        .examples()
        .filter(|(role, _)| role.starts_with("baseline"))
    {
        found.push(Entrant::new(&role, vec![programs.get(target)?.into()]));
    }
    for file in fs::read_dir(problem.dir.join("examples"))
        .into_iter()
        .flatten()
    {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        let role = name
            .strip_prefix(&format!("{}_", problem.name))
            .and_then(|rest| rest.strip_suffix(".py"));
        if let Some(role) = role.filter(|role| role.starts_with("baseline")) {
            let python = if cfg!(windows) { "python" } else { "python3" };
            found.push(Entrant::new(role, vec![python.into(), file.path().into()]));
        }
    }
    Ok(found)
}
