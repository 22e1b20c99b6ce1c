//! `stress`: compares a solution with its brute force on generated inputs, and shrinks a failure.

use crate::build::{build, Profile, ProfileFlag};
use crate::cases::{self, Case, Expected};
use crate::judge::{Judge, Report, Verdict};
use crate::process::{self, Limits, Run};
use crate::text::{self, BAD, GOOD};
use crate::workspace::{Problem, Workspace};
use crate::{new, Outcome};
use anstream::{eprintln, println};
use anyhow::{anyhow, bail, ensure, Context, Result};
use indicatif::ProgressBar;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

const DEFAULT_SIZE: u64 = 10;
const SHRINK_ROUNDS: u64 = 2000;
const SHRINK_TIME: Duration = Duration::from_secs(10);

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
        return Err(create_helpers(workspace, problem)?);
    };
    let targets = [problem.solution, generate, brute]
        .into_iter()
        .chain(problem.example("check"));
    let programs = build(workspace, profile, targets.map(|target| (problem, target)))?;
    let Some(solution) = programs.get(problem.solution) else {
        eprintln!("the solution does not compile");
        return Ok(Outcome::Failure);
    };
    let rig = Rig {
        generate: programs
            .get(generate)
            .context("the generator does not compile")?,
        brute: programs
            .get(brute)
            .context("the brute force does not compile")?,
        judge: Judge::new(problem, solution, &programs).context("the checker does not compile")?,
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
fn create_helpers(workspace: &Workspace, problem: &Problem) -> Result<anyhow::Error> {
    let mut message = "fill in these new files, then run this again:".to_owned();
    for (role, task) in [
        ("generate", "print a random input"),
        ("brute", "print the right answer, however slowly"),
    ] {
        if problem.example(role).is_none() {
            let path = problem
                .dir
                .join(format!("examples/{}_{role}.rs", problem.name));
            let template = new::template(&workspace.root, &format!("{role}.rs"))?;
            fs::create_dir_all(problem.dir.join("examples"))?;
            create(&path, template.as_bytes())?;
            message += &format!(
                "\n  {}: {task}",
                path.strip_prefix(&workspace.root)?.display()
            );
        }
    }
    Ok(anyhow!(message))
}

struct Rig {
    generate: PathBuf,
    brute: PathBuf,
    judge: Judge,
    seed: u64,
    progress: ProgressBar,
}

struct Failure {
    round: u64,
    size: u64,
    input: Vec<u8>,
    generated: Run,
    answer: Run,
    report: Report,
}

impl Rig {
    /// Runs one input through both programs, if it is `wanted`.
    fn attempt(
        &self,
        round: u64,
        size: u64,
        wanted: impl Fn(&[u8]) -> bool,
    ) -> Result<Option<Failure>> {
        let seed = self.seed.wrapping_add(round);
        let name = format!("seed {seed}, size {size}");
        let mut command = Command::new(&self.generate);
        command.args([seed.to_string(), size.to_string()]);
        let generated = process::run(command, None, Limits::HELPER)?;
        let generated = generated.or_error(&format!("the generator ({name})"))?;
        let input = fs::read(generated.stdout())?;
        ensure!(
            !input.trim_ascii().is_empty(),
            "the generator ({name}) printed nothing"
        );
        if !wanted(&input) {
            return Ok(None);
        }
        let answer = process::run(
            Command::new(&self.brute),
            Some(&generated.stdout()),
            Limits::HELPER,
        )?;
        let answer = match answer.or_error(&format!("the brute force ({name})")) {
            Ok(answer) => answer,
            Err(error) => bail!("{error}\n{}", text::input(&generated.stdout())?.trim_end()),
        };
        let case = Case {
            name,
            input: generated.stdout(),
            expected: Expected::Answer(answer.stdout()),
        };
        let report = self.judge.judge(&case);
        match report.verdict {
            Verdict::Accepted => Ok(None),
            Verdict::CheckerFailed | Verdict::BadCase => {
                bail!("this input cannot be judged\n{report}")
            }
            _ => Ok(Some(Failure {
                round,
                size,
                input,
                generated,
                answer,
                report,
            })),
        }
    }

    /// The number of rounds, and the earliest that failed. Sizes go round from 1 to `max_size`.
    fn search(&self, max_size: u64, time: Duration) -> Result<(u64, Option<Failure>)> {
        let (start, found) = (Instant::now(), Mutex::new(Vec::new()));
        let rounds = in_parallel(|round| {
            match self
                .attempt(round, 1 + round % max_size, |_| true)
                .transpose()
            {
                Some(result) => found.lock().unwrap().push((round, result)),
                None => self.progress.set_message(format!(
                    "{round} inputs passed in {} s",
                    start.elapsed().as_secs()
                )),
            }
            start.elapsed() < time && found.lock().unwrap().is_empty()
        });
        let earliest = found
            .into_inner()
            .unwrap()
            .into_iter()
            .min_by_key(|(round, _)| *round);
        Ok((rounds, earliest.map(|(_, result)| result).transpose()?))
    }

    /// Tries more seeds at no greater size. Only inputs that would be an improvement are solved.
    fn shrink(&self, failure: Failure) -> Failure {
        let (start, first_round) = (Instant::now(), failure.round + 1);
        let (best, tried) = (Mutex::new(failure), Mutex::new(HashSet::new()));
        let smaller =
            |input: &[u8], best: &Failure| (input.len(), input) < (best.input.len(), &best.input);
        in_parallel(|round| {
            let max_size = best.lock().unwrap().size;
            let wanted = |input: &[u8]| {
                smaller(input, &best.lock().unwrap())
                    && tried.lock().unwrap().insert(input.to_vec())
            };
            // A helper that fails now must not cost us the failure that we have.
            let attempt = self.attempt(first_round + round, 1 + round % max_size, wanted);
            let mut best = best.lock().unwrap();
            if let Some(failure) = attempt
                .ok()
                .flatten()
                .filter(|failure| smaller(&failure.input, &best))
            {
                *best = failure;
            }
            self.progress
                .set_message(format!("{} bytes fail; looking for less", best.input.len()));
            round < SHRINK_ROUNDS && start.elapsed() < SHRINK_TIME
        });
        best.into_inner().unwrap()
    }
}

/// Calls `work` with 0, 1, 2 and so on, on each core until it returns false there. Returns the
/// number of calls.
fn in_parallel(work: impl Fn(u64) -> bool + Sync) -> u64 {
    let next = AtomicU64::new(0);
    thread::scope(|scope| {
        for _ in 0..process::cores() {
            scope.spawn(|| while work(next.fetch_add(1, Relaxed)) {});
        }
    });
    next.into_inner()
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
