//! `bench`: times each solution beside its baselines, as whole processes.

mod input;

use crate::grade::Channels;
use crate::outcome::Outcome;
use crate::process::{temp_dir, Job, Limits, Program};
use crate::project::{Benchmark, Problem, Source, Workspace};
use crate::text::megabytes;
use crate::toolchain::{build, Profile};
use anstream::{eprintln, println};
use anyhow::{Context, Result};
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
    let channels = Channels::of(&problem.settings);

    for benchmark in &benchmarks {
        let folder = temp_dir()?;
        let input = folder.path().join("input");
        input::write(&benchmark.input, workspace, problem, &input)?;
        let rivals = baselines(problem, benchmark)?;
        let sources = rivals.iter().map(|&(_, source)| source);
        let programs = build(
            workspace,
            Profile::Release,
            sources.chain([&problem.solution]),
        )?;
        let mut solution = Entrant::new("the solution", programs.solution(problem)?);
        solution
            .program
            .args
            .extend(benchmark.args.iter().map(OsString::from));
        let mut baselines = Vec::new();
        for (role, source) in rivals {
            baselines.push(Entrant::new(role, programs.get(source)?));
        }

        let progress = ProgressBar::new_spinner()
            .with_message(format!("{}: {}", problem.name, benchmark.name));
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
fn baselines<'a>(
    problem: &'a Problem,
    benchmark: &'a Benchmark,
) -> Result<Vec<(&'a str, &'a Source)>> {
    let all = problem.examples.iter().map(|(role, _)| role);
    let roles = match &benchmark.baselines {
        Some(named) => named.iter().collect_vec(),
        None => all.filter(|role| role.starts_with("baseline")).collect(),
    };
    let with_source = |role: &'a String| {
        let missing = || format!("the baseline {role:?} does not exist");
        Ok((role.as_str(), problem.example(role).with_context(missing)?))
    };
    roles.into_iter().map(with_source).collect()
}
