//! `test`: runs solutions on their cases.

use crate::grade::{referees, Grader, Purpose};
use crate::outcome::Outcome;
use crate::project::cases::{self, Case};
use crate::project::{folder, Problem, SolutionFlag, Workspace};
use crate::text::{BAD, GOOD};
use crate::toolchain::{build, Profile, ProfileFlag, Programs};
use crate::watch::{self, Watched};
use anstream::println;
use anyhow::{ensure, Result};
use cargo_metadata::Package;
use itertools::Itertools;
use std::env;
use std::path::Path;

#[derive(clap::Args)]
pub struct Args {
    /// A name, a path, a letter or a contest. Default: the problems of this folder
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    options: Options,
    /// Run again on every save
    #[arg(long)]
    watch: bool,
}

#[derive(clap::Args)]
struct Options {
    /// Only this case, as in `2` or `samples/2`, or this folder of cases. May be repeated
    #[arg(long = "case", value_name = "NAME")]
    cases: Vec<String>,
    /// With debug assertions and backtraces, and every case's stderr
    #[arg(long, conflicts_with = "release")]
    debug: bool,
    #[command(flatten)]
    profile: ProfileFlag,
    #[command(flatten)]
    solution: SolutionFlag,
}

pub fn run(root: &Path, args: Args) -> Result<Outcome> {
    if args.options.debug && env::var_os("RUST_BACKTRACE").is_none() {
        env::set_var("RUST_BACKTRACE", "1");
    }
    let load = || match &args.problems[..] {
        [] => Workspace::load_for(root, None),
        [only] => Workspace::load_for(root, Some(only)),
        _ => Workspace::load(root),
    };
    let workspace = &load()?;
    let packages = workspace.select(&args.problems)?;
    if !args.watch {
        return Ok(test(workspace, &packages, &args.options)?.0);
    }
    let folders = |workspace: &Workspace, packages: &[&Package]| -> Watched {
        let sources = packages.iter().flat_map(|it| workspace.sources(it));
        let folders = sources.map(|package| folder(&package).to_owned());
        folders.chain([workspace.root.join("Cargo.toml")]).collect()
    };
    watch::forever(folders(workspace, &packages), |watched| {
        // A save may change a manifest, so each round reads the workspace anew.
        let workspace = load()?;
        let is_chosen =
            |package: &&Package| packages.iter().any(|it| folder(it) == folder(package));
        let packages = workspace.problem_packages().filter(is_chosen).collect_vec();
        watched.extend(folders(&workspace, &packages));
        let (_, programs) = test(&workspace, &packages, &args.options)?;
        watched.extend(programs.ingredients());
        Ok(())
    })
}

fn test(
    workspace: &Workspace,
    packages: &[&Package],
    options: &Options,
) -> Result<(Outcome, Programs)> {
    let prepare = |package| {
        let problem = Problem::new(package)?.judging(&options.solution)?;
        let cases = chosen_cases(&problem, &options.cases)?;
        anyhow::Ok((problem, cases))
    };
    let problems = match packages {
        // A mistake is an error here; among several problems it fails only its own.
        [only] => vec![Ok(prepare(only)?)],
        _ => packages.iter().map(|package| prepare(package)).collect(),
    };
    let (profile, purpose) = match options.debug {
        true => (Profile::Debug, Purpose::Debugging),
        false => (options.profile.into(), Purpose::Testing),
    };
    let sources = problems.iter().flatten();
    let sources = sources.flat_map(|(problem, _)| referees(problem).chain([&problem.solution]));
    let programs = build(workspace, profile, sources)?;

    let mut tally = Tally::default();
    for (package, prepared) in packages.iter().zip(problems) {
        println!("{}", package.name);
        let graded =
            prepared.and_then(|(problem, cases)| tally.grade(&problem, &cases, &programs, purpose));
        if let Err(cause) = graded {
            println!("{BAD}BAD{BAD:#}  {cause:#}");
            tally.failures.push(format!("{} not run", package.name));
        }
    }
    Ok((tally.sum_up(), programs))
}

fn chosen_cases(problem: &Problem, patterns: &[String]) -> Result<Vec<Case>> {
    let mut cases = cases::find(problem, &cases::FOLDERS)?;
    for pattern in patterns {
        ensure!(
            cases.iter().any(|case| case.matches(pattern)),
            "{} has no case {pattern:?}; its first cases are [{}]",
            problem.name,
            cases.iter().take(10).map(|case| &case.name).join(", ")
        );
    }
    cases.retain(|case| patterns.is_empty() || patterns.iter().any(|it| case.matches(it)));
    Ok(cases)
}

#[derive(Default)]
struct Tally {
    passed: usize,
    skipped: usize,
    /// Each a problem's name and a verdict.
    failures: Vec<String>,
}

impl Tally {
    fn grade(
        &mut self,
        problem: &Problem,
        cases: &[Case],
        programs: &Programs,
        purpose: Purpose,
    ) -> Result<()> {
        if let Some(obstacle) = problem.obstacle() {
            println!("SKIP this problem {obstacle}");
            self.skipped += 1;
            return Ok(());
        }
        let grader = Grader::new(problem, programs.solution(problem)?, programs, purpose)?;
        ensure!(
            !cases.is_empty(),
            "no cases: add samples/1.in and 1.out to its folder"
        );
        grader.grade_all(cases, |report| {
            println!("{report}");
            match report.ruling.accepts() {
                true => self.passed += 1,
                false => self
                    .failures
                    .push(format!("{} {}", problem.name, report.ruling.verdict)),
            }
        });
        Ok(())
    }

    fn sum_up(self) -> Outcome {
        let success = self.failures.is_empty() && self.passed > 0;
        let style = if success { GOOD } else { BAD };
        let skipped = match self.skipped {
            0 => String::new(),
            count => format!(", {count} skipped"),
        };
        println!(
            "\n{style}{} passed, {} failed{skipped}{style:#}",
            self.passed,
            self.failures.len()
        );
        for (count, failure) in self.failures.iter().sorted().dedup_with_count() {
            println!("  {failure}: {count}");
        }
        Outcome::of(success)
    }
}
