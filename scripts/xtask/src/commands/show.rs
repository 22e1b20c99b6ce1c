//! `show`: solves an input, has the problem's `draw` example describe it, and renders that.

use crate::draw::{picture, scene::Scene, terminal};
use crate::outcome::Outcome;
use crate::process::{self, Limits};
use crate::project::Workspace;
use crate::toolchain::{build, Profile};
use anstream::{eprintln, print};
use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub struct Args {
    /// Default: the problem whose folder this is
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
    let input = tempfile::NamedTempFile::new()?;
    let bytes =
        fs::read(&args.input).with_context(|| format!("cannot read {}", args.input.display()))?;
    fs::write(&input, bytes)?;

    let programs = build(
        workspace,
        Profile::Checked,
        [(&problem, problem.solution), (&problem, draw)],
    )?;
    let solution = programs.solution(&problem)?;
    let answer = process::run(Command::new(solution), Some(input.path()), Limits::HELPER)?;
    let refused = answer.status.code() == Some(2);
    let answer = match answer.or_error("the solution") {
        Err(error) if !refused => {
            eprintln!("{error}");
            return Ok(Outcome::Failure);
        }
        answer => answer?,
    };
    let mut command = Command::new(programs.get(draw)?);
    command.arg(answer.stdout());
    let drawn =
        process::run(command, Some(input.path()), Limits::HELPER)?.or_error("the draw example")?;
    let scene = Scene::parse(&fs::read_to_string(drawn.stdout())?)?;

    match args.output {
        Some(path) => fs::write(&path, picture::render(&scene))
            .with_context(|| format!("cannot write {}", path.display()))?,
        None => print!("{}", terminal::render(&scene, terminal::width())),
    }
    Ok(Outcome::Success)
}

/// Only an earlier picture, or an empty file, may be replaced.
fn check_destination(path: &Path) -> Result<()> {
    let name = path.display();
    ensure!(
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case("svg")),
        "{name} must end in .svg"
    );
    let ours = |old: Vec<u8>| old.is_empty() || old.starts_with(picture::MARK.as_bytes());
    ensure!(
        !path.exists() || fs::read(path).is_ok_and(ours),
        "{name} exists and was not drawn by show.sh; choose another name"
    );
    Ok(())
}
