//! `stress`: compares a solution with its brute force, and saves a case on which it fails.

use crate::grade::stress::Rig;
use crate::grade::{Grader, Verdict};
use crate::outcome::Outcome;
use crate::project::{cases, create::template};
use crate::project::{Problem, Workspace};
use crate::text::{self, BAD, GOOD};
use crate::toolchain::{build, Profile, ProfileFlag};
use anstream::println;
use anyhow::{bail, ensure, Context, Result};
use indicatif::ProgressBar;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const DEFAULT_SIZE: u64 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Default: the problem whose folder this is
    problem: Option<String>,
    /// How long to look for a failure
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// The first seed, which makes a run repeatable [default: from the clock]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    profile: ProfileFlag,
}

fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!time.is_zero(), "it must be more than 0");
    Ok(time)
}

pub fn run(workspace: &Workspace, args: Args) -> Result<Outcome> {
    let problem = workspace.problem(args.problem.as_deref())?;
    let clock = || {
        SystemTime::UNIX_EPOCH
            .elapsed()
            .map_or(0, |time| time.subsec_nanos().into())
    };
    stress(
        workspace,
        &problem,
        args.profile.into(),
        args.seconds,
        args.seed.unwrap_or_else(clock),
    )
}

pub fn stress(
    workspace: &Workspace,
    problem: &Problem,
    profile: Profile,
    time: Duration,
    seed: u64,
) -> Result<Outcome> {
    if let Some(obstacle) = problem.settings.io.obstacle() {
        bail!("{} {obstacle}, so it cannot be run here", problem.name);
    }
    let (Some(generate), Some(brute)) = (problem.example("generate"), problem.example("brute"))
    else {
        bail!(create_helpers(workspace, problem)?);
    };
    let targets = [problem.solution, generate, brute]
        .into_iter()
        .chain(problem.example("check"));
    let programs = build(workspace, profile, targets.map(|target| (problem, target)))?;
    let rig = Rig {
        grader: Grader::new(problem, programs.solution(problem)?, &programs)?,
        generate: programs.get(generate)?,
        brute: programs.get(brute)?,
        seed,
        progress: ProgressBar::new_spinner(),
    };
    rig.progress.enable_steady_tick(Duration::from_millis(100));
    let max_size = problem
        .settings
        .stress_size
        .map_or(DEFAULT_SIZE, |size| size.get().into());
    let (rounds, failure) = rig.search(max_size, time)?;
    let failure = failure.map(|failure| rig.shrink(failure));
    rig.progress.finish_and_clear();

    let Some(failure) = failure else {
        println!(
            "{GOOD}{}: {rounds} inputs passed{GOOD:#} (--seed {seed})",
            problem.name
        );
        return Ok(Outcome::Success);
    };
    println!(
        "{BAD}{}: a generated input fails{BAD:#} (--seed {seed})",
        problem.name
    );
    println!("{}", failure.report);
    if !matches!(
        failure.report.verdict,
        Verdict::WrongAnswer | Verdict::RuntimeError
    ) {
        println!("{}", text::input(&failure.generated.stdout())?.trim_end());
    }
    let saved = save(
        problem.dir,
        &failure.input,
        &fs::read(failure.answer.stdout())?,
    )?;
    let saved = saved.strip_prefix(&workspace.root).unwrap_or(&saved);
    println!("Saved with the brute force's answer as {}", saved.display());
    Ok(Outcome::Failure)
}

/// Returns the message that says what to fill in.
fn create_helpers(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let mut message = "fill in these new files, then run this again:".to_owned();
    for (role, task) in [
        ("generate", "print a random input"),
        ("brute", "print the right answer, however slowly"),
    ] {
        if problem.example(role).is_none() {
            let path = problem
                .dir
                .join(format!("examples/{}_{role}.rs", problem.name));
            let template = template(&workspace.root, &format!("{role}.rs"))?;
            fs::create_dir_all(problem.dir.join("examples"))?;
            create(&path, template.as_bytes())?;
            message += &format!(
                "\n  {}: {task}",
                path.strip_prefix(&workspace.root)?.display()
            );
        }
    }
    Ok(message)
}

/// Writes the case under a name that is free, unless an earlier run saved the same one.
fn save(problem: &Path, input: &[u8], answer: &[u8]) -> Result<PathBuf> {
    let holds = |path: &Path, bytes| fs::read(path).is_ok_and(|own| own == bytes);
    for case in cases::find(problem, &["cases"])? {
        if holds(&case.input, input) && holds(&case.input.with_extension("out"), answer) {
            return Ok(case.input);
        }
    }
    let dir = problem.join("cases");
    fs::create_dir_all(&dir)?;
    let is_free = |path: &PathBuf| {
        ["in", "out", "ans", "err"]
            .iter()
            .all(|ending| !path.with_extension(ending).exists())
    };
    let path = (1..)
        .map(|n| dir.join(format!("stress-{n}.in")))
        .find(is_free)
        .context("no free name")?;
    create(&path.with_extension("out"), answer)?;
    create(&path, input)?;
    Ok(path)
}

fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
    written.with_context(|| format!("cannot create {}", path.display()))
}
