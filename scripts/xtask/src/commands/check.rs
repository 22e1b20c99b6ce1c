//! `check`: the whole test suite. It covers the tools, and the problems marked `finished` with
//! what they are built from, so a problem that is being worked on cannot break it.

use crate::outcome::Outcome;
use crate::process::supervisor::this_tool;
use crate::project::cases::JUDGE_FOLDER;
use crate::project::{cargo, Helper, Problem, Workspace};
use crate::text::{BAD, GOOD};
use anstream::println;
use anyhow::Result;
use bundler::Judges;
use itertools::Itertools;
use std::process::{Command, Stdio};
use std::time::Instant;

/// The role of a one-screen solution, which need only handle what its judge could send.
const SHORT: &str = "short";

#[derive(clap::Args)]
pub struct Args {
    /// Also run the slow tests, which need a C++ compiler and Python, and bundle the other solutions
    #[arg(long)]
    slow: bool,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<Outcome> {
    let packages = workspace.problem_packages();
    let finished = packages.filter(|package| package.metadata["problem"]["finished"] == true);
    let problems: Vec<_> = finished.map(Problem::new).try_collect()?;

    let mut steps = cargo_steps(workspace, &problems, args.slow);
    let judges = Judges::load(&workspace.root)?;
    let mut lines = Vec::new();
    if !problems.is_empty() {
        // In one call they are compiled side by side.
        let names = problems.iter().map(|problem| problem.name);
        lines.push(format!("test {}", names.format(" ")));
    }
    for problem in &problems {
        lines.extend(commands(problem));
        if args.slow {
            lines.extend(other_bundles(problem, &judges));
        }
    }
    for line in lines {
        let mut command = Command::new(this_tool());
        command.current_dir(&workspace.root).args(line.split(' '));
        if line.starts_with("bundle") {
            command.stdout(Stdio::null());
        }
        steps.push((line, command));
    }

    let mut failed = Vec::new();
    for (name, mut command) in steps {
        println!("\n== {name}");
        let start = Instant::now();
        if !command.status()?.success() {
            failed.push(name);
        }
        println!("({:.1?})", start.elapsed());
    }
    match &failed[..] {
        [] => println!("\n{GOOD}All checks passed.{GOOD:#}"),
        _ => println!("\n{BAD}Failed: {}.{BAD:#}", failed.join(", ")),
    }
    Ok(Outcome::of(failed.is_empty()))
}

fn cargo_steps(workspace: &Workspace, problems: &[Problem], slow: bool) -> Vec<(String, Command)> {
    let members = workspace.metadata.packages.iter();
    let sources = problems
        .iter()
        .flat_map(|problem| workspace.sources(problem.package))
        .collect_vec();
    let covered = members
        .filter(|it| workspace.is_tool(it) || sources.iter().any(|source| source.id == it.id));
    let selection = covered.flat_map(|it| ["--package", &it.name]).collect_vec();
    // This tool was built with the profile `quick`, so its crates are there already.
    let tests = match slow {
        true => "test --profile=quick --quiet --tests -- --include-ignored",
        false => "test --profile=quick --quiet --tests",
    };
    // A plain `cargo test` would also build every example, which clippy has just checked.
    let tasks = [
        "fmt --check",
        "clippy --profile=quick --all-targets -- -D warnings",
        tests,
        "test --profile=quick --quiet --doc",
    ];
    let step = |task: &str| {
        let mut words = task.split(' ');
        let mut command = cargo(&workspace.root);
        command.args(words.next()).args(&selection).args(words);
        // `cargo test` may replace this program, which Windows does not allow.
        command.envs(cfg!(windows).then_some(("CARGO_TARGET_DIR", "target/check")));
        (format!("cargo {task}"), command)
    };
    tasks.map(step).into()
}

/// The tool's own commands that have to succeed on a finished problem, besides `test`.
fn commands(problem: &Problem) -> Vec<String> {
    let name = problem.name;
    let mut lines = vec![format!("bundle {name}")];
    if problem
        .helper(Helper::Generate)
        .and(problem.helper(Helper::Brute))
        .is_some()
    {
        lines.push(format!("stress {name} --seconds 1 --seed 1"));
    }
    if problem.example(SHORT).is_some() {
        let folders = ["samples", JUDGE_FOLDER].into_iter();
        let folders = folders.filter(|folder| problem.dir.join(folder).is_dir());
        let cases = folders.map(|folder| format!(" --case {folder}")).join("");
        lines.push(format!("test {name} --solution {SHORT}{cases}"));
    }
    lines
}

/// The commands that bundle the short solution and the entry points for judges.
fn other_bundles(problem: &Problem, judges: &Judges) -> Vec<String> {
    let entry_points = judges.iter().map(|judge| ("--judge", judge.name.as_str()));
    entry_points
        .chain([("--solution", SHORT)])
        .filter(|(_, role)| problem.example(role).is_some())
        .map(|(flag, role)| format!("bundle {} {flag} {role}", problem.name))
        .collect()
}
