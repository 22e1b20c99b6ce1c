//! `bench`: times each solution beside its baselines, as whole processes.

mod input;

use crate::grade::Channels;
use crate::outcome::Outcome;
use crate::process::{temp_dir, Job, Limits, Program};
use crate::project::{BenchInput, Benchmark, Problem, Workspace};
use crate::text::megabytes;
use crate::toolchain::{build, Profile, Programs};
use anstream::{eprintln, println};
use anyhow::{ensure, Result};
use indicatif::ProgressBar;
use input::largest_case;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::Path;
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

/// A program under test, with its best time by the clock and its peak memory so far.
struct Entrant {
    name: String,
    program: Program,
    time: Duration,
    memory: u64,
}

impl Entrant {
    fn new(name: &str, program: Program) -> Self {
        Self {
            name: name.into(),
            program,
            time: Duration::MAX,
            memory: 0,
        }
    }

    fn run(&mut self, channels: &Channels, input: &Path) -> Result<()> {
        let job = channels.connect(Job::new(&self.program, LIMITS)?, input)?;
        let ending = job.run()?.or_error(&self.name)?.ending;
        self.time = self.time.min(ending.clock);
        self.memory = self.memory.max(ending.peak_memory);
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
    let is_baseline = |role: &String| {
        role.starts_with("baseline")
            || benchmarks
                .iter()
                .flat_map(|own| &own.baselines)
                .flatten()
                .contains(role)
    };
    let helpers = problem
        .examples
        .iter()
        .filter(|(role, _)| is_baseline(role) || makes_input(role));
    let sources = helpers.map(|(_, source)| source).chain([&problem.solution]);
    let programs = build(workspace, Profile::Release, sources)?;
    let channels = Channels::of(&problem.settings);

    for benchmark in &benchmarks {
        let progress = ProgressBar::new_spinner()
            .with_message(format!("{}: {}", problem.name, benchmark.name));
        let folder = temp_dir()?;
        let input = folder.path().join("input");
        input::write(&benchmark.input, problem, &programs, &input)?;
        let mut solution = Entrant::new("the solution", programs.solution(problem)?);
        solution
            .program
            .args
            .extend(benchmark.args.iter().map(OsString::from));
        let mut baselines = baselines(problem, benchmark, &programs)?;
        // Taking turns spreads any other load on the machine over all of them.
        let start = Instant::now();
        for _ in (0..).take_while(|&round| round < MIN_ROUNDS || start.elapsed() < MIN_TIME) {
            progress.tick();
            solution.run(&channels, &input)?;
            baselines
                .iter_mut()
                .try_for_each(|baseline| baseline.run(&channels, &input))?;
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

/// The examples that `benchmark` names, or else those whose role starts with `baseline`.
fn baselines(
    problem: &Problem,
    benchmark: &Benchmark,
    programs: &Programs,
) -> Result<Vec<Entrant>> {
    for role in benchmark.baselines.iter().flatten() {
        ensure!(
            problem.example(role).is_some(),
            "the baseline {role:?} does not exist"
        );
    }
    let is_wanted = |role: &String| match &benchmark.baselines {
        Some(named) => named.contains(role),
        None => role.starts_with("baseline"),
    };
    let wanted = problem.examples.iter().filter(|(role, _)| is_wanted(role));
    wanted
        .map(|(role, source)| Ok(Entrant::new(role, programs.get(source)?)))
        .collect()
}
