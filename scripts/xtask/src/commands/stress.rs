//! `stress`: grades a solution on generated inputs, and saves one on which it fails.

use crate::grade::oracle::{seed_from_clock, Brute, IMPATIENT};
use crate::grade::stress::{Rig, Sizes};
use crate::grade::{referees, Channels, Grader, Purpose};
use crate::outcome::Outcome;
use crate::process::Limits;
use crate::project::cases::{self, Case, Expected};
use crate::project::{templates, Helper, Problem, SolutionFlag, Workspace};
use crate::text::{BAD, GOOD};
use crate::toolchain::{build, ProfileFlag};
use anstream::println;
use anyhow::{bail, ensure, Result};
use indicatif::ProgressBar;
use std::fs;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

const DEFAULT_SIZE: u64 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// A name, a path or a letter. Default: the problem whose folder this is
    pub problem: Option<String>,
    /// How long to look for a failure
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// The first seed, which makes a run repeatable [default: from the clock]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only inputs of this size, to find a time-out. A slow brute force is not waited for
    #[arg(long, value_name = "N")]
    size: Option<NonZeroU64>,
    #[command(flatten)]
    profile: ProfileFlag,
    #[command(flatten)]
    solution: SolutionFlag,
}

fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!time.is_zero(), "it must be more than 0");
    Ok(time)
}

pub fn run(workspace: &Workspace, args: Args) -> Result<Outcome> {
    let problem = workspace
        .problem(args.problem.as_deref())?
        .judging(&args.solution)?;
    let rig = set_up(workspace, &problem, &args)?;
    rig.progress.enable_steady_tick(Duration::from_millis(100));
    let (rounds, failure) = rig.search(args.seconds)?;
    let failure = failure.map(|failure| rig.shrink(failure));
    rig.progress.finish_and_clear();

    let (name, seed) = (problem.name, rig.seed);
    if let Some(cause) = rig.given_up.get() {
        println!(
            "Only crashes and limits were judged, since {}",
            cause.to_string().trim_end()
        );
    } else if rig.brute.is_none() && referees(&problem).next().is_none() {
        println!("Only crashes and limits were judged, since there is no brute force.");
    }
    let Some(failure) = failure else {
        println!("{GOOD}{name}: {rounds} inputs passed{GOOD:#} (--seed {seed})");
        match rig.sizes {
            Sizes::UpTo(largest) if rounds < largest => {
                println!("Sizes got only to {rounds}. To find a time-out, add --size {largest}.");
            }
            _ => {}
        }
        return Ok(Outcome::Success);
    };
    println!("{BAD}{name}: a generated input fails{BAD:#} (--seed {seed})");
    println!("{}", failure.report);
    let saved = save_once(&problem, &failure.case)?;
    match failure.case.expected {
        Expected::Answer(_) => println!(
            "Saved with the brute force's answer as {}",
            workspace.shown(&saved)
        ),
        _ => println!("Saved without an answer as {}", workspace.shown(&saved)),
    }
    Ok(Outcome::Failure)
}

fn set_up(workspace: &Workspace, problem: &Problem, args: &Args) -> Result<Rig> {
    if let Some(obstacle) = problem.obstacle() {
        bail!("{} {obstacle}", problem.name);
    }
    let needs_brute = args.size.is_none() && referees(problem).next().is_none();
    let needed = [Some(Helper::Generate), needs_brute.then_some(Helper::Brute)];
    templates::require_helpers(workspace, problem, needed.into_iter().flatten())?;

    let generator = problem.helper(Helper::Generate).expect("it was required");
    let brute = problem.brute();
    let sources = referees(problem)
        .chain([&problem.solution, generator])
        .chain(brute);
    let programs = build(workspace, args.profile.into(), sources)?;
    let largest = problem
        .settings
        .stress_size
        .map_or(DEFAULT_SIZE, |size| size.get().into());
    let (sizes, limits) = match args.size {
        Some(size) => (Sizes::Exactly(size.get()), IMPATIENT),
        None => (Sizes::UpTo(largest), Limits::HELPER),
    };
    let channels = Channels::of(&problem.settings);
    let grader = Grader::new(
        problem,
        programs.solution(problem)?,
        &programs,
        Purpose::Testing,
    )?;
    let brute = brute.map(|source| programs.get(source)).transpose()?;
    Ok(Rig {
        generator: programs.get(generator)?,
        brute: brute.map(|program| Brute {
            program,
            channels,
            limits,
        }),
        given_up: OnceLock::new(),
        grader,
        sizes,
        seed: args.seed.unwrap_or_else(seed_from_clock),
        progress: ProgressBar::new_spinner(),
    })
}

/// Saves the case, unless an earlier run saved the same one.
fn save_once(problem: &Problem, case: &Case) -> Result<PathBuf> {
    let same = |a: &Path, b: &Path| fs::read(a).ok() == fs::read(b).ok();
    for old in cases::find(problem, &["cases"])? {
        let expects_as_much = match (&old.expected, &case.expected) {
            (Expected::Answer(old), Expected::Answer(new)) => same(old, new),
            (Expected::Anything, Expected::Anything) | (Expected::Missing, Expected::Missing) => {
                true
            }
            _ => false,
        };
        if expects_as_much && same(&old.input, &case.input) {
            return Ok(old.input);
        }
    }
    cases::save(problem, &cases::free_name(problem, "stress-"), case)
}
