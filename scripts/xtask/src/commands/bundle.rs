//! `bundle`: one verified source file.

mod clipboard;
mod destination;

use self::destination::Destination;
use crate::grade::{referees, Grader, Purpose};
use crate::outcome::Outcome;
use crate::parallel::map_in_order;
use crate::process::temp_dir;
use crate::project::cases::{self, Case};
use crate::project::{Problem, SolutionFlag, Workspace};
use crate::toolchain::{build, Profile};
use anstream::eprintln;
use anyhow::{bail, ensure, Context, Result};
use bundler::{Bundle, Compiler, Edition, Entry, Judge, Judges, Optimisation};
use itertools::Itertools;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A name, a path or a letter. Default: the problem whose folder this is
    problem: Option<String>,
    /// A name in scripts/judges.toml. Default: the problem's judge, or else a file for any judge
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    #[command(flatten)]
    destination: Destination,
    /// Compile the file, but do not run the samples
    #[arg(long)]
    no_verify: bool,
    #[command(flatten)]
    solution: SolutionFlag,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<Outcome> {
    let problem = workspace
        .problem(args.problem.as_deref())?
        .judging(&args.solution)?;
    let judges = Judges::load(&workspace.root)?;
    let named = args.judge.as_ref().or(problem.settings.judge.as_ref());
    let judge = match named {
        Some(name) => judges.named(name)?.clone(),
        None => judges.strictest()?,
    };
    args.destination.check(workspace)?;
    let for_judge = problem.example(&judge.name);
    let source = for_judge
        .filter(|_| args.solution.role.is_none())
        .unwrap_or(&problem.solution);
    let target = source
        .target()
        .with_context(|| format!("{source} is not in Rust"))?;
    let mut submission = Submission {
        entry: match target.is_example() {
            true => Entry::Example(target.name.clone()),
            false => Entry::Binary(target.name.clone()),
        },
        has_other_interface: for_judge == Some(source),
        workspace,
        problem: &problem,
        compilers: Compiler::for_judge(&judge)?,
        judge: &judge,
        runs_samples: !args.no_verify,
    };
    match submission.prepare() {
        Ok(bundle) => {
            for note in bundle.notes() {
                eprintln!("note: {note}");
            }
            // The file may have been edited in the meantime.
            args.destination.check(workspace)?;
            args.destination.write(bundle.text())?;
        }
        Err(error) => {
            eprintln!("error: {error:#}\n\nNothing was written.");
            if named.is_none() {
                eprintln!("This file had to suit every judge; `--judge NAME` may ask for less.");
            }
            return Ok(Outcome::Failure);
        }
    }
    Ok(Outcome::Success)
}

struct Submission<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem<'a>,
    judge: &'a Judge,
    entry: Entry,
    /// It is the entry point for this judge, which need not read what the samples hold.
    has_other_interface: bool,
    compilers: Vec<(Compiler, Edition)>,
    runs_samples: bool,
}

impl Submission<'_> {
    fn prepare(&mut self) -> Result<Bundle> {
        let Self { problem, judge, .. } = *self;
        let bundle = Bundle::new(problem.package.manifest_path.as_ref(), &self.entry, judge)?;
        self.check_size(&bundle)?;
        self.compilers
            .retain(|(_, edition)| bundle.editions().contains(edition));

        let folder = temp_dir()?;
        let quick = self.compile(&bundle, Optimisation::None, folder.path())?;
        self.name_compilers();
        let samples = cases::find(problem, &["samples"])?;
        if let Some(reason) = self.reason_to_skip(&samples) {
            eprintln!("samples not run: {reason}");
            return Ok(bundle);
        }
        // Optimising takes most of the time, and few samples need it.
        if self.run_samples(quick, &samples).is_err() {
            let fast = self.compile(&bundle, Optimisation::Full, folder.path())?;
            self.run_samples(fast, &samples)?;
        }
        Ok(bundle)
    }

    fn check_size(&self, bundle: &Bundle) -> Result<()> {
        let (name, judge, size) = (self.problem.name, &self.judge.name, bundle.text().len());
        match self.judge.source_limit {
            Some(limit) if size > limit => {
                let parts = bundle.parts().into_iter();
                bail!(
                    "{name} is {size} bytes, over the limit of {limit} for {judge}. Its largest parts:\n{}\n\
                     Use less of those, or std in their place.",
                    parts.map(|part| format!("{:8}  {}", part.size, part.name)).join("\n")
                )
            }
            Some(limit) => eprintln!("{name} for {judge}: {size} bytes, of at most {limit}"),
            None => eprintln!("{name} for {judge}: {size} bytes, with no known limit"),
        }
        Ok(())
    }

    /// Builds a program for each edition, on all cores.
    fn compile(
        &self,
        bundle: &Bundle,
        optimisation: Optimisation,
        folder: &Path,
    ) -> Result<Vec<PathBuf>> {
        let compile = |(compiler, edition): &(Compiler, Edition)| {
            let folder = tempfile::tempdir_in(folder)?.keep();
            bundle.compile(compiler, *edition, optimisation, &folder)
        };
        let mut programs = Vec::new();
        map_in_order(&self.compilers, compile, |built| programs.push(built));
        programs.into_iter().collect()
    }

    fn name_compilers(&self) {
        let uses = self.compilers.iter();
        let uses = uses.map(|(compiler, edition)| format!("{compiler} in edition {edition}"));
        eprintln!("compiled by {}", uses.format(" and "));
        let wanted = self.judge.rustc;
        if self
            .compilers
            .iter()
            .all(|(compiler, _)| compiler.release != wanted)
        {
            eprintln!("the judge may have rustc {wanted}, which is not installed here");
        }
    }

    fn reason_to_skip(&self, samples: &[Case]) -> Option<String> {
        let name = self.problem.name;
        if !self.runs_samples {
            Some("--no-verify".to_owned())
        } else if self.has_other_interface {
            Some(format!("the {} has another interface", self.entry))
        } else if let Some(obstacle) = self.problem.obstacle() {
            Some(format!("{name} {obstacle}"))
        } else {
            samples
                .is_empty()
                .then(|| format!("{name}/samples has none"))
        }
    }

    fn run_samples(&self, programs: Vec<PathBuf>, samples: &[Case]) -> Result<()> {
        let helpers = build(self.workspace, Profile::Checked, referees(self.problem))?;
        for (program, (_, edition)) in programs.into_iter().zip(&self.compilers) {
            let grader = Grader::new(self.problem, program.into(), &helpers, Purpose::Submitting)?;
            let mut failures = Vec::new();
            grader.grade_all(samples, |report| {
                if !report.ruling.accepts() {
                    failures.push(report);
                }
            });
            ensure!(
                failures.is_empty(),
                "in edition {edition} the bundle fails {} of {} samples:\n{}",
                failures.len(),
                samples.len(),
                failures.iter().join("\n")
            );
        }
        eprintln!("samples passed: {}", samples.len());
        Ok(())
    }
}
