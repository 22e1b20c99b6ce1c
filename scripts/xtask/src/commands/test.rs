//! `test`: runs solutions on their cases.

use crate::grade::{grade_all, Grader, Verdict};
use crate::project::cases::{self, Case};
use crate::project::{Problem, Workspace};
use crate::text::{BAD, GOOD};
use crate::toolchain::{build, Profile, ProfileFlag, Programs};
use crate::{outcome::Outcome, watch};
use anstream::println;
use anyhow::{ensure, Result};
use cargo_metadata::Package;
use itertools::Itertools;

#[derive(clap::Args)]
pub struct Args {
    /// Default: the problem whose folder this is, or else all
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    profile: ProfileFlag,
    /// Run again on every save
    #[arg(long)]
    watch: bool,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<Outcome> {
    let once = |workspace: &Workspace| {
        test(
            workspace,
            &workspace.select(&args.problems)?,
            args.profile.into(),
        )
    };
    if args.watch {
        let packages = workspace.select(&args.problems)?;
        // A save may change a manifest, so each round reads the workspace anew.
        watch::forever(workspace, &packages, || {
            once(&Workspace::load(&workspace.root)?)
        })
    } else {
        once(workspace)
    }
}

pub fn test(workspace: &Workspace, packages: &[&Package], profile: Profile) -> Result<Outcome> {
    let problems = match packages {
        // Bad settings are an error here; among several problems they fail only their own.
        [only] => vec![Ok(Problem::new(only)?)],
        _ => packages
            .iter()
            .map(|package| Problem::new(package))
            .collect(),
    };
    let targets = problems.iter().flatten().flat_map(|problem| {
        let targets = [Some(problem.solution), problem.example("check")];
        targets
            .into_iter()
            .flatten()
            .map(move |target| (problem, target))
    });
    let programs = build(workspace, profile, targets)?;

    let (mut passed, mut skipped, mut failures) = (0, 0, Vec::new());
    for (package, problem) in packages.iter().zip(&problems) {
        println!("{}", package.name);
        let obstacle = problem
            .as_ref()
            .ok()
            .and_then(|problem| problem.settings.io.obstacle());
        if let Some(obstacle) = obstacle {
            println!("SKIP this problem {obstacle}, so its cases cannot be run here");
            skipped += 1;
            continue;
        }
        let ready = problem.as_ref().map_err(|error| format!("{error:#}"));
        match ready
            .and_then(|problem| prepare(problem, &programs).map_err(|error| format!("{error:#}")))
        {
            Ok((grader, cases)) => grade_all(&grader, &cases, |report| {
                println!("{report}");
                match report.verdict {
                    Verdict::Accepted => passed += 1,
                    verdict => failures.push(format!("{} {verdict}", package.name)),
                }
            }),
            Err(cause) => {
                println!("{BAD}BAD{BAD:#}  {cause}");
                failures.push(format!("{} not run", package.name));
            }
        }
    }

    let success = failures.is_empty() && passed > 0;
    let style = if success { GOOD } else { BAD };
    let skipped = if skipped > 0 {
        format!(", {skipped} skipped")
    } else {
        String::new()
    };
    println!(
        "\n{style}{passed} passed, {} failed{skipped}{style:#}",
        failures.len()
    );
    for (count, failure) in failures.iter().sorted().dedup_with_count() {
        println!("  {failure}: {count}");
    }
    Ok(Outcome::of(success))
}

fn prepare(problem: &Problem, programs: &Programs) -> Result<(Grader, Vec<Case>)> {
    let grader = Grader::new(problem, programs.solution(problem)?, programs)?;
    let cases = cases::find(problem.dir, &cases::FOLDERS)?;
    ensure!(
        !cases.is_empty(),
        "no cases: add {}/samples/1.in and 1.out",
        problem.name
    );
    Ok((grader, cases))
}
