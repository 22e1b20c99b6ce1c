//! `show`: solves an input, has the problem's `draw` example describe it, and renders that.

use crate::draw::{picture, scene::Scene, terminal};
use crate::files;
use crate::grade::Channels;
use crate::outcome::{Outcome, SolutionFault};
use crate::process::{temp_dir, Job, Limits};
use crate::project::Workspace;
use crate::toolchain::{build, Profile};
use anstream::print;
use anyhow::{anyhow, ensure, Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub struct Args {
    /// A name, a path or a letter. Default: the problem whose folder this is
    problem: Option<String>,
    /// A file with one input
    input: PathBuf,
    /// Write a picture instead of drawing in the terminal
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<Outcome> {
    let problem = workspace.problem(args.problem.as_deref())?;
    let missing = || {
        format!(
            "{0} has no examples/{0}_draw.rs; docs/pictures.md says how to write one",
            problem.name
        )
    };
    let draw = problem.example("draw").with_context(missing)?;
    args.output.as_deref().map(check_destination).transpose()?;
    // Two programs read the input, and it may be a pipe.
    let folder = temp_dir()?;
    let input = folder.path().join("input");
    fs::write(&input, files::read(&args.input)?)?;

    let programs = build(workspace, Profile::Checked, [&problem.solution, draw])?;
    let channels = Channels::of(&problem.settings);
    let solution = Job::new(&programs.solution(&problem)?, Limits::HELPER)?;
    let solved = channels.connect(solution, &input)?.run()?;
    let solved = match solved.code() {
        // It has refused the input.
        Some(2) => solved.or_error("the solution")?,
        _ => solved.or_error("the solution").map_err(SolutionFault)?,
    };
    let answer = channels
        .output(&solved)
        .map_err(|missing| SolutionFault(anyhow!(missing)))?;
    let job = Job::new(&programs.get(draw)?, Limits::HELPER)?;
    let drawn = job
        .args([answer])
        .stdin(&input)?
        .run()?
        .or_error("the draw example")?;
    let scene = Scene::parse(&fs::read_to_string(drawn.stdout())?)?;

    match args.output {
        Some(path) => files::replace(&path, picture::render(&scene))?,
        None => print!("{}", terminal::render(&scene, terminal::width())),
    }
    Ok(Outcome::Success)
}

/// Only an earlier picture as it was drawn, or an empty file, may be replaced.
fn check_destination(path: &Path) -> Result<()> {
    let name = path.display();
    ensure!(
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case("svg")),
        "{name} must end in .svg"
    );
    let ours = |old: String| old.is_empty() || picture::is_unedited(&old);
    ensure!(
        !path.exists() || fs::read_to_string(path).is_ok_and(ours),
        "{name} exists and is not as show.sh drew it; choose another name"
    );
    Ok(())
}
