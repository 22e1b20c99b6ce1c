//! `check`: the whole test suite. It covers the tools, and the problems marked `finished` with
//! what they are built from, so a problem that is being worked on cannot break it.

use super::{stress, test};
use crate::outcome::Outcome;
use crate::project::{cargo, Problem, Workspace};
use crate::text::{BAD, GOOD};
use crate::toolchain::Profile;
use anstream::println;
use anyhow::Result;
use bundler::Judges;
use itertools::Itertools;
use std::env;
use std::process::{Command, Stdio};
use std::time::Duration;

pub fn run(workspace: &Workspace) -> Result<Outcome> {
    // `cargo test` may replace this program. After that Linux cannot say where it was, and
    // Windows would not allow it, so there the tests are built elsewhere.
    let this_program = env::current_exe()?;
    let elsewhere = cfg!(windows).then_some(("CARGO_TARGET_DIR", "target/check"));

    let packages = workspace.problem_packages();
    let finished = packages
        .filter(|package| package.metadata["problem"]["finished"] == true)
        .collect_vec();
    let problems: Vec<_> = finished
        .iter()
        .map(|package| Problem::new(package))
        .try_collect()?;
    let tools = workspace
        .metadata
        .packages
        .iter()
        .filter(|package| workspace.is_tool(package));
    let sources = finished
        .iter()
        .flat_map(|package| workspace.sources(package));
    let names = tools
        .chain(sources)
        .map(|package| package.name.as_str())
        .unique();
    let selection = names.flat_map(|name| ["--package", name]).collect_vec();

    let mut failed = Vec::new();
    let mut step = |name: String, work: &dyn Fn() -> Result<Outcome>| -> Result<()> {
        println!("\n== {name}");
        if work()? == Outcome::Failure {
            failed.push(name);
        }
        Ok(())
    };
    for (task, options) in [
        ("fmt", &["--check"][..]),
        ("clippy", &["--all-targets", "--", "-D", "warnings"]),
        ("test", &["--quiet"]),
    ] {
        step(format!("cargo {task}"), &|| {
            succeeds(
                cargo(workspace)
                    .envs(elsewhere)
                    .arg(task)
                    .args(&selection)
                    .args(options),
            )
        })?;
    }
    step("cases".into(), &|| {
        test::test(workspace, &finished, Profile::Checked)
    })?;
    let judges = Judges::load(&workspace.root)?;
    for problem in &problems {
        if problem
            .example("generate")
            .and(problem.example("brute"))
            .is_some()
        {
            let briefly = || {
                stress::stress(
                    workspace,
                    problem,
                    Profile::Checked,
                    Duration::from_secs(1),
                    1,
                )
            };
            step(format!("stress {}", problem.name), &briefly)?;
        }
        let with_entry_point = judges
            .iter()
            .filter(|judge| problem.example(&judge.name).is_some());
        for options in [vec![]]
            .into_iter()
            .chain(with_entry_point.map(|judge| vec!["--judge", &judge.name]))
        {
            let args = [vec!["bundle", problem.name], options].concat();
            step(args.join(" "), &|| {
                let mut bundle = Command::new(&this_program);
                succeeds(
                    bundle
                        .current_dir(&workspace.root)
                        .args(&args)
                        .stdout(Stdio::null()),
                )
            })?;
        }
    }

    match &failed[..] {
        [] => println!("\n{GOOD}All checks passed.{GOOD:#}"),
        _ => println!("\n{BAD}Failed: {}.{BAD:#}", failed.join(", ")),
    }
    Ok(Outcome::of(failed.is_empty()))
}

fn succeeds(command: &mut Command) -> Result<Outcome> {
    Ok(Outcome::of(command.status()?.success()))
}
